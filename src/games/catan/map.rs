//! The terrain, numbers and harbours of one game.

use super::geometry::{Edge, LAND_TILES, Node, Tile};
use super::hand::Hand;
use super::island::Island;
use super::layout::{Layout, Placed};
use super::resource::Resource;
use super::sets::TileSet;
use super::view::{Harbour, MapTile, Setup, Terrain};
use crate::games::chance::Chance;

const MAX_HARBOURS: usize = 11;

/// Where each lies, and what it takes at 2:1. An island uses as many as it has.
type Harbours = [(Edge, Option<Resource>); MAX_HARBOURS];

/// In how many of 36 rolls a number comes up.
pub const fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    island: Island,
    terrain: [Terrain; LAND_TILES],
    /// 0 where nothing is produced.
    numbers: [u8; LAND_TILES],
    harbours: Harbours,
    /// The tiles that produce on each roll.
    tiles_by_number: [TileSet; 13],
}

impl Map {
    pub fn deal(island: Island, layout: Layout, chance: &mut impl Chance) -> Self {
        let terrain = layout.deal_terrain(island, chance);
        let produces = |tile: &Tile| terrain[tile.index()] != Some(Terrain::Desert);
        let producing = island.land().iter().filter(produces).collect();
        let numbers = layout.deal_numbers(island, producing, chance);
        let mut goods: [_; MAX_HARBOURS] = std::array::from_fn(|i| Resource::ALL.get(i).copied());
        if island == Island::Large {
            goods[Resource::ALL.len()] = Some(Resource::Wool);
        }
        let edges = island.harbour_edges();
        chance.shuffle(&mut goods[..edges.len()]);
        Self::new(island, terrain, numbers, edges.iter().copied().zip(goods))
    }

    /// A bot may be playing for another referee, whose harbours lie elsewhere.
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let island = setup.options.island();
        let (mut terrain, mut numbers) = ([None; LAND_TILES], [None; LAND_TILES]);
        for tile in setup.tiles.iter().filter(|tile| island.is_land(tile.at)) {
            terrain[tile.at.index()] = Some(tile.terrain);
            numbers[tile.at.index()] = tile.number;
            if let Some(number) = tile.number.filter(|number| !(2..=12).contains(number)) {
                return Err(format!("two dice never show {number}"));
            }
        }
        let count = island.harbour_edges().len();
        if setup.harbours.len() != count {
            return Err(format!("this island has {count} harbours"));
        }
        let harbours = setup
            .harbours
            .iter()
            .map(|harbour| (harbour.at, harbour.resource));
        Ok(Self::new(island, terrain, numbers, harbours))
    }

    fn new(
        island: Island,
        terrain: Placed<Terrain>,
        numbers: Placed<u8>,
        mut harbours: impl Iterator<Item = (Edge, Option<Resource>)>,
    ) -> Self {
        let numbers = numbers.map(|number| number.unwrap_or(0));
        let mut tiles_by_number = [TileSet::EMPTY; 13];
        for tile in island.land().iter() {
            tiles_by_number[usize::from(numbers[tile.index()])] |= TileSet::only(tile);
        }
        Self {
            island,
            terrain: terrain.map(|terrain| terrain.unwrap_or(Terrain::Sea)),
            numbers,
            harbours: std::array::from_fn(|_| harbours.next().unwrap_or((Edge(0), None))),
            tiles_by_number,
        }
    }

    pub fn island(&self) -> Island {
        self.island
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

    pub fn tiles_with(&self, number: u8) -> TileSet {
        self.tiles_by_number[usize::from(number)]
    }

    /// The first in reading order.
    pub fn desert(&self) -> Tile {
        let mut land = self.island.land().iter();
        let found = land.find(|tile| self.terrain(*tile) == Terrain::Desert);
        found.unwrap_or(Tile(0))
    }

    /// A player's bank rates once they also have a building on `node`.
    pub fn rates_with(&self, rates: Hand, node: Node) -> Hand {
        let harbour = self
            .harbours()
            .find(|harbour| harbour.nodes.contains(&node));
        match harbour.map(|harbour| harbour.resource) {
            None => rates,
            Some(None) => Hand::new(rates.counts().map(|rate| rate.min(3))),
            Some(Some(resource)) => rates.minus(rates.only(resource)).with(resource, 2),
        }
    }

    /// The land and then the sea, each in reading order.
    pub fn tiles(&self) -> Vec<MapTile> {
        let tiles = self.island.tiles().iter().map(|at| MapTile {
            at,
            terrain: self.terrain(at),
            number: self.number(at),
        });
        let mut tiles: Vec<MapTile> = tiles.collect();
        tiles.sort_by_key(|tile| {
            let (col, row) = tile.at.col_row();
            (tile.terrain == Terrain::Sea, row, col)
        });
        tiles
    }

    pub fn harbours(&self) -> impl Iterator<Item = Harbour> {
        let used = &self.harbours[..self.island.harbour_edges().len()];
        used.iter().map(|&(at, resource)| Harbour {
            at,
            nodes: at.nodes(),
            resource,
        })
    }
}
