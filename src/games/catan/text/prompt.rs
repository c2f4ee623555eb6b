//! What the player holds, and what to type next.

use std::mem::discriminant;

use super::Scene;
use super::confirmation::warning;
use super::label::{command, remark};
use super::words;
use crate::games::catan::{Action, Hand, Offer, Phase, PlayerView, Resource};

const SHORT_TURN: &str = "Your short turn: no roll, and no offers.";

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
    let mut lines = vec![format!("You hold {}.", player.hand?)];
    lines.extend(development_cards(player));
    Some(lines.join("\n"))
}

fn points_and_cards(scene: &Scene, player: &PlayerView) -> Vec<String> {
    let mut lines = Vec::new();
    if scene.view.turn > 0 {
        let (hand, points) = (player.hand.unwrap_or_default(), player.points);
        lines.push(format!("You have {points} points and hold {hand}."));
    }
    lines.extend(development_cards(player));
    lines
}

fn development_cards(player: &PlayerView) -> Option<String> {
    let held = &player.cards.as_ref()?.held;
    (!held.is_empty()).then(|| format!("Your cards: {}.", words::list(held)))
}

fn offer_line(scene: &Scene, player: &PlayerView, offer: &Offer) -> Option<String> {
    let advice = if offer.from == player.seat {
        advice_to_maker(scene, offer)
    } else if offer.waiting.contains(player.seat) {
        advice_to_asked(scene, player, offer)
    } else {
        return None;
    };
    let kind = if offer.from == scene.view.on_turn {
        "Offer"
    } else {
        "Counter-offer"
    };
    let (id, terms) = (offer.id, words::offer_terms(scene, offer));
    Some(format!("{kind} {id}: {terms}.\n  {advice}"))
}

fn advice_to_maker(scene: &Scene, offer: &Offer) -> String {
    let id = offer.id;
    if offer.accepted.is_empty() {
        // A line that changes is printed again, which five answers would do five times.
        let names = match offer.waiting.len() {
            0..=2 => words::names(scene, offer.waiting),
            _ => "answers".to_owned(),
        };
        return format!("Waiting for {names}. `withdraw {id}` takes it back.");
    }
    let names = words::names(scene, offer.accepted);
    let mut confirms = (offer.accepted.iter()).map(|with| Action::Confirm { offer: id, with });
    match confirms.find(|confirm| scene.legal.contains(confirm)) {
        Some(confirm) => {
            let confirm = command(scene, confirm);
            format!("Accepted by {names}. Type `{confirm}` or `withdraw {id}`.")
        }
        None => format!("Accepted by {names}, but the cards are spent. Type `withdraw {id}`."),
    }
}

fn advice_to_asked(scene: &Scene, player: &PlayerView, offer: &Offer) -> String {
    let id = offer.id;
    let offers = scene.view.offers.iter();
    let is_only = offers
        .filter(|open| open.waiting.contains(player.seat))
        .count()
        == 1;
    let [y, n] = if is_only { [" (y)", " (n)"] } else { [""; 2] };
    if scene.legal.contains(&Action::Accept { offer: id }) {
        let counter = Action::Counter {
            offer: id,
            give: offer.get,
            get: offer.give,
        };
        let counter = command(scene, counter);
        format!("`accept {id}`{y}, `decline {id}`{n}, or change `{counter}`")
    } else if player.hand.is_some_and(|hand| hand.covers(offer.get)) {
        format!("The other player no longer has the cards. Type `decline {id}`{n}.")
    } else {
        format!("You cannot pay offer {id}. Type `decline {id}`{n}, or `counter` and other terms.")
    }
}

fn instructions(scene: &Scene, player: &PlayerView) -> Vec<String> {
    let short_turn = scene.view.short_turn.then(|| format!("{SHORT_TURN}\n"));
    let short_turn = short_turn.unwrap_or_default();
    let task = match scene.view.phase {
        Phase::SetupSettlement => "Place a free settlement on a numbered corner.".to_owned(),
        Phase::SetupRoad => "Place a free road on a numbered edge beside it.".to_owned(),
        Phase::Roll => "It is your turn.".to_owned(),
        Phase::Discard => format!("A 7: discard {} cards of your choice.", player.discard),
        Phase::Robber if scene.setup.options.friendly_robber => {
            "Move the robber. It spares players with 2 points or fewer.".to_owned()
        }
        Phase::Robber => "Move the robber, and name whom to rob.".to_owned(),
        Phase::FreeRoads => format!("Place a free road ({} to go).", scene.view.free_roads),
        Phase::Main if words::is_tall(scene) => format!(
            "{short_turn}Road: brick, wood. Settlement: brick, wood, wool, grain.\n\
             City: 2 grain, 3 ore. Development card: wool, grain, ore.\n{}",
            words::harbour_rates(player).unwrap_or_default()
        ),
        Phase::Main if scene.view.short_turn => SHORT_TURN.to_owned(),
        Phase::Main => "See `costs`.".to_owned(),
        Phase::Over => return Vec::new(),
    };
    let examples = examples(scene, player).into_iter();
    if !words::is_tall(scene) {
        let commands = words::list(examples.map(|action| format!("`{}`", command(scene, action))));
        return vec![format!("{task} Type, for example: {commands}")];
    }
    let rows = examples.map(|action| {
        let row = format!("  {:26} {}", command(scene, action), remark(scene, action));
        row.trim_end().to_owned()
    });
    let heading = [task.trim_end().to_owned(), "Type, for example:".to_owned()];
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
