//! Plays a move on for a round or so with the net, to see what it leads to.

use super::plan::ActionList;
use super::shared_chance::SharedChance;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::{Catan, Phase};
use crate::games::game::Game;
use crate::games::seat::Seat;

/// The win probability of `seat` some turns after `actions`, less its luck on the way. `None` if
/// the budget runs out first.
pub fn value(
    scorer: &mut PositionScorer,
    settings: &Settings,
    game: Catan,
    seat: Seat,
    actions: &ActionList,
    seed: u64,
) -> Option<f32> {
    let (turn, chance) = (game.turn, SharedChance::new(seed, &game));
    scorer.set_noise(if turn == 0 { settings.setup_noise } else { 0.0 }, seed);
    let mut rollout = Rollout {
        scorer,
        game,
        chance,
        luck: 0.0,
        seat,
    };
    rollout.play(seat, actions);
    if turn == 0 {
        return rollout.value_after(0);
    }
    let soon = rollout.value_after(turn.saturating_add(1))?;
    let turns = settings.rollout_rounds * game.seats.len() as u16;
    let later = rollout.value_after(turn.saturating_add(turns))?;
    Some(later + settings.next_turn_weight * (soon - later))
}

struct Rollout<'a, 'net> {
    scorer: &'a mut PositionScorer<'net>,
    game: Catan,
    chance: SharedChance,
    /// That of `seat`, so far.
    luck: f32,
    seat: Seat,
}

impl Rollout<'_, '_> {
    fn play(&mut self, mover: Seat, actions: &ActionList) {
        for action in actions {
            if self.game.phase != Phase::Over {
                let chance = self.chance.for_next(&self.game);
                let luck = (self.scorer).play_with_luck(&mut self.game, mover, *action, chance);
                self.luck += luck[self.seat.index()];
            }
        }
    }

    /// Plays on to the end of `turn`.
    fn value_after(&mut self, turn: u16) -> Option<f32> {
        while let Some(mover) = self.game.due().first().filter(|_| self.game.turn <= turn) {
            if self.scorer.budget.is_spent() {
                return None;
            }
            let actions = self.scorer.next_actions(&self.game, mover);
            self.play(mover, &actions);
        }
        Some(self.scorer.win_probabilities(&self.game)[self.seat.index()] - self.luck)
    }
}
