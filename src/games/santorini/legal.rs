//! What the mover may do. Only actions that can be completed to a whole turn are allowed.

use super::action::Action;
use super::gods::{God, Power};
use super::position::Position;
use super::square::{Square, Squares};
use super::state::Santorini;
use super::view::TurnStep;

impl Position {
    /// Where the worker on `from` can begin a turn by moving.
    pub(super) fn first_moves<P: Power>(&self, from: Square) -> Squares {
        // After a plain move, the square that was left can always be built on.
        let enemies = (self.within_climb(from) & self.enemy).iter();
        self.plain_moves(from)
            | enemies
                .filter(|to| self.may_force::<P>(from, *to))
                .collect()
    }

    #[inline]
    pub(super) fn may_force<P: Power>(&self, from: Square, to: Square) -> bool {
        P::force(self, from, to).is_some_and(|landing| {
            let after = self.with_move(from, to).with_enemy_forced(to, landing);
            self.winning_squares::<P>(from).contains(to) || !after.sites(to).is_empty()
        })
    }

    /// The workers that can build on `at` first and still move.
    pub(super) fn early_builders<P: Power>(&self, at: Square) -> Squares {
        if !(P::early_sites(self) & self.free()).contains(at) {
            return Squares::NONE;
        }
        let after = self.with_build(at);
        let near = (self.own & at.neighbours()).iter();
        near.filter(|from| !after.moves_after_build::<P>(*from).is_empty())
            .collect()
    }

    /// Where the worker on `from` can move after its early build.
    #[inline]
    pub(super) fn moves_after_build<P: Power>(&self, from: Square) -> Squares {
        self.plain_moves(from) & P::moves_after_early_build(self, from)
    }

    /// Each way to end a walk, once, as the squares of the first and the second worker.
    pub(super) fn walks<P: Power>(&self) -> impl Iterator<Item = [Square; 2]> {
        let mut ranges = self.own.iter().map(|from| P::walk_range(self, from));
        let [first, second] = [(); 2].map(|()| ranges.next().unwrap_or_default());
        let pairs = first
            .iter()
            .flat_map(move |one| second.iter().map(move |other| [one, other]));
        pairs.filter(move |[one, other]| first != second || one < other)
    }

    /// Where either worker can build after a walk that ends on `ends`.
    #[inline]
    pub(super) fn sites_after_walk(&self, ends: Squares) -> Squares {
        ends.with_neighbours() & Self { own: ends, ..*self }.free()
    }
}

impl Santorini {
    pub(super) fn may_choose(&self, god: God) -> bool {
        god == God::None || god != self.position.enemy_god
    }

    /// The workers that may move now.
    pub(super) fn movers(&self) -> Squares {
        match self.step {
            TurnStep::Move => self.position.own,
            TurnStep::MoveAfterBuild | TurnStep::SecondMove => self.progress.active,
            _ => Squares::NONE,
        }
    }

    /// Where the worker on `from`, one of the `movers`, may move now.
    pub(super) fn destinations<P: Power>(&self, from: Square) -> Squares {
        let position = &self.position;
        match (self.step, self.progress.left) {
            (TurnStep::Move, _) => position.first_moves::<P>(from),
            (TurnStep::MoveAfterBuild, _) => position.moves_after_build::<P>(from),
            (TurnStep::SecondMove, Some(began)) => {
                position.plain_moves(from) & P::second_moves(position, began)
            }
            _ => Squares::NONE,
        }
    }

    /// Where the ordinary build may go now.
    pub(super) fn build_sites<P: Power>(&self) -> Squares {
        let position = &self.position;
        let near = self.progress.active.with_neighbours() & position.free();
        match (self.step, self.progress.built) {
            (TurnStep::Move, _) => {
                let near = (position.own.with_neighbours() & P::early_sites(position)).iter();
                near.filter(|at| !position.early_builders::<P>(*at).is_empty())
                    .collect()
            }
            (TurnStep::Build, _) => near,
            (TurnStep::SecondBuild, Some(first)) => near & P::second_sites(position, first),
            _ => Squares::NONE,
        }
    }

    /// Where a dome may go now instead of a block.
    pub(super) fn dome_sites<P: Power>(&self) -> Squares {
        match self.step {
            TurnStep::Build => self.build_sites::<P>() & P::dome_sites(&self.position),
            _ => Squares::NONE,
        }
    }

    /// The pairs of squares on which a walk may end now.
    pub(super) fn walk_ends<P: Power>(&self) -> impl Iterator<Item = Squares> {
        let walks = self
            .position
            .walks::<P>()
            .take_while(|_| self.step == TurnStep::Move);
        walks
            .map(Squares::from_iter)
            .filter(|ends| !self.position.sites_after_walk(*ends).is_empty())
    }

    pub(super) fn list<P: Power>(&self, visit: &mut dyn FnMut(Action)) {
        match self.step {
            TurnStep::Choose => {
                let gods = God::ALL.iter().filter(|god| self.may_choose(**god));
                gods.for_each(|&god| visit(Action::Choose { god }));
            }
            TurnStep::Place => self
                .position
                .free()
                .iter()
                .for_each(|at| visit(Action::Place { at })),
            _ => self.list_in_play::<P>(visit),
        }
    }

    fn list_in_play<P: Power>(&self, visit: &mut dyn FnMut(Action)) {
        for from in self.movers() {
            for to in self.destinations::<P>(from) {
                visit(Action::Move { from, to });
            }
        }
        for to in self.walk_ends::<P>() {
            visit(Action::Walk { to });
        }
        for at in self.build_sites::<P>() {
            visit(Action::Build { at, dome: false });
        }
        for at in self.dome_sites::<P>() {
            visit(Action::Build { at, dome: true });
        }
        if self.step.is_optional() {
            visit(Action::Skip {});
        }
    }
}

impl TurnStep {
    pub fn is_optional(self) -> bool {
        matches!(self, Self::SecondMove | Self::SecondBuild)
    }
}
