//! Why an action is refused. No message depends on another player's secrets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::action::OfferId;
use super::development::Card;
use super::geometry::Tile;
use super::hand::Hand;
use super::resource::Resource;
use super::view::Phase;
use crate::games::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "reason", rename_all = "snake_case")]
#[schemars(rename = "CatanRefusal")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("it is not your turn: until it is, you can only discard and answer offers")]
    OutOfTurn,
    #[error("that cannot be done now: {}", expected_in(*.phase))]
    WrongPhase { phase: Phase },

    #[error("{tile} is off the map of this island: only the other island has that tile")]
    OffTheMap { tile: Tile },
    #[error("on this island those tiles are all sea: at least one must be land")]
    AllSea,
    #[error("there is a road there already: choose a free edge")]
    EdgeTaken,
    #[error("there is a building there already: choose a free corner")]
    NodeTaken,
    #[error("that is next to another building: leave at least one corner free between them")]
    TooClose,
    #[error("a road must continue one of your roads or touch one of your buildings")]
    RoadNotConnected,
    #[error("another player's building blocks your road there: build in another direction")]
    RoadBlocked,
    #[error("this road must touch the settlement that you have just placed")]
    SetupRoadAstray,
    #[error("a settlement must stand on one of your roads: build a road there first")]
    SettlementNotConnected,
    #[error("a city replaces one of your settlements, and you have none there")]
    NoSettlementThere,
    #[error("that is a city already: choose one of your settlements")]
    AlreadyCity,
    #[error("all 15 of your roads are on the board")]
    NoRoadLeft,
    #[error("all 5 of your settlements are on the board: make one a city to get it back")]
    NoSettlementLeft,
    #[error("all 4 of your cities are on the board")]
    NoCityLeft,
    #[error("that takes {cost}, and you are short of {missing}")]
    CannotPay { cost: Hand, missing: Hand },
    #[error("the bank has too little {resource}: choose another resource")]
    BankShort { resource: Resource },
    #[error("no development cards are left to buy")]
    DeckEmpty,

    #[error("you have nothing to discard: that is only for a large hand after a 7")]
    NoDiscardDue,
    #[error("you must discard exactly {due} cards, not {named}")]
    WrongDiscardCount { due: u8, named: u8 },
    #[error("you can only discard cards that you hold, and you are short of {missing}")]
    DiscardNotHeld { missing: Hand },
    #[error("the robber cannot go to sea: choose a land tile")]
    RobberAtSea,
    #[error("the robber must move: choose another tile")]
    RobberStays,
    #[error("several players can be robbed there: name one of them to rob")]
    VictimNotNamed,
    #[error("you can only rob another player who has cards and a building on that tile")]
    NotAVictim,
    #[error(
        "the friendly robber stays away from players with 2 points or fewer: choose another tile"
    )]
    ProtectedTile { seat: Seat },
    #[error("the friendly robber never steals from a player with 2 points or fewer")]
    ProtectedVictim { seat: Seat },

    #[error("you have no {card} card")]
    CardNotHeld { card: Card },
    #[error("you bought that {card} card in this turn: you can play it from your next turn on")]
    CardTooNew { card: Card },
    #[error("you have played a development card in this turn: the next must wait a turn")]
    SecondCard,
    #[error("Year of Plenty takes exactly {due} from the bank, not {named}")]
    WrongPlentyCount { due: u8, named: u8 },

    #[error("a short turn has no trades with other players: trade with the bank instead")]
    ShortTurnTrade,
    #[error("gifts are not allowed: each side of a trade needs at least one card")]
    Gift,
    #[error("{resource} is on both sides of the trade: give and get different resources")]
    SameResource { resource: Resource },
    #[error("this game has only {supply} {resource}: ask for fewer")]
    BeyondSupply { resource: Resource, supply: u8 },
    #[error("an offer goes to one or more of the other players at this table")]
    WrongAddressees,
    #[error("you have made your ten offers for this turn")]
    TooManyOffers,
    #[error("offer {offer} is not open: it may have been withdrawn or have lapsed")]
    NoSuchOffer { offer: OfferId },
    #[error("offer {offer} is not waiting for an answer from you")]
    NotAsked { offer: OfferId },
    #[error("offer {offer} is not yours: you can accept, decline or counter one made to you")]
    NotYourOffer { offer: OfferId },
    #[error("that player has not accepted offer {offer}: wait for an answer, or withdraw it")]
    NotAccepted { offer: OfferId },
    #[error("the other player no longer has the cards for that trade")]
    PartnerCannotPay,
}

fn expected_in(phase: Phase) -> &'static str {
    match phase {
        Phase::SetupSettlement => "place a starting settlement first",
        Phase::SetupRoad => "place a road beside your new settlement first",
        Phase::Roll => "roll the dice first",
        Phase::Discard => "everyone with too many cards must discard first",
        Phase::Robber => "move the robber first",
        Phase::FreeRoads => "place the roads of Road Building first",
        Phase::Main => "the dice have been rolled, so build, trade, play a card or end your turn",
        Phase::Over => "the game is over",
    }
}

/// `Ok` if `condition` holds.
pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
