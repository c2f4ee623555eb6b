//! Whether an action is allowed. `legal.rs` decides that, and this file finds the reason if not.

use super::action::Action;
use super::gods::Power;
use super::position::TOP;
use super::refusal::Refusal;
use super::square::{Square, Squares};
use super::state::{Santorini, WORKERS};
use super::view::TurnStep;

fn allow_if(allowed: bool, why_not: impl FnOnce() -> Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(why_not()) }
}

impl Santorini {
    pub(super) fn check<P: Power>(&self, action: Action) -> Result<(), Refusal> {
        match (self.step, action) {
            (TurnStep::Choose, Action::Choose { god }) => {
                allow_if(self.may_choose(god), || Refusal::GodTaken { god })
            }
            (TurnStep::Place, Action::Place { at }) => {
                allow_if(self.position.free().contains(at), || Refusal::Occupied {
                    at,
                })
            }
            (
                TurnStep::Move | TurnStep::MoveAfterBuild | TurnStep::SecondMove,
                Action::Move { from, to },
            ) => {
                let allowed =
                    self.movers().contains(from) && self.destinations::<P>(from).contains(to);
                allow_if(allowed, || self.why_not_move::<P>(from, to))
            }
            (TurnStep::Move, Action::Walk { to }) => {
                let allowed = self.walk_ends::<P>().any(|ends| ends == to);
                allow_if(allowed, || self.why_not_walk::<P>(to))
            }
            (
                TurnStep::Move | TurnStep::Build | TurnStep::SecondBuild,
                Action::Build { at, dome },
            ) => {
                allow_if(self.build_sites::<P>().contains(at), || {
                    self.why_not_build::<P>(at)
                })?;
                allow_if(!dome || self.dome_sites::<P>().contains(at), || {
                    self.why_not_dome(at)
                })
            }
            (step, Action::Skip {}) if step.is_optional() => Ok(()),
            (step, _) => Err(Refusal::WrongStep { step }),
        }
    }

    fn why_not_move<P: Power>(&self, from: Square, to: Square) -> Refusal {
        let position = &self.position;
        let [own, level] = [from, to].map(|at| position.towers.level(at));
        let displaces = P::FORCES && position.enemy.contains(to);
        if !position.own.contains(from) {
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
        } else if P::force(position, from, to).is_none() {
            Refusal::NoLanding { at: to }
        } else {
            Refusal::NoBuildLeft
        }
    }

    fn why_not_walk<P: Power>(&self, to: Squares) -> Refusal {
        if self.position.walks::<P>().next().is_none() {
            Refusal::NoWalkPower
        } else if to.len() != WORKERS {
            Refusal::WalkNeedsTwo
        } else if self
            .position
            .walks::<P>()
            .any(|ends| Squares::from_iter(ends) == to)
        {
            Refusal::NoBuildLeft
        } else {
            Refusal::NoPath { to }
        }
    }

    fn why_not_build<P: Power>(&self, at: Square) -> Refusal {
        let position = &self.position;
        match self.step {
            TurnStep::Move if P::early_sites(position).is_empty() => Refusal::WrongStep {
                step: TurnStep::Move,
            },
            TurnStep::Move => self
                .obstacle(position.own, at, false)
                .unwrap_or(Refusal::NoMoveLeft { at }),
            _ => {
                let obstacle = self.obstacle(self.progress.active, at, false);
                obstacle.unwrap_or(Refusal::NoSecondBuild {
                    god: position.god,
                    at,
                })
            }
        }
    }

    fn why_not_dome(&self, at: Square) -> Refusal {
        match self.position.towers.level(at) {
            TOP => Refusal::DomeIsOrdinary,
            _ => Refusal::NoDomePower,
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
