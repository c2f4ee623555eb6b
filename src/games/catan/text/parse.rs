//! Parses typed moves.

use std::str::FromStr;

use super::Scene;
use super::words::{self, Labelled};
use crate::games::catan::{Action, Hand, LocationError, Offer, OfferId, Phase, Resource, Tile};
use crate::games::seat::{Seat, SeatSet};
use crate::games::text::{ParseError, sentence};

type Parsed<T = Vec<Action>> = Result<T, ParseError>;

const FILLERS: [&str; 10] = [
    "a", "an", "the", "at", "on", "and", "of", "my", "from", "please",
];

pub fn parse_move(scene: &Scene, line: &str) -> Parsed {
    let spaced = punctuation_to_spaces(line);
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let words: Vec<&str> = words.into_iter().filter(|w| !FILLERS.contains(w)).collect();
    let one = |action| Ok(vec![action]);
    match words.as_slice() {
        ["roll" | "throw" | "dice" | "r"] | ["roll" | "throw", "dice"] => one(Action::Roll {}),
        ["end" | "done" | "pass" | "e"] | ["end", "turn"] => one(Action::EndTurn {}),
        ["play" | "use", rest @ ..] => play_card(scene, rest),
        ["road", "building", ..] => play_card(scene, &words),
        ["build" | "buy" | "place", rest @ ..] => build(scene, words[0], rest),
        ["settle", rest @ ..] => build(scene, "build", &[&["settlement"], rest].concat()),
        ["upgrade", rest @ ..] => build(scene, "build", &[&["city"], rest].concat()),
        ["road" | "street" | "settlement" | "village" | "city", ..] => {
            build(scene, "build", &words)
        }
        ["discard", rest @ ..] => {
            let cards = cards(rest, "discard 3 wool 1 ore")?;
            one(Action::Discard { cards })
        }
        ["robber" | "bandit" | "rob", rest @ ..] | ["move", "robber" | "bandit", rest @ ..] => {
            one(robber(scene, rest)?)
        }
        ["trade" | "bank", rest @ ..] => bank_trade(scene, rest),
        ["offer", rest @ ..] => one(offer(scene, rest)?),
        ["counter", rest @ ..] => one(counter(scene, rest)?),
        ["accept" | "yes", rest @ ..] => one(accept(scene, rest)?),
        ["decline" | "reject" | "no", rest @ ..] => {
            let offer = find_offer(scene, rest, is_asked, "decline")?;
            one(Action::Decline { offer })
        }
        ["confirm", rest @ ..] => one(confirm(scene, rest)?),
        ["withdraw" | "cancel", rest @ ..] => {
            let offer = find_offer(scene, rest, is_own, "withdraw")?;
            one(Action::Withdraw { offer })
        }
        _ => play_card(scene, &words),
    }
}

/// Turns punctuation between words into spaces, and keeps each location key in one piece.
fn punctuation_to_spaces(line: &str) -> String {
    let mut depth = 0;
    let mut spaced = String::new();
    for character in line.chars() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {}
        }
        match character {
            ' ' if depth > 0 => spaced.push(','),
            ',' | '+' | '_' if depth == 0 => spaced.push(' '),
            _ => spaced.push(character),
        }
    }
    spaced
}

fn invalid<T>(problem: impl ToString, example: &str) -> Parsed<T> {
    let problem = sentence(&problem.to_string());
    // No full stop follows, because people would type it with the example.
    Err(ParseError::Invalid(format!("{problem} Example: {example}")))
}

fn number(word: &str) -> Option<usize> {
    word.trim_matches(['#', '(', ')', '-']).parse().ok()
}

fn place<P: Labelled + FromStr<Err = LocationError>>(word: &str, example: &str) -> Parsed<P> {
    match number(word).map(P::labelled) {
        Some(Some(place)) => Ok(place),
        None if word.contains('[') => word.parse().or_else(|error| invalid(error, example)),
        _ => invalid(format!("{word:.20} is no label on the board"), example),
    }
}

fn build(scene: &Scene, verb: &str, words: &[&str]) -> Parsed {
    let (piece, places) = match (words, scene.view.phase) {
        ([], _) if verb == "buy" => return Ok(vec![Action::BuyCard {}]),
        (["card"] | ["dev" | "devcard" | "development", ..], _) => {
            return Ok(vec![Action::BuyCard {}]);
        }
        ([word], Phase::SetupSettlement) if number(word).is_some() => ("settlement", words),
        ([word], Phase::SetupRoad | Phase::FreeRoads) if number(word).is_some() => ("road", words),
        (["road" | "roads" | "street", places @ ..], _) => ("road", places),
        (["settlement" | "village", places @ ..], _) => ("settlement", places),
        (["city", places @ ..], _) => ("city", places),
        _ => return invalid("Name a road, settlement, city or card", "build road 14"),
    };
    let example = &format!("build {piece} 14");
    if places.is_empty() {
        return invalid("Say where, with a label from the board", example);
    }
    let actions = places.iter().map(|word| match piece {
        "road" => place(word, example).map(|at| Action::BuildRoad { at }),
        "city" => place(word, example).map(|at| Action::BuildCity { at }),
        _ => place(word, example).map(|at| Action::BuildSettlement { at }),
    });
    actions.collect()
}

