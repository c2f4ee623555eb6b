//! The gods.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::words::{deserialize_word, quoted};

/// A god card, or `none` for playing without one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SantoriniGod")]
pub enum God {
    #[default]
    None,
    Apollo,
    Artemis,
    Athena,
    Atlas,
    Demeter,
    Hephaestus,
    Hermes,
    Minotaur,
    Pan,
    Prometheus,
}

impl God {
    pub const ALL: [Self; 11] = [
        Self::None,
        Self::Apollo,
        Self::Artemis,
        Self::Athena,
        Self::Atlas,
        Self::Demeter,
        Self::Hephaestus,
        Self::Hermes,
        Self::Minotaur,
        Self::Pan,
        Self::Prometheus,
    ];

    /// The name in lower case, as it is sent and typed.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl FromStr for God {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = text.trim().to_lowercase();
        let found = Self::ALL.into_iter().find(|god| god.key() == key);
        found.ok_or_else(|| {
            let keys = Self::ALL.map(Self::key).join(", ");
            format!("{} is no god: choose one of {keys}", quoted(text))
        })
    }
}

impl<'de> Deserialize<'de> for God {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_word(deserializer, "the name of a god, or \"none\"")
    }
}
