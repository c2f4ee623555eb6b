//! The `response` message: acknowledgements, requests and errors.

use serde::Serialize;

use super::Envelope;
use crate::games::catan::Refusal;
use crate::protocol::{Failure, printable};

/// The names are the `title`s on the wire, but for the two that `Code::title` respells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Ok = 0,
    IdAck = 1,

    TradeRequest = 100,
    BuildRequest = 101,
    InitialBuildRequest = 102,
    MoveBanditRequest = 103,
    DiscardResourcesRequest = 104,

    MalformedJson = 500,
    NodeDoesNotExist = 501,
    EdgeDoesNotExist = 502,
    InvalidStructure = 503,
    InvalidTrade = 504,
    TooMuchFailures = 505,
    InvalidBanditMove = 506,
    /// Parlor's own, for what cannot happen on a server with one game, such as a full table.
    Refused = 507,

    StructureNotConnected = 600,
    CityNotBuiltOnVillage = 601,
    StructureTooClose = 602,
    StructureAlreadyExists = 604,
    InsufficientResources = 605,
    NotAVillageAndStreet = 606,
    CanNotPlaceBanditOnSeaTile = 607,
    CanNotPlaceBanditOnSameTile = 608,
    NotEnoughResourcesDiscarded = 609,
    MoreResourcesDiscardedThanOwned = 610,
}

#[derive(Serialize)]
struct Response<'a> {
    code: u16,
    title: String,
    description: &'static str,
    additional_info: &'a str,
    is_error: bool,
}

impl Code {
    fn number(self) -> u16 {
        self as u16
    }

    fn title(self) -> String {
        match self {
            Self::IdAck => "Id_Ack".to_owned(),
            Self::MalformedJson => "MalformedJSON".to_owned(),
            _ => format!("{self:?}"),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Ok => "The commands were carried out.",
            Self::IdAck => "You have a seat, and additional_info holds your id.",
            Self::TradeRequest => "Send your trades with the bank, or [].",
            Self::BuildRequest => "Send what you build, or []. This ends your turn.",
            Self::InitialBuildRequest => "Place one village, and one street beside it.",
            Self::MoveBanditRequest => "Choose another land tile for the bandit.",
            Self::DiscardResourcesRequest => "Give up as many cards as additional_info says.",
            Self::MalformedJson => "The message could not be read.",
            Self::NodeDoesNotExist => "The location is no node of the board.",
            Self::EdgeDoesNotExist => "The location is no edge of the board.",
            Self::InvalidStructure => "That is nothing that can be built.",
            Self::InvalidTrade => "A trade needs a resource in from, and one in to.",
            Self::TooMuchFailures => "Too many answers failed, so the game goes on without one.",
            Self::InvalidBanditMove => "The bandit needs one tile as its location.",
            Self::Refused => "That cannot be done now.",
            Self::StructureNotConnected => "It would not touch your streets or buildings.",
            Self::CityNotBuiltOnVillage => "A city can only replace one of your villages.",
            Self::StructureTooClose => "A village cannot stand next to another building.",
            Self::StructureAlreadyExists => "Something has been built there already.",
            Self::InsufficientResources => "There are too few cards or pieces for that.",
            Self::NotAVillageAndStreet => "Setup takes exactly one village and one street.",
            Self::CanNotPlaceBanditOnSeaTile => "The bandit must stay on land.",
            Self::CanNotPlaceBanditOnSameTile => "The bandit must leave its tile.",
            Self::NotEnoughResourcesDiscarded => "Fewer cards were named than are due.",
            Self::MoreResourcesDiscardedThanOwned => "Cards were named that you do not hold.",
        }
    }

    pub fn message(self, additional_info: &str) -> Vec<u8> {
        let response = Response {
            code: self.number(),
            title: self.title(),
            description: self.description(),
            additional_info,
            is_error: self.number() > 200,
        };
        Envelope::new("response", response).encode()
    }
}

/// An error, with a cause that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {}: {cause}", code.number(), code.title())]
pub struct Fault {
    pub code: Code,
    pub cause: String,
}

impl Fault {
    /// A cause may quote a client's input, which can be long.
    const MAX_CHARS: usize = 300;

    pub fn new(code: Code, cause: impl ToString) -> Self {
        let cause = printable(&cause.to_string())
            .take(Self::MAX_CHARS)
            .collect();
        Self { code, cause }
    }

    pub fn malformed(cause: impl ToString) -> Self {
        Self::new(Code::MalformedJson, cause)
    }

    pub fn refused(cause: impl ToString) -> Self {
        Self::new(Code::Refused, cause)
    }

    pub fn message(&self) -> Vec<u8> {
        self.code.message(&self.cause)
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        Self::refused(failure.message)
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::RoadNotConnected
            | Refusal::RoadBlocked
            | Refusal::SetupRoadAstray
            | Refusal::SettlementNotConnected => Code::StructureNotConnected,
            Refusal::NoSettlementThere => Code::CityNotBuiltOnVillage,
            Refusal::TooClose => Code::StructureTooClose,
            Refusal::EdgeTaken | Refusal::NodeTaken | Refusal::AlreadyCity => {
                Code::StructureAlreadyExists
            }
            Refusal::CannotPay { .. }
            | Refusal::NoRoadLeft
            | Refusal::NoSettlementLeft
            | Refusal::NoCityLeft
            | Refusal::BankShort { .. }
            | Refusal::DeckEmpty => Code::InsufficientResources,
            Refusal::RobberAtSea => Code::CanNotPlaceBanditOnSeaTile,
            Refusal::RobberStays => Code::CanNotPlaceBanditOnSameTile,
            Refusal::WrongDiscardCount { .. } => Code::NotEnoughResourcesDiscarded,
            Refusal::DiscardNotHeld { .. } => Code::MoreResourcesDiscardedThanOwned,
            _ => Code::Refused,
        };
        Self::new(code, refusal)
    }
}
