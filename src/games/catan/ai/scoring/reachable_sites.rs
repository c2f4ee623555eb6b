//! Where each player could build a settlement, now or after a road or two.

use crate::games::catan::board::Board;
use crate::games::catan::{Catan, NodeSet};
use crate::games::seat::{MAX_SEATS, Seat};

/// Sites are looked for up to two roads away.
pub const DISTANCES: usize = 3;

/// For each seat, the free sites at each distance.
pub struct ReachableSites([[NodeSet; DISTANCES]; MAX_SEATS]);

impl ReachableSites {
    pub fn of(game: &Catan) -> Self {
        let mut reachable = [[NodeSet::EMPTY; DISTANCES]; MAX_SEATS];
        for seat in game.seats.iter() {
            reachable[seat.index()] = sites_by_distance(&game.board, seat);
        }
        Self(reachable)
    }

    pub fn by_distance(&self, seat: Seat) -> [NodeSet; DISTANCES] {
        self.0[seat.index()]
    }

    pub fn reached_by_others(&self, seat: Seat, distance: usize) -> NodeSet {
        let others = (0..MAX_SEATS).filter(|index| *index != seat.index());
        others.fold(NodeSet::EMPTY, |all, index| all | self.0[index][distance])
    }
}

fn sites_by_distance(board: &Board, seat: Seat) -> [NodeSet; DISTANCES] {
    let pieces = board.pieces(seat);
    let here = pieces.road_nodes | pieces.buildings();
    let near = board.road_spots(seat).ends() - here;
    let far = ((near - board.buildings).edges() - board.roads).ends() - near - here;
    let within = |nodes: NodeSet, roads: u8| {
        if pieces.left.roads >= roads {
            nodes & board.open_nodes()
        } else {
            NodeSet::EMPTY
        }
    };
    [within(here, 0), within(near, 1), within(far, 2)]
}
