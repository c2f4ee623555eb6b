//! A game in words, for terminals.

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

use super::game::Game;
use super::seat::{MAX_SEATS, Seat};

pub const COLUMNS: usize = 80;

/// The person at the terminal.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// Free of control characters, and up to 32 characters long.
    pub names: [String; MAX_SEATS],
    /// Whether ANSI colours are wanted. Colour is never the only signal.
    pub color: bool,
}

impl Reader {
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// `text` in the style of an ANSI code such as `"1;31"`, if colours are on.
    pub fn paint(&self, style: &str, text: &str) -> String {
        if self.color {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }
}

/// A game as one viewer sees it now.
pub struct Scene<'a, G: Game> {
    pub setup: &'a G::Setup,
    pub view: &'a G::View,
    pub legal: &'a [G::Action],
    pub reader: &'a Reader,
}

/// Why a line gave no action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// It does not begin like any move of this game.
    NotAMove,
    /// It is meant as a move. The text says what is wrong and shows a right one.
    Faulty(String),
}

/// Lines are separated by `\n` and fit in 80 columns.
pub trait Text: Game {
    /// The goal and rules in brief, and every move with an example.
    const HELP: &'static str;

    /// The board, with the labels that moves take, and the standing of the players.
    fn draw(scene: &Scene<Self>) -> String;

    /// What the reader, who may act, holds and should do next, with an example to type.
    fn prompt(scene: &Scene<Self>) -> String;

    /// One event as a sentence.
    fn narrate(scene: &Scene<Self>, event: &Self::Event) -> String;

    /// The words that `read` turns back into `action`, and a remark that helps to choose it,
    /// which may be empty.
    fn label(scene: &Scene<Self>, action: Self::Action) -> (String, String);

    /// Reads a line in lower case with single spaces. The referee judges whether it is legal.
    fn read(scene: &Scene<Self>, line: &str) -> Result<Vec<Self::Action>, Misread>;
}

/// Breaks lines between words, but not inside a `command`, and puts `indent` before what is
/// carried over. `width` is in columns, of which some letters take two.
pub fn wrap(text: &str, width: usize, indent: &str) -> String {
    let options = Options::new(width)
        .subsequent_indent(indent)
        .word_separator(WordSeparator::Custom(words_and_commands))
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = text.lines().flat_map(|line| textwrap::wrap(line, &options));
    lines.collect::<Vec<_>>().join("\n")
}

/// Cuts or pads `text` to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let mut kept = text.to_owned();
    while display_width(&kept) > width {
        kept.pop();
    }
    let gap = width - display_width(&kept);
    format!("{kept}{:gap$}", "")
}

fn words_and_commands(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // A name may hold a stray backtick.
    let paired = line.matches('`').count().is_multiple_of(2);
    let mut in_command = false;
    let words = line.split_inclusive(move |letter| {
        in_command ^= paired && letter == '`';
        letter == ' ' && !in_command
    });
    Box::new(words.map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::{fitted, wrap};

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
    fn wide_letters_count_as_two_columns() {
        assert_eq!(wrap("山田 太郎 wins", 8, ""), "山田\n太郎\nwins");
        assert_eq!(
            [fitted("山田", 5), fitted("山田太郎", 5)],
            ["山田 ", "山田 "]
        );
    }
}
