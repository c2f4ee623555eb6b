//! Events as sentences.

use super::Scene;
use super::words;
use crate::games::Seat;
use crate::games::catan::event::LapseReason;
use crate::games::catan::{Event, OfferId};

pub fn narrate(scene: &Scene, event: Event) -> String {
    let who = |seat| words::subject(scene, seat);
    let whom = |seat| words::object(scene, seat);
    match event {
        Event::TurnStarted { seat, turn, short } => {
            let kind = if short { "Short turn" } else { "Turn" };
            format!("-- {kind} {turn}: {} --", whom(seat))
        }
        Event::Rolled { seat, dice: [a, b] } => {
            format!("{} rolled {} ({a} + {b}).", who(seat), a + b)
        }
        Event::Produced { seat, cards } => format!("{} got {cards}.", who(seat)),
        Event::Shortage { resource } => format!("The bank is too short of {resource} to pay all."),
        Event::Discarded { seat, cards } => format!("{} discarded {cards}.", who(seat)),
        Event::RobberMoved { seat, to } => {
            let tile = words::tile_words(scene, to);
            format!("{} moved the robber to {tile}.", who(seat))
        }
        Event::Stole {
            seat,
            from,
            resource,
        } => {
            let card = resource.map_or("a card".to_owned(), |resource| format!("1 {resource}"));
            format!("{} stole {card} from {}.", who(seat), whom(from))
        }
        Event::BuiltRoad { seat, at, .. } => {
            let [a, b] = at.tiles().map(|tile| words::tile_words(scene, tile));
            format!("{} built a road between {a} and {b}.", who(seat))
        }
        Event::BuiltSettlement { seat, at, .. } => {
            let place = words::node_words(scene, at);
            format!("{} built a settlement on {place}.", who(seat))
        }
        Event::BuiltCity { seat, at } => {
            let place = words::node_words(scene, at);
            format!("{} built a city on {place}.", who(seat))
        }
        Event::BoughtCard { seat, card } => {
            let kind = card.map(|card| format!(": {card}")).unwrap_or_default();
            format!("{} bought a development card{kind}.", who(seat))
        }
        Event::PlayedCard { seat, card } => format!("{} played {card}.", who(seat)),
        Event::TookPlenty { seat, cards } => format!("{} took {cards} from the bank.", who(seat)),
        Event::Monopolised {
            seat,
            from,
            resource,
            count,
        } => format!("{} took {count} {resource} from {}.", who(seat), whom(from)),
        Event::TradedBank { seat, give, get } => {
            format!("{} traded {give} to the bank for {get}.", who(seat))
        }
        Event::Offered {
            seat,
            offer,
            to,
            give,
            get,
            counters,
        } => {
            let verb = counters.map_or("offered", |_| "countered with");
            let (maker, asked) = (who(seat), words::names(scene, to));
            format!("{maker} {verb} {give} for {get} (offer {offer}, to {asked}).")
        }
        Event::Accepted { seat, offer } if awaits_confirmation(scene, seat, offer) => format!(
            "You accepted offer {offer}. Its maker may still confirm it, withdraw it, or spend the cards."
        ),
        Event::Accepted { seat, offer } => format!("{} accepted offer {offer}.", who(seat)),
        Event::Declined {
            seat,
            offer,
            countered: true,
            ..
        } => format!("{} asked for other terms than offer {offer}.", who(seat)),
        Event::Declined {
            seat,
            offer,
            reason,
            ..
        } => {
            let reason = reason.map(|reason| format!(": \"{}\"", words::decline_reason(reason)));
            format!(
                "{} declined offer {offer}{}.",
                who(seat),
                reason.unwrap_or_default()
            )
        }
        Event::Withdrew { seat, offer } => format!("{} withdrew offer {offer}.", who(seat)),
        Event::Lapsed { offer, why } => format!("Offer {offer} is closed: {}.", lapse_reason(why)),
        Event::Traded {
            seat,
            with,
            give,
            get,
            ..
        } => format!("{} traded {give} to {} for {get}.", who(seat), whom(with)),
        Event::LongestRoad { seat: None, .. } => "Nobody holds Longest Road now.".to_owned(),
        Event::LongestRoad {
            seat: Some(seat),
            length,
        } => format!("{} took Longest Road, with {length} roads.", who(seat)),
        Event::LargestArmy { seat, knights } => {
            format!("{} took Largest Army, with {knights} knights.", who(seat))
        }
        // The table names the winner, who is another player if this seat was given up.
        Event::Won { seat, points } => format!("{} reached {points} points.", who(seat)),
    }
}

fn awaits_confirmation(scene: &Scene, seat: Seat, offer: OfferId) -> bool {
    let is_open = scene.view.offers.iter().any(|open| open.id == offer);
    is_open && scene.terminal.seat == Some(seat)
}

fn lapse_reason(why: LapseReason) -> &'static str {
    match why {
        LapseReason::Declined => "it was declined",
        LapseReason::Countered => "it was countered",
        LapseReason::Replaced => "a new counter-offer replaces it",
        LapseReason::Traded => "its maker made another trade",
        LapseReason::CardPlayed => "a development card was played",
        LapseReason::TurnEnded => "the turn ended",
        LapseReason::GameOver => "the game is over",
    }
}
