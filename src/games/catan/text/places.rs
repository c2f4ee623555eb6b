//! The corners and edges that have a number on the board, and what such a number means alone.

use super::Scene;
use super::words::{self, Labelled};
use crate::games::catan::geometry::{EDGES, NODES};
use crate::games::catan::{Action, Catan, EdgeSet, NodeSet, Phase};
use crate::games::chance::NoChance;

/// Where the player could build if they had the cards.
#[derive(Default)]
pub struct Places {
    pub corners: NodeSet,
    pub edges: EdgeSet,
    /// The player's own, which may become cities.
    pub settlements: NodeSet,
}

impl Places {
    pub fn of(scene: &Scene) -> Self {
        let mut places = Self::default();
        let game = Catan::from_view(scene.setup, scene.view, &mut NoChance);
        let (Some(player), Ok(game)) = (words::own_player(scene), game) else {
            return places;
        };
        let is_on_turn = player.seat == game.on_turn;
        match game.phase {
            Phase::Over => {}
            Phase::Robber if is_on_turn => {}
            Phase::SetupRoad | Phase::FreeRoads if is_on_turn => places.edges = game.open_roads(),
            Phase::SetupSettlement | Phase::SetupRoad => places.corners = game.board.open_nodes(),
            _ => {
                places.corners = game.settlement_spots(player.seat);
                places.edges = game.road_spots(player.seat);
                places.settlements = player.settlements.iter().copied().collect();
            }
        }
        places
    }

    /// What could be built at each place, with the place's number.
    pub fn builds(&self) -> impl Iterator<Item = (usize, Action)> {
        let roads = (self.edges.iter()).map(|at| (at.label(), Action::BuildRoad { at }));
        let settlements =
            (self.corners.iter()).map(|at| (at.label(), Action::BuildSettlement { at }));
        let cities = (self.settlements.iter()).map(|at| (at.label(), Action::BuildCity { at }));
        roads.chain(settlements).chain(cities)
    }
}

/// When the game asks for one kind of place, the closed ones count too, so that the player is told
/// why they are closed.
pub fn board_numbers(scene: &Scene) -> Vec<usize> {
    match words::own_phase(scene) {
        Some(Phase::SetupSettlement) => (1..=NODES).collect(),
        Some(Phase::SetupRoad | Phase::FreeRoads) => (1..=EDGES).collect(),
        Some(Phase::Robber) => (2..=12).collect(),
        _ => Places::of(scene).builds().map(|(label, _)| label).collect(),
    }
}
