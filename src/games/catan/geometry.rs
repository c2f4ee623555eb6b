//! The island's tiles, nodes and edges, each numbered in reading order, and how they touch.

use super::sets::{EdgeSet, NodeSet};

const TILES: usize = 37;
pub const LAND_TILES: usize = 19;
pub const NODES: usize = 54;
pub const EDGES: usize = 72;

/// A hex of land or sea. The land comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(super) u8);

/// A corner where three tiles meet, and where a settlement or city can stand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u8);

/// A side that two tiles share, and where a road can lie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(pub(super) u8);

/// A point on a grid on which a hex is 2 wide and 4 high, and rows are 3 apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    /// The land, and then the sea.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TILES as u8).map(Self)
    }

    pub fn land() -> impl Iterator<Item = Self> + Clone {
        (0..LAND_TILES as u8).map(Self)
    }

    pub fn at(col: u8, row: u8) -> Option<Self> {
        Self::all().find(|tile| tile.col_row() == (col, row))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_land(self) -> bool {
        self.index() < LAND_TILES
    }

    pub fn col_row(self) -> (u8, u8) {
        let centre = self.centre();
        ((centre.x / 2) as u8, (centre.y / 3) as u8)
    }

    pub fn centre(self) -> Point {
        ISLAND.centres[self.index()]
    }

    /// The corners that are nodes: all six on land, fewer at sea.
    pub fn nodes(self) -> NodeSet {
        NodeSet(ISLAND.tile_nodes[self.index()])
    }

    pub fn touches(self, other: Self) -> bool {
        let (a, b) = (self.centre(), other.centre());
        matches!(((a.x - b.x).abs(), (a.y - b.y).abs()), (2, 0) | (1, 3))
    }
}

impl Node {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NODES as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn point(self) -> Point {
        ISLAND.corners[self.index()]
    }

    /// By column, then row.
    pub fn tiles(self) -> [Tile; 3] {
        ISLAND.node_tiles[self.index()]
    }

    pub fn edges(self) -> EdgeSet {
        EdgeSet(ISLAND.node_edges[self.index()])
    }

    pub fn neighbours(self) -> NodeSet {
        NodeSet(ISLAND.node_neighbours[self.index()])
    }
}

impl Edge {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..EDGES as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn nodes(self) -> [Node; 2] {
        ISLAND.edge_nodes[self.index()]
    }

    pub fn ends(self) -> NodeSet {
        NodeSet(ISLAND.edge_ends[self.index()])
    }

    /// The end that is not `node`, which must be one of the two.
    pub fn other_end(self, node: Node) -> Node {
        let [a, b] = self.nodes();
        Node(a.0 ^ b.0 ^ node.0)
    }

    /// By column, then row.
    pub fn tiles(self) -> [Tile; 2] {
        let [near, far] = self.nodes().map(Node::tiles);
        match near.map(|tile| far.contains(&tile)) {
            [false, ..] => [near[1], near[2]],
            [_, false, _] => [near[0], near[2]],
            _ => [near[0], near[1]],
        }
    }
}

static ISLAND: Island = Island::build();

struct Island {
    centres: [Point; TILES],
    corners: [Point; NODES],
    tile_nodes: [u64; TILES],
    node_tiles: [[Tile; 3]; NODES],
    node_edges: [u128; NODES],
    node_neighbours: [u64; NODES],
    edge_nodes: [[Node; 2]; EDGES],
    edge_ends: [u64; EDGES],
}

impl Island {
    const GRID_WIDTH: i32 = 14;
    const GRID_HEIGHT: i32 = 19;
    const MIDDLE: Point = Point { x: 6, y: 9 };

    const fn build() -> Self {
        let mut island = Self {
            centres: [Self::MIDDLE; TILES],
            corners: [Self::MIDDLE; NODES],
            tile_nodes: [0; TILES],
            node_tiles: [[Tile(0); 3]; NODES],
            node_edges: [0; NODES],
            node_neighbours: [0; NODES],
            edge_nodes: [[Node(0); 2]; EDGES],
            edge_ends: [0; EDGES],
        };
        island.find_tiles();
        island.find_nodes();
        island.find_edges();
        island
    }

    const fn find_tiles(&mut self) {
        let (mut land, mut sea) = (0, LAND_TILES);
        let mut cell = 0;
        while cell < 7 * 7 {
            let (col, row) = (cell % 7, cell / 7);
            let centre = Point {
                x: 2 * col + (row + 1) % 2,
                y: 3 * row,
            };
            let (across, down) = ((centre.x - Self::MIDDLE.x).abs(), (row - 3).abs());
            let sideways = if across > down { across - down } else { 0 };
            let distance = down + sideways / 2;
            if distance < 3 {
                self.centres[land] = centre;
                land += 1;
            } else if distance == 3 {
                self.centres[sea] = centre;
                sea += 1;
            }
            cell += 1;
        }
        assert!(land == LAND_TILES && sea == TILES);
    }

    const fn find_nodes(&mut self) {
        let mut node = 0;
        let mut cell = 0;
        while cell < Self::GRID_WIDTH * Self::GRID_HEIGHT {
            let point = Point {
                x: cell % Self::GRID_WIDTH,
                y: cell / Self::GRID_WIDTH,
            };
            if let Some(tiles) = self.tiles_around(point) {
                self.corners[node] = point;
                self.node_tiles[node] = tiles;
                self.tile_nodes[tiles[0].index()] |= 1 << node;
                self.tile_nodes[tiles[1].index()] |= 1 << node;
                self.tile_nodes[tiles[2].index()] |= 1 << node;
                node += 1;
            }
            cell += 1;
        }
        assert!(node == NODES);
    }

    /// The three tiles with a corner at `point` by column and row, if one of them is land.
    const fn tiles_around(&self, point: Point) -> Option<[Tile; 3]> {
        let mut tiles = [Tile(0); 3];
        let (mut found, mut on_land) = (0, false);
        let mut tile = 0;
        while tile < TILES {
            let centre = self.centres[tile];
            let offset = ((centre.x - point.x).abs(), (centre.y - point.y).abs());
            if matches!(offset, (0, 2) | (1, 1)) {
                let mut slot = found;
                while slot > 0 && self.sort_key(tiles[slot - 1].index()) > self.sort_key(tile) {
                    tiles[slot] = tiles[slot - 1];
                    slot -= 1;
                }
                tiles[slot] = Tile(tile as u8);
                found += 1;
                on_land |= tile < LAND_TILES;
            }
            tile += 1;
        }
        if on_land { Some(tiles) } else { None }
    }

    const fn sort_key(&self, tile: usize) -> i32 {
        self.centres[tile].x / 2 * Self::GRID_HEIGHT + self.centres[tile].y
    }

    /// Visits pairs of nodes in reading order, so the edges are numbered in that order too.
    const fn find_edges(&mut self) {
        let mut edge = 0;
        let mut pair = 0;
        while pair < NODES * NODES {
            let (upper, lower) = (pair / NODES, pair % NODES);
            let (a, b) = (self.corners[upper], self.corners[lower]);
            if matches!(((b.x - a.x).abs(), b.y - a.y), (0, 2) | (1, 1)) {
                self.edge_nodes[edge] = [Node(upper as u8), Node(lower as u8)];
                self.edge_ends[edge] = 1 << upper | 1 << lower;
                self.node_edges[upper] |= 1 << edge;
                self.node_edges[lower] |= 1 << edge;
                self.node_neighbours[upper] |= 1 << lower;
                self.node_neighbours[lower] |= 1 << upper;
                edge += 1;
            }
            pair += 1;
        }
        assert!(edge == EDGES);
    }
}
