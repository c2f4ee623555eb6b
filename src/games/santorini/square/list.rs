//! A short list of squares in four bytes.

use std::fmt;

use super::Square;

const BITS: u32 = 5;

/// Up to `CAPACITY` squares, which may repeat. Each is stored as its index plus one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SquareList([u8; 4]);

impl SquareList {
    pub const CAPACITY: usize = (u32::BITS / BITS) as usize;
    pub const EMPTY: Self = Self([0; 4]);

    /// The list with `square` in front.
    #[inline]
    pub fn with(self, square: Square) -> Self {
        debug_assert!(self.iter().count() < Self::CAPACITY);
        let bits = u32::from_le_bytes(self.0) << BITS | (u32::from(square.0) + 1);
        Self(bits.to_le_bytes())
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = u32::from_le_bytes(self.0);
        std::iter::from_fn(move || {
            let index = (bits % (1 << BITS)).checked_sub(1)?;
            bits >>= BITS;
            Some(Square(index as u8))
        })
    }
}

impl fmt::Debug for SquareList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
