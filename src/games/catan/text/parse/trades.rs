//! Parses trades with the bank, and offers.

use super::answers::counter;
use super::{Parsed, cards, invalid, number, player};
use crate::games::catan::text::{Scene, words};
use crate::games::catan::{Action, Hand, Resource};
use crate::games::seat::SeatSet;

const OFFER_EXAMPLE: &str = "offer 2 wood for 1 ore to blue";

pub fn trade_terms(scene: &Scene, words: &[&str], example: &str) -> Parsed<(Hand, Hand)> {
    let is_divider = |word: &&str| matches!(*word, "for" | "->" | ">" | "=" | "get");
    let (give, get) = match words.iter().position(is_divider) {
        Some(divider) => (&words[..divider], &words[divider + 1..]),
        None => match words {
            [_, _] => words.split_at(1),
            [a, _, b, _] if number(a).and(number(b)).is_some() => words.split_at(2),
            _ => {
                return invalid(
                    "Say what you give, then \"for\", then what you get",
                    example,
                );
            }
        },
    };
    Ok((cards(scene, give, example)?, cards(scene, get, example)?))
}

/// One trade for each card wanted. The amount to give may be left out, but must be right if given.
pub fn bank_trade(scene: &Scene, words: &[&str]) -> Parsed {
    const EXAMPLE: &str = "trade ore wood";
    let words: Vec<&str> = (words.iter().copied())
        .filter(|word| !matches!(*word, "with" | "to" | "bank" | "harbour" | "port"))
        .collect();
    let (paid, wanted) = trade_terms(scene, &words, EXAMPLE)?;
    let [(give, count)] = paid.iter().collect::<Vec<_>>()[..] else {
        return invalid("The bank takes one resource at a time", EXAMPLE);
    };
    let rate = words::bank_rate(scene, give);
    let amount_is_left_out = count == 1 && words.first().is_some_and(|w| w.parse() == Ok(give));
    if !amount_is_left_out && usize::from(count) != usize::from(rate) * usize::from(wanted.total())
    {
        if scene.view.short_turn {
            return invalid(format!("The bank asks {rate} {give} a card"), EXAMPLE);
        }
        let problem = format!("The bank asks {rate} {give} a card, but players may ask less");
        let (paid, wanted) = (words::cards_as_typed(paid), words::cards_as_typed(wanted));
        return invalid(problem, &format!("offer {paid} for {wanted}"));
    }
    let trades = wanted.iter().flat_map(|(get, count)| {
        std::iter::repeat_n(Action::TradeBank { give, get }, count.into())
    });
    Ok(trades.collect())
}

/// `trade` is with the bank, unless it names a player.
pub fn trade(scene: &Scene, words: &[&str]) -> Parsed {
    match split_recipients(scene, words) {
        (_, names) if !names.is_empty() && recipients(scene, names).is_ok() => {
            Ok(vec![offer(scene, words)?])
        }
        _ => bank_trade(scene, words),
    }
}

/// `give` is with the bank at exactly the bank's price. Otherwise it asks the players.
pub fn give(scene: &Scene, words: &[&str]) -> Parsed {
    if words.contains(&"bank") {
        return bank_trade(scene, words);
    }
    let is_bank_price = trade_terms(scene, words, OFFER_EXAMPLE).is_ok_and(|(paid, wanted)| {
        let price = |give| usize::from(words::bank_rate(scene, give)) * usize::from(wanted.total());
        matches!(paid.iter().collect::<Vec<_>>()[..], [(give, count)] if price(give) == usize::from(count))
    });
    if is_bank_price && words::own_phase(scene).is_some() {
        bank_trade(scene, words)
    } else {
        Ok(vec![offer(scene, words)?])
    }
}

/// Out of turn, an offer can only be a counter-offer.
pub fn offer(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let (terms, names) = split_recipients(scene, words);
    if words::own_phase(scene).is_none() {
        return counter(scene, &terms);
    }
    let (give, get) = trade_terms(scene, &terms, OFFER_EXAMPLE)?;
    let to = recipients(scene, names)?;
    Ok(Action::Offer { give, get, to })
}

/// The terms, and the players that are named before, inside or after them.
fn split_recipients<'a>(scene: &Scene, words: &'a [&'a str]) -> (Vec<&'a str>, &'a [&'a str]) {
    let is_card = |word: &&str| {
        word.parse::<Resource>().is_ok() || word.starts_with(|first: char| first.is_ascii_digit())
    };
    let marker = words.iter().position(|word| matches!(*word, "to" | "with"));
    match marker {
        Some(marker) if marker > 0 => {
            let rest = &words[marker + 1..];
            let (names, after) = rest.split_at(rest.iter().take_while(|w| **w != "for").count());
            ([&words[..marker], after].concat(), names)
        }
        _ => {
            let rest = &words[usize::from(marker.is_some())..];
            let (names, terms) = rest.split_at(rest.iter().take_while(|w| !is_card(w)).count());
            match recipients(scene, names) {
                Ok(_) => (terms.to_vec(), names),
                Err(_) => (words.to_vec(), &[]),
            }
        }
    }
}

/// `None` is everyone.
fn recipients(scene: &Scene, names: &[&str]) -> Parsed<Option<SeatSet>> {
    if matches!(names, [] | ["all" | "everyone" | "anyone" | "you"]) {
        return Ok(None);
    }
    let seats = player(scene, names, OFFER_EXAMPLE).map(SeatSet::only);
    let each = || {
        names
            .chunks(1)
            .map(|name| player(scene, name, OFFER_EXAMPLE))
    };
    seats.or_else(|_| each().collect()).map(Some)
}
