//! All that can follow the moving: the build, and the steps that some gods add to it.

use std::ops::ControlFlow::{self, Continue};

use super::{Generator, Sink, Way};
use crate::games::santorini::ai::turns::{Extra, MAX_SPENT};
use crate::games::santorini::gods::Power;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::{Square, SquareList, Squares};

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

impl<P: Power, S: Sink> Generator<'_, P, S> {
    #[inline(always)]
    pub(super) fn builds(&mut self, moved: &Position, way: Way) -> ControlFlow<()> {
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
}
