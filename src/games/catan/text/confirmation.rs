//! Legal moves that only lose cards.

use super::places::Places;
use super::{Scene, words};
use crate::games::catan::Action;
use crate::games::text::message;

pub fn warning(scene: &Scene, action: Action) -> Option<String> {
    match action {
        _ if !scene.legal.contains(&action) => None,
        Action::PlayRoadBuilding {} => free_roads_problem(scene)
            .map(|problem| message!(scene, "catan-road-building-wasted", problem)),
        Action::TradeBank { give, get } if give == get => Some(message!(
            scene,
            "catan-trade-wasted",
            resource = give.name()
        )),
        _ => None,
    }
}

/// Why Road Building would place no road.
pub fn free_roads_problem(scene: &Scene) -> Option<String> {
    if words::own_player(scene)?.pieces_left.roads == 0 {
        Some(message!(scene, "catan-no-road-left"))
    } else if Places::of(scene).edges.is_empty() {
        Some(message!(scene, "catan-no-road-place"))
    } else {
        None
    }
}
