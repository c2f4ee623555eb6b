//! What a god forbids its enemy.

use super::Squares;

/// What the enemy's power forbids the player to move. `frozen` and `bound` are settled as the turn
/// begins. `bound_to` and `no_blocks` follow the enemy's workers when they are forced or removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The workers that cannot move.
    pub frozen: Squares,
    /// The workers that must end their moving on one of `bound_to`.
    pub bound: Squares,
    pub bound_to: Squares,
    /// Where no move wins.
    pub no_wins: Squares,
    /// Where only domes may be built.
    pub no_blocks: Squares,
    /// Whether the turn must move up. It lapses if no whole turn does.
    pub must_climb: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        frozen: Squares::NONE,
        bound: Squares::NONE,
        bound_to: Squares::NONE,
        no_wins: Squares::NONE,
        no_blocks: Squares::NONE,
        must_climb: false,
    };
}
