//! The id of a game, such as the `game` of a request.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayString;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};

pub const MAX_BYTES: usize = 23;

/// A short word in lower case. Any such word is an id: the `Registry` knows which are games.
///
/// It is stored inline because every `state` carries one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId {
    bytes: [u8; MAX_BYTES],
    len: u8,
}

impl GameId {
    /// For an id that the program chose. A client's text goes through `try_from`.
    pub const fn new(id: &str) -> Self {
        assert!(id.len() <= MAX_BYTES, "a game's id has at most 23 letters");
        let mut bytes = [0; MAX_BYTES];
        bytes
            .split_at_mut(id.len())
            .0
            .copy_from_slice(id.as_bytes());
        let len = id.len() as u8;
        Self { bytes, len }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).expect("it was copied from a str")
    }
}

impl TryFrom<String> for GameId {
    type Error = String;

    /// Takes any letter case.
    fn try_from(text: String) -> Result<Self, String> {
        let mut id = ArrayString::<MAX_BYTES>::from(text.trim())
            .map_err(|_| format!("a game's id has at most {MAX_BYTES} letters"))?;
        id.make_ascii_lowercase();
        Ok(Self::new(&id))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.as_str())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// The published schema narrows this to the registered games.
impl JsonSchema for GameId {
    fn schema_name() -> Cow<'static, str> {
        "GameKind".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}
