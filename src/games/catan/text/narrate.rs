//! Events as sentences.

use super::Scene;
use super::words;
use crate::games::Seat;
use crate::games::catan::{Catan, Event, OfferId};
use crate::games::text::{Text, key, message};

pub fn narrate(scene: &Scene, event: Event) -> String {
    let is_own = |seat| words::is_own(scene, seat);
    let name_of = |seat| words::name(scene, seat);
    let subject = subject(event);
    let (you, name) = (
        subject.is_some_and(is_own),
        subject.map(name_of).unwrap_or_default(),
    );
    let hand = |cards| words::cards(scene.language(), cards);
    match event {
        Event::TurnStarted { seat, turn, short } => message!(
            scene,
            "catan-turn",
            short,
            turn,
            name = words::name_or_you(scene, seat)
        ),
        Event::Rolled { dice: [a, b], .. } => {
            message!(scene, "catan-rolled", you, name, sum = a + b, a, b)
        }
        Event::Produced { cards, .. } => {
            message!(scene, "catan-produced", you, name, cards = hand(cards))
        }
        Event::Shortage { resource } => {
            message!(scene, "catan-shortage", resource = resource.name())
        }
        Event::Discarded { cards, .. } => {
            message!(scene, "catan-discarded", you, name, cards = hand(cards))
        }
        Event::RobberMoved { to, .. } => message!(
            scene,
            "catan-robber-moved",
            you,
            name,
            tile = words::tile_words(scene, to)
        ),
        Event::Stole { from, resource, .. } => {
            let (to_you, other) = (is_own(from), name_of(from));
            match resource.map(|resource| resource.name()) {
                Some(resource) => {
                    message!(scene, "catan-stole", you, name, to_you, other, resource)
                }
                None => message!(scene, "catan-stole-card", you, name, to_you, other),
            }
        }
        Event::BuiltRoad { at, .. } => {
            let [a, b] = at.tiles().map(|tile| words::tile_words(scene, tile));
            message!(scene, "catan-built-road", you, name, a, b)
        }
        Event::BuiltSettlement { at, .. } => message!(
            scene,
            "catan-built-settlement",
            you,
            name,
            place = words::node_words(scene, at)
        ),
        Event::BuiltCity { at, .. } => message!(
            scene,
            "catan-built-city",
            you,
            name,
            place = words::node_words(scene, at)
        ),
        Event::BoughtCard { card, .. } => match card {
            Some(card) => message!(scene, "catan-bought", you, name, card = key(&card)),
            None => message!(scene, "catan-bought-unseen", you, name),
        },
        Event::PlayedCard { card, .. } => {
            message!(scene, "catan-played", you, name, card = key(&card))
        }
        Event::TookPlenty { cards, .. } => {
            message!(scene, "catan-took-plenty", you, name, cards = hand(cards))
        }
        Event::Monopolised {
            from,
            resource,
            count,
            ..
        } => {
            let (to_you, other, resource) = (is_own(from), name_of(from), resource.name());
            message!(
                scene,
                "catan-monopolised",
                you,
                name,
                to_you,
                other,
                resource,
                count
            )
        }
        Event::TradedBank { give, get, .. } => message!(
            scene,
            "catan-traded-bank",
            you,
            name,
            give = hand(give),
            get = hand(get)
        ),
        Event::Offered {
            offer,
            to,
            give,
            get,
            counters,
            ..
        } => {
            let (give, get, asked) = (hand(give), hand(get), words::names(scene, to));
            match counters {
                Some(_) => message!(scene, "catan-countered", you, name, give, get, offer, asked),
                None => message!(scene, "catan-offered", you, name, give, get, offer, asked),
            }
        }
        Event::Accepted { seat, offer } if awaits_confirmation(scene, seat, offer) => {
            message!(scene, "catan-accepted-open", offer)
        }
        Event::Accepted { offer, .. } => message!(scene, "catan-accepted", you, name, offer),
        Event::Declined {
            offer,
            countered,
            reason,
            ..
        } => match reason.map(|reason| words::typed(scene, words::decline_reason(reason))) {
            _ if countered => message!(scene, "catan-asked-for-other", you, name, offer),
            Some(reason) => message!(scene, "catan-declined-because", you, name, offer, reason),
            None => message!(scene, "catan-declined", you, name, offer),
        },
        Event::Withdrew { offer, .. } => message!(scene, "catan-withdrew", you, name, offer),
        Event::Lapsed { offer, why } => message!(scene, "catan-lapsed", offer, why = key(&why)),
        Event::Traded {
            with, give, get, ..
        } => {
            let (to_you, other, give, get) = (is_own(with), name_of(with), hand(give), hand(get));
            message!(scene, "catan-traded", you, name, to_you, other, give, get)
        }
        Event::LongestRoad { seat, length } => match seat {
            Some(_) => message!(scene, "catan-took-longest-road", you, name, length),
            None => message!(scene, "catan-no-longest-road"),
        },
        Event::LargestArmy { knights, .. } => {
            message!(scene, "catan-took-largest-army", you, name, knights)
        }
        // The table names the winner, who is another player if this seat was given up.
        Event::Won { points, .. } => message!(scene, "catan-reached", you, name, points),
    }
}

/// The player whom the sentence is about.
fn subject(event: Event) -> Option<Seat> {
    match event {
        Event::Produced { seat, .. }
        | Event::TookPlenty { seat, .. }
        | Event::Monopolised { seat, .. }
        | Event::Traded { seat, .. }
        | Event::LargestArmy { seat, .. }
        | Event::Won { seat, .. } => Some(seat),
        Event::LongestRoad { seat, .. } => seat,
        _ => Catan::mover(&event),
    }
}

fn awaits_confirmation(scene: &Scene, seat: Seat, offer: OfferId) -> bool {
    let is_open = scene.view.offers.iter().any(|open| open.id == offer);
    is_open && scene.terminal.seat == Some(seat)
}
