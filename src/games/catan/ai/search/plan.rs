//! Plans for the rest of a turn.

use arrayvec::ArrayVec;

use crate::games::catan::ai::scoring::{PerSeat, PositionScorer};
use crate::games::catan::{Action, Catan, Phase};
use crate::games::chance::NoChance;

/// The most actions that one extension adds: six trades, a road and a settlement.
const MAX_EXTENSION: usize = 8;

pub type ActionList = ArrayVec<Action, 24>;

/// Actions for the player on turn, and where they lead.
#[derive(Clone)]
pub struct Plan {
    pub actions: ActionList,
    pub value: f32,
    pub(super) game: Catan,
    /// `game` assumes one result of each draw and steal. This is how much better the mean is.
    pub(super) correction: f32,
}

impl Plan {
    pub(super) fn play(&mut self, action: Action) {
        self.actions.push(action);
        (self.game).play_unchecked(self.game.on_turn, action, &mut NoChance);
    }

    pub(super) fn then(&self, action: Action) -> Self {
        let mut longer = self.clone();
        longer.play(action);
        longer
    }

    /// Everyone's win probability once the plan is carried out.
    pub fn win_probabilities(&self, scorer: &mut PositionScorer) -> PerSeat {
        let (assumed, own) = (
            scorer.win_probabilities(&self.game),
            self.game.on_turn.index(),
        );
        let mean = (assumed[own] + self.correction).clamp(0.0, 1.0);
        let rest = (1.0 - mean) / (1.0 - assumed[own]).max(f32::EPSILON);
        let mut win_probabilities = assumed.map(|probability| probability * rest);
        win_probabilities[own] = mean;
        win_probabilities
    }

    pub(super) fn may_go_on(&self) -> bool {
        self.game.phase == Phase::Main && self.actions.remaining_capacity() > MAX_EXTENSION
    }

    /// The actions up to the first whose result is unknown, or else all and the end of the turn.
    /// A plan that ran out of room leaves the rest of the turn to the next search.
    pub fn committed_actions(&self) -> ActionList {
        let is_uncertain = |action: &Action| {
            use Action::{BuyCard, MoveRobber, PlayMonopoly};
            matches!(action, BuyCard {} | MoveRobber { .. } | PlayMonopoly { .. })
        };
        let mut actions = self.actions.clone();
        match actions.iter().position(is_uncertain) {
            Some(uncertain) => actions.truncate(uncertain + 1),
            None if self.may_go_on() => actions.push(Action::EndTurn {}),
            None => {}
        }
        actions
    }
}

/// The best few plans, in no order.
pub(super) struct BestPlans {
    pub(super) plans: Vec<Plan>,
    pub(super) capacity: usize,
}

impl BestPlans {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        let plans = Vec::new();
        Self { plans, capacity }
    }

    /// Plans of equal value are taken to be the same actions in another order.
    pub(super) fn consider(&mut self, plan: &Plan) {
        if self.plans.iter().any(|listed| listed.value == plan.value) {
            return;
        }
        if self.plans.len() < self.capacity {
            return self.plans.push(plan.clone());
        }
        let worst = (self.plans.iter_mut()).min_by(|a, b| a.value.total_cmp(&b.value));
        if let Some(worst) = worst.filter(|worst| worst.value < plan.value) {
            worst.clone_from(plan);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plan_with_room_to_spare_ends_the_turn() {
        let ends_turn = |length| {
            let plan = Plan {
                actions: std::iter::repeat_n(Action::PlayKnight {}, length).collect(),
                value: 0.0,
                game: Catan::staged(),
                correction: 0.0,
            };
            plan.committed_actions().contains(&Action::EndTurn {})
        };
        assert!(ends_turn(15) && !ends_turn(16));
    }
}
