//! Whole turns at once, for the bots: what the search asks of a position.

mod extra_turns;
mod generator;
mod turn;

use std::ops::ControlFlow::{self, Break, Continue};

use crate::games::santorini::gods::{God, Limits, NoPower, Power, with_power};
use crate::games::santorini::position::Position;
use crate::games::santorini::rules::Rules;
use crate::games::santorini::square::{SquareList, Squares};
use generator::{Generator, Sink};
pub use turn::{Extra, Turn};

/// No position has more turns. Poseidon has up to 21,120, and Dionysus's chains are cut off here.
pub const MAX_TURNS: usize = 1 << 15;
/// The most tokens that a generated turn spends.
pub const MAX_SPENT: u8 = 4;
/// The most extra turns within a generated turn.
pub const MAX_EXTRA_TURNS: usize = SquareList::CAPACITY - 2;

/// Is called with each turn until it returns `Break`.
pub trait TurnVisitor: FnMut(Turn) -> ControlFlow<()> {}

impl<F: FnMut(Turn) -> ControlFlow<()>> TurnVisitor for F {}

/// Which turns are wanted.
#[derive(Clone, Copy)]
struct Wanted {
    /// Turns that change none of these squares and do nothing to the enemy may be left out.
    needed: Squares,
    /// Whether the longer turns of the gods that have thousands are left out.
    narrow: bool,
}

impl Wanted {
    const ALL: Self = Self {
        needed: Squares::ALL,
        narrow: false,
    };
}

const BASE_RULES: Rules<NoPower> = Rules {
    power: &NoPower,
    limits: Limits::NONE,
};

/// Calls `visit` once for each build of a turn.
#[inline(always)]
fn each_build(mut visit: impl TurnVisitor) -> impl Sink {
    #[inline(always)]
    move |turn: Turn, sites: Squares| {
        for build in sites {
            visit(Turn { build, ..turn })?;
        }
        Continue(())
    }
}

impl Position {
    /// Visits every turn, up to `MAX_SPENT` tokens and `MAX_EXTRA_TURNS`.
    #[inline]
    pub fn each_turn(&self, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.each_wanted_turn(Wanted::ALL, visit)
    }

