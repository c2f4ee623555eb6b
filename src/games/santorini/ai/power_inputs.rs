//! What the network is told about a side's power.
//!
//! These are estimates that are quick to compute. The rules never use them.

use crate::games::santorini::gods::God;
use crate::games::santorini::position::{Position, TOP};
use crate::games::santorini::square::{Square, Squares};

/// How many values `PowerInputs::own`, `enemy` and `count` have. Larger ones count as the last.
pub const OWN_VALUES: u32 = 6;
pub const ENEMY_VALUES: u32 = 4;
pub const COUNT_VALUES: u32 = 15;

/// The inputs for one side. Its god gives each number its meaning.
#[derive(Clone, Copy)]
pub struct PowerInputs {
    /// For each worker, the squares that only the power lets it reach in one turn.
    pub gained: [Squares; 2],
    /// For each enemy worker, the squares to which the power confines its next move.
    pub enemy_confined: [Squares; 2],
    /// The squares on which the enemy cannot build a block.
    pub no_blocks: Squares,
    /// The squares on which the enemy cannot win.
    pub no_wins: Squares,
    /// A number for each worker, or `None` for a power that needs none.
    pub own: Option<[u32; 2]>,
    /// A number for each enemy worker.
    pub enemy: [u32; 2],
    /// A number for the whole side.
    pub count: u32,
}

/// A side's workers and the enemy's. A single worker is listed twice.
#[derive(Clone, Copy)]
pub struct Side {
    pub god: God,
    pub workers: [Square; 2],
    pub enemies: [Square; 2],
    pub tokens: u8,
    pub bars_enemy: bool,
}

const NO_POWER: PowerInputs = PowerInputs {
    gained: [Squares::NONE; 2],
    enemy_confined: [Squares::ALL; 2],
    no_blocks: Squares::NONE,
    no_wins: Squares::NONE,
    own: None,
    enemy: [0; 2],
    count: 0,
};

/// `[T; 2]::map`, which the compiler does not always inline.
#[inline(always)]
fn both<T>([one, other]: [Square; 2], value: impl Fn(Square) -> T) -> [T; 2] {
    [value(one), value(other)]
}

#[inline(always)]
fn set([one, other]: [Square; 2]) -> Squares {
    one.only() | other.only()
}

/// 2 for a square in `best`, 1 for one in `good`, and else 0.
#[inline(always)]
fn grade(squares: Squares, good: Squares, best: Squares) -> u32 {
    u32::from(squares.intersects(good | best)) + u32::from(squares.intersects(best))
}

/// A position as one side sees it, whoever is to move.
struct SideView<'a> {
    position: &'a Position,
    side: Side,
    free: Squares,
}

#[inline(always)]
pub fn power_inputs(position: &Position, side: Side) -> PowerInputs {
    if side.god == God::None {
        return NO_POWER;
    }
    let free = position.free();
    SideView {
        position,
        side,
        free,
    }
    .inputs()
}

