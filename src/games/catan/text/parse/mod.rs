//! Parses typed moves.

mod answers;
mod english;
mod robber;
mod trades;

use std::str::FromStr;

use strum::EnumMessage;

use super::refusal;

use super::places::Places;
use super::words::{self, Labelled};
use super::{Scene, label};
use crate::games::catan::{Action, Hand, LocationError, Phase, Resource, Terrain};
use crate::games::seat::{Seat, SeatSet};
use crate::games::text::{ParseError, did_you_mean, message, nearest, sentence, vocabulary::plain};
use robber::robber;

type Parsed<T = Vec<Action>> = Result<T, ParseError>;

pub const MOVE_WORDS: &[&str] = &[
    "roll",
    "build",
    "buy",
    "road",
    "settlement",
    "city",
    "trade",
    "offer",
    "give",
    "accept",
    "decline",
    "counter",
    "confirm",
    "withdraw",
    "discard",
    "robber",
    "steal",
    "knight",
    "plenty",
    "monopoly",
    "end",
];
const FILLERS: [&str; 12] = [
    "a", "an", "the", "at", "on", "and", "of", "my", "your", "from", "please", "thanks",
];
const NUMBER_WORDS: [(&str, &str); 8] = [
    ("one", "1"),
    ("two", "2"),
    ("three", "3"),
    ("four", "4"),
    ("five", "5"),
    ("six", "6"),
    ("seven", "7"),
    ("eight", "8"),
];

/// Several moves may be joined by "then", as a hint has them.
pub fn parse_move(scene: &Scene, line: &str) -> Parsed {
    let moves = english::moves(scene, line);
    let moves = moves.iter().map(|part| one_move(scene, part));
    Ok(moves.collect::<Parsed<Vec<_>>>()?.concat())
}

fn one_move(scene: &Scene, line: &str) -> Parsed {
    let spaced = punctuation_to_spaces(line);
    let words = without_fillers(scene, &spaced);
    let digits = |word| {
        NUMBER_WORDS
            .iter()
            .find(|pair| pair.0 == word)
            .map_or(word, |pair| pair.1)
    };
    let words: Vec<&str> = words.into_iter().map(digits).collect();
    let must_discard = words::own_player(scene).is_some_and(|player| player.discard > 0);
    let one = |action| Ok(vec![action]);
    match words.as_slice() {
        ["roll" | "throw" | "dice" | "r"] | ["roll" | "throw", "dice"] => one(roll(scene)?),
        ["end" | "done" | "pass" | "e"] | ["end", "turn"] => one(Action::EndTurn {}),
        ["play" | "use", rest @ ..] => play_card(scene, rest),
        ["road", "building", ..] => play_card(scene, &words),
        ["place" | "put", "robber", rest @ ..] => one(robber(scene, rest)?),
        ["build" | "buy" | "place", rest @ ..] => build(scene, words[0], rest),
        ["settle", rest @ ..] => build(scene, "build", &[&["settlement"], rest].concat()),
        ["upgrade", rest @ ..] => build(scene, "build", &[&["city"], rest].concat()),
        ["road" | "street" | "settlement" | "village" | "city", ..] => {
            build(scene, "build", &words)
        }
        [verb @ ("discard" | "drop" | "give"), rest @ ..] if *verb != "give" || must_discard => {
            let cards = cards(scene, rest, "discard 3 wool 1 ore")?;
            one(Action::Discard { cards })
        }
        ["robber" | "bandit" | "rob" | "steal", rest @ ..]
        | ["move", "robber" | "bandit", rest @ ..] => one(robber(scene, rest)?),
        ["bank", rest @ ..] => trades::bank_trade(scene, rest),
        ["trade" | "swap", rest @ ..] => trades::trade(scene, rest),
        ["give", rest @ ..] => trades::give(scene, rest),
        ["offer", rest @ ..] => one(trades::offer(scene, rest)?),
        ["counter", rest @ ..] => one(answers::counter(scene, rest)?),
        ["accept" | "yes" | "y", rest @ ..] => one(answers::accept(scene, rest)?),
        ["not", "enough"] | ["too", "close", ..] => one(answers::decline(scene, &words)?),
        ["no", kind] if kind.parse::<Resource>().is_ok() => one(answers::decline(scene, &words)?),
        ["decline" | "reject" | "no" | "n", rest @ ..] => one(answers::decline(scene, rest)?),
        ["confirm", rest @ ..] => one(answers::confirm(scene, rest)?),
        ["withdraw" | "cancel", rest @ ..] => one(answers::withdraw(scene, rest)?),
        [word] if number(word).is_some() => place_alone(scene, word),
        _ => play_card(scene, &words),
    }
}

