//! What the mover may do. Only actions that can be completed to a whole turn are allowed.

use super::action::Action;
use super::gods::{God, Limits};
use super::square::{Square, Squares};
use super::state::Santorini;
use super::view::TurnStep;

impl Santorini {
    /// Whether `action` is one of `each_action`.
    pub(super) fn allows(&self, action: Action) -> bool {
        match action {
            Action::Offer { god } => self.step == TurnStep::Offer && self.may_take(god),
            Action::Choose { god } => self.step == TurnStep::Choose && self.may_take(god),
            Action::Place { at } => self.placements().contains(at),
            Action::Move { from, to } => {
                self.movers().contains(from)
                    && self.destinations_among(from, to.only()) == to.only()
            }
            Action::Walk { to } => self.walk_ends().any(|ends| ends == to),
            Action::Force { from, to } => self.forcings().any(|forcing| forcing == (from, to)),
            Action::Build { at, dome: false } => self.build_sites().0.contains(at),
            Action::Build { at, dome: true } => self.build_sites().1.contains(at),
            Action::Remove { at } => self.removable_blocks().contains(at),
            Action::Skip {} => self.may_skip(),
        }
    }

    /// Calls `visit` with each action that the mover may take.
    pub(super) fn each_action(&self, visit: &mut dyn FnMut(Action)) {
        let cards = God::ALL.iter().copied().filter(|god| self.may_take(*god));
        match self.step {
            TurnStep::Offer => cards.for_each(|god| visit(Action::Offer { god })),
            TurnStep::Choose => cards.for_each(|god| visit(Action::Choose { god })),
            TurnStep::Place => self
                .placements()
                .iter()
                .for_each(|at| visit(Action::Place { at })),
            _ => self.each_action_in_play(visit),
        }
    }

    fn each_action_in_play(&self, visit: &mut dyn FnMut(Action)) {
        for from in self.movers() {
            for to in self.destinations(from) {
                visit(Action::Move { from, to });
            }
        }
        if self.step == TurnStep::Move {
            self.walk_ends().for_each(|to| visit(Action::Walk { to }));
            self.forcings()
                .for_each(|(from, to)| visit(Action::Force { from, to }));
        }
        let (ordinary, domes) = self.build_sites();
        for at in ordinary {
            visit(Action::Build { at, dome: false });
        }
        for at in domes {
            visit(Action::Build { at, dome: true });
        }
        for at in self.removable_blocks() {
            visit(Action::Remove { at });
        }
        if self.may_skip() {
            visit(Action::Skip {});
        }
    }

    pub(super) fn can_act(&self) -> bool {
        let mut can_act = self
            .movers()
            .iter()
            .any(|from| !self.destinations(from).is_empty());
        if !can_act {
            self.each_action(&mut |_| can_act = true);
        }
        can_act
    }

    fn placements(&self) -> Squares {
        match self.step {
            TurnStep::Place => self.position.placements(),
            _ => Squares::NONE,
        }
    }

    /// The workers that may move now.
    pub(super) fn movers(&self) -> Squares {
        match self.step {
            TurnStep::Move => self.position.own - self.progress.frozen,
            TurnStep::MoveAfterBuild | TurnStep::MoveAfterForce | TurnStep::SecondMove => {
                self.progress.active
            }
            TurnStep::ExtraMove => self.position.enemy,
            _ => Squares::NONE,
        }
    }

    /// Where the worker on `from`, one of the `movers`, may move now.
    pub(super) fn destinations(&self, from: Square) -> Squares {
        self.destinations_among(from, Squares::ALL)
    }

    fn destinations_among(&self, from: Square, wanted: Squares) -> Squares {
        let (position, rules) = (&self.position, self.rules());
        let began = self.progress.left.unwrap_or(from);
        let mut plain = rules.next_moves(position, began, from, self.progress.moves) & wanted;
        let mut doubtful = Squares::NONE;
        match self.step {
            TurnStep::Move => doubtful = rules.forcings(position, from).map(|(to, _)| to).collect(),
            TurnStep::MoveAfterBuild => {
                plain &= rules.power.moves_after_early_build(position, from)
            }
            _ => {}
        }
        // Without limits, the square that a plain move has left can always be built on.
        if rules.limits != Limits::NONE {
            doubtful |= plain;
        }
        let completed = (doubtful & wanted)
            .iter()
            .filter(|to| self.can_complete_move(from, *to));
        (plain - doubtful) | completed.collect()
    }

