//! The corners and edges that have a number on the board, and what such a number means alone.

use super::Scene;
use super::words::{self, Labelled};
use crate::games::catan::{Action, EdgeSet, NodeSet, Phase};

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
        let (Some(player), Some(game)) = (words::own_player(scene), words::game(scene)) else {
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
    pub fn builds(&self, scene: &Scene) -> impl Iterator<Item = (usize, Action)> {
        let roads = (self.edges.iter()).map(|at| (at.label(scene), Action::BuildRoad { at }));
        let settlements =
            (self.corners.iter()).map(|at| (at.label(scene), Action::BuildSettlement { at }));
        let cities =
            (self.settlements.iter()).map(|at| (at.label(scene), Action::BuildCity { at }));
        roads.chain(settlements).chain(cities)
    }
}

/// When the game asks for one kind of place, the closed ones count too, so that the player is told
/// why they are closed.
pub fn board_numbers(scene: &Scene) -> Vec<usize> {
    match words::own_phase(scene) {
        Some(Phase::SetupSettlement) => (1..=scene.setup.nodes.len()).collect(),
        Some(Phase::SetupRoad | Phase::FreeRoads) => (1..=scene.setup.edges.len()).collect(),
        Some(Phase::Robber) => (2..=12).collect(),
        _ => Places::of(scene)
            .builds(scene)
            .map(|(label, _)| label)
            .collect(),
    }
}
