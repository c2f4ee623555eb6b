//! Sets of cards.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

use super::God;

/// A set of cards, listed in the order of `God::ALL`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Vec<God>")]
pub struct GodSet(u64);

impl GodSet {
    pub const EMPTY: Self = Self(0);

    pub fn contains(self, god: God) -> bool {
        self.0 >> god as u8 & 1 == 1
    }

    pub fn with(self, god: God) -> Self {
        Self(self.0 | 1 << god as u8)
    }

    pub fn without(self, god: God) -> Self {
        Self(self.0 & !(1 << god as u8))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = God> {
        let gods = God::ALL.iter().copied();
        gods.filter(move |god| self.contains(*god))
    }
}

impl FromIterator<God> for GodSet {
    fn from_iter<I: IntoIterator<Item = God>>(gods: I) -> Self {
        gods.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<Vec<God>> for GodSet {
    fn from(gods: Vec<God>) -> Self {
        gods.into_iter().collect()
    }
}

impl Serialize for GodSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl JsonSchema for GodSet {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "SantoriniGodSet".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<God>::json_schema(generator)
    }
}

impl fmt::Debug for GodSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
