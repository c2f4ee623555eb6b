//! Short versions of the measurements in docs/catan-ai.md.

use super::*;
use crate::games::catan::ai::training::{
    GameResult, LopsidedTrader, Mean, Net, Series, answers_to_two_for_one,
};

const NODES: u64 = 300;

fn series<P: Player + 'static>(
    (players, games): (usize, u64),
    challenger: impl Fn(&Catan, Seat) -> P,
    rivals: Level,
) -> Vec<GameResult> {
    let series = Series {
        players,
        games,
        first_seed: 0,
        judge: Net::trained(),
        judge_rollouts: 0,
    };
    series.play(
        |game, seat| Box::new(challenger(game, seat)),
        |game, seat| Box::new(Bot::of_level(rivals, NODES, game, seat)),
    )
}

#[test]
fn each_level_wins_a_quarter_of_its_games_against_five_of_the_level_below() {
    for pair in Level::ALL.windows(2) {
        let challenger = |game: &Catan, seat| Bot::of_level(pair[1], NODES, game, seat);
        let results = series((6, 12), challenger, pair[0]);
        let wins = Mean::of(results.iter().map(|result| result.win));
        assert!(wins.value >= 0.25, "{}: {wins}", pair[1]);
    }
}

#[test]
fn easy_and_medium_accept_or_counter_most_offers_of_two_for_one() {
    for level in [Level::Easy, Level::Medium] {
        let answers = answers_to_two_for_one(level, 60, 1);
        assert!(answers.accepted + answers.countered >= 42, "{answers:?}");
        assert!(answers.accepted > answers.countered, "{answers:?}");
    }
}

#[test]
fn lopsided_offers_get_cards_from_easy_and_none_from_hard() {
    let script = |game: &Catan, seat| LopsidedTrader::new(true, NODES, game, seat);
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| series((4, 2), script, level));
    assert!(easy.iter().any(|result| result.cards_gained > 0.0));
    for result in hard {
        assert!(result.proposals > 50.0);
        assert!(result.cards_gained <= 0.0, "{}", result.cards_gained);
    }
}
