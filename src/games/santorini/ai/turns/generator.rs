//! Finds the turns of a position. It is compiled for each god, so absent hooks cost nothing.

use std::ops::ControlFlow::{self, Continue};

use super::extra_turns::ExtraTurns;
use super::{Extra, MAX_SPENT, Turn, Wanted};
use crate::games::santorini::gods::Power;
use crate::games::santorini::position::{Position, TOP};
use crate::games::santorini::rules::Rules;
use crate::games::santorini::square::{Square, SquareList, Squares};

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

    /// All that can follow the moving.
    #[inline(always)]
    fn builds(&mut self, moved: &Position, way: Way) -> ControlFlow<()> {
        let ((from, to), power) = (way, self.rules.power);
        if power.builds_with_tokens() {
            return self.token_builds(moved, way);
        }
        let (sites, domes) = self.rules.sites(moved, to);
        if power.bars_enemy(self.position, from, to) {
            return self.emit(way, sites, Extra::Bar);
        }
        let removed = power.removed_at_end(moved);
        if !removed.is_empty() {
            let [one, other] = removed.ends();
            return self.emit(way, sites, Extra::RemoveAndBuild(one, other));
        }
        let useful = self.useful(to.only());
        self.emit(way, (sites & useful) - self.winning_sites(), Extra::None)?;
        self.emit(way, domes & useful, Extra::Dome)?;
        self.double_builds(moved, way, sites)?;
        match (moved.own - to.only()).first() {
            Some(idle) => self.idle_steps(moved, way, sites, idle),
            None => Continue(()),
        }
    }

    #[inline(always)]
    fn double_builds(&mut self, moved: &Position, way: Way, sites: Squares) -> ControlFlow<()> {
        let (rules, to) = (self.rules, way.1);
        let after = |first: Square| {
            let built = moved.with_build(first);
            rules.plain_sites(&built, to) & rules.power.second_sites(&built, first)
        };
        for first in sites {
            let seconds = (after(first) & self.useful(to.only() | first.only())).iter();
            let comes_in_other_order =
                |second: &Square| *second < first && after(*second).contains(first);
            let seconds = seconds.filter(|second| !comes_in_other_order(second));
            self.emit(way, seconds.collect(), Extra::Build(first))?;
        }
        Continue(())
    }

    /// What the worker that did not move can do after the build on one of `sites`.
    #[inline(always)]
    fn idle_steps(
        &mut self,
        moved: &Position,
        way: Way,
        sites: Squares,
        idle: Square,
    ) -> ControlFlow<()> {
        let power = self.rules.power;
        for first in sites {
            let built = moved.with_build(first);
            let touched = way.1.only() | first.only();
            for at in power.removable_blocks(&built, idle) & self.useful(touched) {
                self.emit(way, first.only(), Extra::Lower(at))?;
            }
            let count = power.idle_builds(&built, idle);
            if count > 0 {
                let run = Run {
                    builder: idle,
                    most: count,
                    spread: if self.wanted.narrow { 1 } else { count },
                };
                self.each_run(&built, run, touched, &mut |generator, builds| {
                    generator.emit(way, first.only(), Extra::Builds(builds))
                })?;
            }
        }
        Continue(())
    }

    fn token_builds(&mut self, moved: &Position, way: Way) -> ControlFlow<()> {
        let to = way.1;
        self.emit(
            way,
            to.only() & self.wanted.needed,
            Extra::Spend(SquareList::EMPTY),
        )?;
        let most = moved.tokens.min(MAX_SPENT);
        let run = Run {
            builder: to,
            most,
            spread: if self.wanted.narrow { 2 } else { most },
        };
        self.each_run(moved, run, to.only(), &mut |generator, builds| {
            generator.emit(way, builds.iter().take(1).collect(), Extra::Spend(builds))
        })
    }

    /// Calls `visit` with each useful choice of one or more builds, in one of its orders.
    fn each_run(
        &mut self,
        position: &Position,
        run: Run,
        touched: Squares,
        visit: RunVisitor<Self>,
    ) -> ControlFlow<()> {
        let start = PartOfRun {
            builds: SquareList::EMPTY,
            count: 0,
            squares: Squares::NONE,
        };
        self.extend_run(position, (run, start), touched, visit)
    }

    fn extend_run(
        &mut self,
        position: &Position,
        (run, part): (Run, PartOfRun),
        touched: Squares,
        visit: RunVisitor<Self>,
    ) -> ControlFlow<()> {
        if part.count == run.most {
            return Continue(());
        }
        let earlier = part
            .builds
            .iter()
            .next()
            .map_or(Squares::NONE, Squares::before);
        for at in self.rules.plain_sites(position, run.builder) - earlier {
            let longer = PartOfRun {
                builds: part.builds.with(at),
                count: part.count + 1,
                squares: part.squares | at.only(),
            };
            if longer.count > run.spread && longer.squares != at.only() {
                continue;
            }
            if self.wanted.needed.intersects(touched | longer.squares) {
                visit(self, longer.builds)?;
            }
            self.extend_run(&position.with_build(at), (run, longer), touched, visit)?;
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

/// Builds that one worker may make one after another.
#[derive(Clone, Copy)]
struct Run {
    builder: Square,
    most: u8,
    /// A run of more builds than this is wanted only if they are all on one square.
    spread: u8,
}

/// The builds of a run so far, the last first.
#[derive(Clone, Copy)]
struct PartOfRun {
    builds: SquareList,
    count: u8,
    squares: Squares,
}

type RunVisitor<'v, G> = &'v mut dyn FnMut(&mut G, SquareList) -> ControlFlow<()>;