fn roll(scene: &Scene) -> Parsed<Action> {
    if scene.view.short_turn && words::own_phase(scene) == Some(Phase::Main) {
        return invalid(scene, message!(scene, "catan-short-turn-roll"), "end");
    }
    Ok(Action::Roll {})
}

/// Where there are two deserts, the `a` of `desert a` is no filler.
fn without_fillers<'a>(scene: &Scene, line: &'a str) -> Vec<&'a str> {
    let mut words = Vec::new();
    for word in line.split_whitespace() {
        if !FILLERS.contains(&word) || is_desert_letter(scene, words.last().copied(), word) {
            words.push(word);
        }
    }
    words
}

fn is_desert_letter(scene: &Scene, before: Option<&str>, word: &str) -> bool {
    let mut deserts = scene
        .setup
        .tiles
        .iter()
        .filter(|tile| tile.terrain == Terrain::Desert);
    before == Some("desert") && deserts.any(|tile| words::tile_letter(scene, tile) == word)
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
            '<' => spaced.push(' '),
            // It ends a roll as the board shows it, such as `ore<8>`.
            '>' if line.contains('<') => spaced.push(' '),
            _ => spaced.push(character),
        }
    }
    spaced
}

/// `example` is in English.
fn invalid<T>(scene: &Scene, problem: String, example: &str) -> Parsed<T> {
    let (problem, example) = (sentence(&problem), words::typed(scene, example));
    // No full stop follows, because people would type it with the example.
    Err(ParseError::Invalid(message!(
        scene,
        "catan-invalid",
        problem,
        example
    )))
}

/// The only one of `actions`, or a question that lists them.
fn choice(scene: &Scene, actions: &[Action]) -> Parsed<Action> {
    if let [only] = actions {
        return Ok(*only);
    }
    let commands = actions
        .iter()
        .map(|action| format!("`{}`", label::command(scene, *action)));
    let commands = commands.reduce(|one, other| scene.language().or(&[one, other]));
    let commands = commands.unwrap_or_default();
    Err(ParseError::Invalid(message!(
        scene,
        "catan-which",
        commands
    )))
}

/// A number without a verb is the place that has it on the board.
fn place_alone(scene: &Scene, word: &str) -> Parsed {
    match words::own_phase(scene) {
        Some(Phase::SetupSettlement | Phase::SetupRoad | Phase::FreeRoads) => {
            build(scene, "build", &[word])
        }
        Some(Phase::Robber) => Ok(vec![robber(scene, &[word])?]),
        _ => {
            let places = Places::of(scene);
            let there = places
                .builds(scene)
                .filter(|(label, _)| Some(*label) == number(word));
            match there.map(|(_, action)| action).collect::<Vec<_>>()[..] {
                [] => Err(ParseError::NotAMove),
                ref actions => Ok(vec![choice(scene, actions)?]),
            }
        }
    }
}

fn number(word: &str) -> Option<usize> {
    word.trim_matches(['#', '(', ')', '-']).parse().ok()
}

fn place<P: Labelled + FromStr<Err = LocationError>>(
    scene: &Scene,
    word: &str,
    example: &str,
) -> Parsed<P> {
    match number(word).map(|label| P::labelled(scene, label)) {
        Some(Some(place)) => Ok(place),
        None if word.contains('[') => {
            let place: P = word
                .parse()
                .or_else(|error| invalid(scene, refusal::location(scene, error), example))?;
            place.check(scene).or_else(|why| {
                invalid(scene, refusal::describe(&why, scene.language()), example)
            })?;
            Ok(place)
        }
        _ => {
            let word = words::typed(scene, word);
            invalid(
                scene,
                message!(scene, "catan-no-label", word = format!("{word:.20}")),
                example,
            )
        }
    }
}

fn build(scene: &Scene, verb: &str, words: &[&str]) -> Parsed {
    // What `bei 31` and `naar 31` have become.
    let is_needed = |word: &&str| !matches!(*word, "with" | "to");
    let words = Vec::from_iter(words.iter().copied().filter(is_needed));
    let words = words.as_slice();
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
        _ => {
            let pieces =
                ["road", "settlement", "city", "card"].map(|piece| words::typed(scene, piece));
            let meant = words
                .first()
                .and_then(|word| nearest(word, pieces.iter().map(String::as_str)));
            let problem =
                message!(scene, "catan-name-a-piece") + &did_you_mean(meant, scene.language());
            return invalid(scene, problem, "build road 14");
        }
    };
    let example = &format!("build {piece} 14");
    if places.is_empty() {
        return invalid(scene, message!(scene, "catan-say-where"), example);
    }
    let actions = places.iter().map(|word| match piece {
        "road" => place(scene, word, example).map(|at| Action::BuildRoad { at }),
        "city" => place(scene, word, example).map(|at| Action::BuildCity { at }),
        _ => place(scene, word, example).map(|at| Action::BuildSettlement { at }),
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
            take: cards(scene, rest, "plenty ore grain")?,
        },
        ["monopoly", word] => Action::PlayMonopoly {
            resource: resource(scene, word, "monopoly wool")?,
        },
        ["monopoly", ..] => {
            return invalid(
                scene,
                message!(scene, "catan-name-one-resource"),
                "monopoly wool",
            );
        }
        ["victory", ..] => {
            return invalid(scene, message!(scene, "catan-victory-not-played"), "end");
        }
        _ => return Err(ParseError::NotAMove),
    };
    Ok(vec![action])
}

