//! The squares of the board.

mod list;
mod set;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::quoting::quoted;
use crate::games::deserialize_parsed;
pub use list::SquareList;
pub use set::Squares;

/// The squares in a row or a column.
pub const WIDTH: usize = 5;
pub const SQUARES: usize = WIDTH * WIDTH;

/// One square, numbered A1 to E1, then A2 to E2, and so on.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

#[rustfmt::skip]
const NAMES: [&str; SQUARES] = [
    "A1", "B1", "C1", "D1", "E1",
    "A2", "B2", "C2", "D2", "E2",
    "A3", "B3", "C3", "D3", "E3",
    "A4", "B4", "C4", "D4", "E4",
    "A5", "B5", "C5", "D5", "E5",
];

/// Padded to a power of two, so that looking a square up needs no bounds check.
const NEIGHBOURS: [Squares; 32] = {
    let mut table = [Squares::NONE; 32];
    let mut index = 0;
    while index < SQUARES {
        table[index] = Squares(Squares(1 << index).with_neighbours().0 ^ 1 << index);
        index += 1;
    }
    table
};

impl Square {
    pub const CENTRE: Self = Self::at(2, 2);

    pub const fn at(column: usize, row: usize) -> Self {
        assert!(column < WIDTH && row < WIDTH);
        Self((row * WIDTH + column) as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 32
    }

    pub const fn column(self) -> usize {
        self.index() % WIDTH
    }

    pub const fn row(self) -> usize {
        self.index() / WIDTH
    }

    /// The set of this square alone.
    #[inline]
    pub const fn only(self) -> Squares {
        Squares(1 << self.index())
    }

    #[inline]
    pub const fn neighbours(self) -> Squares {
        NEIGHBOURS[self.index()]
    }

    /// The moves between two squares on an empty board.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        let across = self.column().abs_diff(other.column());
        across.max(self.row().abs_diff(other.row()))
    }

    /// The next square on the line from here through `neighbour`, if the board goes on.
    #[inline]
    pub fn beyond(self, neighbour: Self) -> Option<Self> {
        let column = (2 * neighbour.column()).checked_sub(self.column())?;
        let row = (2 * neighbour.row()).checked_sub(self.row())?;
        (column < WIDTH && row < WIDTH).then(|| Self::at(column, row))
    }

    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let [letter, digit @ b'1'..=b'5'] = *text.trim().as_bytes()
            && let letter @ b'A'..=b'E' = letter.to_ascii_uppercase()
        {
            return Ok(Self::at((letter - b'A').into(), (digit - b'1').into()));
        }
        let word = quoted(text);
        Err(format!("{word} is no square: squares run from A1 to E5"))
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_parsed(deserializer, "a square from \"A1\" to \"E5\"")
    }
}

impl JsonSchema for Square {
    fn schema_name() -> Cow<'static, str> {
        "SantoriniSquare".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A square from A1 to E5: the column's letter, then the row's number.",
            "type": "string",
            "pattern": "^[A-Ea-e][1-5]$",
        })
    }
}
