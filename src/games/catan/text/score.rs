//! The answers to `score` and `costs`.

use super::{Scene, options, words};
use crate::games::catan::{Card, Hand, PlayerView};
use crate::games::text::message;

pub fn score(scene: &Scene) -> String {
    let (view, goal) = (scene.view, scene.setup.options.points_to_win);
    let mut lines = vec![message!(scene, "catan-goal", goal)];
    let rules = options::house_rules(&scene.setup.options, scene.language());
    lines.extend(
        (!rules.is_empty())
            .then(|| message!(scene, "catan-house-rules", rules = words::list(&rules))),
    );
    for player in words::players_in_order(scene) {
        let (colour, name) = (
            words::colour(scene, player.seat),
            words::name_or_you(scene, player.seat),
        );
        lines.push(format!("{colour}, {name}: {}.", points(scene, player)));
        lines.push(format!("  {}.", holdings(scene, player)));
    }
    let bank = words::cards(scene.language(), view.bank);
    lines.push(message!(scene, "catan-bank", bank, cards = view.deck));
    lines.join("\n")
}

/// Such as `4 points = 2 settlements (2) + Longest Road (2)`.
pub fn points(scene: &Scene, player: &PlayerView) -> String {
    let held = player.cards.iter().flat_map(|cards| &cards.held);
    let cards = held.filter(|card| **card == Card::VictoryPoint).count();
    let (settlements, cities) = (player.settlements.len(), player.cities.len());
    let award = |holder| 2 * usize::from(holder == Some(player.seat));
    let sources = [
        (
            message!(scene, "catan-settlements", count = settlements),
            settlements,
        ),
        (message!(scene, "catan-cities", count = cities), 2 * cities),
        (
            message!(scene, "catan-longest-road"),
            award(scene.view.longest_road),
        ),
        (
            message!(scene, "catan-largest-army"),
            award(scene.view.largest_army),
        ),
        (message!(scene, "catan-victory-cards", count = cards), cards),
    ];
    let counted = sources.iter().filter(|(_, points)| *points > 0);
    let terms = counted.enumerate().map(|(index, (source, points))| {
        format!(
            " {} {source} ({points})",
            if index == 0 { '=' } else { '+' }
        )
    });
    message!(scene, "catan-points", count = player.points) + &terms.collect::<String>()
}

fn holdings(scene: &Scene, player: &PlayerView) -> String {
    let hand = match player.hand {
        Some(hand) => words::cards(scene.language(), hand),
        None => message!(scene, "catan-resources", count = player.hand_size),
    };
    let (cards, knights, road) = (
        player.card_count,
        words::knights(player),
        player.road_length,
    );
    message!(scene, "catan-holdings", hand, cards, knights, road)
}

pub fn costs(scene: &Scene) -> String {
    let player = words::own_player(scene);
    let pieces = player.map(|player| player.pieces_left);
    let goods = [
        (
            message!(scene, "catan-road"),
            Hand::ROAD,
            pieces.map(|left| left.roads),
        ),
        (
            message!(scene, "catan-settlement"),
            Hand::SETTLEMENT,
            pieces.map(|left| left.settlements),
        ),
        (
            message!(scene, "catan-city"),
            Hand::CITY,
            pieces.map(|left| left.cities),
        ),
        (
            message!(scene, "catan-development-card"),
            Hand::DEVELOPMENT_CARD,
            Some(scene.view.deck),
        ),
    ];
    let rows = goods.map(|(name, cost, left)| {
        let mut row = format!("{name:11} {}", words::cards(scene.language(), cost));
        row.extend(left.map(|left| format!(" ({})", message!(scene, "catan-pieces-left", left))));
        let missing = player.and_then(|player| Some(player.hand?.lacks(cost)));
        let missing = missing.filter(|missing| !missing.is_empty() && *missing != cost);
        let missing = missing.map(|missing| words::cards(scene.language(), missing));
        row.extend(
            missing.map(|missing| format!(". {}", message!(scene, "catan-lacking", missing))),
        );
        row
    });
    let harbours = player.and_then(|player| words::harbour_rates(scene, player));
    let bank = message!(scene, "catan-bank-rate");
    format!(
        "{}\n{bank} {}",
        rows.join("\n"),
        harbours.unwrap_or_default()
    )
}
