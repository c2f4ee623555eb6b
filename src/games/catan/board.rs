//! The pieces on the island: where they stand, and where more may go.

use super::geometry::{Edge, LAND_TILES, Node, Tile};
use super::island::Island;
use super::road_length::RoadWalker;
use super::sets::{EdgeSet, NodeSet};
use super::view::Pieces;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

/// One player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerPieces {
    pub roads: EdgeSet,
    pub settlements: NodeSet,
    pub cities: NodeSet,
    /// The ends of the roads.
    pub road_nodes: NodeSet,
    /// The edges that a road could connect to, whether taken or not.
    frontier: EdgeSet,
    pub left: Pieces,
    pub road_length: u8,
}

impl PlayerPieces {
    pub const SUPPLY: Pieces = Pieces {
        roads: 15,
        settlements: 5,
        cities: 4,
    };

    const EMPTY: Self = Self {
        roads: EdgeSet::EMPTY,
        settlements: NodeSet::EMPTY,
        cities: NodeSet::EMPTY,
        road_nodes: NodeSet::EMPTY,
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
    players: [PlayerPieces; MAX_SEATS],
    pub roads: EdgeSet,
    pub buildings: NodeSet,
    /// The buildings and their neighbours.
    blocked_nodes: NodeSet,
    /// How many cards each seat gets when a tile produces.
    payouts: [[u8; MAX_SEATS]; LAND_TILES],
    /// Those whose payout is not 0. Listing the robber's moves asks this of every tile.
    owners: [SeatSet; LAND_TILES],
    island: Island,
    roads_cross: bool,
}

/// One player's pieces as unchecked lists.
pub struct PieceLists<'a> {
    pub seat: Seat,
    pub roads: &'a [Edge],
    pub settlements: &'a [Node],
    pub cities: &'a [Node],
}

impl Board {
    pub fn new(island: Island, roads_cross: bool) -> Self {
        Self {
            players: [PlayerPieces::EMPTY; MAX_SEATS],
            roads: EdgeSet::EMPTY,
            buildings: NodeSet::EMPTY,
            blocked_nodes: NodeSet::EMPTY,
            payouts: [[0; MAX_SEATS]; LAND_TILES],
            owners: [SeatSet::EMPTY; LAND_TILES],
            island,
            roads_cross,
        }
    }

    /// Adds pieces, unless they are off the island, overlap, break the distance rule or exceed the supply.
    pub fn place(&mut self, lists: &PieceLists) -> Result<(), String> {
        let (seat, left) = (lists.seat, self.pieces(lists.seat).left);
        if lists.roads.len() > usize::from(left.roads)
            || lists.settlements.len() > usize::from(left.settlements)
            || lists.cities.len() > usize::from(left.cities)
        {
            return Err(format!(
                "player {seat} has too many pieces: there are 15 roads, 5 settlements and 4 cities"
            ));
        }
        for &node in lists.cities.iter().chain(lists.settlements) {
            let on_island = self.island.check_node(node);
            on_island.map_err(|refusal| format!("the building on {node}: {refusal}"))?;
            if self.blocked_nodes.contains(node) {
                return Err(format!("the building on {node} is on or beside another"));
            }
            self.build_settlement(seat, node);
            if lists.cities.contains(&node) {
                self.build_city(seat, node);
            }
        }
        for &edge in lists.roads {
            let on_island = self.island.check_edge(edge);
            on_island.map_err(|refusal| format!("the road on {edge}: {refusal}"))?;
            if self.roads.contains(edge) {
                return Err(format!("there are two roads on {edge}"));
            }
            self.build_road(seat, edge);
        }
        Ok(())
    }

    pub fn pieces(&self, seat: Seat) -> &PlayerPieces {
        &self.players[seat.index()]
    }

    /// The cards that each seat gets when `tile`, which must be land, produces.
    pub fn payouts(&self, tile: Tile) -> [u8; MAX_SEATS] {
        self.payouts[tile.index()]
    }

    /// Those with a building on `tile`, which must be land.
    pub fn owners(&self, tile: Tile) -> SeatSet {
        self.owners[tile.index()]
    }

    /// The nodes that the distance rule leaves free.
    pub fn open_nodes(&self) -> NodeSet {
        self.island.nodes() - self.blocked_nodes
    }

    pub fn road_spots(&self, seat: Seat) -> EdgeSet {
        self.pieces(seat).frontier - self.roads
    }

    pub fn settlement_spots(&self, seat: Seat) -> NodeSet {
        self.pieces(seat).road_nodes - self.blocked_nodes
    }

    /// The nodes that the roads of `seat` cannot pass.
    pub fn barriers(&self, seat: Seat) -> NodeSet {
        if self.roads_cross {
            NodeSet::EMPTY
        } else {
            self.buildings - self.pieces(seat).buildings()
        }
    }

    pub fn build_road(&mut self, seat: Seat, edge: Edge) {
        let barriers = self.barriers(seat);
        let pieces = &mut self.players[seat.index()];
        let road_walker = RoadWalker { barriers };
        let through = road_walker.longest_through(edge, pieces.roads);
        pieces.road_length = pieces.road_length.max(through);
        pieces.roads = pieces.roads.with(edge);
        pieces.road_nodes |= edge.ends();
        pieces.frontier |= (edge.ends() - barriers).edges() & self.island.edges();
        pieces.left.roads -= 1;
        self.roads = self.roads.with(edge);
    }

    pub fn build_settlement(&mut self, seat: Seat, node: Node) {
        let pieces = &mut self.players[seat.index()];
        pieces.settlements = pieces.settlements.with(node);
        pieces.frontier |= node.edges() & self.island.edges();
        pieces.left.settlements -= 1;
        self.buildings = self.buildings.with(node);
        self.blocked_nodes |= node.neighbours().with(node);
        self.add_payouts(seat, node);
        for other in (0..MAX_SEATS).map(Seat::new) {
            if other != seat && self.pieces(other).road_nodes.contains(node) {
                self.recompute_roads(other);
            }
        }
    }

    pub fn build_city(&mut self, seat: Seat, node: Node) {
        let pieces = &mut self.players[seat.index()];
        pieces.settlements = pieces.settlements.without(node);
        pieces.cities = pieces.cities.with(node);
        pieces.left.settlements += 1;
        pieces.left.cities -= 1;
        self.add_payouts(seat, node);
    }

    fn add_payouts(&mut self, seat: Seat, node: Node) {
        for tile in node.tiles() {
            if self.island.is_land(tile) {
                self.payouts[tile.index()][seat.index()] += 1;
                self.owners[tile.index()] = self.owners(tile).with(seat);
            }
        }
    }

    /// Recomputes the frontier and the road length of `seat`, after a settlement cut its roads.
    fn recompute_roads(&mut self, seat: Seat) {
        let barriers = self.barriers(seat);
        let pieces = &mut self.players[seat.index()];
        let reached = (pieces.road_nodes - barriers) | pieces.buildings();
        pieces.frontier = reached.edges() & self.island.edges();
        let road_walker = RoadWalker { barriers };
        let starts = pieces.road_nodes.iter();
        let lengths = starts.map(|start| road_walker.longest_leaving(start, pieces.roads));
        pieces.road_length = lengths.max().unwrap_or(0);
    }
}
