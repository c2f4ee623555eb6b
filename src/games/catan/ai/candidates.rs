//! The moves that are worth a closer look, by the net's opinion over several deals.

use super::appraiser::Appraiser;
use super::lookahead::Candidate;
use super::planner::{Planner, Steps};
use super::policy::opening_of_turn;
use crate::games::catan::{Action, Card, Catan, Hand, Phase};
use crate::games::seat::Seat;

/// How much the rule of thumb about a Knight before the roll is trusted.
const HABIT: f32 = 0.003;

/// Up to `count` moves of `seat`, the best first. `worlds` differ only in hidden cards.
pub fn shortlist(
    appraiser: &mut Appraiser,
    worlds: &[Catan],
    seat: Seat,
    count: usize,
) -> Vec<Candidate> {
    let mut opinions: Vec<Vec<(Steps, f32)>> = Vec::new();
    for world in worlds {
        if opinions.is_empty() || !appraiser.meter.is_spent() {
            opinions.push(rate_moves(appraiser, world, seat, count));
        }
    }
    let mut candidates: Vec<Candidate> = Vec::new();
    for (steps, _) in opinions.iter().flatten() {
        if candidates.iter().all(|listed| listed.steps != *steps) {
            // A move that did not make one world's list is at most as good as the last that did.
            let values = opinions.iter().filter_map(|moves| {
                let listed = moves.iter().find(|(listed, _)| listed == steps);
                listed.or(moves.last()).map(|(_, value)| value)
            });
            let mean = values.sum::<f32>() / opinions.len() as f32;
            candidates.push(Candidate::new(steps.clone(), mean));
        }
    }
    candidates.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    candidates
}

/// The best first.
fn rate_moves(
    appraiser: &mut Appraiser,
    world: &Catan,
    seat: Seat,
    width: usize,
) -> Vec<(Steps, f32)> {
    let mut moves = Vec::new();
    let mut note = |action, value| moves.push((Steps::from_iter([action]), value));
    match world.phase {
        Phase::Main => {
            let plans = Planner::search(appraiser, world, width);
            return plans.iter().map(|p| (p.commitment(), p.value)).collect();
        }
        Phase::Roll => {
            let habit = |action| HABIT * f32::from(opening_of_turn(world) == action);
            note(Action::Roll {}, habit(Action::Roll {}));
            if world.can_play(seat, Card::Knight) {
                note(Action::PlayKnight {}, habit(Action::PlayKnight {}));
            }
        }
        Phase::Discard => rate_discards(appraiser, world, seat, &mut note),
        _ => appraiser.rate_choices(world, &mut note),
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// The greedy discard, and all that differ from it in one card.
fn rate_discards(
    appraiser: &mut Appraiser,
    world: &Catan,
    seat: Seat,
    note: &mut impl FnMut(Action, f32),
) {
    let greedy = appraiser.best_discard(world, seat);
    let kept = world.hand(seat).minus(greedy);
    let swaps = greedy.iter().flat_map(|(saved, _)| {
        let others = kept.iter().filter(move |(dropped, _)| *dropped != saved);
        others.map(move |(dropped, _)| greedy.minus(Hand::one(saved)).with(dropped, 1))
    });
    for cards in [greedy].into_iter().chain(swaps) {
        let mut after = *world;
        after.pay_bank(seat, cards);
        note(Action::Discard { cards }, appraiser.value(&after, seat));
    }
}
