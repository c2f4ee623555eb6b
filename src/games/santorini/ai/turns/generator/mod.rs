//! Finds the turns of a position. It is compiled for each god, so absent hooks cost nothing.

mod builds;

use std::ops::ControlFlow::{self, Continue};

use super::extra_turns::ExtraTurns;
use super::{Extra, Turn, Wanted};
use crate::games::santorini::gods::Power;
use crate::games::santorini::position::{Position, TOP};
use crate::games::santorini::rules::Rules;
use crate::games::santorini::square::{Square, Squares};

/// Takes a turn with each of some squares, at least one, as its `build`.
pub trait Sink: FnMut(Turn, Squares) -> ControlFlow<()> {}

impl<F: FnMut(Turn, Squares) -> ControlFlow<()>> Sink for F {}

pub struct Generator<'a, P, S> {
    position: &'a Position,
    rules: &'a Rules<'a, P>,
    wanted: Wanted,
    sink: S,
}

/// Where the moving worker begins and ends.
type Way = (Square, Square);

impl<'a, P: Power, S: Sink> Generator<'a, P, S> {
    #[inline(always)]
    pub fn new(position: &'a Position, rules: &'a Rules<'a, P>, wanted: Wanted, sink: S) -> Self {
        Self {
            position,
            rules,
            wanted,
            sink,
        }
    }

    #[inline(always)]
    pub fn all(mut self) -> ControlFlow<()> {
        if self
            .position
            .has_worker_from(self.rules.power.level_to_win_from())
        {
            self.wins()?;
        }
        for from in self.movers() {
            self.moves(from)?;
            self.forcing_moves(from)?;
            self.early_builds(from)?;
            self.early_forcings(from)?;
        }
        self.walks()?;
        if self.rules.power.earns_extra_turns() {
            self.extra_turns()?;
        }
        Continue(())
    }

    #[inline(always)]
    fn movers(&self) -> Squares {
        self.position.own - self.rules.limits.frozen
    }

    #[inline(always)]
    fn emit(&mut self, (from, to): Way, sites: Squares, extra: Extra) -> ControlFlow<()> {
        if sites.is_empty() {
            return Continue(());
        }
        (self.sink)(
            Turn {
                from,
                to,
                build: to,
                extra,
            },
            sites,
        )
    }

    /// Where a turn that has changed `touched` so far may make its last build.
    #[inline(always)]
    fn useful(&self, touched: Squares) -> Squares {
        if self.wanted.needed.intersects(touched) {
            Squares::ALL
        } else {
            self.wanted.needed
        }
    }

    /// The turns that win.
    #[inline(always)]
    pub fn wins(&mut self) -> ControlFlow<()> {
        let (position, rules) = (self.position, self.rules);
        if rules.power.towers_to_win().is_some() && position.towers_win_for(position.god) {
            let at = position.own.ends()[0];
            return self.emit((at, at), at.only(), Extra::Win);
        }
        if rules.power.max_moves() > 1 && position.towers.at_level(TOP).is_empty() {
            return Continue(());
        }
        let winning_sites = self.winning_sites();
        for from in self.movers() {
            let ends = rules.ends(position, from, from, 0);
            let mut wins = ends.wins;
            for (to, _, _) in self.forcing_moves_from(from) {
                wins |= to.only() & rules.winning_squares(position, from);
            }
            for (enemy, landing) in rules.early_forcings(position, from) {
                let forced = position.with_enemy_forced(enemy, landing);
                wins |= rules.following(&forced).ends(&forced, from, from, 0).wins;
            }
            for to in wins {
                self.emit((from, to), from.only(), Extra::Win)?;
            }
            for to in ends.quiet & winning_sites.with_neighbours() {
                let sites = position.with_move(from, to).sites(to);
                self.emit((from, to), sites & winning_sites, Extra::Win)?;
            }
        }
        Continue(())
    }

    /// Where a build would complete the last tower that the mover needs to win.
    #[inline(always)]
    fn winning_sites(&self) -> Squares {
        let towers = &self.position.towers;
        match self.rules.power.towers_to_win() {
            Some(enough) if towers.complete().len() + 1 >= enough => towers.at_level(TOP),
            _ => Squares::NONE,
        }
    }

