//! The gods. Each is one file that changes the turn at the points that [`Power`] names.
//!
//! A new god is a file and a line in `gods!` below. A new kind of power is a new point with a
//! default that changes nothing, so no other god is touched.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::parse::{deserialize_word, quoted};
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
mod prometheus;

/// The points at which a god changes its owner's turn. The defaults are the base game. The
/// referee and the bots' turn generator both ask these, and add the base game's own limits:
/// a build is next to its worker and on a free square, and a move climbs one level at most.
pub trait Power {
    const NAME: &'static str;
    /// The power in plain words, addressed to its owner.
    const TEXT: &'static str;
    /// Whether the power moves enemy workers.
    const FORCES: bool = false;
    /// The lowest level on which a worker can begin a turn that wins by moving.
    const LEVEL_TO_WIN_FROM: u8 = 2;

    /// Before the move: where a worker may build first.
    fn early_sites(_position: &Position) -> Squares {
        Squares::NONE
    }

    /// After an early build: where the worker on `from` may still move.
    fn steps_after_early_build(_position: &Position, _from: Square) -> Squares {
        Squares::ALL
    }

    /// Instead of the move: where the worker on `from` may end a walk of both workers.
    fn walk_range(_position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// In the move: where the enemy on `to` is forced, if the worker may take its place.
    fn force(_position: &Position, _from: Square, _to: Square) -> Option<Square> {
        None
    }

    /// In the move: further squares on which a move from `from` wins.
    fn extra_goals(_position: &Position, _from: Square) -> Squares {
        Squares::NONE
    }

    /// After the move: whether the enemy may not move up in its next turn.
    fn bars_enemy(_position: &Position, _from: Square, _to: Square) -> bool {
        false
    }

    /// After the move: where the worker that began on `began` may move a second time.
    fn second_steps(_position: &Position, _began: Square) -> Squares {
        Squares::NONE
    }

    /// In the build: where a dome may be built instead of a block.
    fn dome_sites(_position: &Position) -> Squares {
        Squares::NONE
    }

    /// After the build on `first`: where the worker may build again.
    fn second_sites(_position: &Position, _first: Square) -> Squares {
        Squares::NONE
    }
}

pub struct Mortal;

impl Power for Mortal {
    const NAME: &'static str = "No god";
    const TEXT: &'static str = "Move, then build, with no power.";
}

/// Work that is compiled once for each god, so that powers cost nothing where they are absent.
pub trait WithPower {
    type Output;

    fn run<P: Power>(self) -> Self::Output;
}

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
                    Self::None => (Mortal::NAME, Mortal::TEXT),
                    $(Self::$god => (<$power>::NAME, <$power>::TEXT),)*
                }
            }

            #[inline(always)]
            pub const fn level_to_win_from(self) -> u8 {
                [Mortal::LEVEL_TO_WIN_FROM, $(<$power>::LEVEL_TO_WIN_FROM,)*][self as usize]
            }

            #[inline(always)]
            pub fn with_power<W: WithPower>(self, work: W) -> W::Output {
                match self {
                    Self::None => work.run::<Mortal>(),
                    $(Self::$god => work.run::<$power>(),)*
                }
            }
        }
    };
}

// New gods go last, for the bots' network knows a god by its place in this list.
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
        deserialize_word(deserializer, "the name of a god, or \"none\"")
    }
}
