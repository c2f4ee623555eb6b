//! What happens in a game.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::OfferId;
use super::decline::DeclineReason;
use super::development::Card;
use super::geometry::{Edge, Node, Tile};
use super::hand::Hand;
use super::resource::Resource;
use crate::games::game::Viewer;
use crate::games::seat::{Seat, SeatSet};

/// Something that happened in Catan. `give` and `get` are as `seat` sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
#[schemars(rename = "CatanEvent")]
pub enum Event {
    /// A turn after setup began. They are counted from 1.
    TurnStarted {
        seat: Seat,
        turn: u16,
        /// It is a short turn, which shares the number of the turn before it.
        #[serde(default, skip_serializing_if = "Not::not")]
        short: bool,
    },
    /// The dice were rolled.
    Rolled { seat: Seat, dice: [u8; 2] },
    /// A roll, or the second settlement of setup, brought a player cards.
    Produced { seat: Seat, cards: Hand },
    /// The bank had too few of a resource to pay what a roll produced.
    Shortage { resource: Resource },
    /// A player gave cards to the bank after a 7.
    Discarded { seat: Seat, cards: Hand },
    /// The robber was moved.
    RobberMoved { seat: Seat, to: Tile },
    /// `seat` stole a card.
    Stole {
        seat: Seat,
        from: Seat,
        /// Shown only to the two players, unless hands are open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        resource: Option<Resource>,
    },
    /// A road was built. It is `free` during setup and after Road Building.
    BuiltRoad { seat: Seat, at: Edge, free: bool },
    /// A settlement was built. It is `free` during setup.
    BuiltSettlement { seat: Seat, at: Node, free: bool },
    /// A settlement became a city.
    BuiltCity { seat: Seat, at: Node },
    /// A development card was bought.
    BoughtCard {
        seat: Seat,
        /// Shown only to the buyer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<Card>,
    },
    /// A development card was played. Its effects follow as events of their own.
    PlayedCard { seat: Seat, card: Card },
    /// Year of Plenty took cards from the bank.
    TookPlenty { seat: Seat, cards: Hand },
    /// Monopoly took `count` cards, which may be 0. There is one event for each other player.
    Monopolised {
        seat: Seat,
        from: Seat,
        resource: Resource,
        count: u8,
    },
    /// A player traded with the bank or at a harbour.
    TradedBank { seat: Seat, give: Hand, get: Hand },
    /// An offer or a counter-offer was made.
    Offered {
        seat: Seat,
        offer: OfferId,
        to: SeatSet,
        give: Hand,
        get: Hand,
        /// The offer that this one answers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        counters: Option<OfferId>,
    },
    /// A player agreed to an offer. No cards have moved yet.
    Accepted { seat: Seat, offer: OfferId },
    /// A player turned an offer down.
    Declined {
        seat: Seat,
        offer: OfferId,
        /// The player made a counter-offer, whose `offered` event follows in the same step.
        #[serde(default, skip_serializing_if = "Not::not")]
        countered: bool,
        /// What the player gave as the reason.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<DeclineReason>,
    },
    /// A player took back an own offer.
    Withdrew { seat: Seat, offer: OfferId },
    /// An offer closed by itself, with no trade.
    Lapsed { offer: OfferId, why: LapseReason },
    /// The player on turn traded with another, which closed the offer.
    Traded {
        seat: Seat,
        with: Seat,
        offer: OfferId,
        give: Hand,
        get: Hand,
    },
    /// Longest Road changed hands.
    LongestRoad {
        /// Null if nobody holds it now.
        seat: Option<Seat>,
        /// The length of the longest road on the board.
        length: u8,
    },
    /// Largest Army changed hands.
    LargestArmy { seat: Seat, knights: u8 },
    /// A player won. At the turn limit there is one event for each winner.
    Won { seat: Seat, points: u8 },
}

/// Why an offer closed by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanLapseReason")]
pub enum LapseReason {
    /// Everyone who was asked declined, and nobody countered.
    Declined,
    /// Everyone who was asked declined or countered, and at least one countered.
    Countered,
    /// The maker of this counter-offer made another.
    Replaced,
    /// The maker of this counter-offer made another trade.
    Traded,
    /// A development card was played.
    CardPlayed,
    /// The turn ended.
    TurnEnded,
    /// The player on turn won.
    GameOver,
}

/// An event with its secrets. It cannot be serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub(super) Event);

impl Fact {
    pub(super) fn seen_by(self, viewer: Viewer, open_hands: bool) -> Event {
        let knows = |seat| viewer == Viewer::Hindsight || viewer == Viewer::Seat(seat);
        let mut event = self.0;
        match &mut event {
            Event::Stole {
                seat,
                from,
                resource,
            } if !(open_hands || knows(*seat) || knows(*from)) => *resource = None,
            Event::BoughtCard { seat, card } if !knows(*seat) => *card = None,
            _ => {}
        }
        event
    }
}
