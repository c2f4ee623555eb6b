//! Why an action is refused.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::gods::God;
use super::square::{Square, Squares};
use super::view::TurnStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[schemars(rename = "SantoriniRefusal")]
pub enum Refusal {
    #[error("it is not your turn: wait for the other player")]
    OutOfTurn,
    #[error("{}", .step.expected_action())]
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
    #[error("only Atlas and Selene's female worker build a dome below level 3: build a block")]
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
    #[error("{}", match .god {
        God::None => "a draft is between two gods: offer one".to_owned(),
        god => format!("{god} is not in this table's deck: choose one of the ten simple gods"),
    })]
    NotInDeck { god: God },
    #[error("{} is not on offer: choose one of the two cards that are", .god.key())]
    NotOffered { god: God },
    #[error("{god} is on offer already: offer another god")]
    AlreadyOffered { god: God },
    #[error("{god} never plays against {other}: choose another god")]
    NeverMeet { god: God, other: God },
    #[error("{god} cannot place this worker on {at}: choose {}", .allowed.joined("or"))]
    BadPlacement {
        god: God,
        at: Square,
        allowed: Squares,
    },
    #[error("{god} keeps your higher worker, on {at}, from moving: use the other one")]
    Frozen { god: God, at: Square },
    #[error("a worker that began next to one of {god}'s must end its move next to one of them")]
    Bound { god: God },
    #[error("{god} makes you move up whenever you can, and you can in this turn")]
    MustClimb { god: God },
    #[error("{god} allows only domes next to her workers, so no block goes on {at}")]
    DomesOnly { god: God, at: Square },
    #[error("because of {god}, that would leave you nowhere to build: choose another move")]
    BuildsBanned { god: God },
    #[error("no enemy worker stands on {at}: choose {}", .enemy.joined("or"))]
    NoEnemy { at: Square, enemy: Squares },
    #[error(
        "no worker of yours stands right between {from} and {to}: an enemy is forced straight across one"
    )]
    NotAcross { from: Square, to: Square },
    #[error(
        "after that forcing your worker could not move and build: choose another, or just move"
    )]
    NoMoveAfterForce,
    #[error("{at} has no block to remove: choose another square, or skip")]
    NoBlock { at: Square },
}

impl TurnStep {
    fn expected_action(self) -> &'static str {
        match self {
            Self::Offer => "offer two gods first, for the other player to choose between",
            Self::Choose => "choose a god first, or none",
            Self::Place => "place a worker on a free square first",
            Self::Move => "a turn begins with a move: move a worker, and then build",
            Self::MoveAfterBuild => "you have built first: now move that worker, but not up",
            Self::MoveAfterForce => "you have forced an enemy: now move the worker that did it",
            Self::SecondMove => "move the same worker again, or skip, and then build",
            Self::Build => "you have moved: now build next to that worker",
            Self::SecondBuild => "build a second time, or skip to end your turn",
            Self::ExtraBuild => "build, or skip to end your turn",
            Self::Remove => "remove a block next to the worker that did not move, or skip",
            Self::ExtraMove => "you have an extra turn: move an enemy worker, or skip",
            Self::Over => "the game is over",
        }
    }
}
