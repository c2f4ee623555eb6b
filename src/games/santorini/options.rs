//! The rule options of a table.

use std::fmt;

use schemars::JsonSchema;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::gods::God;
use super::quoting::quoted;
use super::view::is_default;

/// The rule options of a Santorini table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "SantoriniOptions")]
pub struct Options {
    pub gods: Gods,
    #[serde(skip_serializing_if = "is_default")]
    pub deck: Deck,
}

/// What `choose`, `draft` and `random` deal from: the ten `simple` gods, which is the default, or
/// `all` thirty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SantoriniDeck")]
pub enum Deck {
    #[default]
    Simple,
    All,
}

impl Options {
    /// Whether release 1 had these options, and so all that a game with them can show.
    pub fn are_in_release_1(self) -> bool {
        self.deck == Deck::Simple
            && match self.gods {
                Gods::Deal(deal) => deal != Deal::Draft,
                Gods::Pair(gods) => !gods.into_iter().any(God::is_advanced),
            }
    }
}

/// How the players get their gods: a way of dealing, or a pair of gods in seat order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "SantoriniGods")]
pub enum Gods {
    Deal(Deal),
    Pair([God; 2]),
}

/// With `choose` each player picks a card or none, `none` is the base game, and `random` deals
/// two different cards. In a `draft` seat 1 offers two cards, and seat 0 chooses between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SantoriniDeal")]
pub enum Deal {
    Choose,
    None,
    Random,
    Draft,
}

impl Default for Gods {
    fn default() -> Self {
        Self::Deal(Deal::Choose)
    }
}

const FORMS: &str = r#""choose", "none", "random", "draft" or a pair such as ["apollo","pan"]"#;

impl Gods {
    fn from_list(gods: &[God]) -> Result<Self, String> {
        match *gods {
            [first, second] if first == second && first != God::None => Err(format!(
                "both players cannot have {first}: name two different gods"
            )),
            [first, second] if !first.may_meet(second) => Err(format!(
                "{first} never plays against {second}: name another pair"
            )),
            [first, second] => Ok(Self::Pair([first, second])),
            _ => Err(format!(
                "gods needs one name for each of the two players, not {}: give {FORMS}",
                gods.len()
            )),
        }
    }

    /// A pair may also be one string, `apollo,pan`, as it is typed on a command line.
    fn from_text(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let words = lower.split([',', ' ']).filter(|word| !word.is_empty());
        match words.collect::<Vec<_>>()[..] {
            ["choose"] => Ok(Self::Deal(Deal::Choose)),
            ["none"] => Ok(Self::Deal(Deal::None)),
            ["random"] => Ok(Self::Deal(Deal::Random)),
            ["draft"] => Ok(Self::Deal(Deal::Draft)),
            [first, second] => Self::from_list(&[first.parse()?, second.parse()?]),
            _ => Err(format!("gods cannot be {}: give {FORMS}", quoted(text))),
        }
    }
}

impl<'de> Deserialize<'de> for Gods {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(GodsVisitor)
    }
}

struct GodsVisitor;

impl<'de> Visitor<'de> for GodsVisitor {
    type Value = Gods;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gods to be {FORMS}")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Gods, E> {
        Gods::from_text(text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Gods, A::Error> {
        let mut gods = Vec::new();
        while let Some(god) = names.next_element()? {
            gods.push(god);
        }
        Gods::from_list(&gods).map_err(A::Error::custom)
    }
}
