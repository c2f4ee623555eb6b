//! Sets of squares, as bitboards.

use std::borrow::Cow;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

use super::{SQUARES, Square, WIDTH};

/// A set of squares, listed in the order A1, B1, … E5.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Vec<Square>")]
pub struct Squares(pub(super) u32);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << SQUARES) - 1);
    const COLUMN_A: u32 = 0b00001_00001_00001_00001_00001;
    const COLUMN_E: u32 = Self::COLUMN_A << (WIDTH - 1);
    const ROW_1: u32 = (1 << WIDTH) - 1;
    const ROW_5: u32 = Self::ROW_1 << (SQUARES - WIDTH);
    /// The sixteen outer squares.
    pub const RIM: Self = Self(Self::COLUMN_A | Self::COLUMN_E | Self::ROW_1 | Self::ROW_5);

    /// The edges across the board from those that `square` is on. A corner has two.
    pub fn opposite_edges(square: Square) -> Self {
        let edges = [Self::COLUMN_A, Self::ROW_1, Self::ROW_5, Self::COLUMN_E].map(Self);
        let pairs = edges.into_iter().zip(edges.into_iter().rev());
        pairs
            .filter_map(|(edge, opposite)| edge.contains(square).then_some(opposite))
            .collect()
    }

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

    /// The squares next to at least one of these, which may be one of these too.
    #[inline]
    pub fn neighbours(self) -> Self {
        self.iter().map(Square::neighbours).collect()
    }

    /// These squares and all their neighbours.
    #[inline]
    pub const fn with_neighbours(self) -> Self {
        Self(Self::bits_with_neighbours(self.0))
    }

    #[inline(always)]
    pub const fn bits_with_neighbours(bits: u32) -> u32 {
        let row = bits | (bits & !Self::COLUMN_E) << 1 | (bits & !Self::COLUMN_A) >> 1;
        (row | row << WIDTH | row >> WIDTH) & Self::ALL.0
    }

    /// These squares and all that they reach by moves through `open`.
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let wider = self | (self.with_neighbours() & open);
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
    #[inline]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Square::only).collect()
    }
}

/// The union of the sets.
impl FromIterator<Self> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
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
