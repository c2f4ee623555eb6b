//! What the player holds, and what to type next.

use std::mem::discriminant;

use super::Scene;
use super::confirmation::warning;
use super::label::{command, remark};
use super::words;
use crate::games::catan::{Action, Hand, Offer, Phase, PlayerView, Resource};
use crate::games::text::message;

pub fn prompt(scene: &Scene) -> String {
    let Some(player) = words::own_player(scene) else {
        return String::new();
    };
    let mut lines = points_and_cards(scene, player);
    let offers = scene.view.offers.iter();
    lines.extend(offers.filter_map(|offer| offer_line(scene, player, offer)));
    if player.seat == scene.view.on_turn || player.discard > 0 {
        lines.extend(instructions(scene, player));
    }
    lines.join("\n")
}

pub fn hand(scene: &Scene) -> Option<String> {
    let player = words::own_player(scene)?;
    let mut lines = vec![message!(
        scene,
        "catan-hand",
        cards = words::cards(scene.language(), player.hand?)
    )];
    lines.extend(development_cards(scene, player));
    Some(lines.join("\n"))
}

fn points_and_cards(scene: &Scene, player: &PlayerView) -> Vec<String> {
    let mut lines = Vec::new();
    if scene.view.turn > 0 {
        let (hand, points) = (player.hand.unwrap_or_default(), player.points);
        let hand = words::cards(scene.language(), hand);
        lines.push(message!(scene, "catan-points-and-hand", points, hand));
    }
    lines.extend(development_cards(scene, player));
    lines
}

fn development_cards(scene: &Scene, player: &PlayerView) -> Option<String> {
    let held = &player.cards.as_ref()?.held;
    let cards = words::list(held.iter().map(|card| words::card(scene.language(), *card)));
    (!held.is_empty()).then(|| message!(scene, "catan-own-cards", cards))
}

fn offer_line(scene: &Scene, player: &PlayerView, offer: &Offer) -> Option<String> {
    let advice = if offer.from == player.seat {
        advice_to_maker(scene, offer)
    } else if offer.waiting.contains(player.seat) {
        advice_to_asked(scene, player, offer)
    } else {
        return None;
    };
    let is_counter = offer.from != scene.view.on_turn;
    let (id, terms) = (offer.id, words::offer_terms(scene, offer));
    let line = message!(scene, "catan-open-offer", is_counter, id, terms);
    Some(format!("{line}\n  {advice}"))
}

fn advice_to_maker(scene: &Scene, offer: &Offer) -> String {
    let id = offer.id;
    if offer.accepted.is_empty() {
        // A line that changes is printed again, which five answers would do five times.
        if offer.waiting.len() > 2 {
            return message!(scene, "catan-waiting-for-answers", id);
        }
        let names = words::names(scene, offer.waiting);
        return message!(scene, "catan-waiting-for", names, id);
    }
    let names = words::names(scene, offer.accepted);
    let mut confirms = (offer.accepted.iter()).map(|with| Action::Confirm { offer: id, with });
    match confirms.find(|confirm| scene.legal.contains(confirm)) {
        Some(confirm) => {
            let confirm = command(scene, confirm);
            message!(scene, "catan-accepted-by", names, confirm, id)
        }
        None => message!(scene, "catan-accepted-but-spent", names, id),
    }
}

fn advice_to_asked(scene: &Scene, player: &PlayerView, offer: &Offer) -> String {
    let id = offer.id;
    let offers = scene.view.offers.iter();
    let is_only = offers
        .filter(|open| open.waiting.contains(player.seat))
        .count()
        == 1;
    let short = |letter| match is_only {
        true => format!(" ({})", words::typed(scene, letter)),
        false => String::new(),
    };
    let (y, n) = (short("y"), short("n"));
    if scene.legal.contains(&Action::Accept { offer: id }) {
        let counter = Action::Counter {
            offer: id,
            give: offer.get,
            get: offer.give,
        };
        let counter = command(scene, counter);
        message!(scene, "catan-answers", id, y, n, counter)
    } else if player.hand.is_some_and(|hand| hand.covers(offer.get)) {
        message!(scene, "catan-other-cannot-pay", id, n)
    } else {
        message!(scene, "catan-cannot-pay-offer", id, n)
    }
}

