//! The gods. Each has a file that implements the hooks of [`Power`].
//!
//! "Adding a god" in `docs/santorini-ai.md` lists all that a new god needs.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::parse::{deserialize_parsed, quoted};
use super::position::Position;
use super::square::{Square, Squares};
use crate::games::variants;

mod apollo;
mod artemis;
mod athena;
mod atlas;
mod demeter;
mod hephaestus;
mod hermes;
mod minotaur;
mod pan;
mod power;
mod prometheus;

use power::NoPower;
pub use power::{Power, WithPower};

macro_rules! gods {
    ($($god:ident => $power:ty,)*) => {
        /// A god card, or `none` for playing without one.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        #[schemars(rename = "SantoriniGod")]
        #[derive(EnumMessage, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum God {
            #[default]
            None,
            $($god,)*
        }

        impl God {
            /// The name to show, and the power in plain words.
            pub const fn card(self) -> (&'static str, &'static str) {
                match self {
                    Self::None => (NoPower::NAME, NoPower::TEXT),
                    $(Self::$god => (<$power>::NAME, <$power>::TEXT),)*
                }
            }

            #[inline(always)]
            pub const fn level_to_win_from(self) -> u8 {
                [NoPower::LEVEL_TO_WIN_FROM, $(<$power>::LEVEL_TO_WIN_FROM,)*][self as usize]
            }

            #[inline(always)]
            pub fn with_power<W: WithPower>(self, work: W) -> W::Output {
                match self {
                    Self::None => work.run::<NoPower>(),
                    $(Self::$god => work.run::<$power>(),)*
                }
            }
        }
    };
}

// New gods go last, because `SIMPLE` and the bots' network depend on the order of this list.
gods! {
    Apollo => apollo::Apollo,
    Artemis => artemis::Artemis,
    Athena => athena::Athena,
    Atlas => atlas::Atlas,
    Demeter => demeter::Demeter,
    Hephaestus => hephaestus::Hephaestus,
    Hermes => hermes::Hermes,
    Minotaur => minotaur::Minotaur,
    Pan => pan::Pan,
    Prometheus => prometheus::Prometheus,
}

impl God {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The cards that `random` deals from. Records depend on their number and order.
    pub const SIMPLE: &[Self] = Self::ALL.split_at(11).0.split_at(1).1;

    /// The name in lower case, as it is sent and typed.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub const fn power(self) -> &'static str {
        self.card().1
    }
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.card().0)
    }
}

impl FromStr for God {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        variants::find(text).ok_or_else(|| {
            let keys: Vec<_> = Self::ALL.iter().map(|god| god.key()).collect();
            format!(
                "{} is no god: choose one of {}",
                quoted(text),
                keys.join(", ")
            )
        })
    }
}

impl<'de> Deserialize<'de> for God {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_parsed(deserializer, "the name of a god, or \"none\"")
    }
}