fn play_card(scene: &Scene, words: &[&str]) -> Parsed {
    let action = match words {
        ["knight" | "soldier"] => Action::PlayKnight {},
        ["knight" | "soldier", rest @ ..] => {
            return Ok(vec![Action::PlayKnight {}, robber(scene, rest)?]);
        }
        ["road", "building"] | ["roads"] => Action::PlayRoadBuilding {},
        ["road", "building", places @ ..] => {
            let roads = build(scene, "build", &[&["road"], places].concat())?;
            return Ok([vec![Action::PlayRoadBuilding {}], roads].concat());
        }
        ["plenty", "nothing"] => Action::PlayYearOfPlenty { take: Hand::EMPTY },
        ["plenty", rest @ ..] | ["year", "plenty", rest @ ..] => Action::PlayYearOfPlenty {
            take: cards(rest, "plenty ore grain")?,
        },
        ["monopoly", word] => Action::PlayMonopoly {
            resource: resource(word, "monopoly wool")?,
        },
        ["monopoly", ..] => return invalid("Name one resource to take", "monopoly wool"),
        ["victory", ..] => return invalid("Victory Point cards count without being played", "end"),
        _ => return Err(ParseError::NotAMove),
    };
    Ok(vec![action])
}

fn resource(word: &str, example: &str) -> Parsed<Resource> {
    word.parse().or_else(|error| invalid(error, example))
}

/// Reads `2 wood 1 ore`, `2wood ore`, `wood wood ore` or `wood 2 ore 1`.
fn cards(words: &[&str], example: &str) -> Parsed<Hand> {
    let mut words = words.to_vec();
    if words.last().is_some_and(|word| number(word).is_some()) {
        words.reverse();
    }
    let (mut hand, mut pending) = (Hand::EMPTY, None);
    for word in words {
        let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &word[..word.len() - name.len()];
        if !digits.is_empty() && pending.replace(digits.parse().unwrap_or(u8::MAX)).is_some() {
            return invalid("Give one number for each resource", example);
        }
        if !name.is_empty() {
            hand = hand.with(resource(name, example)?, pending.take().unwrap_or(1));
        }
    }
    if hand.is_empty() || pending.is_some() {
        invalid("Name the cards", example)
    } else if !Hand::FULL_BANK.covers(hand) {
        invalid("There are only 19 cards of each resource", example)
    } else {
        Ok(hand)
    }
}

