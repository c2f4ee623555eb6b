//! The words that `new` and `play` take for Santorini's options.

use serde_json::Value;

use super::parse::parse_god;
use crate::games::santorini::Santorini;
use crate::games::text::options::{OptionPhrase, parse_by_field_name};

pub const HELP: &str = "\
Santorini, where each player chooses a god unless you say
  no gods, gods random, gods apollo pan";

pub fn parse(words: &[&str]) -> Result<Option<OptionPhrase>, String> {
    let (gods, word_count) = match *words {
        ["no", "gods", ..] => (Value::from("none"), 2),
        ["gods", deal @ ("none" | "random" | "choose"), ..]
        | [deal @ ("random" | "choose"), "gods", ..] => (deal.into(), 2),
        ["gods", first, second, ..] => (
            [parse_god(first)?.key(), parse_god(second)?.key()].into(),
            3,
        ),
        ["gods", ..] => {
            return Err("type `no gods`, `gods random` or a pair, as in `gods apollo pan`".into());
        }
        _ => return Ok(parse_by_field_name::<Santorini>(words)),
    };
    Ok(Some(OptionPhrase::new("gods", Some(gods), word_count)))
}
