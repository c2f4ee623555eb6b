//! Cleaning a typed line.

use crate::protocol::printable;

/// The line without controls, and with single spaces. A line that is not UTF-8 is read as Latin-1.
pub fn clean_line(typed: &[u8]) -> String {
    let as_latin_1 = |_| typed.iter().copied().map(char::from).collect();
    let text: String = str::from_utf8(typed).map_or_else(as_latin_1, str::to_owned);
    let visible = without_controls(&text);
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` without control characters and escape sequences, such as those of arrow keys.
pub fn without_controls(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| match piece.strip_prefix(['[', 'O']) {
        Some(sequence) => sequence
            .split_once(|c| ('@'..='~').contains(&c))
            .map_or("", |(_, after)| after),
        None => piece,
    });
    let pieces = std::iter::once(start).chain(rest);
    pieces.flat_map(printable).collect()
}
