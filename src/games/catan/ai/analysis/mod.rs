//! Analyses a game. Chances and luck are worked out with all cards open, and each action is judged
//! by what its player could know.

mod judge;

use super::counting::CardCounter;
use super::scoring::PositionScorer;
use super::scoring::net::Net;
use super::search::after_turn;
use crate::games::ai::{Analysis, Budget, Mistake, PerSeat, PlayedGame};
use crate::games::catan::offers::OpenOffers;
use crate::games::catan::{Catan, Phase};
use crate::games::{Game, MAX_SEATS, Viewer};
use judge::Judge;

/// For each of the two moves that are compared.
pub const ROLLOUTS: u32 = 48;
/// A game with more actions gets fewer rollouts for each.
const ACTIONS_AT_FULL_ROLLOUTS: u32 = 1500;

pub fn analyse(
    game: &PlayedGame<Catan>,
    rollouts: u32,
    progress: &mut dyn FnMut(f32),
) -> Analysis<Catan> {
    let count = game.actions.len();
    let rollouts = rollouts * ACTIONS_AT_FULL_ROLLOUTS / ACTIONS_AT_FULL_ROLLOUTS.max(count as u32);
    let (mut judge, mut mistakes) = (Judge::new(&game.end, rollouts), Vec::new());
    let mut counters: [CardCounter; MAX_SEATS] = Default::default();
    for (index, played) in game.actions.iter().enumerate() {
        let (before, seat) = (&played.before, played.seat);
        let counter = &mut counters[seat.index()];
        let view = before.view(Viewer::Seat(seat));
        if played.is_own
            && let Some((loss, better)) = judge.mistake(&view, counter, seat, played.action)
        {
            let actions = index..index + 1;
            mistakes.push(Mistake {
                actions,
                loss,
                better,
            });
        }
        for fact in &played.facts {
            for seat in before.seats.iter() {
                counters[seat.index()].observe(before.event(*fact, Viewer::Seat(seat)));
            }
        }
        progress((index + 1) as f32 / count as f32);
    }
    let mut scorer = scorer_for(&game.end);
    let luck = (game.actions.iter().enumerate())
        .map(|(index, played)| scorer.luck(&played.before, played.action, game.after(index + 1)));
    Analysis {
        luck: luck.collect(),
        chances: chances(game),
        mistakes,
    }
}

/// The net knows only the ends of turns. So a turn counts as well played from its roll on, and the
/// chances stand still while a roll of 7 or a card is dealt with.
pub fn chances(game: &PlayedGame<Catan>) -> Vec<PerSeat> {
    let mut scorer = scorer_for(&game.end);
    let mut latest = scorer.win_probabilities(game.after(0));
    let at = |count| {
        let state = without_offers(game.after(count));
        match state.phase {
            Phase::Main => latest = after_turn(&mut scorer, &state),
            Phase::Discard | Phase::Robber | Phase::FreeRoads => {}
            _ => latest = scorer.win_probabilities(&state),
        }
        latest
    };
    (0..=game.actions.len()).map(at).collect()
}

fn scorer_for(game: &Catan) -> PositionScorer<'static> {
    PositionScorer::new(Net::trained(), game, Budget::Nodes(u64::MAX))
}

fn without_offers(game: &Catan) -> Catan {
    let offers = OpenOffers::NEW;
    Catan { offers, ..*game }
}
