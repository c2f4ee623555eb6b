//! Legal moves that only lose cards.

use super::places::Places;
use super::{Scene, words};
use crate::games::catan::Action;

pub fn warning(scene: &Scene, action: Action) -> Option<String> {
    match action {
        _ if !scene.legal.contains(&action) => None,
        Action::PlayRoadBuilding {} => free_roads_problem(scene)
            .map(|problem| format!("Road Building would be spent for nothing: {problem}.")),
        Action::TradeBank { give, get } if give == get => Some(format!(
            "The bank would take several {give}, and give only 1 {get} back."
        )),
        _ => None,
    }
}

/// Why Road Building would place no road.
pub fn free_roads_problem(scene: &Scene) -> Option<&'static str> {
    if words::own_player(scene)?.pieces_left.roads == 0 {
        Some("you have no road left")
    } else if Places::of(scene).edges.is_empty() {
        Some("you have no place for a road")
    } else {
        None
    }
}
