//! Tiles, edges and nodes as the strings that clients send and receive, such as `([3,4],[4,3])`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use super::geometry::{Edge, Node, Tile};
use super::sets::{EdgeSet, NodeSet};

/// Why a text names no tile, edge or node of either island.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LocationError {
    #[error("a tile is written as its column and row, like [3,3]")]
    NotATile,
    #[error("an edge is written as its two tiles, like ([3,4],[4,3])")]
    NotAnEdge,
    #[error("a node is written as its three tiles, like ([3,3],[3,4],[4,3])")]
    NotANode,
    #[error(
        "[{0},{1}] is off the map, which reaches 3 tiles from [3,3], or on the large island \
         4 rows from row 4, within columns 0 to 7"
    )]
    OffTheMap(u8, u8),
    #[error("{0} and {1} do not touch: name tiles that meet")]
    Apart(Tile, Tile),
    #[error("those tiles are all sea: at least one must be land")]
    AllSea,
}

/// Reads `N` tiles that all touch each other.
fn read_tiles<const N: usize>(
    text: &str,
    malformed: LocationError,
) -> Result<Vec<Tile>, LocationError> {
    let numbers: Vec<u8> = text
        .split(|c: char| c.is_whitespace() || "()[],".contains(c))
        .filter(|word| !word.is_empty())
        .take(2 * N + 1)
        .map(|word| word.parse().map_err(|_| malformed))
        .collect::<Result<_, _>>()?;
    if numbers.len() != 2 * N {
        return Err(malformed);
    }
    let mut tiles: Vec<Tile> = Vec::with_capacity(N);
    for &[col, row] in numbers.as_chunks().0 {
        let tile = Tile::at(col, row).ok_or(LocationError::OffTheMap(col, row))?;
        if let Some(other) = tiles.iter().find(|other| !other.touches(tile)) {
            return Err(LocationError::Apart(*other, tile));
        }
        tiles.push(tile);
    }
    tiles.sort_by_key(|tile| tile.col_row());
    Ok(tiles)
}

impl FromStr for Tile {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Self, LocationError> {
        let tiles = read_tiles::<1>(text, LocationError::NotATile)?;
        tiles.first().copied().ok_or(LocationError::NotATile)
    }
}

impl FromStr for Edge {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Self, LocationError> {
        let tiles = read_tiles::<2>(text, LocationError::NotAnEdge)?;
        let found = EdgeSet::ALL.iter().find(|edge| tiles == edge.tiles());
        found.ok_or(LocationError::AllSea)
    }
}

impl FromStr for Node {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Self, LocationError> {
        let tiles = read_tiles::<3>(text, LocationError::NotANode)?;
        let found = NodeSet::ALL.iter().find(|node| tiles == node.tiles());
        found.ok_or(LocationError::AllSea)
    }
}

/// Avoids `write!`, because every view holds about a hundred keys.
fn write_key(f: &mut fmt::Formatter<'_>, tiles: &[Tile]) -> fmt::Result {
    let mut key = *b"([0,0],[0,0],[0,0],";
    for (slot, tile) in key[1..].chunks_mut(6).zip(tiles) {
        let (col, row) = tile.col_row();
        slot[1] += col;
        slot[3] += row;
    }
    let end = 6 * tiles.len();
    key[end] = b')';
    let key = if tiles.len() == 1 {
        &key[1..end]
    } else {
        &key[..=end]
    };
    f.write_str(str::from_utf8(key).map_err(|_| fmt::Error)?)
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, &[*self])
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, &self.tiles())
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, &self.tiles())
    }
}

macro_rules! key_string {
    ($location:ident, $name:literal, $description:literal) => {
        impl fmt::Debug for $location {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $location {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $location {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(de::Error::custom)
            }
        }

        impl JsonSchema for $location {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "description": $description })
            }
        }
    };
}

key_string!(
    Tile,
    "CatanTile",
    "A hex as its column and row in the even-r layout, such as `[3,3]`."
);
key_string!(
    Edge,
    "CatanEdge",
    "A place for a road, as its two tiles, such as `([3,4],[4,3])`."
);
key_string!(
    Node,
    "CatanNode",
    "A place for a building, as its three tiles, such as `([3,3],[3,4],[4,3])`."
);
