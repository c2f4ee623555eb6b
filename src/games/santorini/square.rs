//! Squares, and sets of squares as bitboards.

use std::borrow::Cow;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::parse::{deserialize_word, quoted};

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
        table[index] = Squares(Squares(1 << index).spread().0 ^ 1 << index);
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

    /// The steps between two squares on an empty board.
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
        deserialize_word(deserializer, "a square from \"A1\" to \"E5\"")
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

/// A set of squares, listed in the order A1, B1, … E5.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Vec<Square>")]
pub struct Squares(u32);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << SQUARES) - 1);
    const COLUMN_A: u32 = 0b00001_00001_00001_00001_00001;
    const COLUMN_E: u32 = Self::COLUMN_A << (WIDTH - 1);

    /// The squares that come before `square` in the order A1, B1, … E5.
    #[inline]
    pub const fn before(square: Square) -> Self {
        Self(square.only().0 - 1)
    }

    #[cfg(feature = "unstable-internals")]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.only().0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// The first and the last square of a set that is not empty, such as a player's workers.
    #[inline]
    pub const fn ends(self) -> [Square; 2] {
        let last = (self.0 | 1).ilog2();
        [
            Square((self.0 | 1 << last).trailing_zeros() as u8),
            Square(last as u8),
        ]
    }

    /// These squares and all their neighbours.
    #[inline]
    pub const fn spread(self) -> Self {
        Self(Self::spread_bits(self.0))
    }

    #[inline(always)]
    pub const fn spread_bits(bits: u32) -> u32 {
        let row = bits | (bits & !Self::COLUMN_E) << 1 | (bits & !Self::COLUMN_A) >> 1;
        (row | row << WIDTH | row >> WIDTH) & Self::ALL.0
    }

    /// These squares and all that they reach by steps through `open`.
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let wider = self | (self.spread() & open);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// The names as a phrase, such as `A1, B1 or C1`.
    pub fn joined(self, conjunction: &str) -> String {
        let names: Vec<_> = self.iter().map(Square::name).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }

    #[inline]
    pub fn iter(self) -> SquaresIter {
        SquaresIter(self)
    }
}

#[derive(Clone)]
pub struct SquaresIter(Squares);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        self.iter()
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let sets = squares.into_iter().map(Square::only);
        sets.fold(Self::NONE, Self::bitor)
    }
}

impl From<Vec<Square>> for Squares {
    fn from(squares: Vec<Square>) -> Self {
        squares.into_iter().collect()
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl JsonSchema for Squares {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "SantoriniSquares".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Square>::json_schema(generator)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined("and"))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! set_operator {
    ($plain:ident, $method:ident, $assigning:ident, $assigning_method:ident) => {
        impl $plain for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for Squares {
            #[inline]
            fn $assigning_method(&mut self, other: Self) {
                self.0.$assigning_method(other.0);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
