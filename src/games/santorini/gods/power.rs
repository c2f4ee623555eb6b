//! The hooks through which a god changes the rules.

use super::{God, Limits, Position, Square, Squares};
use crate::games::santorini::view::WinReason;

/// The hooks through which a god changes the rules, in the order of a game. The defaults are the
/// base game. The referee and the bots' turn generator both call them, and add the base game's own
/// limits: a build is next to its worker and on a free square, and a move climbs one level at most.
///
/// The god's owner is to move in `position`, except in `limits`.
pub trait Power {
    /// The power in plain words, addressed to its owner.
    fn text(&self) -> &'static str;

    /// Whether no table may have this card and `other` together.
    fn never_meets(&self, _other: God) -> bool {
        false
    }

    /// Whether the card's owner places before the other player, whatever its seat.
    fn places_first(&self) -> bool {
        false
    }

    /// Where the card's owner may place its next worker.
    fn placements(&self, _position: &Position) -> Squares {
        Squares::ALL
    }

    /// Whether the power needs to know which worker is female.
    fn needs_female(&self) -> bool {
        false
    }

    /// Whether the card's power is that of a simple god, drawn anew after each turn with a dome.
    fn draws_powers(&self) -> bool {
        false
    }

    /// Whether the card's owner can take the enemy's power. `takes_power_now` says when.
    fn takes_powers(&self) -> bool {
        false
    }

    /// As a turn begins: whether the card's owner has the enemy's power until its next turn.
    fn takes_power_now(&self, _position: &Position) -> bool {
        false
    }

    /// Whether each turn gains a token, and spends any number on builds in place of the build.
    fn builds_with_tokens(&self) -> bool {
        false
    }

    /// Before the move: where a worker may build first.
    fn early_sites(&self, _position: &Position) -> Squares {
        Squares::NONE
    }

    /// After an early build: where the worker on `from` may still move.
    fn moves_after_early_build(&self, _position: &Position, _from: Square) -> Squares {
        Squares::ALL
    }

    /// Whether `early_force` can ever allow anything.
    fn forces_before_moving(&self) -> bool {
        false
    }

    /// Before the move: where the worker on `from` may force its neighbour on `enemy`.
    fn early_force(&self, _position: &Position, _from: Square, _enemy: Square) -> Option<Square> {
        None
    }

    /// Instead of the move: where the worker on `from` may end a walk of both workers.
    fn walk_range(&self, _position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// Whether `force` can ever allow anything.
    fn moves_onto_enemies(&self) -> bool {
        false
    }

    /// In the move: where the enemy on `to` is forced, if the worker may take its place.
    fn force(&self, _position: &Position, _from: Square, _to: Square) -> Option<Square> {
        None
    }

    /// In the move: further squares on which a move from `from` wins.
    fn extra_winning_squares(&self, _position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// What a win on one of the `extra_winning_squares` is called.
    fn win_reason(&self) -> WinReason {
        WinReason::Climb
    }

    /// A turn can win only if it begins with a worker on this level or higher.
    fn level_to_win_from(&self) -> u8 {
        2
    }

    /// After the move: whether the enemy may not move up in its next turn.
    fn bars_enemy(&self, _position: &Position, _from: Square, _to: Square) -> bool {
        false
    }

    /// After the move: the enemy that leaves the board.
    fn removed_by_move(&self, _position: &Position, _from: Square, _to: Square) -> Option<Square> {
        None
    }

    /// The most moves in one turn.
    fn max_moves(&self) -> u8 {
        1
    }

    /// After a move: where the worker that began on `began` and has reached `at` may move next.
    fn further_moves(&self, _began: Square, _at: Square) -> Squares {
        Squares::NONE
    }

    /// In the build: where the worker on `at` may build besides the free squares next to it.
    fn extra_sites(&self, _position: &Position, _at: Square) -> Squares {
        Squares::NONE
    }

    /// In the build: the workers that may dome a free neighbour of any level instead.
    fn dome_builders(&self, _position: &Position, _moved: Square) -> Squares {
        Squares::NONE
    }

    /// After the build on `first`: where the worker may build again.
    fn second_sites(&self, _position: &Position, _first: Square) -> Squares {
        Squares::NONE
    }

    /// After the build: how often the worker on `idle`, which did not move, may build.
    fn idle_builds(&self, _position: &Position, _idle: Square) -> u8 {
        0
    }

    /// After the build: where the worker on `idle`, which did not move, may remove a block.
    fn removable_blocks(&self, _position: &Position, _idle: Square) -> Squares {
        Squares::NONE
    }

    /// As the turn ends: the enemies that leave the board, each replaced by a block.
    fn removed_at_end(&self, _position: &Position) -> Squares {
        Squares::NONE
    }

    /// As a turn of either player ends: how many complete towers win.
    fn towers_to_win(&self) -> Option<usize> {
        None
    }

    /// Whether a turn that completes a tower earns an extra turn with an enemy worker.
    fn earns_extra_turns(&self) -> bool {
        false
    }

    /// In the enemy's turn: what the enemy, who is to move in `position`, may not do.
    fn limits(&self, _position: &Position) -> Limits {
        Limits::NONE
    }

    /// Whether the power moves, removes or limits enemy workers, beyond taking their squares.
    /// The search skips turns far from a threat unless it does.
    fn hinders(&self) -> bool {
        false
    }

    /// Whether a step of the turn can repeat, so that many lists of actions have the same result.
    fn repeats_steps(&self) -> bool {
        false
    }
}

pub struct NoPower;

impl Power for NoPower {
    fn text(&self) -> &'static str {
        "Move, then build, with no power."
    }
}
