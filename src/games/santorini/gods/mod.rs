//! The gods. Each has a file that implements the hooks of [`Power`].
//!
//! "Adding a god" in `docs/santorini-ai.md` lists all that a new god needs.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::position::Position;
use super::quoting::quoted;
use super::square::{Square, Squares};
use crate::games::deserialize_parsed;
use crate::games::variants;

mod limits;
mod power;
mod set;

pub(super) mod aphrodite;
pub(super) mod apollo;
pub(super) mod ares;
pub(super) mod artemis;
pub(super) mod athena;
pub(super) mod atlas;
pub(super) mod bia;
pub(super) mod chaos;
pub(super) mod charon;
pub(super) mod chronus;
pub(super) mod circe;
pub(super) mod demeter;
pub(super) mod dionysus;
pub(super) mod eros;
pub(super) mod hephaestus;
pub(super) mod hera;
pub(super) mod hermes;
pub(super) mod hestia;
pub(super) mod hypnus;
pub(super) mod limus;
pub(super) mod medusa;
pub(super) mod minotaur;
pub(super) mod morpheus;
pub(super) mod pan;
pub(super) mod persephone;
pub(super) mod poseidon;
pub(super) mod prometheus;
pub(super) mod selene;
pub(super) mod triton;
pub(super) mod zeus;

pub use limits::Limits;
pub use power::{NoPower, Power};
pub use set::GodSet;

macro_rules! gods {
    ($($file:ident::$god:ident,)*) => {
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

        const NAMES: &[&str] = &["No god", $(stringify!($god),)*];

        /// Evaluates `$body` with `$power` as the hooks of `$which`. It is compiled once for each
        /// god, so that a hook costs nothing where it is absent.
        macro_rules! with_power {
            ($which:expr, $power:ident => $body:expr) => {{
                use $crate::games::santorini::gods;
                match $which {
                    gods::God::None => {
                        let $power = &gods::NoPower;
                        $body
                    }
                    $(gods::God::$god => {
                        let $power = &gods::$file::$god;
                        $body
                    })*
                }
            }};
        }
        pub(super) use with_power;
    };
}

// New gods go last, because records and the bots' network depend on the order of this list.
gods! {
    apollo::Apollo,
    artemis::Artemis,
    athena::Athena,
    atlas::Atlas,
    demeter::Demeter,
    hephaestus::Hephaestus,
    hermes::Hermes,
    minotaur::Minotaur,
    pan::Pan,
    prometheus::Prometheus,
    aphrodite::Aphrodite,
    ares::Ares,
    bia::Bia,
    chaos::Chaos,
    charon::Charon,
    chronus::Chronus,
    circe::Circe,
    dionysus::Dionysus,
    eros::Eros,
    hera::Hera,
    hestia::Hestia,
    hypnus::Hypnus,
    limus::Limus,
    medusa::Medusa,
    morpheus::Morpheus,
    persephone::Persephone,
    poseidon::Poseidon,
    selene::Selene,
    triton::Triton,
    zeus::Zeus,
}

impl God {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// The default deck. Records depend on its number of cards and their order.
    pub const SIMPLE: &[Self] = Self::ALL.split_at(11).0.split_at(1).1;

    /// The name in lower case, as it is sent and typed.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The hooks, for code that need not be compiled for each god.
    #[inline]
    pub fn hooks(self) -> &'static dyn Power {
        with_power!(self, power => power)
    }

    /// The power in plain words.
    pub fn power(self) -> &'static str {
        self.hooks().text()
    }

    pub fn is_advanced(self) -> bool {
        self as usize > Self::SIMPLE.len()
    }

    /// Whether a table may have both cards.
    pub fn may_meet(self, other: Self) -> bool {
        let is_banned = self.hooks().never_meets(other) || other.hooks().never_meets(self);
        !is_banned && (self != other || self == Self::None)
    }
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize])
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
