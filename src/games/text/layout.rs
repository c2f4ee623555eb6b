//! Wrapping, padding and punctuating text.

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

pub const COLUMNS: usize = 80;
pub const ROWS: usize = 24;

/// Breaks lines between words, but not inside a `command`, and puts `indent` before each
/// continuation line. `width` is in columns, of which some letters take two.
pub fn wrap(text: &str, width: usize, indent: &str) -> String {
    let options = Options::new(width)
        .subsequent_indent(indent)
        .word_separator(WordSeparator::Custom(split_outside_commands))
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, &options));
    lines.collect::<Vec<_>>().join("\n")
}

/// Cuts or pads `text` to exactly `width` columns.
pub fn fit_to_width(text: &str, width: usize) -> String {
    let mut kept = text.to_owned();
    while display_width(&kept) > width {
        kept.pop();
    }
    // A name that is cut must not lose the end of its isolate.
    if kept.matches('\u{2068}').count() > kept.matches('\u{2069}').count() {
        kept.push('\u{2069}');
    }
    let gap = width - display_width(&kept);
    format!("{kept}{:gap$}", "")
}

/// `fit_to_width` for a name. It is cut after a word if it can be, and keeps the number that tells
/// it from a namesake's.
pub fn fit_name(name: &str, width: usize) -> String {
    let numbered = name
        .rsplit_once(' ')
        .filter(|(_, number)| number.parse::<u8>().is_ok());
    let (mut words, number) = numbered.unwrap_or((name, ""));
    let room = width.saturating_sub(number.len() + usize::from(numbered.is_some()));
    while let Some((fewer, _)) = words
        .rsplit_once(' ')
        .filter(|_| display_width(words) > room)
    {
        words = fewer;
    }
    let space = if display_width(words) > room { "" } else { " " };
    let words = fit_to_width(words, width.saturating_sub(number.len()));
    fit_to_width(&format!("{}{space}{number}", words.trim_end()), width)
}

/// `text` with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let mut sentence: String = first.chain(letters).collect();
    if !sentence.ends_with(['.', '?', '!']) {
        sentence.push('.');
    }
    sentence
}

fn split_outside_commands(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // A name may hold a stray backtick.
    let backticks_are_paired = line.matches('`').count().is_multiple_of(2);
    let mut in_command = false;
    let words = line.split_inclusive(move |letter| {
        in_command ^= backticks_are_paired && letter == '`';
        letter == ' ' && !in_command
    });
    Box::new(words.map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::{fit_name, fit_to_width, wrap};

    #[test]
    fn lines_break_between_words_and_keep_commands_whole() {
        assert_eq!(
            wrap("Type `move b2 c3` now", 14, "  "),
            "Type\n  `move b2 c3`\n  now"
        );
        assert_eq!(wrap("O`Hara may move", 10, ""), "O`Hara may\nmove");
        assert_eq!(
            wrap("Such as:\n  roll   a die", 14, " "),
            "Such as:\n  roll   a die"
        );
    }

    #[test]
    fn a_name_that_is_cut_keeps_its_number() {
        assert_eq!(
            ["Easy bot", "Easy bot 4", "Medium bot 2", "Ada 2"].map(|name| fit_name(name, 7)),
            ["Easy   ", "Easy 4 ", "Medium2", "Ada 2  "]
        );
    }

    #[test]
    fn wide_letters_count_as_two_columns() {
        assert_eq!(wrap("山田 太郎 wins", 8, ""), "山田\n太郎\nwins");
        assert_eq!(
            [fit_to_width("山田", 5), fit_to_width("山田太郎", 5)],
            ["山田 ", "山田 "]
        );
    }
}