fn instructions(scene: &Scene, player: &PlayerView) -> Vec<String> {
    let short_turn = (scene.view.short_turn).then(|| message!(scene, "catan-short-turn"));
    let task = match scene.view.phase {
        Phase::SetupSettlement => message!(scene, "catan-place-settlement"),
        Phase::SetupRoad => message!(scene, "catan-place-road"),
        Phase::Roll => message!(scene, "catan-your-turn"),
        Phase::Discard => message!(scene, "catan-discard", count = player.discard),
        Phase::Robber if scene.setup.options.friendly_robber => {
            message!(scene, "catan-move-friendly-robber")
        }
        Phase::Robber => message!(scene, "catan-move-robber"),
        Phase::FreeRoads => message!(scene, "catan-free-roads", count = scene.view.free_roads),
        Phase::Main if words::is_tall(scene) => {
            let prices = Some(message!(scene, "catan-prices"));
            let lines = [short_turn, prices, words::harbour_rates(scene, player)];
            Vec::from_iter(lines.into_iter().flatten()).join("\n")
        }
        Phase::Main if let Some(short_turn) = short_turn => short_turn,
        Phase::Main => message!(scene, "catan-see-costs"),
        Phase::Over => return Vec::new(),
    };
    let examples = examples(scene, player).into_iter();
    if !words::is_tall(scene) {
        let commands = words::list(examples.map(|action| format!("`{}`", command(scene, action))));
        return vec![message!(scene, "catan-task-and-examples", task, commands)];
    }
    let rows = examples.map(|action| {
        let row = format!("  {:26} {}", command(scene, action), remark(scene, action));
        row.trim_end().to_owned()
    });
    let heading = [
        task.trim_end().to_owned(),
        message!(scene, "catan-examples"),
    ];
    heading.into_iter().chain(rows).collect()
}

/// The most sensible action of each kind, leaving out the answers to offers.
fn examples(scene: &Scene, player: &PlayerView) -> Vec<Action> {
    let is_answer = |action: &Action| {
        use Action::{Accept, Confirm, Decline, Withdraw};
        matches!(
            action,
            Accept { .. } | Decline { .. } | Confirm { .. } | Withdraw { .. }
        )
    };
    let kinds = scene
        .legal
        .chunk_by(|a, b| discriminant(a) == discriminant(b));
    let best = kinds.filter_map(|kind| {
        kind.iter()
            .max_by_key(|a| example_score(scene, player, **a))
    });
    let is_useful = |action: &Action| !is_answer(action) && warning(scene, *action).is_none();
    let mut examples: Vec<Action> = best.copied().filter(is_useful).collect();
    if let Some(offer) = sample_offer(player).filter(|_| scene.view.phase == Phase::Main) {
        examples.insert(examples.len().saturating_sub(1), offer);
    }
    examples
}

fn example_score(scene: &Scene, player: &PlayerView, action: Action) -> i32 {
    let held = |resource| i32::from(player.hand.unwrap_or_default().count(resource));
    match action {
        Action::BuildSettlement { at } | Action::BuildCity { at } => {
            words::node_pips(scene, at).into()
        }
        Action::BuildRoad { at } => {
            let ends = at.nodes().into_iter();
            ends.map(|node| i32::from(words::node_pips(scene, node)))
                .sum()
        }
        Action::TradeBank { give, get } if give == get => i32::MIN,
        Action::TradeBank { give, get } => held(give) - held(get),
        Action::MoveRobber { to, rob } => {
            let victim = rob.and_then(|seat| scene.view.player(seat));
            let harmless = !words::has_building(player, to);
            20 * i32::from(harmless) + victim.map_or(0, |victim| victim.points.into())
        }
        _ => 0,
    }
}

fn sample_offer(player: &PlayerView) -> Option<Action> {
    let hand = player.hand.filter(|_| player.offers_left > 0)?;
    let (most, _) = hand.iter().max_by_key(|(_, count)| *count)?;
    let others = Resource::ALL.into_iter().filter(|other| *other != most);
    Some(Action::Offer {
        give: Hand::one(most),
        get: Hand::one(others.min_by_key(|resource| hand.count(*resource))?),
        to: None,
    })
}
