//! The rule options of a table.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::island::Island;
use super::layout::Layout;

/// Rule options. Each may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "CatanOptions")]
pub struct Options {
    /// The points that win the game.
    #[serde(deserialize_with = "points_to_win")]
    #[schemars(range(min = 3, max = 15))]
    pub points_to_win: u8,
    /// On a 7, a player with more resource cards than this discards half.
    #[serde(deserialize_with = "discard_limit")]
    #[schemars(range(min = 5, max = 20))]
    pub discard_limit: u8,
    /// After this many turns, not counting setup, the players with most points win.
    #[serde(deserialize_with = "max_turns")]
    #[schemars(range(min = 1, max = 5000))]
    pub max_turns: u16,
    /// Other players' buildings neither block nor cut a road.
    pub roads_cross: bool,
    /// Everyone sees everyone's resource cards. Development cards stay hidden.
    pub open_hands: bool,
    /// Five or six seats imply `large`, and refuse `standard`. Output has it only if it is `large`.
    #[serde(skip_serializing_if = "is_standard")]
    #[schemars(with = "Island")]
    pub island: Option<Island>,
    /// The robber spares players who show two points or fewer.
    #[serde(skip_serializing_if = "is_default")]
    pub friendly_robber: bool,
    /// In this many rounds from the start, a 7 is rolled again.
    #[serde(deserialize_with = "no_sevens_rounds")]
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 10))]
    pub no_sevens_rounds: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Layout,
}

impl Options {
    pub fn island(&self) -> Island {
        self.island.unwrap_or_default()
    }

    /// As `for_seats`, but refuses an island that was asked for and is too small.
    pub(super) fn checked_for_seats(self, seats: usize) -> Result<Self, String> {
        if seats > Island::STANDARD_PLAYERS && self.island == Some(Island::Standard) {
            return Err(format!(
                "the standard island holds at most 4 players: {seats} need the large island"
            ));
        }
        Ok(self.for_seats(seats))
    }

    /// With the island that so many seats need. The standard island is left unnamed, so that
    /// options that mean the same are equal.
    pub(super) fn for_seats(mut self, seats: usize) -> Self {
        let is_large = seats > Island::STANDARD_PLAYERS || self.island() == Island::Large;
        self.island = is_large.then_some(Island::Large);
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            points_to_win: 10,
            discard_limit: 7,
            max_turns: 1000,
            roads_cross: false,
            open_hands: false,
            island: None,
            friendly_robber: false,
            no_sevens_rounds: 0,
            layout: Layout::Random,
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_standard(island: &Option<Island>) -> bool {
    *island != Some(Island::Large)
}

fn points_to_win<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    within(deserializer, 3..=15)
}

fn discard_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    within(deserializer, 5..=20)
}

fn max_turns<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    within(deserializer, 1..=5000)
}

fn no_sevens_rounds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    within(deserializer, 0..=10)
}

/// The error does not name the field, because `JsonError` puts its path before it.
fn within<'de, D: Deserializer<'de>, T: TryFrom<i64>>(
    deserializer: D,
    range: RangeInclusive<i64>,
) -> Result<T, D::Error> {
    let number = i64::deserialize(deserializer).ok();
    let number = number.filter(|number| range.contains(number));
    number.and_then(|n| n.try_into().ok()).ok_or_else(|| {
        let (least, most) = range.into_inner();
        de::Error::custom(format!("must be a whole number from {least} to {most}"))
    })
}
