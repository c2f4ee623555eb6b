//! Random names for tables and players, and the secret that proves who a player is.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::games::deserialize_parsed;

/// Leaves out the characters that are taken for one another when typed from a screen.
const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";

pub(super) fn random_code<const N: usize>() -> [u8; N] {
    std::array::from_fn(|_| ALPHABET[rand::random_range(0..ALPHABET.len())])
}

fn read_code<const N: usize>(text: &str) -> Option<[u8; N]> {
    let code: [u8; N] = text.trim().as_bytes().try_into().ok()?;
    let is_valid = code.iter().all(u8::is_ascii_alphanumeric);
    is_valid.then(|| code.map(|letter| letter.to_ascii_lowercase()))
}

macro_rules! code {
    ($(#[$doc:meta])* $name:ident, $length:literal, $what:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name([u8; $length]);

        impl $name {
            pub fn random() -> Self {
                Self(random_code())
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("a code is ASCII")
            }
        }

        impl FromStr for $name {
            type Err = String;

            /// Takes any letter case, and a link that ends in the code.
            fn from_str(text: &str) -> Result<Self, String> {
                let last = text.trim().trim_end_matches('/').rsplit('/').next().unwrap_or(text);
                let error = || format!("{} has {} letters and digits", $what, $length);
                read_code(last).map(Self).ok_or_else(error)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize_parsed(deserializer, "a string")
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string" })
            }
        }
    };
}

code!(
    /// 49 random bits, because knowing it is enough to enter a private table.
    TableId, 10, "a table id"
);
code!(
    /// As random as a table's, because knowing it is enough to enter a private tournament.
    TournamentId, 10, "a tournament id"
);
code!(
    /// A player's public id.
    PlayerId, 12, "a player id"
);
code!(
    /// A player's secret, of 128 random bits.
    Token, 26, "a token"
);

impl Token {
    /// What the store keeps. A token is too random to guess, so a fast hash is enough.
    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(self.as_str()).into()
    }
}

impl fmt::Debug for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<token>")
    }
}
