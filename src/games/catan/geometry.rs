//! The tiles, nodes and edges of one grid that covers both islands, and how they touch.
//!
//! A location so means the same on both, and is read and written without knowing the island.
//! `Island` says which of them a game has. Nodes, edges and land are numbered in reading order.

use super::island::Island;
use super::sets::{EdgeSet, NodeSet, TileSet};

pub const TILES: usize = 56;
/// Those that are land on at least one island.
pub const LAND_TILES: usize = 33;
pub const NODES: usize = 87;
pub const EDGES: usize = 119;

/// A hex of land or sea. Those that are sea on both islands come last.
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
    pub fn at(col: u8, row: u8) -> Option<Self> {
        TileSet::ALL
            .iter()
            .find(|tile| tile.col_row() == (col, row))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn col_row(self) -> (u8, u8) {
        let centre = self.centre();
        ((centre.x / 2) as u8, (centre.y / 3) as u8)
    }

    pub fn centre(self) -> Point {
        GRID.centres[self.index()]
    }

    /// The corners that are nodes on either island: all six on land, fewer at sea.
    pub fn nodes(self) -> NodeSet {
        NodeSet(GRID.tile_nodes[self.index()])
    }

    pub fn neighbours(self) -> TileSet {
        TileSet(GRID.tile_neighbours[self.index()])
    }

    pub fn touches(self, other: Self) -> bool {
        self.neighbours().contains(other)
    }
}

impl Node {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn point(self) -> Point {
        GRID.corners[self.index()]
    }

    /// By column, then row.
    pub fn tiles(self) -> [Tile; 3] {
        GRID.node_tiles[self.index()]
    }

    /// On the coast, one may belong only to the other island.
    pub fn edges(self) -> EdgeSet {
        EdgeSet(GRID.node_edges[self.index()])
    }

    pub fn neighbours(self) -> NodeSet {
        NodeSet(GRID.node_neighbours[self.index()])
    }
}

impl Edge {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn nodes(self) -> [Node; 2] {
        GRID.edge_nodes[self.index()]
    }

    pub fn ends(self) -> NodeSet {
        NodeSet(GRID.edge_ends[self.index()])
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

pub(super) static GRID: Grid = Grid::build();

pub(super) struct Grid {
    pub centres: [Point; TILES],
    corners: [Point; NODES],
    tile_neighbours: [u64; TILES],
    pub tile_nodes: [u128; TILES],
    node_tiles: [[Tile; 3]; NODES],
    node_edges: [u128; NODES],
    node_neighbours: [u128; NODES],
    edge_nodes: [[Node; 2]; EDGES],
    pub edge_ends: [u128; EDGES],
}

impl Grid {
    const COLUMNS: i32 = 8;
    const ROWS: i32 = 9;
    const WIDTH: i32 = 2 * Self::COLUMNS;
    const HEIGHT: i32 = 3 * Self::ROWS;

    const fn build() -> Self {
        const ORIGIN: Point = Point { x: 0, y: 0 };
        let mut grid = Self {
            centres: [ORIGIN; TILES],
            corners: [ORIGIN; NODES],
            tile_neighbours: [0; TILES],
            tile_nodes: [0; TILES],
            node_tiles: [[Tile(0); 3]; NODES],
            node_edges: [0; NODES],
            node_neighbours: [0; NODES],
            edge_nodes: [[Node(0); 2]; EDGES],
            edge_ends: [0; EDGES],
        };
        grid.find_tiles();
        grid.find_neighbours();
        grid.find_nodes();
        grid.find_edges();
        grid
    }

    const fn find_tiles(&mut self) {
        let (mut land, mut sea) = (0, LAND_TILES);
        let mut cell = 0;
        while cell < Self::COLUMNS * Self::ROWS {
            let (col, row) = (cell % Self::COLUMNS, cell / Self::COLUMNS);
            let centre = Point {
                x: 2 * col + (row + 1) % 2,
                y: 3 * row,
            };
            let standard = Island::Standard.distance_from_land(centre);
            let large = Island::Large.distance_from_land(centre);
            if standard == 0 || large == 0 {
                self.centres[land] = centre;
                land += 1;
            } else if standard == 1 || large == 1 {
                self.centres[sea] = centre;
                sea += 1;
            }
            cell += 1;
        }
        assert!(land == LAND_TILES && sea == TILES);
    }

    const fn find_neighbours(&mut self) {
        let mut pair = 0;
        while pair < TILES * TILES {
            let (tile, other) = (pair / TILES, pair % TILES);
            let (a, b) = (self.centres[tile], self.centres[other]);
            if matches!(((a.x - b.x).abs(), (a.y - b.y).abs()), (2, 0) | (1, 3)) {
                self.tile_neighbours[tile] |= 1 << other;
            }
            pair += 1;
        }
    }

    const fn find_nodes(&mut self) {
        let mut node = 0;
        let mut cell = 0;
        while cell < Self::WIDTH * Self::HEIGHT {
            let point = Point {
                x: cell % Self::WIDTH,
                y: cell / Self::WIDTH,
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

    /// The three tiles with a corner at `point` by column and row, if one of them can be land.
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
        self.centres[tile].x / 2 * Self::HEIGHT + self.centres[tile].y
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
