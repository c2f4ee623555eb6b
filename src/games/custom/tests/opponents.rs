use parlor::{Chance, Game, Log, NoOptions, Setup, Viewer};
use serde_json::{Value, json};

use super::bids::Bids;
use crate::games::chance::FastChance;
use crate::games::custom::adapter::Adapter;
use crate::games::custom::search::Question;
use crate::games::dynamic::{self, SeededBot};
use crate::games::{Budget, Json, Level};
use crate::testing::connect_four::ConnectFour;
use crate::testing::dice_race::{Action, DiceRace};
use crate::testing::guess::Guess;

const BUDGET: Budget = Budget::Nodes(30_000);

/// How many of `games` the last of `levels` wins.
fn wins_of_last<G: Game>(levels: &[Level], options: &Value, games: u64) -> usize {
    let is_won = |seed: &u64| {
        let bot = |(index, &level): (usize, &Level)| SeededBot {
            level,
            seed: seed * 10 + index as u64,
        };
        let bots = Vec::from_iter(levels.iter().enumerate().map(bot));
        let (module, mut chance) = (dynamic::module::<Adapter<G>>(), FastChance::new(*seed));
        let mut game = (module.bot_match(&Json::of(options), &bots, &mut chance)).unwrap();
        while let Some(seat) = game.due().first() {
            game.play(seat, BUDGET, &mut chance).unwrap();
        }
        let mut winners = game.outcome().unwrap().winners.iter();
        winners.any(|seat| seat.index() == levels.len() - 1)
    };
    (0..games).filter(is_won).count()
}

#[test]
fn each_level_beats_the_one_below_it() {
    let small = json!({"columns": 7, "rows": 5});
    for pair in Level::ALL.windows(2) {
        let wins = wins_of_last::<ConnectFour>(pair, &small, 20);
        assert!(wins > 10, "{pair:?}: {wins} of 20");
    }
}

#[test]
fn among_four_with_dice_and_hidden_cards_it_plays_the_card_that_wins() {
    let (mut chance, mut found) = (Chance::seeded(1), 0);
    while found < 20 {
        let mut game = DiceRace::new(Setup::new(4, NoOptions::default(), 1), &mut chance);
        for player in (0..4).cycle() {
            let (view, mut legal) = (game.view(Viewer::Player(player)), game.legal(player));
            let card = (20 - DiceRace::score(&view, player).unwrap()) as u32;
            if legal.contains(&Action::Play { card }) {
                let question = Question::<DiceRace> {
                    view: &view,
                    legal,
                    player,
                    players: 4,
                };
                let answer = question.answer(parlor::Level::Medium, BUDGET, &mut chance);
                assert!(answer == Action::Play { card });
                found += 1;
                break;
            }
            let action = legal.swap_remove(chance.below(legal.len()));
            game.apply(player, action, &mut chance, &mut Log::default());
            if game.outcome().is_some() {
                break;
            }
        }
    }
}

#[test]
fn it_guesses_a_hidden_number_no_better_than_chance_and_an_open_one_always() {
    let wins = |open| {
        let levels = [Level::Random, Level::Medium];
        wins_of_last::<Guess>(&levels, &json!({ "open": open }), 200)
    };
    let (hidden, open) = (wins(false), wins(true));
    assert!(
        (30..=70).contains(&hidden) && open == 200,
        "{hidden}, {open}"
    );
}

#[test]
fn a_games_own_bot_plays_in_place_of_the_search() {
    // Its easy bot always bids 2, where the search sees that 300 is better.
    let wins = |levels: [Level; 2]| wins_of_last::<Bids>(&levels, &json!({}), 40);
    let (searching, own) = (
        wins([Level::Easy, Level::Medium]),
        wins([Level::Medium, Level::Easy]),
    );
    assert!(searching > 24 && own < 16, "{searching}, {own}");
}
