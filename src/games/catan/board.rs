//! The pieces on the island: where they stand, where more may go, and how long the roads are.

use super::geometry::{Edge, LAND_TILES, Node, Tile};
use super::sets::{EdgeSet, NodeSet};
use super::view::Pieces;
use crate::games::seat::{MAX_SEATS, Seat};

/// One player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estate {
    pub roads: EdgeSet,
    pub settlements: NodeSet,
    pub cities: NodeSet,
    /// The ends of the roads.
    pub reach: NodeSet,
    /// The edges that a road could connect to, whether taken or not.
    frontier: EdgeSet,
    pub left: Pieces,
    pub road_length: u8,
}

impl Estate {
    pub const SUPPLY: Pieces = Pieces {
        roads: 15,
        settlements: 5,
        cities: 4,
    };

    const EMPTY: Self = Self {
        roads: EdgeSet::EMPTY,
        settlements: NodeSet::EMPTY,
        cities: NodeSet::EMPTY,
        reach: NodeSet::EMPTY,
        frontier: EdgeSet::EMPTY,
        left: Self::SUPPLY,
        road_length: 0,
    };

    pub fn buildings(&self) -> NodeSet {
        self.settlements | self.cities
    }

    pub fn points(&self) -> u8 {
        (Self::SUPPLY.settlements - self.left.settlements)
            + 2 * (Self::SUPPLY.cities - self.left.cities)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    estates: [Estate; MAX_SEATS],
    pub roads: EdgeSet,
    pub buildings: NodeSet,
    /// The buildings and their neighbours.
    crowded: NodeSet,
    /// How many cards each seat gets when a tile produces.
    stakes: [[u8; MAX_SEATS]; LAND_TILES],
    roads_cross: bool,
}

/// One player's pieces as lists, which may break any rule.
pub struct Placement<'a> {
    pub seat: Seat,
    pub roads: &'a [Edge],
    pub settlements: &'a [Node],
    pub cities: &'a [Node],
}

impl Board {
    pub fn new(roads_cross: bool) -> Self {
        Self {
            estates: [Estate::EMPTY; MAX_SEATS],
            roads: EdgeSet::EMPTY,
            buildings: NodeSet::EMPTY,
            crowded: NodeSet::EMPTY,
            stakes: [[0; MAX_SEATS]; LAND_TILES],
            roads_cross,
        }
    }

    /// Adds pieces, unless they overlap, crowd each other or exceed the supply.
    pub fn place(&mut self, pieces: &Placement) -> Result<(), String> {
        let (seat, left) = (pieces.seat, self.estate(pieces.seat).left);
        if pieces.roads.len() > usize::from(left.roads)
            || pieces.settlements.len() > usize::from(left.settlements)
            || pieces.cities.len() > usize::from(left.cities)
        {
            return Err(format!(
                "player {seat} has too many pieces: there are 15 roads, 5 settlements and 4 cities"
            ));
        }
        for &node in pieces.cities.iter().chain(pieces.settlements) {
            if self.crowded.contains(node) {
                return Err(format!("the building on {node} is on or beside another"));
            }
            self.build_settlement(seat, node);
            if pieces.cities.contains(&node) {
                self.build_city(seat, node);
            }
        }
        for &edge in pieces.roads {
            if self.roads.contains(edge) {
                return Err(format!("there are two roads on {edge}"));
            }
            self.build_road(seat, edge);
        }
        Ok(())
    }

    pub fn estate(&self, seat: Seat) -> &Estate {
        &self.estates[seat.index()]
    }

    /// `tile` must be land.
    pub fn stakes(&self, tile: Tile) -> [u8; MAX_SEATS] {
        self.stakes[tile.index()]
    }

    /// The nodes that the distance rule leaves free.
    pub fn open_nodes(&self) -> NodeSet {
        NodeSet::ALL - self.crowded
    }

    pub fn road_spots(&self, seat: Seat) -> EdgeSet {
        self.estate(seat).frontier - self.roads
    }

    pub fn settlement_spots(&self, seat: Seat) -> NodeSet {
        self.estate(seat).reach - self.crowded
    }

