//! A whole turn, and the position after it.

use super::extra_turns;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, SquareList};

/// A whole turn, by its effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Turn {
    pub from: Square,
    pub to: Square,
    /// It means nothing in a turn that wins.
    pub build: Square,
    pub extra: Extra,
}

/// What a turn does beyond one move and one ordinary build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extra {
    #[default]
    None,
    Win,
    /// The enemy on `to` is forced to this square.
    Force(Square),
    Bar,
    /// The build is a dome below the top level.
    Dome,
    Build(Square),
    /// The other worker goes from the first square to the second.
    Walk(Square, Square),
    /// Before the move, the enemy on the first square is forced to the second.
    ForceFirst(Square, Square),
    /// The move removes the enemy on this square.
    Remove(Square),
    /// After the build, blocks replace the enemies on these squares, which may be the same.
    RemoveAndBuild(Square, Square),
    /// After the build, this square loses a block.
    Lower(Square),
    /// Further builds.
    Builds(SquareList),
    /// All the builds, for a token each. `build` is one of them, or `to` if there is none.
    Spend(SquareList),
    /// Where the enemy's workers end, as two squares that may be the same, and then the build of
    /// each extra turn.
    MoreTurns(SquareList),
}

impl Position {
    /// The position after a turn that does not win, as the enemy's turn begins. Chaos keeps his
    /// power.
    #[inline(always)]
    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.with_move(turn.from, turn.to);
        match turn.extra {
            Extra::None | Extra::Win | Extra::Bar => next.towers.build(turn.build),
            Extra::Dome => next.towers.build_dome(turn.build),
            Extra::Build(at) => next = next.with_build(at).with_build(turn.build),
            Extra::Walk(from, to) => next = next.with_move(from, to).with_build(turn.build),
            _ => next = self.after_rare(turn),
        }
        next.passed(matches!(turn.extra, Extra::Bar))
    }

    #[inline(never)]
    fn after_rare(&self, turn: Turn) -> Self {
        let Turn {
            from,
            to,
            build,
            extra,
        } = turn;
        let moved = self.with_move(from, to);
        let mut built = moved.with_build(build);
        match extra {
            Extra::Force(landing) => self.with_forcing_move(from, to, landing).with_build(build),
            Extra::ForceFirst(enemy, landing) => {
                let forced = self.with_enemy_forced(enemy, landing);
                forced.with_move(from, to).with_build(build)
            }
            Extra::Remove(enemy) => built.with_enemy_removed(enemy),
            Extra::RemoveAndBuild(one, other) => (one.only() | other.only())
                .iter()
                .fold(built, |next, at| next.with_enemy_removed(at).with_build(at)),
            Extra::Lower(at) => {
                built.towers.remove_block(at);
                built
            }
            Extra::Builds(sites) => sites.iter().fold(built, Self::with_build),
            Extra::Spend(sites) => sites.iter().fold(moved, |next, at| Self {
                tokens: next.tokens - 1,
                ..next.with_build(at)
            }),
            Extra::MoreTurns(squares) => extra_turns::after(built, squares),
            _ => built,
        }
    }
}
