//! Why an action is refused. `legal.rs` decides, and this file only finds the words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::action::Action;
use super::gods::{God, Power};
use super::position::TOP;
use super::square::{Square, Squares};
use super::state::{Santorini, WORKERS};
use super::view::TurnStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[schemars(rename = "SantoriniRefusal")]
pub enum Refusal {
    #[error("it is not your turn: wait for the other player")]
    OutOfTurn,
    #[error("{}", .step.demand())]
    WrongStep { step: TurnStep },
    #[error("the other player has {god}: choose another god, or none")]
    GodTaken { god: God },
    #[error("you have no worker on {at}: yours stand on {own}")]
    NoWorker { at: Square, own: Squares },
    #[error("the turn goes on with the worker on {}", .workers.joined("or"))]
    OtherWorker { workers: Squares },
    #[error("{to} is not next to {}: choose one of the squares around it", .near.joined("or"))]
    TooFar { to: Square, near: Squares },
    #[error("a worker stands on {at}: choose a free square")]
    Occupied { at: Square },
    #[error("{at} has a dome: choose a free square")]
    Domed { at: Square },
    #[error("{to} is on level {level} and your worker on level {own}: it climbs one level at most")]
    TooHigh { to: Square, level: u8, own: u8 },
    #[error("Athena moved up, so you cannot move up this turn: stay level or go down")]
    Barred,
    #[error("you built before moving, so you cannot move up: stay level or go down")]
    UpAfterBuild,
    #[error("the worker on {at} has no free square to be pushed to: choose another move")]
    NoLanding { at: Square },
    #[error("that would leave you nowhere to build: choose another move")]
    NoBuildLeft,
    #[error(
        "building on {at} would leave that worker no move but up: build elsewhere, or move first"
    )]
    NoMoveLeft { at: Square },
    #[error("the worker began on {at} and cannot go back there: move elsewhere, or skip")]
    BackToStart { at: Square },
    #[error("{god} cannot build on {at} now, so build elsewhere or skip. {}", .god.power())]
    NoSecondBuild { god: God, at: Square },
    #[error("only Atlas builds a dome below level 3: build a block")]
    NoDomePower,
    #[error("on level 3 the ordinary build is the dome: leave \"dome\" out")]
    DomeIsOrdinary,
    #[error("only Hermes walks: move one worker one square")]
    NoWalkPower,
    #[error("a walk names two different squares, one for each worker, even if one stays")]
    WalkNeedsTwo,
    #[error(
        "your workers cannot walk to {to}: each keeps to its level and goes round enemies and domes"
    )]
    NoPath { to: Squares },
}

impl TurnStep {
    fn demand(self) -> &'static str {
        match self {
            Self::Choose => "choose a god first, or none",
            Self::Place => "place a worker on a free square first",
            Self::Move => "a turn begins with a move: move a worker, and then build",
            Self::MoveAfterBuild => "you have built first: now move that worker, but not up",
            Self::SecondMove => "move the same worker again, or skip, and then build",
            Self::Build => "you have moved: now build next to that worker",
            Self::SecondBuild => "build a second time, or skip to end your turn",
            Self::Over => "the game is over",
        }
    }
}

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
        let takes_place = P::FORCES && position.enemy.contains(to);
        if !position.own.contains(from) {
            Refusal::NoWorker {
                at: from,
                own: position.own,
            }
        } else if !self.movers().contains(from) {
            Refusal::OtherWorker {
                workers: self.movers(),
            }
        } else if let Some(obstacle) = self.obstacle(from.only(), to, takes_place) {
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

    /// What keeps the workers on `near` from moving or building on `to`, heights apart.
    fn obstacle(&self, near: Squares, to: Square, may_be_occupied: bool) -> Option<Refusal> {
        if !near.spread().contains(to) {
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
