//! The words that `new` and `play` take for Santorini's options.

use serde_json::Value;

use super::words::{is_god, parse_god};
use crate::games::santorini::gods::God;
use crate::games::text::options::OptionPhrase;
use crate::games::text::{Language, Vocabulary, message};

pub static WORDS: Vocabulary = Vocabulary::new(&[
    "words-santorini-settings",
    "words-santorini-gods",
    "words-settings",
    "words-levels",
]);

pub fn parse(words: &[&str], language: Language) -> Result<Option<OptionPhrase>, String> {
    let gods = |value: Value, count| Ok(Some(OptionPhrase::new("gods", Some(value), count)));
    if let Some((deck, count)) = deck(words, language)? {
        return Ok(Some(OptionPhrase::new("deck", Some(deck.into()), count)));
    }
    match *words {
        ["no" | "without", "gods", ..] => gods("none".into(), 2),
        ["gods", "none", next, ..] if is_god(next) || is_versus(next) => {
            pair(&words[1..], 1, language)
        }
        ["gods", deal @ ("none" | "random" | "choose" | "draft"), ..]
        | [deal @ ("random" | "choose" | "draft"), "gods", ..] => gods(deal.into(), 2),
        // Alone, `random` is a level.
        ["random", next, ..] if deck_name(next).is_some() => gods("random".into(), 1),
        [deal @ ("choose" | "draft"), ..] => gods(deal.into(), 1),
        ["gods", ..] => pair(&words[1..], 1, language),
        [first, ..] if is_god(first) => pair(words, 0, language),
        _ => Ok(None),
    }
}

fn is_versus(word: &str) -> bool {
    matches!(word, "v" | "vs" | "vs." | "versus")
}

/// `words_before` belong to the phrase too.
fn pair(
    words: &[&str],
    words_before: usize,
    language: Language,
) -> Result<Option<OptionPhrase>, String> {
    let (first, second, count) = match *words {
        [first, versus, second, ..] if is_versus(versus) => (first, second, 3),
        [first, second, ..] => (first, second, 2),
        _ => return Err(message!(language, "santorini-gods-advice")),
    };
    let (god, other) = (parse_god(first, language)?, parse_god(second, language)?);
    if god == other && god != God::None {
        return Err(message!(language, "santorini-same-god", god));
    } else if !god.may_meet(other) {
        return Err(message!(language, "santorini-banned-pair", god, other));
    }
    let pair = [god.key(), other.key()];
    let phrase = OptionPhrase::new("gods", Some(pair.into()), words_before + count);
    Ok(Some(phrase))
}

fn deck_name(word: &str) -> Option<&'static str> {
    match word {
        "all" | "advanced" | "full" | "whole" => Some("all"),
        "simple" | "basic" => Some("simple"),
        _ => None,
    }
}

/// Reads `deck all`, `all gods`, `all 30 gods` and the like, with the number of words.
fn deck(words: &[&str], language: Language) -> Result<Option<(&'static str, usize)>, String> {
    let (word, count) = match *words {
        ["deck", word, "gods", ..] if words.len() == 3 => (word, 3),
        ["deck" | "gods", word, ..] => (word, 2),
        ["30" | "thirty", "gods", ..] => ("all", 2),
        ["all", "30" | "thirty", "gods", ..] => ("all", 3),
        // This `gods` begins the next setting.
        [word, "gods", "random" | "choose" | "draft", ..] => (word, 1),
        [word, "gods" | "deck", ..] => (word, 2),
        [word, ..] => (word, 1),
        [] => return Ok(None),
    };
    match deck_name(word) {
        None if words[0] == "deck" => Err(message!(language, "santorini-deck-advice")),
        name => Ok(name.map(|name| (name, count))),
    }
}
