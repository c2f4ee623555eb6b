//! Quotes a bad name in an error.

/// The start of a user's text, quoted and escaped for an error message.
pub fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    format!("{start:?}")
}
