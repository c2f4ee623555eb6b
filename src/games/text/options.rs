//! A game's options in words. By default they follow the fields of `Game::Options`: `open_hands`
//! is typed as `open hands`, and `max_turns` as `max turns 200` or `200 turns`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Language, Text, Vocabulary, message};
use crate::games::{Game, JsonError};

/// The settings that every game has.
pub static COMMON_WORDS: Vocabulary = Vocabulary::new(&["words-settings", "words-levels"]);

/// Words that people put between settings, and that change nothing.
const FILLERS: [&str; 20] = [
    "a", "against", "an", "and", "bot", "bots", "each", "for", "game", "limit", "max", "move",
    "ms", "of", "per", "table", "to", "turn", "win", "with",
];

/// An option that was found at the start of some words.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionPhrase {
    /// Its field in `Game::Options`.
    pub field: String,
    /// `None` if it takes the number that stands before or after it.
    pub value: Option<Value>,
    pub word_count: usize,
}

impl OptionPhrase {
    pub fn new(field: &str, value: Option<Value>, word_count: usize) -> Self {
        Self {
            field: field.to_owned(),
            value,
            word_count,
        }
    }
}

/// Typed settings in English. A game with no vocabulary keeps every word of its own options.
pub fn to_english<G: Text>(text: &str) -> String {
    if let Some(vocabulary) = G::settings_vocabulary() {
        return vocabulary.to_english(text);
    }
    let schema = schemars::schema_for!(G::Options)
        .as_value()
        .to_string()
        .to_lowercase();
    let own_words = || schema.split(|letter: char| !letter.is_alphabetic());
    COMMON_WORDS.to_english_except(text, |typed| own_words().any(|own| own == typed))
}

/// The words of `text` without fillers, and with `90s` as two.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '_', '-'])
        .flat_map(|word| {
            let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
            [&word[..word.len() - letters.len()], letters]
        })
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
}

/// The option with the longest name that `words` begin with. `no` before a switch turns it off.
pub fn parse_by_field_name<G: Game>(words: &[&str]) -> Option<OptionPhrase> {
    let parse = |(field, default): (&String, &Value)| {
        let name: Vec<&str> = split_words(field).collect();
        let phrase = |value, more_words| OptionPhrase::new(field, value, name.len() + more_words);
        match (default, words.strip_prefix(&name[..]), words) {
            _ if name.is_empty() => None,
            (Value::Bool(_), Some(_), _) => Some(phrase(Some(true.into()), 0)),
            (Value::Bool(_), None, ["no", rest @ ..]) if rest.starts_with(&name) => {
                Some(phrase(Some(false.into()), 1))
            }
            (Value::Number(_), Some(_), _) => Some(phrase(None, 0)),
            (_, Some([word, ..]), _) => Some(phrase(Some((*word).into()), 1)),
            _ => None,
        }
    };
    let defaults = fields(&G::Options::default());
    let phrases = defaults.iter().filter_map(parse);
    phrases.max_by_key(|phrase| phrase.word_count)
}

/// The options that differ from the defaults, by the names of their fields.
pub fn describe_changed<G: Game>(options: &G::Options) -> Vec<String> {
    let defaults = fields(&G::Options::default());
    fields(options)
        .iter()
        .filter(|(field, value)| defaults.get(*field) != Some(value))
        .map(|(field, value)| describe(field, value))
        .collect()
}

pub(super) fn help<G: Game>(language: Language) -> String {
    let defaults = fields(&G::Options::default());
    if defaults.is_empty() {
        return String::new();
    }
    let lines = defaults.iter().map(|(field, value)| describe(field, value));
    let heading = message!(language, "options-defaults", title = G::TITLE);
    lines.fold(heading, |help, line| format!("{help}\n  {line}"))
}

/// Takes the range of a number from the schema, and names its field in words.
pub fn describe_error<G: Text>(error: &JsonError, language: Language) -> String {
    let schema = schemars::schema_for!(G::Options);
    let out_of_range = error.path.as_ref().and_then(|field| {
        let bound = |key| schema.pointer(&format!("/properties/{field}/{key}"));
        let (min, max) = (bound("minimum")?.to_string(), bound("maximum")?.to_string());
        let mut name = value_in_words(field);
        if let Some(vocabulary) = G::settings_vocabulary() {
            name = vocabulary.translate(&name, language);
        }
        Some(message!(language, "options-out-of-range", name, min, max))
    });
    out_of_range.unwrap_or_else(|| error.detail.clone())
}

fn describe(field: &str, value: &Value) -> String {
    let name = value_in_words(&field);
    match value {
        Value::Bool(true) => name,
        Value::Bool(false) => format!("no {name}"),
        _ => format!("{name} {}", value_in_words(value)),
    }
}

/// A name in snake case, a number, or a list of those, as words with spaces between them.
pub(super) fn value_in_words(value: &impl Serialize) -> String {
    match to_value(value) {
        Value::String(name) => name.replace('_', " "),
        Value::Array(items) => {
            let words: Vec<String> = items.iter().map(value_in_words).collect();
            words.join(" ")
        }
        other => other.to_string(),
    }
}

fn fields(options: &impl Serialize) -> Map<String, Value> {
    match to_value(options) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("wire types have string keys")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::catan::Catan;
    use crate::games::santorini::Santorini;

    fn parse<G: Game>(text: &str) -> Option<OptionPhrase> {
        parse_by_field_name::<G>(&split_words(text).collect::<Vec<_>>())
    }

    #[test]
    fn an_option_is_typed_as_the_name_of_its_field() {
        for (text, field, value, word_count) in [
            ("open hands fast", "open_hands", Some(json!(true)), 2),
            ("no open hands", "open_hands", Some(json!(false)), 3),
            ("points to win 8", "points_to_win", None, 1),
        ] {
            let phrase = OptionPhrase::new(field, value, word_count);
            assert_eq!(parse::<Catan>(text), Some(phrase), "{text}");
        }
        let gods = OptionPhrase::new("gods", Some(json!("random")), 2);
        assert_eq!(parse::<Santorini>("gods random"), Some(gods));
        assert_eq!(parse::<Catan>("open table"), None);
    }

    #[test]
    fn the_default_help_lists_each_option_as_it_is_typed() {
        let help = help::<Catan>(Language::ENGLISH);
        let lines: Vec<&str> = help.lines().skip(1).collect();
        assert!(lines.contains(&"  points to win 10"), "{help}");
        assert!(lines.contains(&"  no open hands"), "{help}");
        assert!(lines.iter().all(|line| parse::<Catan>(line).is_some()));
    }
}