    #[inline(always)]
    fn moves(&mut self, from: Square) -> ControlFlow<()> {
        let (position, rules, power) = (self.position, self.rules, self.rules.power);
        let mut quiet = rules.ends(position, from, from, 0).quiet;
        for to in position.plain_moves(from) - rules.winning_squares(position, from) {
            if let Some(enemy) = power.removed_by_move(position, from, to) {
                quiet = quiet - to.only();
                self.removing_move((from, to), enemy)?;
            }
        }
        // A move that a walk can make too is left to `walks`.
        for to in quiet - power.walk_range(position, from) {
            self.builds(&position.with_move(from, to), (from, to))?;
        }
        Continue(())
    }

    #[inline(always)]
    fn removing_move(&mut self, way: Way, enemy: Square) -> ControlFlow<()> {
        let (from, to) = way;
        let moved = self.position.with_move(from, to).with_enemy_removed(enemy);
        let rules = self.rules.following(&moved);
        if (rules.stops(from) & rules.high_enough(self.position, from)).contains(to) {
            self.emit(way, rules.plain_sites(&moved, to), Extra::Remove(enemy))?;
        }
        Continue(())
    }

    /// The enemies whose place the worker on `from` may take within the enemy's limits, with where
    /// each lands and the position then.
    #[inline(always)]
    fn forcing_moves_from(
        &self,
        from: Square,
    ) -> impl Iterator<Item = (Square, Square, Position)> + use<'a, P, S> {
        let (position, rules) = (self.position, self.rules);
        rules
            .forcings(position, from)
            .filter_map(move |(to, landing)| {
                let moved = position.with_forcing_move(from, to, landing);
                let allowed =
                    rules.following(&moved).stops(from) & rules.high_enough(position, from);
                allowed.contains(to).then_some((to, landing, moved))
            })
    }

    #[inline(always)]
    fn forcing_moves(&mut self, from: Square) -> ControlFlow<()> {
        for (to, landing, moved) in self.forcing_moves_from(from) {
            if !self.rules.winning_squares(self.position, from).contains(to) {
                let sites = self.rules.following(&moved).plain_sites(&moved, to);
                self.emit((from, to), sites, Extra::Force(landing))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn early_builds(&mut self, from: Square) -> ControlFlow<()> {
        let (position, rules) = (self.position, self.rules);
        let early_sites = rules.plain_sites(position, from) & rules.power.early_sites(position);
        for early in early_sites {
            let built = position.with_build(early);
            let allowed = rules.power.moves_after_early_build(&built, from);
            for to in rules.ends(&built, from, from, 0).quiet & allowed {
                let mut sites = rules.plain_sites(&built.with_move(from, to), to);
                if to.neighbours().contains(early) {
                    // These two builds also come in the other order.
                    sites = sites - (early_sites & Squares::before(early));
                }
                let useful = self.useful(to.only() | early.only());
                self.emit((from, to), sites & useful, Extra::Build(early))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn early_forcings(&mut self, from: Square) -> ControlFlow<()> {
        for (enemy, landing) in self.rules.early_forcings(self.position, from) {
            let forced = self.position.with_enemy_forced(enemy, landing);
            let rules = self.rules.following(&forced);
            for to in rules.ends(&forced, from, from, 0).quiet {
                let sites = rules.plain_sites(&forced.with_move(from, to), to);
                self.emit((from, to), sites, Extra::ForceFirst(enemy, landing))?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn walks(&mut self) -> ControlFlow<()> {
        let (position, rules) = (self.position, self.rules);
        let [first, second] = position.own.ends();
        if rules.power.walk_range(position, first).is_empty() {
            return Continue(());
        }
        for [one, other] in rules.walks(position) {
            let ends = one.only() | other.only();
            let sites = rules.sites_after_walk(position, ends) & self.useful(ends);
            if first == second {
                self.emit((first, one), sites, Extra::None)?;
                continue;
            }
            self.emit(
                (first, one),
                sites & one.neighbours(),
                Extra::Walk(second, other),
            )?;
            self.emit(
                (second, other),
                sites - one.neighbours(),
                Extra::Walk(first, one),
            )?;
        }
        Continue(())
    }

    fn extra_turns(&mut self) -> ControlFlow<()> {
        let (position, rules) = (self.position, self.rules);
        let top = position.towers.at_level(TOP) - position.towers.domes();
        let mut chains = ExtraTurns::default();
        for from in self.movers() {
            for to in rules.ends(position, from, from, 0).quiet & top.with_neighbours() {
                let moved = position.with_move(from, to);
                for build in moved.sites(to) & top {
                    chains.add(
                        Turn {
                            from,
                            to,
                            build,
                            extra: Extra::None,
                        },
                        moved.with_build(build),
                    );
                }
            }
        }
        chains.visit(self.wanted.narrow, &mut self.sink)
    }
}