impl SideView<'_> {
    #[inline(always)]
    fn inputs(&self) -> PowerInputs {
        let Side {
            workers, enemies, ..
        } = self.side;
        let towers = &self.position.towers;
        let near = set(workers).with_neighbours();
        let mut inputs = NO_POWER;
        inputs.enemy = both(enemies, |at| grade(at.only(), near.with_neighbours(), near));
        match self.side.god {
            God::Apollo => self.gains(&mut inputs, |from| self.within_climb(from) & set(enemies)),
            God::Minotaur => self.gains(&mut inputs, |from| self.pushes(from)),
            God::Artemis => self.gains(&mut inputs, |from| self.one_move_from(self.moves(from))),
            God::Hermes => self.gains(&mut inputs, |from| {
                from.only()
                    .flood(self.free & towers.at_level(self.level(from)))
            }),
            God::Triton => self.gains(&mut inputs, |from| self.rim_moves(from)),
            God::Charon => self.gains(&mut inputs, |from| self.ferried(from)),
            God::Athena if self.side.bars_enemy => {
                inputs.enemy_confined = both(enemies, |at| Squares::ALL - self.higher_than(at));
                inputs.enemy = [ENEMY_VALUES - 1; 2];
                inputs.count = 1;
            }
            God::Pan => self.drops(&mut inputs),
            God::Eros => self.meetings(&mut inputs),
            God::Aphrodite => {
                inputs.enemy_confined = both(enemies, |at| {
                    if near.contains(at) {
                        near
                    } else {
                        Squares::ALL
                    }
                });
                inputs.enemy = both(enemies, |at| {
                    let loses_a_climb =
                        !((self.moves(at) & self.higher_than(at)) - near).is_empty();
                    grade(at.only(), near.with_neighbours(), near)
                        + u32::from(near.contains(at) && loses_a_climb)
                });
            }
            God::Hypnus => {
                let lowest = self.level(enemies[0]).min(self.level(enemies[1]));
                inputs.enemy_confined = both(enemies, |at| {
                    if self.level(at) > lowest {
                        Squares::NONE
                    } else {
                        Squares::ALL
                    }
                });
            }
            God::Persephone => {
                let climbs = both(enemies, |at| self.moves(at) & self.higher_than(at));
                if !(climbs[0] | climbs[1]).is_empty() {
                    inputs.enemy_confined = climbs;
                    inputs.count = (climbs[0] | climbs[1]).len() as u32;
                    inputs.enemy = climbs.map(|own| if own.is_empty() { 3 } else { 2 });
                } else {
                    inputs.enemy = inputs.enemy.map(|nearness| nearness / 2);
                }
            }
            God::Hera => {
                inputs.no_wins = Squares::RIM;
                inputs.count = (self.free & towers.above(1) & Squares::RIM).len() as u32;
            }
            God::Limus => {
                inputs.no_blocks = near - towers.above(TOP - 1);
                let sites = self.free - inputs.no_blocks;
                inputs.enemy = both(enemies, |at| {
                    (self.moves(at).with_neighbours() & sites).len().div_ceil(3) as u32
                });
            }
            God::Bia => self.removals(&mut inputs, |from, at| self.lines_up(from, at)),
            God::Medusa => self.removals(&mut inputs, |from, at| {
                (self.moves(from) | from.only()).intersects(at.neighbours() & self.higher_than(at))
            }),
            God::Chronus => {
                let unfinished = towers.above(TOP - 1) - towers.domes();
                let complete = towers.complete().len() as u32;
                inputs.count = 3 * complete.min(4) + unfinished.len().min(2) as u32;
                inputs.enemy = [complete.saturating_sub(1); 2];
            }
            God::Morpheus => {
                let tokens = u32::from(self.side.tokens);
                inputs.own = Some([tokens; 2]);
                inputs.enemy = inputs
                    .enemy
                    .map(|nearness| if nearness > 0 { tokens } else { 0 });
                inputs.count = tokens;
            }
            God::Poseidon => {
                let on_ground = set(workers) - towers.above(0);
                let sites = on_ground.with_neighbours() & self.free;
                inputs.own = Some(both(workers, |from| {
                    let helped = ((on_ground - from.only()).with_neighbours() & self.free)
                        & from.neighbours().with_neighbours();
                    2 * grade(helped, Squares::ALL, from.neighbours())
                        + u32::from(self.moves(from).intersects(towers.above(1)))
                }));
                inputs.enemy = both(enemies, |at| (at.neighbours() & sites).len() as u32);
            }
            God::Selene => {
                let female = self.position.female & set(workers);
                let near = female.with_neighbours();
                inputs.own = Some(both(workers, |at| {
                    3 * u32::from(female.contains(at))
                        + grade(
                            at.neighbours() & self.free,
                            towers.above(1),
                            towers.above(2),
                        )
                }));
                let (in_two, in_three) = (
                    near.with_neighbours(),
                    near.with_neighbours().with_neighbours(),
                );
                inputs.enemy = both(enemies, |at| {
                    grade(at.only(), in_three, in_two) + u32::from(near.contains(at))
                });
                inputs.count = female.len() as u32;
            }
            God::Dionysus => {
                let tops = self.free & towers.above(TOP - 1);
                let can_complete = both(workers, |from| {
                    self.moves(from).with_neighbours().intersects(tops)
                });
                inputs.count = (tops.len().min(3) * 2) as u32;
                if can_complete != [false; 2] {
                    inputs.enemy = [ENEMY_VALUES - 1; 2];
                    inputs.count += 1;
                }
            }
            God::Circe => {
                let apart = !enemies[0].neighbours().contains(enemies[1]);
                inputs.enemy = inputs
                    .enemy
                    .map(|nearness| nearness / 2 + 2 * u32::from(apart));
            }
            _ => {}
        }
        inputs
    }

    #[inline(always)]
    fn level(&self, at: Square) -> u8 {
        self.position.towers.level(at)
    }

    #[inline(always)]
    fn higher_than(&self, at: Square) -> Squares {
        self.position.towers.above(self.level(at))
    }

    #[inline(always)]
    fn within_climb(&self, from: Square) -> Squares {
        from.neighbours() - self.position.towers.above(self.level(from) + 1)
    }

    #[inline(always)]
    fn moves(&self, from: Square) -> Squares {
        self.within_climb(from) & self.free
    }

    /// Wherever a plain move from one of `squares` leads.
    #[inline(always)]
    fn one_move_from(&self, squares: Squares) -> Squares {
        let above = |level| self.position.towers.above(level);
        let reached = (squares.with_neighbours() - above(1))
            | ((squares & above(0)).with_neighbours() - above(2))
            | (squares & above(1)).with_neighbours();
        reached & self.free
    }

    /// The enemies whose place the Minotaur on `from` can take.
    #[inline(always)]
    fn pushes(&self, from: Square) -> Squares {
        let near = (self.within_climb(from) & set(self.side.enemies)).iter();
        near.filter(|at| {
            from.beyond(*at)
                .is_some_and(|landing| self.free.contains(landing))
        })
        .collect()
    }

    /// The enemies that Charon on `from` can force.
    #[inline(always)]
    fn ferried(&self, from: Square) -> Squares {
        let near = (from.neighbours() & set(self.side.enemies)).iter();
        near.filter(|at| {
            at.beyond(from)
                .is_some_and(|landing| self.free.contains(landing))
        })
        .collect()
    }

    /// Where Triton on `from` can end.
    #[inline(always)]
    fn rim_moves(&self, from: Square) -> Squares {
        let mut reached = self.moves(from);
        loop {
            let further = reached | self.one_move_from(reached & Squares::RIM);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// Whether a move of Bia on `from` removes the enemy on `at`.
    #[inline(always)]
    fn lines_up(&self, from: Square, at: Square) -> bool {
        let mut between = (self.moves(from) & at.neighbours()).iter();
        between.any(|to| from.beyond(to) == Some(at))
    }

    /// For a power that reaches further: how high the gained squares are, and which enemies are on them.
    #[inline(always)]
    fn gains(&self, inputs: &mut PowerInputs, reach: impl Fn(Square) -> Squares) {
        let towers = &self.position.towers;
        let mut own = [0; 2];
        let mut climbs = Squares::NONE;
        for (index, from) in self.side.workers.into_iter().enumerate() {
            let gained = reach(from) - (self.moves(from) | from.only());
            let higher = gained & self.higher_than(from);
            let near_top = (self.free & towers.above(TOP - 1)).with_neighbours() & towers.above(1);
            own[index] = if gained.intersects(near_top) {
                5
            } else if higher.is_empty() {
                grade(gained, Squares::ALL, towers.above(1).with_neighbours())
            } else {
                3 + u32::from(higher.intersects(towers.above(1)))
            };
            inputs.gained[index] = gained;
            climbs |= higher;
        }
        inputs.own = Some(own);
        let gained = inputs.gained[0] | inputs.gained[1];
        inputs.enemy = both(self.side.enemies, |at| {
            u32::from(gained.intersects(at.neighbours() | at.only()))
                + grade(at.only(), gained, climbs)
        });
    }

    /// For Pan: how near each worker is to a square from which it could drop.
    #[inline(always)]
    fn drops(&self, inputs: &mut PowerInputs) {
        let towers = &self.position.towers;
        let beside_ground = (self.free - towers.above(0)).with_neighbours();
        let ledges = self.free & towers.above(1) & beside_ground;
        inputs.own = Some(both(self.side.workers, |from| {
            let moves = self.moves(from);
            let nearness = grade(ledges, self.one_move_from(moves), moves);
            2 * nearness + u32::from(beside_ground.contains(from))
        }));
        inputs.count = ledges.len() as u32;
    }

    /// For Eros: how near each worker is to level 1 beside its partner.
    #[inline(always)]
    fn meetings(&self, inputs: &mut PowerInputs) {
        let workers = self.side.workers;
        let first_level = self.position.towers.at_level(1);
        inputs.own = Some(both(workers, |from| {
            let partner = set(workers) - from.only();
            let partners_places = partner | self.one_move_from(partner);
            let beside =
                (partners_places & first_level).with_neighbours() & first_level & self.free;
            let moves = self.moves(from);
            2 * grade(beside, self.one_move_from(moves), moves)
                + u32::from(partner.intersects(first_level))
        }));
        inputs.count = workers[0].distance(workers[1]) as u32;
    }

    /// For a power that removes workers: who could remove whom in one turn.
    #[inline(always)]
    fn removals(&self, inputs: &mut PowerInputs, removes: impl Fn(Square, Square) -> bool) {
        let Side {
            workers, enemies, ..
        } = self.side;
        let hits = both(workers, |from| both(enemies, |at| removes(from, at)));
        let near = set(enemies).with_neighbours();
        let mut own = [0; 2];
        for index in 0..2 {
            let nearness = grade(workers[index].only(), near.with_neighbours(), near);
            own[index] = nearness + 3 * u32::from(hits[index] != [false; 2]);
            if hits[0][index] || hits[1][index] {
                inputs.enemy[index] = ENEMY_VALUES - 1;
                inputs.count += 1;
            }
        }
        inputs.own = Some(own);
    }
}
