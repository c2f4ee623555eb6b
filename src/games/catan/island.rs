//! The two islands: which part of the grid each covers, and how many cards come with it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::development::Pile;
use super::geometry::{EDGES, Edge, GRID, LAND_TILES, Node, Point, TILES, Tile};
use super::hand::Hand;
use super::refusal::Refusal;
use super::sets::{EdgeSet, NodeSet, TileSet};

/// The size of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanIsland")]
pub enum Island {
    /// 19 land tiles, for two to four players.
    #[default]
    Standard,
    /// 30 land tiles, for two to six players.
    Large,
}

impl Island {
    /// More players than this need the large island, and take paired turns.
    pub const STANDARD_PLAYERS: usize = 4;

    pub const fn land(self) -> TileSet {
        self.extent().land
    }

    /// The land and the ring of sea around it.
    pub const fn tiles(self) -> TileSet {
        self.extent().tiles
    }

    pub const fn nodes(self) -> NodeSet {
        self.extent().nodes
    }

    pub const fn edges(self) -> EdgeSet {
        self.extent().edges
    }

    pub const fn is_land(self, tile: Tile) -> bool {
        self.land().contains(tile)
    }

    /// How many cards of each resource exist.
    pub const fn supply(self) -> u8 {
        match self {
            Self::Standard => 19,
            Self::Large => Hand::MAX_COUNT,
        }
    }

    pub const fn full_bank(self) -> Hand {
        Hand::new([self.supply(); 5])
    }

    pub const fn deck(self) -> Pile {
        Pile::new(match self {
            Self::Standard => [14, 2, 2, 2, 5],
            Self::Large => [20, 3, 3, 3, 5],
        })
    }

    /// Clockwise from the north-west.
    pub fn harbour_edges(self) -> &'static [Edge] {
        static STANDARD: [Edge; 9] = Island::Standard.edges_at([0, 3, 9, 38, 61, 70, 66, 49, 23]);
        static LARGE: [Edge; 11] =
            Island::Large.edges_at([0, 4, 17, 50, 75, 102, 106, 99, 76, 39, 18]);
        match self {
            Self::Standard => &STANDARD,
            Self::Large => &LARGE,
        }
    }

    /// Refuses a tile that is neither land nor sea here.
    pub fn check_tile(self, tile: Tile) -> Result<(), Refusal> {
        if self.tiles().contains(tile) {
            Ok(())
        } else {
            Err(Refusal::OffTheMap { tile })
        }
    }

    /// Refuses a node that only the other island has.
    pub fn check_node(self, node: Node) -> Result<(), Refusal> {
        if self.nodes().contains(node) {
            return Ok(());
        }
        Err(self.why_missing(&node.tiles()))
    }

    /// Refuses an edge that only the other island has.
    pub fn check_edge(self, edge: Edge) -> Result<(), Refusal> {
        if self.edges().contains(edge) {
            return Ok(());
        }
        Err(self.why_missing(&edge.tiles()))
    }

    #[cold]
    fn why_missing(self, tiles: &[Tile]) -> Refusal {
        let off_the_map = tiles.iter().find_map(|tile| self.check_tile(*tile).err());
        off_the_map.unwrap_or(Refusal::AllSea)
    }

    /// The edges at `positions` in this island's reading order.
    const fn edges_at<const N: usize>(self, positions: [u32; N]) -> [Edge; N] {
        let mut edges = [Edge(0); N];
        let mut index = 0;
        while index < N {
            let mut rest = self.edges().0;
            while self.edges().0.count_ones() - rest.count_ones() < positions[index] {
                rest &= rest - 1;
            }
            edges[index] = Edge(rest.trailing_zeros() as u8);
            index += 1;
        }
        edges
    }

    const fn extent(self) -> &'static Extent {
        static EXTENTS: [Extent; 2] = [Extent::of(Island::Standard), Extent::of(Island::Large)];
        &EXTENTS[self as usize]
    }

    /// How many tiles lie between `centre` and the land: 0 on land, and 1 in the ring of sea.
    pub(super) const fn distance_from_land(self, centre: Point) -> i32 {
        // The large island is a hexagon whose rows are one tile shorter than a regular one's.
        let (middle, rows, reach) = match self {
            Self::Standard => (Point { x: 6, y: 9 }, 2, 4),
            Self::Large => (Point { x: 8, y: 12 }, 3, 5),
        };
        let (across, down) = ((centre.x - middle.x).abs(), (centre.y - middle.y).abs() / 3);
        let (beyond_rows, beyond_sides) = (down - rows, (across + down - reach) / 2);
        match (beyond_rows, beyond_sides) {
            (..=0, ..=0) => 0,
            _ if beyond_rows > beyond_sides => beyond_rows,
            _ => beyond_sides,
        }
    }
}

struct Extent {
    land: TileSet,
    tiles: TileSet,
    nodes: NodeSet,
    edges: EdgeSet,
}

impl Extent {
    const fn of(island: Island) -> Self {
        let (mut land, mut tiles, mut nodes, mut edges) = (0, 0, 0, 0);
        let mut tile = 0;
        while tile < TILES {
            let distance = island.distance_from_land(GRID.centres[tile]);
            if distance == 0 {
                assert!(tile < LAND_TILES);
                land |= 1 << tile;
                nodes |= GRID.tile_nodes[tile];
            }
            if distance <= 1 {
                tiles |= 1 << tile;
            }
            tile += 1;
        }
        let mut edge = 0;
        while edge < EDGES {
            if GRID.edge_ends[edge] & !nodes == 0 {
                edges |= 1 << edge;
            }
            edge += 1;
        }
        Self {
            land: TileSet(land),
            tiles: TileSet(tiles),
            nodes: NodeSet(nodes),
            edges: EdgeSet(edges),
        }
    }
}
