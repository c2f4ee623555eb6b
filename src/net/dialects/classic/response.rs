//! The `response` message: acknowledgements, requests and errors.

use serde::Serialize;

use super::Envelope;

/// The names are the `title`s on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
pub enum Code {
    Ok = 0,
    #[strum(to_string = "Id_Ack")]
    IdAck = 1,

    TradeRequest = 100,
    BuildRequest = 101,
    InitialBuildRequest = 102,
    MoveBanditRequest = 103,
    DiscardResourcesRequest = 104,

    #[strum(to_string = "MalformedJSON")]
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
    title: &'static str,
    description: &'static str,
    additional_info: &'a str,
    is_error: bool,
}

impl Code {
    pub fn number(self) -> u16 {
        self as u16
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
            title: self.into(),
            description: self.description(),
            additional_info,
            is_error: self.number() > 200,
        };
        Envelope::new("response", response).encode()
    }
}
