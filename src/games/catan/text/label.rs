//! Actions as commands, with remarks that help to choose.

use super::Scene;
use super::confirmation::free_roads_problem;
use super::words::{self, Labelled, cards_as_typed, english_colour as colour};
use crate::games::catan::{Action, Edge, Hand, Node, Tile};
use crate::games::seat::Seat;
use crate::games::text::{Language, fit_name, message};

pub fn command(scene: &Scene, action: Action) -> String {
    words::typed(scene, &english_command(scene, action))
}

fn english_command(scene: &Scene, action: Action) -> String {
    let tile = |at| words::tile_in(Language::ENGLISH, scene, at);
    match action {
        Action::Roll {} => "roll".to_owned(),
        Action::BuildRoad { at } => format!("build road {}", at.label(scene)),
        Action::BuildSettlement { at } => format!("build settlement {}", at.label(scene)),
        Action::BuildCity { at } => format!("build city {}", at.label(scene)),
        Action::BuyCard {} => "buy card".to_owned(),
        Action::Discard { cards } => format!("discard {}", cards_as_typed(cards)),
        Action::MoveRobber { to, rob: None } => format!("robber {}", tile(to)),
        Action::MoveRobber { to, rob: Some(rob) } => {
            format!("robber {} {}", tile(to), colour(rob))
        }
        Action::PlayKnight {} => "knight".to_owned(),
        Action::PlayRoadBuilding {} => "road building".to_owned(),
        Action::PlayYearOfPlenty { take } => format!("plenty {}", cards_as_typed(take)),
        Action::PlayMonopoly { resource } => format!("monopoly {resource}"),
        Action::TradeBank { give, get } => format!("trade {give} {get}"),
        Action::Offer { give, get, to } => {
            let to = to.map(|seats| format!(" to {}", words::list(seats.iter().map(colour))));
            let to = to.unwrap_or_default();
            format!(
                "offer {} for {}{to}",
                cards_as_typed(give),
                cards_as_typed(get)
            )
        }
        Action::Accept { offer } => format!("accept {offer}"),
        Action::Decline { offer, reason } => match reason {
            Some(reason) => format!("decline {offer} {}", words::decline_reason(reason)),
            None => format!("decline {offer}"),
        },
        Action::Counter { offer, give, get } => {
            format!(
                "counter #{offer} {} for {}",
                cards_as_typed(give),
                cards_as_typed(get)
            )
        }
        Action::Confirm { offer, with } => format!("confirm {offer} {}", colour(with)),
        Action::Withdraw { offer } => format!("withdraw {offer}"),
        Action::EndTurn {} => "end".to_owned(),
    }
}

pub fn remark(scene: &Scene, action: Action) -> String {
    match action {
        Action::BuildRoad { at } => road_remark(scene, at),
        Action::BuildSettlement { at } | Action::BuildCity { at } => words::node_words(scene, at),
        Action::BuyCard {} => message!(
            scene,
            "catan-remark-costs",
            cost = words::cards(scene.language(), Hand::DEVELOPMENT_CARD)
        ),
        Action::MoveRobber { to, rob } => robber_remark(scene, to, rob),
        Action::PlayKnight {} => message!(scene, "catan-remark-knight"),
        Action::PlayRoadBuilding {} => match free_roads_problem(scene) {
            Some(problem) => problem,
            None => message!(scene, "catan-remark-roads"),
        },
        Action::PlayYearOfPlenty { .. } => message!(scene, "catan-remark-plenty"),
        Action::PlayMonopoly { resource } => {
            message!(scene, "catan-remark-monopoly", resource = resource.name())
        }
        Action::TradeBank { give, get } => {
            let rate = words::bank_rate(scene, give);
            let [give, get] = [give, get].map(|kind| words::resource(scene.language(), kind));
            message!(scene, "catan-remark-trade", rate, give, get)
        }
        Action::Accept { offer } | Action::Confirm { offer, .. } => {
            let open = scene.view.offers.iter().find(|open| open.id == offer);
            open.map(|open| words::offer_terms(scene, open))
                .unwrap_or_default()
        }
        _ => String::new(),
    }
}

fn road_remark(scene: &Scene, at: Edge) -> String {
    let is_reached = |node: &Node| {
        words::own_player(scene).is_some_and(|player| {
            player.settlements.contains(node)
                || player.roads.iter().any(|road| road.ends().contains(*node))
        })
    };
    match at.nodes().into_iter().find(|node| !is_reached(node)) {
        Some(tip) => message!(
            scene,
            "catan-remark-towards",
            place = words::node_words(scene, tip)
        ),
        None => message!(scene, "catan-remark-joins"),
    }
}

fn robber_remark(scene: &Scene, to: Tile, rob: Option<Seat>) -> String {
    let is_own = words::own_player(scene).is_some_and(|player| words::has_building(player, to));
    let parts = [
        rob.map(|victim| {
            message!(
                scene,
                "catan-remark-robs",
                name = fit_name(&words::name(scene, victim), 16).trim_end()
            )
        }),
        is_own.then(|| message!(scene, "catan-remark-blocks")),
    ];
    words::list(parts.into_iter().flatten())
}