    /// Visits each of `each_turn` with the position `after` it.
    #[inline(always)]
    pub fn each_next(
        &self,
        mut visit: impl FnMut(Turn, Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.has_no_gods() {
            return self.each_turn_of_gods(Wanted::ALL, |turn| visit(turn, self.after(turn)));
        }
        self.each_base_turn(
            Wanted::ALL,
            #[inline(always)]
            |turn| {
                // With the gods' fields as constants, the compiler drops all work on them.
                let base = Self {
                    towers: self.towers,
                    own: self.own,
                    enemy: self.enemy,
                    ..Self::default()
                };
                visit(turn, base.after(turn))
            },
        )
    }

    /// Visits at least those of `each_turn` that could stop the enemy's `plain_wins` on `needed`.
    #[inline]
    pub fn each_turn_touching(&self, needed: Squares, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.each_wanted_turn(
            Wanted {
                needed,
                narrow: false,
            },
            visit,
        )
    }

    /// As `each_turn_touching`, but Poseidon's further builds are all on one square, Morpheus builds
    /// twice at most or all on one square, and Dionysus plays one extra turn at most.
    #[inline]
    pub fn each_narrow_turn(&self, needed: Squares, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.each_wanted_turn(
            Wanted {
                needed,
                narrow: true,
            },
            visit,
        )
    }

    #[inline(always)]
    fn each_wanted_turn(&self, wanted: Wanted, visit: impl TurnVisitor) -> ControlFlow<()> {
        if self.has_no_gods() {
            self.each_base_turn(wanted, visit)
        } else {
            self.each_turn_of_gods(wanted, visit)
        }
    }

    /// The base game is compiled into each caller.
    #[inline(always)]
    fn each_base_turn(&self, wanted: Wanted, visit: impl TurnVisitor) -> ControlFlow<()> {
        Generator::new(self, &BASE_RULES, wanted, each_build(visit)).all()
    }

    /// The gods are compiled once, and hand over all the builds that can follow a move in one call.
    #[inline(always)]
    fn each_turn_of_gods(&self, wanted: Wanted, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.generate(self.limits_in_force(), wanted, &mut each_build(visit))
    }

    #[inline(always)]
    fn has_no_gods(&self) -> bool {
        let none = God::None;
        (self.god, self.enemy_god, self.card, self.enemy_card) == (none, none, none, none)
    }

    fn generate(&self, limits: Limits, mut wanted: Wanted, sink: &mut dyn Sink) -> ControlFlow<()> {
        #[inline(never)]
        fn run(
            position: &Position,
            rules: &Rules<impl Power>,
            wanted: Wanted,
            sink: &mut dyn Sink,
        ) -> ControlFlow<()> {
            Generator::new(position, rules, wanted, sink).all()
        }
        if self.can_hinder() {
            wanted.needed = Squares::ALL;
        }
        with_power!(self.god, power => run(self, &Rules { power, limits }, wanted, sink))
    }

    /// Whether a turn far from the enemy's workers and squares can change what they may do.
    #[inline]
    fn can_hinder(&self) -> bool {
        with_power!(self.god, power => power.hinders())
            || with_power!(self.enemy_card, power => power.takes_powers())
    }

    /// The enemy's limits, without a duty to move up that no turn can meet.
    #[inline]
    fn limits_in_force(&self) -> Limits {
        let mut limits = self.limits();
        if limits.must_climb {
            let first_turn = self.generate(limits, Wanted::ALL, &mut |_, _| Break(()));
            limits.must_climb = first_turn.is_break();
        }
        limits
    }

    /// Whether the player to move wins in this turn, other than by leaving the enemy stuck. That
    /// includes a Chronus whose towers stand already.
    #[inline(always)]
    pub fn can_win(&self) -> bool {
        let level = with_power!(self.god, power => power.level_to_win_from());
        self.has_worker_from(level) && self.has_winning_turn()
    }

    #[inline(always)]
    fn has_worker_from(&self, level: u8) -> bool {
        level == 0 || self.own.intersects(self.towers.above(level - 1))
    }

    fn has_winning_turn(&self) -> bool {
        #[inline(never)]
        fn run(position: &Position, rules: &Rules<impl Power>) -> bool {
            let mut generator = Generator::new(position, rules, Wanted::ALL, |_, _| Break(()));
            generator.wins().is_break()
        }
        let limits = self.limits_in_force();
        with_power!(self.god, power => run(self, &Rules { power, limits }))
    }

    /// Whether the player to move has no worker, or the enemy's towers stand.
    #[inline]
    pub fn has_lost(&self) -> bool {
        self.own.is_empty() || self.towers_win_for(self.enemy_god)
    }

    /// The squares where the player to move wins by one move onto a free square.
    #[inline]
    pub fn plain_wins(&self) -> Squares {
        let rules = Rules {
            power: self.god.hooks(),
            limits: self.limits_in_force(),
        };
        let wins = |from| {
            self.plain_moves(from)
                & rules.winning_squares(self, from)
                & rules.high_enough(self, from)
                & rules.stops(from)
        };
        (self.own - rules.limits.frozen).iter().map(wins).collect()
    }

    /// Whether `turn`, which may come from another position, is legal here as a turn of the base
    /// game that does not win. With some gods it says no where it is unsure.
    #[inline]
    pub fn allows_plain(&self, turn: Turn) -> bool {
        let Turn {
            from,
            to,
            build,
            extra,
        } = turn;
        matches!(extra, Extra::None)
            && self.own.contains(from)
            && self.plain_moves(from).contains(to)
            && self.with_move(from, to).sites(to).contains(build)
            && if self.has_no_gods() {
                !BASE_RULES.winning_squares(self, from).contains(to)
            } else {
                self.powers_allow_plain(turn)
            }
    }

    fn powers_allow_plain(
        &self,
        Turn {
            from, to, build, ..
        }: Turn,
    ) -> bool {
        let power = self.god.hooks();
        let rules = Rules {
            power,
            limits: self.limits(),
        };
        let allowed = rules.stops(from) & rules.high_enough(self, from);
        (allowed - rules.winning_squares(self, from)).contains(to)
            && !rules.limits.frozen.contains(from)
            && !rules.banned_sites(self).contains(build)
            && !power.bars_enemy(self, from, to)
            && power.removed_by_move(self, from, to).is_none()
            && power.removed_at_end(&self.with_move(from, to)).is_empty()
            && !power.builds_with_tokens()
            && !self.with_build(build).towers_win_for(self.god)
    }

    /// Whether one turn can take more than three squares from the enemy's moves, or limit them in
    /// another way than by Athena's bar.
    pub fn may_take_many_moves(&self) -> bool {
        self.can_hinder() || self.god.hooks().repeats_steps()
    }

    pub fn is_stuck(&self) -> bool {
        self.each_turn(|_| Break(())).is_continue()
    }

    /// Counts as `Santorini::perft` does, making and hashing every turn. With gods the counts
    /// differ, because each has its own way with turns that have the same result.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn perft(&self, depth: usize) -> u64 {
        let mut lines = 0;
        let _ = match depth {
            0 => return 1,
            1 => self.each_next(
                #[inline(always)]
                |_, next| {
                    std::hint::black_box((next, next.key()));
                    lines += 1;
                    Continue(())
                },
            ),
            _ => self.each_next(|turn, next| {
                let won = turn.extra == Extra::Win;
                lines += if won { 1 } else { next.perft(depth - 1) };
                Continue(())
            }),
        };
        lines
    }
}