    /// Whether a whole turn can follow a move that is allowed in itself.
    fn can_complete_move(&self, from: Square, to: Square) -> bool {
        let mut moved = *self;
        let wins = moved.shift_worker(from, to, &mut |_| ()).is_some();
        let (position, rules) = (&moved.position, moved.rules());
        if moved.may_stop_on(to) && (wins || rules.can_build(position, to)) {
            return true;
        }
        let began = self.progress.left.unwrap_or(from);
        let further = rules.ends(position, began, to, moved.progress.moves);
        let can_build = |end| rules.can_build(&position.with_move(to, end), end);
        !wins && (!further.wins.is_empty() || further.quiet.iter().any(can_build))
    }

    /// Whether the enemy's limits let the worker that has moved to `at` end its moving there.
    fn may_stop_on(&self, at: Square) -> bool {
        !self.progress.must_climb && self.rules().stops(at).contains(at)
    }

    fn may_skip(&self) -> bool {
        match self.step {
            TurnStep::SecondMove => {
                let mut active = self.progress.active.iter();
                active.any(|at| self.may_stop_on(at) && self.rules().can_build(&self.position, at))
            }
            step => step.is_optional(),
        }
    }

    /// The workers that may begin the turn with something other than a move.
    fn beginners(&self) -> Squares {
        match self.step {
            TurnStep::Move => self.movers(),
            _ => Squares::NONE,
        }
    }

    /// The pairs of squares on which a walk may end now.
    fn walk_ends(&self) -> impl Iterator<Item = Squares> {
        let rules = self.rules();
        let walks = rules
            .walks(&self.position)
            .take_while(|_| self.step == TurnStep::Move);
        walks
            .map(Squares::from_iter)
            .filter(move |ends| !rules.sites_after_walk(&self.position, *ends).is_empty())
    }

    /// The enemies that may be forced before the move, with where each lands.
    fn forcings(&self) -> impl Iterator<Item = (Square, Square)> {
        let rules = self.rules();
        self.beginners().iter().flat_map(move |worker| {
            rules
                .early_forcings(&self.position, worker)
                .filter(move |&(from, to)| {
                    let mut forced = *self;
                    forced.force(from, to, &mut |_| ());
                    !forced.destinations(worker).is_empty()
                })
        })
    }

    /// The workers that can build on `at`, one of the early sites, and then complete the turn.
    pub(super) fn early_builders(&self, at: Square) -> Squares {
        let built = Self {
            position: self.position.with_build(at),
            step: TurnStep::MoveAfterBuild,
            ..*self
        };
        let near = (self.beginners() & at.neighbours()).iter();
        near.filter(|from| !built.destinations(*from).is_empty())
            .collect()
    }

    /// Where the ordinary build may go now, and where a dome may go below the top level.
    pub(super) fn build_sites(&self) -> (Squares, Squares) {
        let (position, rules) = (&self.position, self.rules());
        let near = |workers: Squares| -> Squares {
            workers
                .iter()
                .map(|at| rules.plain_sites(position, at))
                .collect()
        };
        let active = self.progress.active;
        let ordinary = match (self.step, self.progress.built) {
            (TurnStep::Build, _) => {
                let sites = active.iter().map(|at| rules.sites(position, at));
                return sites.fold(Default::default(), |all: (Squares, Squares), some| {
                    (all.0 | some.0, all.1 | some.1)
                });
            }
            (TurnStep::Move, _) => {
                let sites = (near(self.beginners()) & rules.power.early_sites(position)).iter();
                sites
                    .filter(|at| !self.early_builders(*at).is_empty())
                    .collect()
            }
            (TurnStep::SecondBuild, Some(first)) => {
                near(active) & rules.power.second_sites(position, first)
            }
            (TurnStep::ExtraBuild, _) if self.progress.builds_left > 0 => near(active),
            _ => Squares::NONE,
        };
        (ordinary, Squares::NONE)
    }

    /// Where a block may be removed now.
    pub(super) fn removable_blocks(&self) -> Squares {
        match (self.step, self.progress.active.first()) {
            (TurnStep::Remove, Some(idle)) => {
                self.rules().power.removable_blocks(&self.position, idle)
            }
            _ => Squares::NONE,
        }
    }
}

impl TurnStep {
    /// Whether the players are still getting their cards.
    pub fn is_dealing(self) -> bool {
        matches!(self, Self::Offer | Self::Choose)
    }

    pub fn is_optional(self) -> bool {
        matches!(
            self,
            Self::SecondMove
                | Self::SecondBuild
                | Self::ExtraBuild
                | Self::Remove
                | Self::ExtraMove
        )
    }
}
