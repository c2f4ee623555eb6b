//! The bots' turn generator: whole turns at once, compiled for each god.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::games::santorini::gods::{Power, WithPower};
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, Squares};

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
}

/// Is called with each turn until it returns `Break`.
pub trait TurnVisitor: FnMut(Turn) -> ControlFlow<()> {}

impl<F: FnMut(Turn) -> ControlFlow<()>> TurnVisitor for F {}

impl Position {
    /// The position after a turn that does not win, with the enemy to move.
    #[inline(always)]
    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.with_move(turn.from, turn.to);
        match turn.extra {
            Extra::None | Extra::Win | Extra::Bar => {}
            Extra::Force(landing) => next = next.with_enemy_forced(turn.to, landing),
            Extra::Dome => {
                next.towers.build_dome(turn.build);
                return next.passed(false);
            }
            Extra::Build(at) => next.towers.build(at),
            Extra::Walk(from, to) => next = next.with_move(from, to),
        }
        next.with_build(turn.build).passed(turn.extra == Extra::Bar)
    }

    /// Visits every turn.
    #[inline]
    pub fn each_turn(&self, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.each_turn_touching(Squares::ALL, visit)
    }

    /// Visits at least the turns that move or build on one of `needed`, force or bar.
    #[inline]
    pub fn each_turn_touching(&self, needed: Squares, visit: impl TurnVisitor) -> ControlFlow<()> {
        self.god.with_power(Generator {
            position: self,
            needed,
            visit,
        })
    }

    /// Whether the player to move has a move that wins.
    #[inline(always)]
    pub fn can_win(&self) -> bool {
        let high_enough = self.towers.above(self.god.level_to_win_from() - 1);
        self.own.intersects(high_enough) && self.has_winning_move()
    }

    fn has_winning_move(&self) -> bool {
        self.god.with_power(CanWin(self))
    }

    /// The squares where the player to move wins by a move that needs no power.
    #[inline]
    pub fn plain_wins(&self) -> Squares {
        self.god.with_power(PlainWins(self))
    }

    /// Whether `turn`, which may come from another position, is legal here as a turn of the base
    /// game that does not win.
    #[inline]
    pub fn allows_plain(&self, turn: Turn) -> bool {
        let Turn {
            from,
            to,
            build,
            extra,
        } = turn;
        extra == Extra::None
            && self.own.contains(from)
            && self.plain_moves(from).contains(to)
            && self.with_move(from, to).sites(to).contains(build)
            && self.god.with_power(IsPlain(self, turn))
    }

    pub fn is_stuck(&self) -> bool {
        self.each_turn(|_| Break(())).is_continue()
    }

    /// Counts as `Santorini::perft` does, making and hashing every turn. Turns that differ
    /// only in the order of their actions count once.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn perft(&self, depth: usize) -> u64 {
        let mut lines = 0;
        let _ = match depth {
            0 => return 1,
            1 => self.each_turn(|turn| {
                let next = self.after(turn);
                std::hint::black_box((next, next.key()));
                lines += 1;
                Continue(())
            }),
            _ => self.each_turn(|turn| {
                let won = turn.extra == Extra::Win;
                lines += if won {
                    1
                } else {
                    self.after(turn).perft(depth - 1)
                };
                Continue(())
            }),
        };
        lines
    }

    /// Where the worker that began on `from` can end after one or two moves onto free squares:
    /// without winning, and with.
    #[inline(always)]
    fn ends<P: Power>(&self, from: Square) -> (Squares, Squares) {
        let plain_moves = self.plain_moves(from);
        let mut wins = plain_moves & self.winning_squares::<P>(from);
        let mut quiet = plain_moves - wins;
        for via in quiet {
            let further = self.plain_moves(via) & P::second_moves(self, from);
            wins |= further & self.winning_squares::<P>(via);
            quiet |= further - self.winning_squares::<P>(via);
        }
        (quiet, wins)
    }

    /// The enemies whose place the worker on `from` can take, with where each is forced.
    #[inline(always)]
    fn forcings<P: Power>(&self, from: Square) -> impl Iterator<Item = (Square, Square)> {
        let near = if P::FORCES {
            self.within_climb(from) & self.enemy
        } else {
            Squares::NONE
        };
        near.iter()
            .filter_map(move |to| Some((to, P::force(self, from, to)?)))
    }
}

struct CanWin<'a>(&'a Position);

impl WithPower for CanWin<'_> {
    type Output = bool;

    #[inline]
    fn run<P: Power>(self) -> bool {
        let position = self.0;
        let high_enough = position.towers.above(P::LEVEL_TO_WIN_FROM - 1);
        (position.own & high_enough).iter().any(|from| {
            let winning_squares = position.winning_squares::<P>(from);
            !position.ends::<P>(from).1.is_empty()
                || position
                    .forcings::<P>(from)
                    .any(|(to, _)| winning_squares.contains(to))
        })
    }
}

struct IsPlain<'a>(&'a Position, Turn);

