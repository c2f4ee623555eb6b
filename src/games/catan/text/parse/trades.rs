//! Parses trades with the bank, and offers.

use super::answers::{confirm, counter};
use super::{Parsed, cards, invalid, number, player};
use crate::games::catan::text::{Scene, words};
use crate::games::catan::{Action, Hand, Resource};
use crate::games::seat::SeatSet;
use crate::games::text::message;

const OFFER_EXAMPLE: &str = "offer 2 wood for 1 ore to blue";

pub fn trade_terms(scene: &Scene, words: &[&str], example: &str) -> Parsed<(Hand, Hand)> {
    let is_divider = |word: &&str| matches!(*word, "for" | "->" | ">" | "=" | "get");
    let (give, get) = match words.iter().position(is_divider) {
        Some(divider) => (&words[..divider], &words[divider + 1..]),
        None => match words {
            [_, _] => words.split_at(1),
            [a, _, b, _] if number(a).and(number(b)).is_some() => words.split_at(2),
            _ => {
                return invalid(scene, message!(scene, "catan-give-for-get"), example);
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
        return invalid(scene, message!(scene, "catan-bank-one-resource"), EXAMPLE);
    };
    let rate = words::bank_rate(scene, give);
    let amount_is_left_out = count == 1 && words.first().is_some_and(|w| w.parse() == Ok(give));
    if !amount_is_left_out && usize::from(count) != usize::from(rate) * usize::from(wanted.total())
    {
        let give = words::resource(scene.language(), give);
        if scene.view.short_turn {
            return invalid(
                scene,
                message!(scene, "catan-bank-asks", rate, give),
                EXAMPLE,
            );
        }
        let problem = message!(scene, "catan-bank-asks-more", rate, give);
        let (paid, wanted) = (words::cards_as_typed(paid), words::cards_as_typed(wanted));
        return invalid(scene, problem, &format!("offer {paid} for {wanted}"));
    }
    let trades = wanted.iter().flat_map(|(get, count)| {
        std::iter::repeat_n(Action::TradeBank { give, get }, count.into())
    });
    Ok(trades.collect())
}

/// `trade` is with the bank, unless it names a player. With no cards it closes an accepted offer.
pub fn trade(scene: &Scene, words: &[&str]) -> Parsed {
    if let ["with", name @ ..] = words
        && player(scene, name, OFFER_EXAMPLE).is_ok()
    {
        return Ok(vec![confirm(scene, words)?]);
    }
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
                Ok(_) if !names.is_empty() => (terms.to_vec(), names),
                _ => with_names_last(scene, rest).unwrap_or((words.to_vec(), &[])),
            }
        }
    }
}

/// Names that follow the terms with no `to`. German's `an` is dropped as the English article.
fn with_names_last<'a>(
    scene: &Scene,
    words: &'a [&'a str],
) -> Option<(Vec<&'a str>, &'a [&'a str])> {
    let is_resource = |word: &&str| {
        let name = word.trim_start_matches(|first: char| first.is_ascii_digit());
        name.parse::<Resource>().is_ok()
    };
    let (terms, names) = words.split_at(words.iter().rposition(is_resource)? + 1);
    let has_both_sides = terms.iter().filter(|word| is_resource(word)).count() > 1;
    let is_amount = names.first().is_some_and(|word| number(word).is_some());
    (has_both_sides && !is_amount && recipients(scene, names).is_ok())
        .then(|| (terms.to_vec(), names))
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
