//! What a move was worth, by longer rollouts than a bot can afford.
//!
//! Summed over a game, it estimates how much more often the player wins than quick play by the net
//! would in its place. It tells settings apart in fewer games than wins do.

use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::search::{ActionList, rollout};
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::{Action, Catan};
use crate::games::chance::FastChance;
use crate::games::seat::Seat;

const SETTINGS: Settings = Settings {
    rollout_rounds: 3,
    next_turn_weight: 0.0,
    ..Settings::HARD
};

/// The win probability of `seat` after `action`, less that after the net's own choice. It is 0 for
/// all that belongs to a trade between players.
pub fn gain(
    scorer: &mut PositionScorer,
    game: &Catan,
    (seat, action): (Seat, Action),
    rollouts: u32,
    chance: &mut FastChance,
) -> f32 {
    if rollouts == 0 || !game.offers.is_empty() || matches!(action, Action::Offer { .. }) {
        return 0.0;
    }
    let usual = scorer.next_actions(game, seat)[0];
    if usual == action {
        return 0.0;
    }
    let mut sum = 0.0;
    for _ in 0..rollouts {
        let seed = chance.next_u64();
        let [played, usual] = [action, usual].map(|first| {
            let actions = ActionList::from_iter([first]);
            rollout::value(scorer, &SETTINGS, *game, seat, &actions, seed).unwrap_or(0.0)
        });
        sum += played - usual;
    }
    scorer.set_noise(0.0, 0);
    sum / rollouts as f32
}