fn resource(scene: &Scene, word: &str, example: &str) -> Parsed<Resource> {
    // German's `stein` may be either.
    if word == "stonework" {
        let both = ["brick", "ore"].map(|kind| format!("`{}`", words::typed(scene, kind)));
        let commands = scene.language().or(&both);
        return Err(ParseError::Invalid(message!(
            scene,
            "catan-which",
            commands
        )));
    }
    word.parse().or_else(|_| {
        let quoted = format!("{:.20?}", words::typed(scene, word));
        match nearest_resource(scene, word) {
            None => invalid(
                scene,
                message!(scene, "catan-choose-a-resource", quoted),
                example,
            ),
            meant => Err(ParseError::Invalid(
                message!(scene, "catan-no-resource", quoted)
                    + &did_you_mean(meant, scene.language()),
            )),
        }
    })
}

/// Among the English names and those of the terminal's language.
fn nearest_resource(scene: &Scene, word: &str) -> Option<String> {
    let mut names = Vec::new();
    for resource in Resource::ALL {
        names.extend(words::MOVES.synonyms(resource.name(), scene.language()));
        names.extend(
            resource
                .get_serializations()
                .iter()
                .map(|name| (*name).to_owned()),
        );
    }
    let meant = nearest(word, names.iter().map(String::as_str))?;
    let meant: Resource = words::MOVES.to_english(meant).parse().ok()?;
    Some(words::typed(scene, meant.name()))
}

/// Reads `2 wood 1 ore`, `2wood ore`, `wood wood ore` or `wood 2 ore 1`.
fn cards(scene: &Scene, words: &[&str], example: &str) -> Parsed<Hand> {
    let mut words = words.to_vec();
    if words.last().is_some_and(|word| number(word).is_some()) {
        words.reverse();
    }
    let (mut hand, mut pending) = (Hand::EMPTY, None);
    for word in words {
        let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &word[..word.len() - name.len()];
        if !digits.is_empty() && pending.replace(digits.parse().unwrap_or(u8::MAX)).is_some() {
            return invalid(scene, message!(scene, "catan-one-number-each"), example);
        }
        if !name.is_empty() {
            hand = hand.with(resource(scene, name, example)?, pending.take().unwrap_or(1));
        }
    }
    if hand.is_empty() || pending.is_some() {
        invalid(scene, message!(scene, "catan-name-the-cards"), example)
    } else if !words::island(scene).full_bank().covers(hand) {
        let supply = words::island(scene).supply();
        invalid(scene, message!(scene, "catan-supply", supply), example)
    } else {
        Ok(hand)
    }
}

/// A colour, a name, or the start of one of them that fits only one other player.
fn player(scene: &Scene, words: &[&str], example: &str) -> Parsed<Seat> {
    let wanted = words.join(" ");
    let seats = || {
        let seats = scene.view.players.iter().map(|player| player.seat);
        seats.filter(|seat| scene.terminal.seat != Some(*seat))
    };
    let name = |seat| punctuation_to_spaces(&scene.terminal.name(seat).to_lowercase());
    // The line has been translated, and with it any name that is also a word.
    let translated = |seat| without_fillers(scene, &words::MOVES.to_english(&name(seat))).join(" ");
    let begins = |text: &str| plain(text).starts_with(&plain(&wanted));
    let tests: [&dyn Fn(&Seat) -> bool; 4] = [
        &|seat| words::english_colour(*seat) == wanted,
        &|seat| name(*seat) == wanted,
        &|seat| translated(*seat) == wanted,
        &|seat| {
            begins(&name(*seat))
                || begins(words::english_colour(*seat))
                || begins(&words::colour(scene, *seat))
        },
    ];
    let matches = tests.map(|test| seats().filter(test).collect::<SeatSet>());
    let sole = matches.into_iter().find(|seats| seats.len() == 1);
    sole.and_then(SeatSet::first).map_or_else(
        || {
            let colours = words::list(seats().map(|seat| words::colour(scene, seat)));
            invalid(
                scene,
                message!(scene, "catan-name-a-player", colours),
                example,
            )
        },
        Ok,
    )
}
