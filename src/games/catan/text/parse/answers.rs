//! Parses the answers to an offer, and its maker's last word.

use super::trades::trade_terms;
use super::{Parsed, invalid, number, player};
use crate::games::catan::text::{Scene, words};
use crate::games::catan::{Action, DeclineReason, Offer, OfferId, Resource};
use crate::games::seat::Seat;
use crate::games::text::{ParseError, message};

fn is_asked(offer: &Offer, seat: Seat) -> bool {
    offer.waiting.contains(seat)
}

fn is_own(offer: &Offer, seat: Seat) -> bool {
    offer.from == seat
}

/// The offer with the number or maker in `words`, or else the only one that fits.
fn find_offer(
    scene: &Scene,
    words: &[&str],
    fits: impl Fn(&Offer, Seat) -> bool,
    verb: &str,
) -> Parsed<OfferId> {
    let fits = |offer: &&Offer| scene.terminal.seat.is_some_and(|seat| fits(offer, seat));
    let open = scene.view.offers.iter().filter(fits);
    let ids: Vec<OfferId> = open.clone().map(|offer| offer.id).collect();
    let id = |word| u32::try_from(number(word)?).ok().map(OfferId);
    let found = match (words, ids.as_slice()) {
        ([word] | ["offer", word], _) if id(word).is_some() => id(word),
        ([] | ["offer"], [only]) => Some(*only),
        ([], _) => None,
        (name, _) => player(scene, name, "").ok().and_then(|maker| {
            let mut theirs = open.filter(|offer| offer.from == maker);
            Some(theirs.next().filter(|_| theirs.next().is_none())?.id)
        }),
    };
    match (found, ids.first()) {
        (Some(id), _) => Ok(id),
        (None, Some(first)) => invalid(
            scene,
            message!(scene, "catan-name-the-offer"),
            &format!("{verb} {first}"),
        ),
        (None, None) => Err(ParseError::Invalid(message!(scene, "catan-no-offer", verb))),
    }
}

/// People also say `accept` to close their own offer.
pub fn accept(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    match find_offer(scene, words, is_asked, "accept") {
        Ok(offer) => Ok(Action::Accept { offer }),
        Err(error) => confirm(scene, words).map_err(|_| error),
    }
}

pub fn counter(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let words = words.strip_prefix(&["offer"]).unwrap_or(words);
    let words = words.strip_prefix(&["with"]).unwrap_or(words);
    let numbered = match words {
        [first, second, ..] => {
            first.starts_with('#') || number(first).and(number(second)).is_some()
        }
        _ => false,
    };
    let (id, trade) = words.split_at(numbered.into());
    let (give, get) = trade_terms(scene, trade, "counter 1 ore for 2 wood")?;
    let offer = match find_offer(scene, id, is_asked, "counter") {
        Err(_) if scene.view.offers.len() > 1 => {
            return invalid(
                scene,
                message!(scene, "catan-name-the-offer-first"),
                "counter #3 1 ore for 2 wood",
            );
        }
        found => found?,
    };
    Ok(Action::Counter { offer, give, get })
}

pub fn confirm(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let numbered = words.first().is_some_and(|word| number(word).is_some());
    let (id, partner) = words.split_at(numbered.into());
    let is_accepted = |offer: &Offer, seat| is_own(offer, seat) && !offer.accepted.is_empty();
    let offer = find_offer(scene, id, is_accepted, "confirm")?;
    let open = scene.view.offers.iter().find(|open| open.id == offer);
    let accepted = open.map(|open| open.accepted).unwrap_or_default();
    let example = format!(
        "confirm {offer} {}",
        accepted.first().map_or("blue", words::english_colour)
    );
    let with = match (partner, accepted.first()) {
        ([], Some(only)) if accepted.len() == 1 => only,
        ([], _) => return invalid(scene, message!(scene, "catan-name-who-accepted"), &example),
        (["with", name @ ..] | name, _) => player(scene, name, &example)?,
    };
    Ok(Action::Confirm { offer, with })
}

/// A reason may follow the offer's number or maker.
pub fn decline(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let words: Vec<&str> = (words.iter())
        .map(|word| word.trim_matches([':', '.', '!', '"']))
        .filter(|word| !matches!(*word, "" | "because" | "sorry"))
        .collect();
    let with_reason = (0..words.len()).find_map(|at| Some((at, reason(&words[at..])?)));
    let (end, reason) = with_reason.unzip();
    let name = &words[..end.unwrap_or(words.len())];
    match find_offer(scene, name, is_asked, "decline") {
        Ok(offer) => Ok(Action::Decline { offer, reason }),
        Err(error) => {
            let start = &name[..usize::from(name.first().is_some_and(|w| number(w).is_some()))];
            let offer = find_offer(scene, start, is_asked, "decline").map_err(|_| error)?;
            let problem = message!(scene, "catan-name-offer-and-reason");
            invalid(scene, problem, &format!("decline {offer} not enough"))
        }
    }
}

fn reason(words: &[&str]) -> Option<DeclineReason> {
    match words {
        ["no", "such", "card" | "cards"]
        | ["no" | "such", "card" | "cards"]
        | ["i", "have", "none"]
        | ["i", "don't" | "dont", "have", ..]
        | ["don't" | "dont", "have", ..] => Some(DeclineReason::NoSuchCard),
        ["no", kind] | ["i", "have", "no", kind] if kind.parse::<Resource>().is_ok() => {
            Some(DeclineReason::NoSuchCard)
        }
        ["too", "close"]
        | ["too", "close", "to", "winning"]
        | ["you", "are", "too", "close", ..]
        | ["you're", "too", "close", ..] => Some(DeclineReason::TooCloseToWinning),
        ["not", "enough"] | ["too", "little"] => Some(DeclineReason::NotEnough),
        _ => None,
    }
}

pub fn withdraw(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    find_offer(scene, words, is_own, "withdraw").map(|offer| Action::Withdraw { offer })
}
