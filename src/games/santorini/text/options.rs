//! The words that `new` and `play` take for Santorini's options.

use serde_json::Value;

use super::words::{is_god, parse_god};
use crate::games::text::options::OptionPhrase;

pub const HELP: &str = "\
Santorini, where each player chooses among 10 gods unless you say
  no gods, gods random, gods draft, gods apollo zeus, or deck all for 30 gods";

const ADVICE: &str =
    "type `no gods`, `gods random`, `gods draft`, `deck all` or a pair, as in `gods apollo pan`";

pub fn parse(words: &[&str]) -> Result<Option<OptionPhrase>, String> {
    let gods = |value: Value, count| Ok(Some(OptionPhrase::new("gods", Some(value), count)));
    if let Some((deck, count)) = deck(words)? {
        return Ok(Some(OptionPhrase::new("deck", Some(deck.into()), count)));
    }
    match *words {
        ["no" | "without", "gods", ..] => gods("none".into(), 2),
        ["gods", "none", next, ..] if is_god(next) || is_versus(next) => pair(&words[1..], 1),
        ["gods", deal @ ("none" | "random" | "choose" | "draft"), ..]
        | [deal @ ("random" | "choose" | "draft"), "gods", ..] => gods(deal.into(), 2),
        // Alone, `random` is a level.
        ["random", next, ..] if deck_name(next).is_some() => gods("random".into(), 1),
        [deal @ ("choose" | "draft"), ..] => gods(deal.into(), 1),
        ["gods", ..] => pair(&words[1..], 1),
        [first, ..] if is_god(first) => pair(words, 0),
        _ => Ok(None),
    }
}

fn is_versus(word: &str) -> bool {
    matches!(word, "v" | "vs" | "vs." | "versus")
}

/// `words_before` belong to the phrase too.
fn pair(words: &[&str], words_before: usize) -> Result<Option<OptionPhrase>, String> {
    let (first, second, count) = match *words {
        [first, versus, second, ..] if is_versus(versus) => (first, second, 3),
        [first, second, ..] => (first, second, 2),
        _ => return Err(ADVICE.into()),
    };
    let pair = [parse_god(first)?.key(), parse_god(second)?.key()];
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
fn deck(words: &[&str]) -> Result<Option<(&'static str, usize)>, String> {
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
        None if words[0] == "deck" => {
            Err("type `deck all` for thirty gods, or `deck simple` for ten".into())
        }
        name => Ok(name.map(|name| (name, count))),
    }
}