    /// The nodes that the roads of `seat` cannot pass.
    pub fn barriers(&self, seat: Seat) -> NodeSet {
        if self.roads_cross {
            NodeSet::EMPTY
        } else {
            self.buildings - self.estate(seat).buildings()
        }
    }

    pub fn build_road(&mut self, seat: Seat, edge: Edge) {
        let barriers = self.barriers(seat);
        let estate = &mut self.estates[seat.index()];
        let trails = Trails { barriers };
        let through = trails.longest_through(edge, estate.roads);
        estate.road_length = estate.road_length.max(through);
        estate.roads = estate.roads.with(edge);
        estate.reach |= edge.ends();
        estate.frontier |= (edge.ends() - barriers).edges();
        estate.left.roads -= 1;
        self.roads = self.roads.with(edge);
    }

    pub fn build_settlement(&mut self, seat: Seat, node: Node) {
        let estate = &mut self.estates[seat.index()];
        estate.settlements = estate.settlements.with(node);
        estate.frontier |= node.edges();
        estate.left.settlements -= 1;
        self.buildings = self.buildings.with(node);
        self.crowded |= node.neighbours().with(node);
        self.raise_stakes(seat, node);
        for other in (0..MAX_SEATS).map(Seat::new) {
            if other != seat && self.estate(other).reach.contains(node) {
                self.resurvey(other);
            }
        }
    }

    pub fn build_city(&mut self, seat: Seat, node: Node) {
        let estate = &mut self.estates[seat.index()];
        estate.settlements = estate.settlements.without(node);
        estate.cities = estate.cities.with(node);
        estate.left.settlements += 1;
        estate.left.cities -= 1;
        self.raise_stakes(seat, node);
    }

    fn raise_stakes(&mut self, seat: Seat, node: Node) {
        for tile in node.tiles() {
            if let Some(stakes) = self.stakes.get_mut(tile.index()) {
                stakes[seat.index()] += 1;
            }
        }
    }

    /// Starts afresh after another player has settled on the roads of `seat`.
    fn resurvey(&mut self, seat: Seat) {
        let barriers = self.barriers(seat);
        let estate = &mut self.estates[seat.index()];
        estate.frontier = ((estate.reach - barriers) | estate.buildings()).edges();
        let trails = Trails { barriers };
        let starts = estate.reach.iter();
        let lengths = starts.map(|start| trails.longest_leaving(start, estate.roads));
        estate.road_length = lengths.max().unwrap_or(0);
    }
}

/// Measures walks that use no road twice. They may begin and end at a barrier, but not pass one.
#[derive(Clone, Copy)]
struct Trails {
    barriers: NodeSet,
}

impl Trails {
    fn longest_leaving(self, node: Node, unused: EdgeSet) -> u8 {
        let mut longest = 0;
        for edge in (node.edges() & unused).iter() {
            let onward = self.longest_passing(edge.other_end(node), unused.without(edge));
            longest = longest.max(1 + onward);
        }
        longest
    }

    fn longest_passing(self, node: Node, unused: EdgeSet) -> u8 {
        if self.barriers.contains(node) {
            0
        } else {
            self.longest_leaving(node, unused)
        }
    }

    /// A new road can only lengthen the walks that use it.
    fn longest_through(self, edge: Edge, others: EdgeSet) -> u8 {
        let [head, tail] = edge.nodes();
        1 + if head.edges().intersects(others) && tail.edges().intersects(others) {
            self.longest_both_ways(head, tail, others)
        } else {
            self.longest_passing(head, others) + self.longest_passing(tail, others)
        }
    }

    fn longest_both_ways(self, head: Node, tail: Node, unused: EdgeSet) -> u8 {
        let mut longest = self.longest_passing(tail, unused);
        if !self.barriers.contains(head) {
            for edge in (head.edges() & unused).iter() {
                let rest = self.longest_both_ways(edge.other_end(head), tail, unused.without(edge));
                longest = longest.max(1 + rest);
            }
        }
        longest
    }
}
