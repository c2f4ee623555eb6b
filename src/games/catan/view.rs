//! What clients are told about a game: the setup once, and a view after every action.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::OfferId;
use super::decline::DeclineReasons;
use super::development::Card;
use super::geometry::{Edge, Node, Tile};
use super::hand::Hand;
use super::options::Options;
use super::resource::Resource;
use crate::games::seat::{Seat, SeatSet};

/// What never changes in a game of Catan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanSetup")]
pub struct Setup {
    pub options: Options,
    /// The seats in the order of play, beginning with the first player.
    pub order: Vec<Seat>,
    /// Whether a short turn follows each turn, as it does with five or six players.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paired_turns: bool,
    /// The land tiles in reading order, and then those of the sea.
    pub tiles: Vec<MapTile>,
    pub harbours: Vec<Harbour>,
    /// All nodes, in reading order.
    pub nodes: Vec<Node>,
    /// All edges, in reading order.
    pub edges: Vec<Edge>,
}

/// One hex of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanMapTile")]
pub struct MapTile {
    pub at: Tile,
    pub terrain: Terrain,
    /// The roll on which it produces. Null for the desert and the sea.
    pub number: Option<u8>,
}

/// The resource that a tile produces, or why it produces none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanTerrain")]
pub enum Terrain {
    Brick,
    Wood,
    Wool,
    Grain,
    Ore,
    Desert,
    Sea,
}

impl Terrain {
    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self as usize).copied()
    }
}

/// A harbour serves buildings at either end of its edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanHarbour")]
pub struct Harbour {
    pub at: Edge,
    /// The two ends of `at`.
    pub nodes: [Node; 2],
    /// The resource that it takes at 2:1. Null if it takes any at 3:1.
    pub resource: Option<Resource>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanPhase")]
pub enum Phase {
    /// The player on turn places a free settlement.
    SetupSettlement,
    /// The player on turn places a free road beside that settlement.
    SetupRoad,
    /// The player on turn rolls, and may first play a development card.
    Roll,
    /// Everyone whose `discard` is above 0 discards.
    Discard,
    /// The player on turn moves the robber.
    Robber,
    /// The player on turn places the roads of Road Building.
    FreeRoads,
    /// The player on turn trades, builds, plays a card or ends the turn.
    Main,
    /// The game has ended.
    Over,
}

/// A game of Catan as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanView")]
pub struct View {
    pub phase: Phase,
    /// 0 during setup, and then counted from 1.
    pub turn: u16,
    pub on_turn: Seat,
    /// Whether `on_turn` is taking a short turn, which has no roll and no trades between players.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub short_turn: bool,
    /// The latest roll, which may be of an earlier turn. Null before the first.
    pub dice: Option<[u8; 2]>,
    /// Whether the dice were rolled in this turn. It is true in a short turn.
    pub rolled: bool,
    /// Whether a development card was played in this turn.
    pub card_played: bool,
    /// The roads of Road Building that are still to be placed.
    pub free_roads: u8,
    pub robber: Tile,
    pub bank: Hand,
    /// How many development cards are left to buy.
    pub deck: u8,
    /// Who holds Longest Road.
    pub longest_road: Option<Seat>,
    /// Who holds Largest Army.
    pub largest_army: Option<Seat>,
    /// By seat number. Seats may have gaps, so look a player up by `seat`.
    pub players: Vec<PlayerView>,
    /// The open offers and counter-offers, oldest first.
    pub offers: Vec<Offer>,
}

impl View {
    pub fn player(&self, seat: Seat) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.seat == seat)
    }
}

/// One player. What the viewer may not know is left out until the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanPlayer")]
pub struct PlayerView {
    pub seat: Seat,
    /// Victory Point cards are included only where `cards` is shown.
    pub points: u8,
    /// How many resource cards the player holds.
    pub hand_size: u8,
    /// The resource cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    /// How many unplayed development cards the player holds.
    pub card_count: u8,
    /// The unplayed development cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<HeldCards>,
    /// The development cards played so far. The Knights among them are the army.
    pub played: Vec<Card>,
    pub roads: Vec<Edge>,
    pub settlements: Vec<Node>,
    pub cities: Vec<Node>,
    pub pieces_left: Pieces,
    /// The length of the player's longest road.
    pub road_length: u8,
    /// How many of each resource the bank asks of this player for one card: 4, 3 or 2.
    pub rates: Hand,
    /// How many cards the player has to discard now.
    pub discard: u8,
    /// How many more offers or counter-offers the player may make in this turn.
    pub offers_left: u8,
}

/// A player's unplayed development cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanHeldCards")]
pub struct HeldCards {
    /// All of them.
    pub held: Vec<Card>,
    /// Those of `held` that were bought in this turn.
    pub new: Vec<Card>,
    /// The kinds that may be played right now, each once.
    pub playable: Vec<Card>,
}

/// Pieces that are not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanPieces")]
pub struct Pieces {
    pub roads: u8,
    pub settlements: u8,
    pub cities: u8,
}

/// An open offer. It is a counter-offer if `from` is not the player on turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CatanOffer")]
pub struct Offer {
    pub id: OfferId,
    pub from: Seat,
    /// What `from` gives.
    pub give: Hand,
    /// What `from` gets.
    pub get: Hand,
    /// Those who were asked and have not answered.
    pub waiting: SeatSet,
    pub accepted: SeatSet,
    /// Those who declined or countered.
    pub declined: SeatSet,
    /// Those of `declined` who made a counter-offer.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub countered: SeatSet,
    /// The reasons that those of `declined` gave, by seat number.
    #[serde(default, skip_serializing_if = "DeclineReasons::is_empty")]
    pub reasons: DeclineReasons,
}

fn is_empty(seats: &SeatSet) -> bool {
    seats.is_empty()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanWinReason")]
pub enum WinReason {
    /// The winner reached the points to win.
    Points,
    /// The turns ran out, and the most points won.
    TurnLimit,
}
