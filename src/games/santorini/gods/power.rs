//! The hooks through which a god changes the rules.

use super::{Position, Square, Squares};

/// The hooks through which a god changes its owner's turn. The defaults are the base game. The
/// rules and the bots' turn generator both call them, and add the base game's own limits:
/// a build is next to its worker and on a free square, and a move climbs one level at most.
pub trait Power {
    const NAME: &'static str;
    /// The power in plain words, addressed to its owner.
    const TEXT: &'static str;
    /// Whether the power moves enemy workers.
    const FORCES: bool = false;
    /// The lowest level on which a worker can begin a turn that wins by moving.
    const LEVEL_TO_WIN_FROM: u8 = 2;

    /// Before the move: where a worker may build first.
    fn early_sites(_position: &Position) -> Squares {
        Squares::NONE
    }

    /// After an early build: where the worker on `from` may still move.
    fn moves_after_early_build(_position: &Position, _from: Square) -> Squares {
        Squares::ALL
    }

    /// Instead of the move: where the worker on `from` may end a walk of both workers.
    fn walk_range(_position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// In the move: where the enemy on `to` is forced, if the worker may take its place.
    fn force(_position: &Position, _from: Square, _to: Square) -> Option<Square> {
        None
    }

    /// In the move: further squares on which a move from `from` wins.
    fn extra_winning_squares(_position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// After the move: whether the enemy may not move up in its next turn.
    fn bars_enemy(_position: &Position, _from: Square, _to: Square) -> bool {
        false
    }

    /// After the move: where the worker that began on `began` may move a second time.
    fn second_moves(_position: &Position, _began: Square) -> Squares {
        Squares::NONE
    }

    /// In the build: where a dome may be built instead of a block.
    fn dome_sites(_position: &Position) -> Squares {
        Squares::NONE
    }

    /// After the build on `first`: where the worker may build again.
    fn second_sites(_position: &Position, _first: Square) -> Squares {
        Squares::NONE
    }
}

pub struct NoPower;

impl Power for NoPower {
    const NAME: &'static str = "No god";
    const TEXT: &'static str = "Move, then build, with no power.";
}

/// Work that is compiled once for each god, so that powers cost nothing where they are absent.
pub trait WithPower {
    type Output;

    fn run<P: Power>(self) -> Self::Output;
}
