//! The answers to `score` and `costs`.

use super::{Scene, options, words};
use crate::games::catan::{Card, Hand, PlayerView};

pub fn score(scene: &Scene) -> String {
    let (view, goal) = (scene.view, scene.setup.options.points_to_win);
    let mut lines = vec![format!("{goal} points win.")];
    let rules = options::house_rules(&scene.setup.options);
    lines.extend((!rules.is_empty()).then(|| format!("House rules: {}.", words::list(&rules))));
    for player in words::players_in_order(scene) {
        let (colour, name) = (
            words::colour(player.seat),
            words::object(scene, player.seat),
        );
        lines.push(format!("{colour}, {name}: {}.", points(scene, player)));
        lines.push(format!("  {}.", holdings(player)));
    }
    let deck = words::count(view.deck, "development card");
    lines.push(format!("Bank: {}, {deck}.", view.bank));
    lines.join("\n")
}

/// Such as `4 points = 2 settlements (2) + Longest Road (2)`.
pub fn points(scene: &Scene, player: &PlayerView) -> String {
    let held = player.cards.iter().flat_map(|cards| &cards.held);
    let cards = held.filter(|card| **card == Card::VictoryPoint).count();
    let (settlements, cities) = (player.settlements.len(), player.cities.len());
    let award = |holder| 2 * usize::from(holder == Some(player.seat));
    let sources = [
        (words::count(settlements, "settlement"), settlements),
        (words::count(cities, "city"), 2 * cities),
        ("Longest Road".to_owned(), award(scene.view.longest_road)),
        ("Largest Army".to_owned(), award(scene.view.largest_army)),
        (words::count(cards, "Victory Point card"), cards),
    ];
    let counted = sources.iter().filter(|(_, points)| *points > 0);
    let terms = counted.enumerate().map(|(index, (source, points))| {
        format!(
            " {} {source} ({points})",
            if index == 0 { '=' } else { '+' }
        )
    });
    words::count(player.points, "point") + &terms.collect::<String>()
}

fn holdings(player: &PlayerView) -> String {
    let hand = match player.hand {
        Some(hand) => hand.to_string(),
        None => words::count(player.hand_size, "resource"),
    };
    format!(
        "Holds {hand} and {}; {} played; road of {}",
        words::count(player.card_count, "development card"),
        words::count(words::knights(player), "knight"),
        player.road_length
    )
}

pub fn costs(scene: &Scene) -> String {
    let player = words::own_player(scene);
    let pieces = player.map(|player| player.pieces_left);
    let goods = [
        ("Road", Hand::ROAD, pieces.map(|left| left.roads)),
        (
            "Settlement",
            Hand::SETTLEMENT,
            pieces.map(|left| left.settlements),
        ),
        ("City", Hand::CITY, pieces.map(|left| left.cities)),
        ("Card", Hand::DEVELOPMENT_CARD, Some(scene.view.deck)),
    ];
    let rows = goods.map(|(name, cost, left)| {
        let mut row = format!("{name:11} {cost}");
        row.extend(left.map(|left| format!(" ({left} left)")));
        let missing = player.and_then(|player| Some(player.hand?.lacks(cost)));
        let missing = missing.filter(|missing| !missing.is_empty() && *missing != cost);
        row.extend(missing.map(|missing| format!(". You lack {missing}")));
        row
    });
    let harbours = player.and_then(words::harbour_rates).unwrap_or_default();
    format!("{}\nThe bank trades at 4:1. {harbours}", rows.join("\n"))
}
