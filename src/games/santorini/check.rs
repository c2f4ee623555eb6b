//! Whether an action is allowed. `legal.rs` decides that, and this file finds the reason if not.

use super::action::Action;
use super::position::TOP;
use super::refusal::Refusal;
use super::square::{Square, Squares};
use super::state::{Santorini, WORKERS};
use super::view::TurnStep;

impl Santorini {
    pub(super) fn check(&self, action: Action) -> Result<(), Refusal> {
        if self.allows(action) {
            return Ok(());
        }
        let unlimited = self.without_limits();
        Err(if unlimited.allows(action) {
            self.why_enemy_forbids(action)
        } else {
            unlimited.why_not(action)
        })
    }

    /// `action` would be allowed if the enemy had no power.
    fn why_enemy_forbids(&self, action: Action) -> Refusal {
        let (god, rules) = (self.position.enemy_god, self.rules());
        let limits = rules.limits;
        match (action, limits.frozen.first()) {
            (_, Some(at)) => Refusal::Frozen { god, at },
            _ if limits.must_climb => Refusal::MustClimb { god },
            _ if !limits.bound.is_empty() => Refusal::Bound { god },
            (Action::Build { at, .. }, _) if rules.banned_sites(&self.position).contains(at) => {
                Refusal::DomesOnly { god, at }
            }
            _ => Refusal::BuildsBanned { god },
        }
    }

    fn why_not(&self, action: Action) -> Refusal {
        use TurnStep as Step;
        let step = self.step;
        let wrong_step = Refusal::WrongStep { step };
        match (step, action) {
            (Step::Offer, Action::Offer { god }) | (Step::Choose, Action::Choose { god }) => {
                self.check_card(god).err().unwrap_or(wrong_step)
            }
            (Step::Place, Action::Place { at }) => self.why_not_place(at),
            (_, Action::Move { from, to }) if !self.movers().is_empty() => {
                self.why_not_move(from, to)
            }
            (Step::Move, Action::Walk { to }) => self.why_not_walk(to),
            (Step::Move, Action::Force { from, to }) => self.why_not_force(from, to),
            (
                Step::Move | Step::Build | Step::SecondBuild | Step::ExtraBuild,
                Action::Build { at, dome },
            ) => self.why_not_build(at, dome),
            (Step::Remove, Action::Remove { at }) => {
                let obstacle = self.obstacle(self.progress.active, at, false);
                obstacle.unwrap_or(Refusal::NoBlock { at })
            }
            _ => wrong_step,
        }
    }

    fn why_not_place(&self, at: Square) -> Refusal {
        if self.position.free().contains(at) {
            Refusal::BadPlacement {
                god: self.position.card,
                at,
                allowed: self.position.placements(),
            }
        } else {
            Refusal::Occupied { at }
        }
    }

    fn why_not_move(&self, from: Square, to: Square) -> Refusal {
        let (position, power) = (&self.position, self.rules().power);
        let [own, level] = [from, to].map(|at| position.towers.level(at));
        let displaces = power.moves_onto_enemies() && position.enemy.contains(to);
        if self.step == TurnStep::ExtraMove && !position.enemy.contains(from) {
            Refusal::NoEnemy {
                at: from,
                enemy: position.enemy,
            }
        } else if self.step != TurnStep::ExtraMove && !position.own.contains(from) {
            Refusal::NoWorker {
                at: from,
                own: position.own,
            }
        } else if !self.movers().contains(from) {
            Refusal::OtherWorker {
                workers: self.movers(),
            }
        } else if let Some(obstacle) = self.obstacle(from.only(), to, displaces) {
            obstacle
        } else if level > own + 1 {
            Refusal::TooHigh { to, level, own }
        } else if level > own && position.barred {
            Refusal::Barred
        } else if self.step == TurnStep::MoveAfterBuild {
            Refusal::UpAfterBuild
        } else if self.step == TurnStep::SecondMove {
            Refusal::BackToStart { at: to }
        } else if power.force(position, from, to).is_none() {
            Refusal::NoLanding { at: to }
        } else {
            Refusal::NoBuildLeft
        }
    }

    fn why_not_walk(&self, to: Squares) -> Refusal {
        let walks = || self.rules().walks(&self.position).map(Squares::from_iter);
        if walks().next().is_none() {
            Refusal::NoWalkPower
        } else if self.position.own.len() == WORKERS && to.len() != WORKERS {
            Refusal::WalkNeedsTwo
        } else if walks().any(|ends| ends == to) {
            Refusal::NoBuildLeft
        } else {
            Refusal::NoPath { to }
        }
    }

    fn why_not_force(&self, from: Square, to: Square) -> Refusal {
        let position = &self.position;
        let mut near = (position.own & from.neighbours()).iter();
        if !self.rules().power.forces_before_moving() {
            Refusal::WrongStep { step: self.step }
        } else if !position.enemy.contains(from) {
            Refusal::NoEnemy {
                at: from,
                enemy: position.enemy,
            }
        } else if !near.any(|worker| from.beyond(worker) == Some(to)) {
            Refusal::NotAcross { from, to }
        } else if !position.free().contains(to) {
            Refusal::NoLanding { at: from }
        } else {
            Refusal::NoMoveAfterForce
        }
    }

    fn why_not_build(&self, at: Square, dome: bool) -> Refusal {
        let (position, power) = (&self.position, self.rules().power);
        let (active, is_top) = (self.progress.active, position.towers.level(at) == TOP);
        let dome_builders: Squares = active
            .iter()
            .map(|moved| power.dome_builders(position, moved))
            .collect();
        let is_site = self.build_sites().0.contains(at);
        match self.step {
            _ if is_site && is_top => Refusal::DomeIsOrdinary,
            TurnStep::Build if dome && !is_top && !dome_builders.is_empty() => self
                .obstacle(dome_builders, at, false)
                .unwrap_or(Refusal::NoDomePower),
            _ if is_site => Refusal::NoDomePower,
            TurnStep::Move if power.early_sites(position).is_empty() => Refusal::WrongStep {
                step: TurnStep::Move,
            },
            TurnStep::Move => self
                .obstacle(position.own, at, false)
                .unwrap_or(Refusal::NoMoveLeft { at }),
            _ => self
                .obstacle(active, at, false)
                .unwrap_or(Refusal::NoSecondBuild {
                    god: position.god,
                    at,
                }),
        }
    }

    /// What keeps the workers on `near` from moving or building on `to`, other than height.
    fn obstacle(&self, near: Squares, to: Square, may_be_occupied: bool) -> Option<Refusal> {
        if !near.with_neighbours().contains(to) {
            Some(Refusal::TooFar { to, near })
        } else if self.position.towers.domes().contains(to) {
            Some(Refusal::Domed { at: to })
        } else if !self.position.free().contains(to) && !may_be_occupied {
            Some(Refusal::Occupied { at: to })
        } else {
            None
        }
    }
}
