//! The list of games. A new game adds a variant, its names and an arm of `with_game!`.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A game that this server offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[schemars(!try_from)]
pub enum GameKind {
    Catan,
    Santorini,
}

/// Evaluates `$body` with `$game` as the type of the game `$kind`.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::games::GameKind::Catan => {
                type $game = $crate::games::catan::Catan;
                $body
            }
            $crate::games::GameKind::Santorini => {
                type $game = $crate::games::santorini::Santorini;
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Catan, Self::Santorini];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Catan => "catan",
            Self::Santorini => "santorini",
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Catan => "Catan",
            Self::Santorini => "Santorini",
        }
    }

    /// The fewest and the most players.
    pub fn seats(self) -> std::ops::RangeInclusive<usize> {
        with_game!(self, G => <G as super::Game>::SEATS)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|game| game.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(" or ");
            format!("{text:?} is no game here: choose {names}")
        })
    }
}

impl TryFrom<String> for GameKind {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
