//! The words that `new` and `play` take for Catan's options.

use crate::games::catan::Catan;
use crate::games::text::options::{OptionPhrase, parse_by_field_name};

pub const HELP: &str = "\
Catan
  8 points            the points that win, from 3 to 15
  discard limit 9     the most cards that are safe from a 7
  200 turns           after these, the most points win
  open hands          everyone sees everyone's resource cards
  roads cross         buildings neither block nor cut a road";

pub fn parse(words: &[&str]) -> Option<OptionPhrase> {
    match words {
        ["point" | "vp", ..] => Some(OptionPhrase::new("points_to_win", None, 1)),
        _ => parse_by_field_name::<Catan>(words),
    }
}
