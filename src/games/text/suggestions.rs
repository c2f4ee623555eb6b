//! Finds the word that was probably meant.

use super::vocabulary::plain;
use super::{Language, message};

/// The nearest of `words`, if `typed` is a slip or two away from it.
pub fn nearest<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let max_slips = match typed.chars().count() {
        2..=5 => 1,
        6..=20 => 2,
        _ => return None,
    };
    let typed = plain(typed);
    let slips = |word| (strsim::osa_distance(&typed, &plain(word)), word);
    let near = words.into_iter().map(slips);
    let near = near.filter(|(slips, _)| (1..=max_slips).contains(slips));
    near.min_by_key(|(slips, _)| *slips).map(|(_, word)| word)
}

/// A question to put after an error, or nothing.
pub fn did_you_mean(meant: Option<impl AsRef<str>>, language: Language) -> String {
    let question = meant.map(|meant| message!(language, "did-you-mean", meant = meant.as_ref()));
    question
        .map(|question| format!(" {question}"))
        .unwrap_or_default()
}
