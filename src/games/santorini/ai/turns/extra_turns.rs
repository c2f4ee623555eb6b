//! Dionysus's extra turns, which the search treats as part of the turn that earned them.

use std::mem;
use std::ops::ControlFlow::{self, Continue};

use super::generator::Sink;
use super::{Extra, MAX_EXTRA_TURNS, MAX_TURNS, Turn};
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{SquareList, Squares};

/// The most turns without an extra turn: two workers, eight moves and eight builds.
const MAX_PLAIN_TURNS: usize = 2 * 8 * 8;

/// A turn and its extra turns so far, of which the last has completed a tower.
struct Chain {
    turn: Turn,
    builds: SquareList,
    position: Position,
}

#[derive(Default)]
pub struct ExtraTurns(Vec<Chain>);

impl ExtraTurns {
    /// `turn` has completed a tower, and led to `position` with the same player to move.
    pub fn add(&mut self, turn: Turn, position: Position) {
        let position = Position {
            barred: false,
            ..position
        };
        self.0.push(Chain {
            turn,
            builds: SquareList::EMPTY,
            position,
        });
    }

    /// Shorter chains come first, so that `MAX_TURNS` cuts off only the longest.
    pub fn visit(mut self, only_one: bool, sink: &mut dyn Sink) -> ControlFlow<()> {
        let mut room = MAX_TURNS - MAX_PLAIN_TURNS;
        for _ in 0..if only_one { 1 } else { MAX_EXTRA_TURNS } {
            let mut chains = mem::take(&mut self.0);
            chains.retain(|chain| !chain.position.towers_win_for(chain.position.enemy_god));
            chains.sort_by_cached_key(|chain| chain.position.key());
            chains.dedup_by_key(|chain| chain.position);
            for chain in &chains {
                self.extend(chain, &mut room, sink)?;
            }
        }
        Continue(())
    }

    fn extend(&mut self, chain: &Chain, room: &mut usize, sink: &mut dyn Sink) -> ControlFlow<()> {
        for from in chain.position.enemy {
            for to in chain.position.plain_moves(from) {
                let moved = chain.position.with_enemy_forced(from, to);
                for at in moved.sites(to).iter().take(*room) {
                    *room -= 1;
                    let (builds, position) = (chain.builds.with(at), moved.with_build(at));
                    // A female worker is listed first, so that `after` can tell the two apart.
                    let mut ends = moved.enemy.ends();
                    ends.sort_by_key(|at| moved.female.contains(*at));
                    let extra = Extra::MoreTurns(ends.into_iter().fold(builds, SquareList::with));
                    sink(
                        Turn {
                            extra,
                            ..chain.turn
                        },
                        chain.turn.build.only(),
                    )?;
                    if position.towers.domes().contains(at) {
                        self.0.push(Chain {
                            builds,
                            position,
                            ..*chain
                        });
                    }
                }
            }
        }
        Continue(())
    }
}

/// `position` after the extra turns that `squares` describe.
pub fn after(mut position: Position, squares: SquareList) -> Position {
    if position.female.intersects(position.enemy) {
        let female: Squares = squares.iter().take(1).collect();
        position.female = (position.female - position.enemy) | female;
    }
    position.enemy = squares.iter().take(2).collect();
    squares.iter().skip(2).fold(position, Position::with_build)
}
