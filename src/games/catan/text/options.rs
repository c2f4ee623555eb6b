//! The words that `new` and `play` take for Catan's options.

use serde_json::Value;

use super::words;
use crate::games::JsonError;
use crate::games::catan::{Catan, Island, Layout, Options};
use crate::games::text::options::{self, OptionPhrase, describe_changed, parse_by_field_name};
use crate::games::text::{Language, Vocabulary, message};

pub static WORDS: Vocabulary =
    Vocabulary::new(&["words-catan-settings", "words-settings", "words-levels"]);

const MAP_WORDS: [&str; 4] = ["island", "board", "map", "layout"];
/// After one of these, a number belongs to another setting.
const OTHER_UNITS: [&str; 10] = [
    "p", "player", "players", "seat", "seats", "point", "points", "vp", "turns", "s",
];

pub fn parse(words: &[&str], language: Language) -> Result<Option<OptionPhrase>, String> {
    if let Some(phrase) = no_sevens(words, language)? {
        return Ok(Some(phrase));
    }
    let phrase = |field, value: Value, count| Some(OptionPhrase::new(field, Some(value), count));
    let names_map = |index| words.get(index).is_some_and(|w| MAP_WORDS.contains(w));
    let with_noun = 1 + usize::from(names_map(1));
    Ok(match words {
        ["point" | "vp", ..] => Some(OptionPhrase::new("points_to_win", None, 1)),
        ["large" | "big", ..] => phrase("island", "large".into(), with_noun),
        ["standard" | "small", ..] => phrase("island", "standard".into(), with_noun),
        ["balanced", ..] => phrase("layout", "balanced".into(), with_noun),
        ["no", "balanced", ..] => phrase("layout", "random".into(), 2 + usize::from(names_map(2))),
        ["no", "large", ..] => phrase("island", "standard".into(), 2 + usize::from(names_map(2))),
        // Alone, `random` is a level.
        ["random", ..] if names_map(1) => phrase("layout", "random".into(), 2),
        [_, rest @ ..] if names_map(0) => match rest {
            ["large" | "big", ..] => phrase("island", "large".into(), 2),
            ["standard" | "small", ..] => phrase("island", "standard".into(), 2),
            [layout @ ("balanced" | "random"), ..] => phrase("layout", (*layout).into(), 2),
            _ => return Err(message!(language, "catan-map-choices")),
        },
        ["friendly", "robber" | "bandit", state @ ("on" | "off"), ..] => {
            phrase("friendly_robber", (*state == "on").into(), 3)
        }
        ["friendly", "robber" | "bandit", ..] => phrase("friendly_robber", true.into(), 2),
        ["friendly", ..] => phrase("friendly_robber", true.into(), 1),
        ["no" | "without", "friendly", "robber" | "bandit", ..] => {
            phrase("friendly_robber", false.into(), 3)
        }
        _ => parse_by_field_name::<Catan>(words),
    })
}

/// Reads `no sevens for 2 rounds`, `no 7s in the first round`, `2 rounds without sevens`, the
/// field's own name and its number, or `no sevens off`.
fn no_sevens(words: &[&str], language: Language) -> Result<Option<OptionPhrase>, String> {
    let phrase = |rounds: u64, rest: &[&str]| {
        let word_count = words.len() - rest.len();
        let phrase = OptionPhrase::new("no_sevens_rounds", Some(rounds.into()), word_count);
        Ok(Some(phrase))
    };
    if let [count, "round" | "rounds", rest @ ..] = words
        && let (Some(rounds), Some(rest)) = (words::small_number(count), after_no_sevens(rest))
    {
        return phrase(rounds, rest);
    }
    let Some(mut rest) = after_no_sevens(words) else {
        return Ok(None);
    };
    while let ["in" | "during" | "the" | "rounds", later @ ..] = rest {
        rest = later;
    }
    let advice = || message!(language, "catan-how-many-rounds");
    match rest {
        ["off", rest @ ..] => phrase(0, rest),
        ["first", "round", rest @ ..] => phrase(1, rest),
        ["first", count, "round" | "rounds", rest @ ..]
        | [count, "round" | "rounds", rest @ ..] => {
            phrase(words::small_number(count).ok_or_else(advice)?, rest)
        }
        [count, rest @ ..] if !rest.first().is_some_and(|unit| OTHER_UNITS.contains(unit)) => {
            phrase(words::small_number(count).ok_or_else(advice)?, rest)
        }
        _ => Err(advice()),
    }
}

fn after_no_sevens<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    match words {
        ["no" | "without", "7", "s", rest @ ..]
        | ["no" | "without", "sevens" | "seven" | "7", rest @ ..] => Some(rest),
        _ => None,
    }
}

/// What differs from the defaults, as `parse` takes it.
pub fn describe(options: &Options, language: Language) -> Vec<String> {
    let mut phrases = describe_changed::<Catan>(&Options {
        island: None,
        friendly_robber: false,
        no_sevens_rounds: 0,
        layout: Layout::Random,
        ..*options
    });
    phrases.extend((options.island() == Island::Large).then(|| "large island".to_owned()));
    let phrases = phrases
        .iter()
        .map(|phrase| WORDS.translate(phrase, language));
    phrases.chain(house_rules(options, language)).collect()
}

pub fn describe_error(error: &JsonError, seats: usize, language: Language) -> String {
    match error.path.as_deref() {
        // `parse` gives only islands that exist, so this one is too small for the table.
        Some("island") => {
            message!(language, "catan-island-too-small", seats)
        }
        _ => options::describe_error::<Catan>(error, language),
    }
}

pub fn house_rules(options: &Options, language: Language) -> Vec<String> {
    let rounds = options.no_sevens_rounds;
    let unit = if rounds == 1 { "round" } else { "rounds" };
    let rules = [
        (options.friendly_robber).then(|| "friendly robber".to_owned()),
        (rounds > 0).then(|| format!("no sevens for {rounds} {unit}")),
        (options.layout == Layout::Balanced).then(|| "balanced layout".to_owned()),
    ];
    let rules = rules.into_iter().flatten();
    rules.map(|rule| WORDS.translate(&rule, language)).collect()
}
