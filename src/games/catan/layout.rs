//! Deals the terrain and the numbers. No deal is thrown away: each piece takes one draw.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::geometry::{LAND_TILES, Tile};
use super::island::Island;
use super::map::pips;
use super::sets::TileSet;
use super::view::Terrain;
use crate::games::chance::Chance;

/// How the terrain and the numbers are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "CatanLayout")]
pub enum Layout {
    /// At random, but with no 6 or 8 beside another.
    #[default]
    Random,
    /// Also with equal numbers apart, no three tiles of one terrain joined, and no node over 12 pips.
    Balanced,
}

/// What lies on each tile. It is `None` where nothing does.
pub type Placed<T> = [Option<T>; LAND_TILES];

const MAX_BALANCED_PIPS: u8 = 12;

impl Layout {
    pub(super) fn deal_terrain(self, island: Island, chance: &mut impl Chance) -> Placed<Terrain> {
        use Terrain::{Brick, Desert, Grain, Ore, Wood, Wool};
        let counts = match island {
            Island::Standard => [3, 4, 4, 4, 3, 1],
            Island::Large => [5, 6, 6, 6, 5, 2],
        };
        let kinds = [Brick, Wood, Wool, Grain, Ore, Desert].into_iter();
        let mut pieces = repeated(kinds.zip(counts));
        let mut deal = Deal::onto(island.land());
        match self {
            Self::Random => deal.shuffle(&mut pieces, chance),
            Self::Balanced => deal.spread(&pieces, joins_no_three, chance),
        }
        deal.placed
    }

    /// The sixes and eights come first, while there is room to keep them apart.
    pub(super) fn deal_numbers(
        self,
        island: Island,
        producing: TileSet,
        chance: &mut impl Chance,
    ) -> Placed<u8> {
        let usual = match island {
            Island::Standard => 2,
            Island::Large => 3,
        };
        let tokens = |numbers: &[u8]| {
            let count = |number| usual - usize::from(pips(number) == 1);
            repeated(numbers.iter().map(|number| (*number, count(*number))))
        };
        let mut deal = Deal::onto(producing);
        match self {
            Self::Random => {
                deal.spread(&tokens(&[6, 8]), keeps_reds_apart, chance);
                deal.shuffle(&mut tokens(&[2, 3, 4, 5, 9, 10, 11, 12]), chance);
            }
            Self::Balanced => {
                let pieces = tokens(&[6, 8, 5, 9, 4, 10, 3, 11, 2, 12]);
                deal.spread(&pieces, is_balanced, chance);
            }
        }
        deal.placed
    }
}

type Pieces<T> = arrayvec::ArrayVec<T, LAND_TILES>;

fn repeated<T: Copy>(counts: impl Iterator<Item = (T, usize)>) -> Pieces<T> {
    let pieces = counts.flat_map(|(piece, count)| std::iter::repeat_n(piece, count));
    pieces.collect()
}

/// Whether a piece may go on a free tile, given those that lie already.
trait Rule<T>: Fn(&Placed<T>, T, Tile) -> bool + Copy {}

impl<T, F: Fn(&Placed<T>, T, Tile) -> bool + Copy> Rule<T> for F {}

fn beside<T: Copy>(placed: &Placed<T>, tile: Tile) -> impl Iterator<Item = (Tile, T)> {
    let neighbours = tile.neighbours().iter();
    neighbours.filter_map(|other| Some((other, (*placed.get(other.index())?)?)))
}

fn joins_no_three(placed: &Placed<Terrain>, terrain: Terrain, tile: Tile) -> bool {
    let alike = |tile| beside(placed, tile).filter(move |(_, other)| *other == terrain);
    let joined = alike(tile).map(|(other, _)| 1 + alike(other).count());
    joined.sum::<usize>() <= 1
}

fn keeps_reds_apart(placed: &Placed<u8>, number: u8, tile: Tile) -> bool {
    pips(number) < 5 || beside(placed, tile).all(|(_, other)| pips(other) < 5)
}

fn is_balanced(placed: &Placed<u8>, number: u8, tile: Tile) -> bool {
    let pips_on = |tile: Tile| placed.get(tile.index()).copied().flatten().map_or(0, pips);
    keeps_reds_apart(placed, number, tile)
        && beside(placed, tile).all(|(_, other)| other != number)
        && tile.nodes().iter().all(|node| {
            let others: u8 = node.tiles().into_iter().map(pips_on).sum();
            others + pips(number) <= MAX_BALANCED_PIPS
        })
}

#[derive(Clone, Copy)]
struct Deal<T> {
    placed: Placed<T>,
    free: TileSet,
}

impl<T: Copy + PartialEq> Deal<T> {
    fn onto(free: TileSet) -> Self {
        let placed = [None; LAND_TILES];
        Self { placed, free }
    }

    fn with(mut self, piece: T, tile: Tile) -> Self {
        self.placed[tile.index()] = Some(piece);
        self.free = self.free.without(tile);
        self
    }

    /// Fills the free tiles in reading order.
    fn shuffle(&mut self, pieces: &mut [T], chance: &mut impl Chance) {
        chance.shuffle(pieces);
        for (tile, piece) in self.free.iter().zip(pieces) {
            *self = self.with(*piece, tile);
        }
    }

    /// Draws for each piece one of the tiles that `rule` allows. If the later pieces would then
    /// have no room, it goes to the next such tile that leaves them room.
    fn spread(&mut self, pieces: &[T], rule: impl Rule<T>, chance: &mut impl Chance) {
        for (index, &piece) in pieces.iter().enumerate() {
            let is_allowed = |tile: &Tile| rule(&self.placed, piece, *tile);
            let allowed: TileSet = self.free.iter().filter(is_allowed).collect();
            let drawn = chance.below(allowed.len() as u8);
            let tiles = allowed.iter().skip(drawn.into()).chain(allowed.iter());
            *self = tiles
                .map(|tile| self.with(piece, tile))
                .find(|next| next.has_room(&pieces[index + 1..], next.free, rule))
                .expect("the piece before left room, and an empty island has room");
        }
    }

    /// Whether all `pieces` can be placed, the first of them on one of `tiles`.
    fn has_room(&self, pieces: &[T], mut tiles: TileSet, rule: impl Rule<T>) -> bool {
        let Some((&piece, rest)) = pieces.split_first() else {
            return true;
        };
        let alike = rest.iter().take_while(|other| **other == piece).count();
        tiles.iter().any(|tile| {
            // Equal pieces go in reading order, so that each arrangement is tried only once.
            tiles = tiles.without(tile);
            tiles.len() >= alike && rule(&self.placed, piece, tile) && {
                let next = self.with(piece, tile);
                next.has_room(rest, if alike > 0 { tiles } else { next.free }, rule)
            }
        })
    }
}