impl WithPower for IsPlain<'_> {
    type Output = bool;

    fn run<P: Power>(self) -> bool {
        let Self(position, Turn { from, to, .. }) = self;
        !position.winning_squares::<P>(from).contains(to) && !P::bars_enemy(position, from, to)
    }
}

struct PlainWins<'a>(&'a Position);

impl WithPower for PlainWins<'_> {
    type Output = Squares;

    fn run<P: Power>(self) -> Squares {
        let wins = self
            .0
            .own
            .iter()
            .map(|from| self.0.plain_moves(from) & self.0.winning_squares::<P>(from));
        wins.fold(Squares::NONE, |all, some| all | some)
    }
}

struct Generator<'a, V> {
    position: &'a Position,
    needed: Squares,
    visit: V,
}

impl<V: TurnVisitor> WithPower for Generator<'_, V> {
    type Output = ControlFlow<()>;

    #[inline]
    fn run<P: Power>(mut self) -> ControlFlow<()> {
        for from in self.position.own {
            self.moves::<P>(from)?;
            self.forcing_moves::<P>(from)?;
            self.early_builds::<P>(from)?;
        }
        self.walks::<P>()
    }
}

impl<V: TurnVisitor> Generator<'_, V> {
    #[inline(always)]
    fn emit(&mut self, from: Square, to: Square, sites: Squares, extra: Extra) -> ControlFlow<()> {
        for build in sites {
            (self.visit)(Turn {
                from,
                to,
                build,
                extra,
            })?;
        }
        Continue(())
    }

    /// Where a turn that has changed `touched` so far may make its last build.
    #[inline(always)]
    fn useful(&self, touched: Squares) -> Squares {
        if self.needed.intersects(touched) {
            Squares::ALL
        } else {
            self.needed
        }
    }

    #[inline(always)]
    fn moves<P: Power>(&mut self, from: Square) -> ControlFlow<()> {
        let position = self.position;
        let (quiet, wins) = position.ends::<P>(from);
        for to in wins {
            self.emit(from, to, from.only(), Extra::Win)?;
        }
        // A move that a walk can make too is left to `walks`.
        for to in quiet - P::walk_range(position, from) {
            let moved = position.with_move(from, to);
            let sites = moved.sites(to);
            if P::bars_enemy(position, from, to) {
                self.emit(from, to, sites, Extra::Bar)?;
                continue;
            }
            let useful = sites & self.useful(to.only());
            self.emit(from, to, useful, Extra::None)?;
            self.emit(from, to, useful & P::dome_sites(&moved), Extra::Dome)?;
            self.double_builds::<P>(&moved, from, to)?;
        }
        Continue(())
    }

    #[inline(always)]
    fn double_builds<P: Power>(
        &mut self,
        moved: &Position,
        from: Square,
        to: Square,
    ) -> ControlFlow<()> {
        let after = |first: Square| {
            let built = moved.with_build(first);
            built.sites(to) & P::second_sites(&built, first)
        };
        for first in moved.sites(to) {
            for second in after(first) & self.useful(to.only() | first.only()) {
                let comes_in_other_order = second < first && after(second).contains(first);
                if !comes_in_other_order {
                    self.emit(from, to, second.only(), Extra::Build(first))?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn forcing_moves<P: Power>(&mut self, from: Square) -> ControlFlow<()> {
        let position = self.position;
        for (to, landing) in position.forcings::<P>(from) {
            if position.winning_squares::<P>(from).contains(to) {
                self.emit(from, to, from.only(), Extra::Win)?;
            } else {
                let moved = position.with_move(from, to).with_enemy_forced(to, landing);
                self.emit(from, to, moved.sites(to), Extra::Force(landing))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn early_builds<P: Power>(&mut self, from: Square) -> ControlFlow<()> {
        let early_sites = self.position.sites(from) & P::early_sites(self.position);
        for early in early_sites {
            let built = self.position.with_build(early);
            for to in built.moves_after_build::<P>(from) {
                let mut sites = built.with_move(from, to).sites(to);
                if to.neighbours().contains(early) {
                    // These two builds also come in the other order.
                    sites = sites - (early_sites & Squares::before(early));
                }
                let useful = self.useful(to.only() | early.only());
                self.emit(from, to, sites & useful, Extra::Build(early))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn walks<P: Power>(&mut self) -> ControlFlow<()> {
        let position = self.position;
        let [first, second] = position.own.ends();
        if P::walk_range(position, first).is_empty() {
            return Continue(());
        }
        for [one, other] in position.walks::<P>() {
            let ends = one.only() | other.only();
            let sites = position.sites_after_walk(ends) & self.useful(ends);
            self.emit(
                first,
                one,
                sites & one.neighbours(),
                Extra::Walk(second, other),
            )?;
            self.emit(
                second,
                other,
                sites - one.neighbours(),
                Extra::Walk(first, one),
            )?;
        }
        Continue(())
    }
}
