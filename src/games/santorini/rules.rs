//! What the mover's power and the enemy's limits allow together. The referee asks this for one
//! action at a time, and the bots' generator for whole turns.

use super::gods::{Limits, Power};
use super::position::{Position, TOP};
use super::square::{Square, Squares};

/// The rules of one turn, at one point in it.
pub struct Rules<'a, P: ?Sized> {
    pub power: &'a P,
    pub limits: Limits,
}

/// Where a worker may end its moving. A build may still be impossible on a `quiet` square.
#[derive(Clone, Copy, Default)]
pub struct Ends {
    pub quiet: Squares,
    pub wins: Squares,
}

impl<'a, P: Power + ?Sized> Rules<'a, P> {
    /// The rules after enemy workers have been forced or removed.
    #[inline(always)]
    pub fn following(&self, position: &Position) -> Self {
        let Limits {
            bound_to,
            no_blocks,
            ..
        } = position.limits();
        Self {
            power: self.power,
            limits: Limits {
                bound_to,
                no_blocks,
                ..self.limits
            },
        }
    }

    /// The squares on which a move from `from` would win, within reach or not.
    #[inline(always)]
    pub fn winning_squares(&self, position: &Position, from: Square) -> Squares {
        let top = position.towers.above(TOP - 1);
        let climbs = if top.contains(from) {
            Squares::NONE
        } else {
            top
        };
        (climbs | self.power.extra_winning_squares(position, from)) - self.limits.no_wins
    }

    /// Where the worker on `from` may be when its moving is over.
    #[inline(always)]
    pub fn stops(&self, from: Square) -> Squares {
        if self.limits.bound.contains(from) {
            self.limits.bound_to
        } else {
            Squares::ALL
        }
    }

    /// Where a move from `from` leaves no duty to move up.
    #[inline(always)]
    pub fn high_enough(&self, position: &Position, from: Square) -> Squares {
        if self.limits.must_climb {
            position.towers.above(position.towers.level(from))
        } else {
            Squares::ALL
        }
    }

    /// Where the worker on `at` may move next, after `made` moves that began on `began`.
    #[inline(always)]
    pub fn next_moves(&self, position: &Position, began: Square, at: Square, made: u8) -> Squares {
        let allowed = match made {
            0 => Squares::ALL,
            _ if made < self.power.max_moves() => self.power.further_moves(began, at),
            _ => Squares::NONE,
        };
        position.plain_moves(at) & allowed
    }

    /// Where the worker on `at` can end after one or more further moves onto free squares. It has
    /// made `made` moves from `began`.
    #[inline(always)]
    pub fn ends(&self, position: &Position, began: Square, at: Square, made: u8) -> Ends {
        let lifted = Position {
            own: position.own - at.only(),
            ..*position
        };
        // Each pair of sets has the squares reached with a duty to move up, and those without.
        let step = |from: Square, made: u8, is_free_to_stop: bool| {
            let moves = self.next_moves(&lifted, began, from, made);
            let wins = moves & self.winning_squares(&lifted, from);
            let free = if is_free_to_stop {
                moves
            } else {
                moves & self.high_enough(position, from)
            };
            ([moves - free - wins, free - wins], free & wins)
        };
        let (mut reached, mut wins) = step(at, made, false);
        let mut newest = reached;
        for made in made + 1..self.power.max_moves() {
            let mut next = [Squares::NONE; 2];
            for (kind, squares) in newest.into_iter().enumerate() {
                for from in squares {
                    let (quiet, winning) = step(from, made, kind == 1);
                    next = [next[0] | quiet[0], next[1] | quiet[1]];
                    wins |= winning;
                }
            }
            newest = [next[0] - reached[0], next[1] - reached[1]];
            reached = [next[0] | reached[0], next[1] | reached[1]];
            if (newest[0] | newest[1]).is_empty() {
                break;
            }
        }
        Ends {
            quiet: reached[1] & self.stops(at),
            wins: wins & self.stops(at),
        }
    }

    /// The enemies whose place the worker on `from` can take, with where each is forced.
    #[inline(always)]
    pub fn forcings(
        &self,
        position: &Position,
        from: Square,
    ) -> impl Iterator<Item = (Square, Square)> {
        let near = if self.power.moves_onto_enemies() {
            position.within_climb(from) & position.enemy
        } else {
            Squares::NONE
        };
        near.iter()
            .filter_map(move |to| Some((to, self.power.force(position, from, to)?)))
    }

    /// The enemies that the worker on `from` can force before it moves, with where each lands.
    #[inline(always)]
    pub fn early_forcings(
        &self,
        position: &Position,
        from: Square,
    ) -> impl Iterator<Item = (Square, Square)> + use<'a, P> {
        let (power, position) = (self.power, *position);
        let near = if power.forces_before_moving() {
            from.neighbours() & position.enemy
        } else {
            Squares::NONE
        };
        near.iter()
            .filter_map(move |at| Some((at, power.early_force(&position, from, at)?)))
    }

    /// The squares where the enemy's power forbids the ordinary build, because it is a block.
    #[inline(always)]
    pub fn banned_sites(&self, position: &Position) -> Squares {
        self.limits.no_blocks - position.towers.above(TOP - 1)
    }

    /// Where the worker on `at` may make an ordinary build that needs no power.
    #[inline(always)]
    pub fn plain_sites(&self, position: &Position, at: Square) -> Squares {
        position.sites(at) - self.banned_sites(position)
    }

    /// Where the turn's build may go after a move to `at`: as the ordinary build, and as a dome
    /// below the top level.
    #[inline(always)]
    pub fn sites(&self, position: &Position, at: Square) -> (Squares, Squares) {
        let top = position.towers.above(TOP - 1);
        let extra = self.power.extra_sites(position, at) - self.banned_sites(position);
        let domes = self.power.dome_builders(position, at).neighbours() & position.free();
        (
            self.plain_sites(position, at) | extra | (domes & top),
            domes - top,
        )
    }

    /// Whether the turn can be completed once its moving has ended on `at`.
    #[inline(always)]
    pub fn can_build(&self, position: &Position, at: Square) -> bool {
        let (ordinary, domes) = self.sites(position, at);
        !(ordinary | domes).is_empty() || self.power.builds_with_tokens()
    }
}
