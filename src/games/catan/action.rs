//! What a player can do.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value};

use super::decline::DeclineReason;
use super::geometry::{Edge, Node, Tile};
use super::hand::Hand;
use super::resource::Resource;
use crate::games::seat::{Seat, SeatSet};

/// Names an offer or counter-offer. No two in a game share one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[schemars(rename = "CatanOfferId")]
pub struct OfferId(pub u32);

impl fmt::Display for OfferId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A move in Catan. `give` and `get` are always as the acting player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", tag = "do", rename_all = "snake_case")]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CatanAction")]
pub enum Action {
    /// Rolls the dice.
    Roll {},
    /// Builds a road. It is free during setup and after Road Building.
    BuildRoad { at: Edge },
    /// Builds a settlement. It is free during setup.
    BuildSettlement { at: Node },
    /// Replaces an own settlement with a city.
    BuildCity { at: Node },
    /// Buys a development card.
    BuyCard {},
    /// Gives up exactly the number of cards that is due after a 7.
    Discard { cards: Hand },
    /// Moves the robber and steals a card.
    MoveRobber {
        to: Tile,
        /// Whom to steal from. It may be left out unless several players could be robbed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rob: Option<Seat>,
    },
    /// Plays a Knight. `move_robber` comes next.
    PlayKnight {},
    /// Plays Road Building. Up to two free `build_road` come next.
    PlayRoadBuilding {},
    /// Plays Year of Plenty and takes two cards, or all that the bank has if that is fewer.
    PlayYearOfPlenty { take: Hand },
    /// Plays Monopoly and takes every card of one resource from the other players.
    PlayMonopoly { resource: Resource },
    /// Pays the bank 4, 3 or 2 of `give`, at the player's best rate, for one of `get`.
    TradeBank { give: Resource, get: Resource },
    /// Offers a trade to other players. Only the player on turn may, and not in a short turn.
    Offer {
        give: Hand,
        get: Hand,
        /// Who is asked. Left out, everyone else is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<SeatSet>,
    },
    /// Agrees to an offer. The cards move at once only if the player on turn takes a counter-offer.
    Accept { offer: OfferId },
    /// Turns an offer or counter-offer down.
    Decline {
        offer: OfferId,
        /// Everyone is shown it. `legal` leaves it out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<DeclineReason>,
    },
    /// Turns an offer down and proposes other terms to its maker.
    Counter {
        offer: OfferId,
        give: Hand,
        get: Hand,
    },
    /// Carries out an own offer with one of the players who accepted it.
    Confirm { offer: OfferId, with: Seat },
    /// Takes back an own offer or counter-offer.
    Withdraw { offer: OfferId },
    /// Ends the turn.
    EndTurn {},
}

impl Serialize for Action {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        if let Some(Value::String(verb)) = fields.get_mut("do") {
            *verb = standard_verb(verb);
        }
        Self::deserialize(Value::Object(fields)).map_err(de::Error::custom)
    }
}

fn standard_verb(verb: &str) -> String {
    let verb = verb.trim().to_ascii_lowercase();
    match verb.as_str() {
        "build_street" => "build_road".to_owned(),
        "build_village" => "build_settlement".to_owned(),
        "move_bandit" => "move_robber".to_owned(),
        _ => verb,
    }
}
