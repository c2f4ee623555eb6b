//! Picks the moves for the look-ahead, by the net's mean score over samples of the hidden cards.

use super::lookahead::Candidate;
use super::plan::ActionList;
use super::planner::Planner;
use super::policy::first_action_of_turn;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::{Action, Card, Catan, Hand, Phase};
use crate::games::seat::Seat;

/// What following `first_action_of_turn` adds to the value of a move before the roll.
const RULE_OF_THUMB_BONUS: f32 = 0.003;

/// Up to `count` moves of `seat`, the best first. `states` differ only in hidden cards.
pub fn best_moves(
    scorer: &mut PositionScorer,
    states: &[Catan],
    seat: Seat,
    count: usize,
) -> Vec<Candidate> {
    let mut ratings: Vec<Vec<(ActionList, f32)>> = Vec::new();
    for state in states {
        if ratings.is_empty() || !scorer.budget.is_spent() {
            ratings.push(rate_moves(scorer, state, seat, count));
        }
    }
    let mut candidates: Vec<Candidate> = Vec::new();
    for (actions, _) in ratings.iter().flatten() {
        if candidates.iter().all(|listed| listed.actions != *actions) {
            // A move that did not make one state's list is at most as good as the last that did.
            let values = ratings.iter().filter_map(|moves| {
                let listed = moves.iter().find(|(listed, _)| listed == actions);
                listed.or(moves.last()).map(|(_, value)| value)
            });
            let mean = values.sum::<f32>() / ratings.len() as f32;
            candidates.push(Candidate::new(actions.clone(), mean));
        }
    }
    candidates.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    candidates
}

/// The best first.
fn rate_moves(
    scorer: &mut PositionScorer,
    state: &Catan,
    seat: Seat,
    width: usize,
) -> Vec<(ActionList, f32)> {
    let mut moves = Vec::new();
    let mut record = |action, value| moves.push((ActionList::from_iter([action]), value));
    match state.phase {
        Phase::Main => {
            let plans = Planner::search(scorer, state, width);
            return plans
                .iter()
                .map(|p| (p.committed_actions(), p.value))
                .collect();
        }
        Phase::Roll => {
            let bonus =
                |action| RULE_OF_THUMB_BONUS * f32::from(first_action_of_turn(state) == action);
            record(Action::Roll {}, bonus(Action::Roll {}));
            if state.can_play(seat, Card::Knight) {
                record(Action::PlayKnight {}, bonus(Action::PlayKnight {}));
            }
        }
        Phase::Discard => rate_discards(scorer, state, seat, &mut record),
        _ => scorer.rate_choices(state, &mut record),
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}

/// The greedy discard, and all that differ from it in one card.
fn rate_discards(
    scorer: &mut PositionScorer,
    state: &Catan,
    seat: Seat,
    record: &mut impl FnMut(Action, f32),
) {
    let greedy = scorer.best_discard(state, seat);
    let kept = state.hand(seat).minus(greedy);
    let swaps = greedy.iter().flat_map(|(saved, _)| {
        let others = kept.iter().filter(move |(dropped, _)| *dropped != saved);
        others.map(move |(dropped, _)| greedy.minus(Hand::one(saved)).with(dropped, 1))
    });
    for cards in [greedy].into_iter().chain(swaps) {
        let mut after = *state;
        after.pay_bank(seat, cards);
        record(Action::Discard { cards }, scorer.value(&after, seat));
    }
}
