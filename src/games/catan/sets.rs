//! Sets of tiles, of nodes and of edges, as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::geometry::{EDGES, Edge, NODES, Node, TILES, Tile};

macro_rules! bitboard {
    ($set:ident, $item:ident, $bits:ty, $count:expr) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub(super) $bits);

        #[allow(dead_code, reason = "not every kind of set needs every operation")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            /// Those of both islands.
            pub const ALL: Self = Self((1 << $count) - 1);

            pub const fn only(item: $item) -> Self {
                Self(1 << item.0)
            }

            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | 1 << item.0)
            }

            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !(1 << item.0))
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.0 & 1 != 0
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// How many items of the set come before `item`.
            pub const fn position(self, item: $item) -> usize {
                Self(self.0 & ((1 << item.0) - 1)).len()
            }

            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                let mut rest = self.0;
                std::iter::from_fn(move || {
                    (rest != 0).then(|| {
                        let item = $item(rest.trailing_zeros() as u8);
                        rest &= rest - 1;
                        item
                    })
                })
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

bitboard!(TileSet, Tile, u64, TILES);
bitboard!(NodeSet, Node, u128, NODES);
bitboard!(EdgeSet, Edge, u128, EDGES);

impl NodeSet {
    /// Every edge with an end in the set.
    pub fn edges(self) -> EdgeSet {
        self.iter()
            .fold(EdgeSet::EMPTY, |edges, node| edges | node.edges())
    }
}

impl EdgeSet {
    /// Every node at an end of an edge in the set.
    pub fn ends(self) -> NodeSet {
        self.iter()
            .fold(NodeSet::EMPTY, |nodes, edge| nodes | edge.ends())
    }
}
