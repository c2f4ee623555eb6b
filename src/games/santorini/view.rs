//! What clients are told about a game: the setup once, and a view after every action.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::gods::{God, GodSet};
use super::options::Deck;
use super::square::{SQUARES, Square, Squares};
use crate::games::{Seat, deserialize_parsed};

/// What never changes in a game of Santorini.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SantoriniSetup")]
pub struct Setup {
    /// The two seats, in the order of the view's `workers` and `gods`. The first one begins.
    pub seats: [Seat; 2],
    /// `none`, the table's deck and the gods of its pair.
    pub cards: Vec<Card>,
}

/// A god and its power.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SantoriniCard")]
pub struct Card {
    pub god: God,
    /// The name to show.
    pub name: String,
    /// The power in plain words.
    pub power: String,
}

/// All that changes in a game of Santorini. Every viewer gets the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SantoriniView")]
pub struct View {
    pub heights: Heights,
    /// The squares that a dome closes, at any height.
    pub domes: Squares,
    /// Where each seat's workers stand.
    pub workers: [Squares; 2],
    /// Each seat's card, or null until it has one.
    pub gods: [Option<God>; 2],
    /// Counts turns from 0. Offering two gods, choosing one and placing two workers are turns too.
    pub turn: u32,
    /// The seat whose turn it is, or was last.
    pub mover: Seat,
    pub step: TurnStep,
    /// The workers that may carry on a turn that has begun. Empty at the start of a turn.
    pub active: Squares,
    /// The square that the moved worker stood on when this turn began.
    pub left: Option<Square>,
    /// The square last built on in this turn.
    pub built: Option<Square>,
    /// The seat that Athena bars from moving up.
    pub barred: Option<Seat>,
    /// What the table deals from. This and the other optional fields are left out at their defaults.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deck: Deck,
    /// The cards on offer in a draft, until one is chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offered: GodSet,
    /// With Chaos or Circe: the god whose power each seat has now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Option<[God; 2]>,
    /// The cards that Chaos can draw next, in no order of drawing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pile: GodSet,
    /// This turn has added a dome, so Chaos draws when it ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub draw_due: bool,
    /// Each seat's tokens for Morpheus's power, with this turn's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tokens: [u8; 2],
    /// Where the female workers stand, for Selene's power.
    #[serde(default, skip_serializing_if = "is_default")]
    pub female: Squares,
    /// The mover's workers that Hypnus keeps from moving in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub frozen: Squares,
    /// The mover's workers that must end their moving next to Aphrodite.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bound: Squares,
    /// Persephone makes the mover move up, and it has not yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub must_climb: bool,
    /// Where Limus lets the mover build only domes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub domes_only: Squares,
    /// In `second_move`, the moves that Triton has made in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: u8,
    /// In `extra_build`, how many more builds are allowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub builds_left: u8,
    /// Dionysus is playing with the enemy's workers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_turn: bool,
}

/// For the fields that release 1 did not have, which are sent only where they are in use.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What the mover does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SantoriniStep")]
pub enum TurnStep {
    /// Put two cards on offer, one at a time.
    Offer,
    /// Pick a god.
    Choose,
    /// Put a worker on the board.
    Place,
    /// Begin a turn with a move. Hermes may walk instead, Prometheus build first and Charon force first.
    Move,
    /// Prometheus has built first, and moves an active worker, but not up.
    MoveAfterBuild,
    /// Charon has forced an enemy, and moves the active worker.
    MoveAfterForce,
    /// Artemis or Triton moves the active worker again, or skips.
    SecondMove,
    /// Build next to an active worker.
    Build,
    /// Demeter, Hephaestus or Hestia builds again, or skips.
    SecondBuild,
    /// Morpheus or Poseidon builds next to the active worker, again and again, or skips.
    ExtraBuild,
    /// Ares removes a block next to the active worker, or skips.
    Remove,
    /// Dionysus moves an enemy worker, or skips.
    ExtraMove,
    /// The game has ended.
    Over,
}

/// The number of blocks on each square, kept as the digits that are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heights([u8; SQUARES]);

impl Heights {
    pub fn from_fn(level: impl Fn(Square) -> u8) -> Self {
        let mut digits = [b'0'; SQUARES];
        for (digit, square) in digits.iter_mut().zip(Squares::ALL) {
            *digit += level(square);
        }
        Self(digits)
    }

    pub fn level(&self, square: Square) -> u8 {
        self.0[square.index()] - b'0'
    }
}

impl FromStr for Heights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = <[u8; SQUARES]>::try_from(text.as_bytes()).ok();
        digits
            .filter(|digits| digits.iter().all(|digit| (b'0'..=b'3').contains(digit)))
            .map(Self)
            .ok_or_else(|| "heights must be 25 digits from 0 to 3".to_owned())
    }
}

impl Serialize for Heights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.0).map_err(S::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Heights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_parsed(deserializer, "a string of 25 digits")
    }
}

impl JsonSchema for Heights {
    fn schema_name() -> Cow<'static, str> {
        "SantoriniHeights".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "The blocks on each square, one digit each: A1 to E1, then A2 to E2, up to E5.",
            "type": "string",
            "pattern": "^[0-3]{25}$",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SantoriniWinReason")]
pub enum WinReason {
    /// The winner moved up onto level 3.
    Climb,
    /// The winner, as Pan, moved down two levels or more.
    Drop,
    /// The loser had no complete turn.
    NoMoves,
    /// The winner, as Eros, moved next to his other worker with both on level 1.
    Meeting,
    /// Five complete towers stood, and the winner had Chronus's power.
    Towers,
    /// The game ran out of turns, and both players share the win.
    TurnLimit,
}
