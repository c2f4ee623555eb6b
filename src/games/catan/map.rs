//! The terrain, numbers and harbours of one game.

use arrayvec::ArrayVec;

use super::geometry::{Edge, LAND_TILES, Node, Tile};
use super::hand::Hand;
use super::resource::Resource;
use super::view::{Harbour, MapTile, Setup, Terrain};
use crate::games::chance::Chance;

const HARBOURS: usize = 9;

/// Clockwise from the north-west.
const HARBOUR_EDGES: [Edge; HARBOURS] = [
    Edge(0),
    Edge(3),
    Edge(9),
    Edge(38),
    Edge(61),
    Edge(70),
    Edge(66),
    Edge(49),
    Edge(23),
];

const TERRAIN_COUNTS: [(Terrain, usize); 6] = [
    (Terrain::Brick, 3),
    (Terrain::Wood, 4),
    (Terrain::Wool, 4),
    (Terrain::Grain, 4),
    (Terrain::Ore, 3),
    (Terrain::Desert, 1),
];
const RED_NUMBERS: [u8; 4] = [6, 6, 8, 8];
const BLACK_NUMBERS: [u8; 14] = [2, 3, 3, 4, 4, 5, 5, 9, 9, 10, 10, 11, 11, 12];

/// In how many of 36 rolls a number comes up.
pub const fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    terrain: [Terrain; LAND_TILES],
    /// 0 on the desert.
    numbers: [u8; LAND_TILES],
    harbours: [(Edge, Option<Resource>); HARBOURS],
    /// For each roll, a bit for each tile with that number.
    tiles_by_number: [u32; 13],
}

impl Map {
    pub fn shuffled(chance: &mut impl Chance) -> Self {
        let mut terrain = [Terrain::Desert; LAND_TILES];
        let pieces = TERRAIN_COUNTS
            .into_iter()
            .flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
        for (slot, kind) in terrain.iter_mut().zip(pieces) {
            *slot = kind;
        }
        chance.shuffle(&mut terrain);
        let numbers = deal_numbers(&terrain, chance);
        let mut resources: [_; HARBOURS] = std::array::from_fn(|i| Resource::ALL.get(i).copied());
        chance.shuffle(&mut resources);
        let harbours = std::array::from_fn(|i| (HARBOUR_EDGES[i], resources[i]));
        Self::new(terrain, numbers, harbours)
    }

    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let mut terrain = [Terrain::Desert; LAND_TILES];
        let mut numbers = [0; LAND_TILES];
        for tile in setup.tiles.iter().filter(|tile| tile.at.is_land()) {
            terrain[tile.at.index()] = tile.terrain;
            numbers[tile.at.index()] = match tile.number {
                None => 0,
                Some(number @ 2..=12) => number,
                Some(number) => return Err(format!("two dice never show {number}")),
            };
        }
        let harbours = <[Harbour; HARBOURS]>::try_from(setup.harbours.as_slice())
            .map_err(|_| "a map has nine harbours")?;
        let harbours = harbours.map(|harbour| (harbour.at, harbour.resource));
        Ok(Self::new(terrain, numbers, harbours))
    }

    fn new(
        terrain: [Terrain; LAND_TILES],
        numbers: [u8; LAND_TILES],
        harbours: [(Edge, Option<Resource>); HARBOURS],
    ) -> Self {
        let mut tiles_by_number = [0; 13];
        for (index, number) in numbers.into_iter().enumerate() {
            tiles_by_number[usize::from(number)] |= 1 << index;
        }
        Self {
            terrain,
            numbers,
            harbours,
            tiles_by_number,
        }
    }

    pub fn terrain(&self, tile: Tile) -> Terrain {
        *self.terrain.get(tile.index()).unwrap_or(&Terrain::Sea)
    }

    pub fn resource(&self, tile: Tile) -> Option<Resource> {
        self.terrain(tile).resource()
    }

    pub fn number(&self, tile: Tile) -> Option<u8> {
        self.numbers.get(tile.index()).copied().filter(|n| *n != 0)
    }

    pub fn pips(&self, tile: Tile) -> u8 {
        self.number(tile).map_or(0, pips)
    }

    pub fn node_pips(&self, node: Node) -> u8 {
        node.tiles().into_iter().map(|tile| self.pips(tile)).sum()
    }

    pub fn tiles_with(&self, number: u8) -> impl Iterator<Item = Tile> + use<> {
        let mut rest = self.tiles_by_number[usize::from(number)];
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let tile = Tile(rest.trailing_zeros() as u8);
                rest &= rest - 1;
                tile
            })
        })
    }

    pub fn desert(&self) -> Tile {
        let found = Tile::land().find(|tile| self.terrain(*tile) == Terrain::Desert);
        found.unwrap_or(Tile(0))
    }

    /// A player's bank rates once they also have a building on `node`.
    pub fn rates_with(&self, rates: Hand, node: Node) -> Hand {
        let edges = node.edges();
        match self.harbours.iter().find(|(at, _)| edges.contains(*at)) {
            None => rates,
            Some((_, None)) => Hand::new(rates.counts().map(|rate| rate.min(3))),
            Some((_, Some(resource))) => rates.minus(rates.only(*resource)).with(*resource, 2),
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = MapTile> {
        Tile::all().map(|at| MapTile {
            at,
            terrain: self.terrain(at),
            number: self.number(at),
        })
    }

    pub fn harbours(&self) -> impl Iterator<Item = Harbour> {
        self.harbours.into_iter().map(|(at, resource)| Harbour {
            at,
            nodes: at.nodes(),
            resource,
        })
    }
}

/// Places the sixes and eights apart first, so that no deal has to be thrown away.
fn deal_numbers(terrain: &[Terrain; LAND_TILES], chance: &mut impl Chance) -> [u8; LAND_TILES] {
    let mut numbers = [0; LAND_TILES];
    let producing = || Tile::land().filter(|tile| terrain[tile.index()] != Terrain::Desert);
    // Three tiles and their neighbours cover at most 16 of the 18, so this never runs out.
    let mut allowed: ArrayVec<Tile, LAND_TILES> = producing().collect();
    for number in RED_NUMBERS {
        let chosen = allowed[usize::from(chance.below(allowed.len() as u8))];
        numbers[chosen.index()] = number;
        allowed.retain(|tile| *tile != chosen && !tile.touches(chosen));
    }
    let mut black = BLACK_NUMBERS;
    chance.shuffle(&mut black);
    let red = numbers;
    for (tile, number) in producing().filter(|tile| red[tile.index()] == 0).zip(black) {
        numbers[tile.index()] = number;
    }
    numbers
}