fn trade_terms(words: &[&str], example: &str) -> Parsed<(Hand, Hand)> {
    let is_divider = |word: &&str| matches!(*word, "for" | "->" | ">" | "=" | "get");
    let (give, get) = match words.iter().position(is_divider) {
        Some(divider) => (&words[..divider], &words[divider + 1..]),
        None => match words {
            [give, "to", get] => (&[*give][..], &[*get][..]),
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
    Ok((cards(give, example)?, cards(get, example)?))
}

/// One trade for each card wanted. The amount to give may be left out, but must be right if given.
fn bank_trade(scene: &Scene, words: &[&str]) -> Parsed {
    const EXAMPLE: &str = "trade ore wood";
    let words: Vec<&str> = (words.iter().copied())
        .filter(|word| !matches!(*word, "with" | "bank"))
        .collect();
    let (paid, wanted) = trade_terms(&words, EXAMPLE)?;
    let [(give, count)] = paid.iter().collect::<Vec<_>>()[..] else {
        return invalid("The bank takes one resource at a time", EXAMPLE);
    };
    let rate = words::own_player(scene).map_or(4, |player| player.rates.count(give));
    let amount_is_left_out = count == 1 && words.first().is_some_and(|w| w.parse() == Ok(give));
    if !amount_is_left_out && usize::from(count) != usize::from(rate) * usize::from(wanted.total())
    {
        let problem = format!("The bank asks {rate} {give} a card, but players may ask less");
        let (paid, wanted) = (words::cards_as_typed(paid), words::cards_as_typed(wanted));
        return invalid(problem, &format!("offer {paid} for {wanted}"));
    }
    let trades = wanted.iter().flat_map(|(get, count)| {
        std::iter::repeat_n(Action::TradeBank { give, get }, count.into())
    });
    Ok(trades.collect())
}

/// A colour, a name, or the start of one of them that fits only one other player.
fn player(scene: &Scene, words: &[&str], example: &str) -> Parsed<Seat> {
    let wanted = words.join(" ");
    let seats = || {
        let seats = scene.view.players.iter().map(|player| player.seat);
        seats.filter(|seat| scene.terminal.seat != Some(*seat))
    };
    let name = |seat| punctuation_to_spaces(&scene.terminal.name(seat).to_lowercase());
    let tests: [&dyn Fn(&Seat) -> bool; 3] = [
        &|seat| words::colour(*seat) == wanted,
        &|seat| name(*seat) == wanted,
        &|seat| name(*seat).starts_with(&wanted) || words::colour(*seat).starts_with(&wanted),
    ];
    let matches = tests.map(|test| seats().filter(test).collect::<SeatSet>());
    let sole = matches.into_iter().find(|seats| seats.len() == 1);
    sole.and_then(SeatSet::first).map_or_else(
        || {
            let colours = words::list(seats().map(words::colour));
            invalid(format!("Name one of the other players: {colours}"), example)
        },
        Ok,
    )
}

fn robber(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    const EXAMPLE: &str = "robber 7 blue";
    let words: Vec<&str> = (words.iter().copied())
        .filter(|word| !matches!(*word, "to" | "tile" | "rob" | "steal"))
        .collect();
    let [tile, victim @ ..] = words.as_slice() else {
        return invalid("Name a tile by the number after its #", EXAMPLE);
    };
    let to: Tile = place(tile, EXAMPLE)?;
    let rob = match victim {
        [] => None,
        _ => Some(player(scene, victim, EXAMPLE)?),
    };
    Ok(Action::MoveRobber { to, rob })
}

fn offer(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    const EXAMPLE: &str = "offer 2 wood for 1 ore to blue";
    let divider = words.iter().position(|word| *word == "to");
    let (trade, recipients) = words.split_at(divider.unwrap_or(words.len()));
    let (give, get) = trade_terms(trade, EXAMPLE)?;
    let to = match recipients {
        [] | [_, "all" | "everyone"] => None,
        [_, names @ ..] => Some(match player(scene, names, EXAMPLE) {
            Ok(seat) => SeatSet::only(seat),
            Err(_) => (names.chunks(1).map(|name| player(scene, name, EXAMPLE)))
                .collect::<Parsed<SeatSet>>()?,
        }),
    };
    Ok(Action::Offer { give, get, to })
}

fn is_asked(offer: &Offer, seat: Seat) -> bool {
    offer.waiting.contains(seat)
}

fn is_own(offer: &Offer, seat: Seat) -> bool {
    offer.from == seat
}

/// The offer with the number in `words`, or else the only one that fits.
fn find_offer(
    scene: &Scene,
    words: &[&str],
    fits: impl Fn(&Offer, Seat) -> bool,
    verb: &str,
) -> Parsed<OfferId> {
    let fits = |offer: &&Offer| scene.terminal.seat.is_some_and(|seat| fits(offer, seat));
    let open = scene.view.offers.iter().filter(fits);
    let ids: Vec<OfferId> = open.map(|offer| offer.id).collect();
    let id = |word| u32::try_from(number(word)?).ok().map(OfferId);
    let found = match (words, ids.as_slice()) {
        ([word] | ["offer", word], _) if id(word).is_some() => id(word),
        ([] | ["offer"], [only]) => Some(*only),
        _ => None,
    };
    match (found, ids.first()) {
        (Some(id), _) => Ok(id),
        (None, Some(first)) => invalid("Name the offer by its number", &format!("{verb} {first}")),
        (None, None) => Err(ParseError::Invalid(format!(
            "There is no offer for you to {verb}."
        ))),
    }
}

/// People also say `accept` to close their own offer.
fn accept(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    match find_offer(scene, words, is_asked, "accept") {
        Ok(offer) => Ok(Action::Accept { offer }),
        Err(error) => confirm(scene, words).map_err(|_| error),
    }
}

fn counter(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let numbered = match words {
        [first, second, ..] => {
            first.starts_with('#') || number(first).and(number(second)).is_some()
        }
        _ => false,
    };
    let (id, trade) = words.split_at(numbered.into());
    let (give, get) = trade_terms(trade, "counter 1 ore for 2 wood")?;
    let offer = match find_offer(scene, id, is_asked, "counter") {
        Err(_) if scene.view.offers.len() > 1 => {
            return invalid("Name the offer first", "counter #3 1 ore for 2 wood");
        }
        found => found?,
    };
    Ok(Action::Counter { offer, give, get })
}

fn confirm(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    const EXAMPLE: &str = "confirm 3 blue";
    let numbered = words.first().is_some_and(|word| number(word).is_some());
    let (id, partner) = words.split_at(numbered.into());
    let is_accepted = |offer: &Offer, seat| is_own(offer, seat) && !offer.accepted.is_empty();
    let offer = find_offer(scene, id, is_accepted, "confirm")?;
    let open = scene.view.offers.iter().find(|open| open.id == offer);
    let accepted = open.map(|open| open.accepted).unwrap_or_default();
    let with = match (partner, accepted.first()) {
        ([], Some(only)) if accepted.len() == 1 => only,
        ([], _) => return invalid("Name one player who has accepted", EXAMPLE),
        (["with", name @ ..] | name, _) => player(scene, name, EXAMPLE)?,
    };
    Ok(Action::Confirm { offer, with })
}
