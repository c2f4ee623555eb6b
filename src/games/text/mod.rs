//! A game in words, for terminals.

mod language;
mod layout;
mod move_list;
pub mod options;
mod suggestions;
#[cfg(test)]
pub mod tests;
pub mod vocabulary;

pub use language::{Argument, Language, key};
pub(crate) use language::{displayed_arguments, message};
pub use layout::{COLUMNS, ROWS, fit_name, fit_to_width, sentence, wrap};
pub use move_list::{ListedMove, MoveList, commands, move_list, parse_number};
pub use options::OptionPhrase;
pub use suggestions::{did_you_mean, nearest};
pub use vocabulary::Vocabulary;

use super::game::Game;
use super::json::JsonError;
use super::seat::{MAX_SEATS, Seat};

/// Whose seat a terminal shows, and how.
#[derive(Clone, Debug)]
pub struct Terminal {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// Free of control characters, and up to 32 characters long.
    pub names: [String; MAX_SEATS],
    /// Whether ANSI colours are wanted. Colour is never the only signal.
    pub color: bool,
    pub language: Language,
    pub columns: usize,
    pub rows: usize,
}

impl Default for Terminal {
    fn default() -> Self {
        Self {
            seat: None,
            names: Default::default(),
            color: false,
            language: Language::default(),
            columns: COLUMNS,
            rows: ROWS,
        }
    }
}

impl Terminal {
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

/// A game as one terminal sees it now.
pub struct Scene<'a, G: Game> {
    pub setup: &'a G::Setup,
    pub view: &'a G::View,
    pub legal: &'a [G::Action],
    pub terminal: &'a Terminal,
}

impl<G: Game> Scene<'_, G> {
    pub fn language(&self) -> Language {
        self.terminal.language
    }
}

/// An action in the list of moves.
pub struct MoveLabel {
    /// What `Text::parse_move` turns back into the action.
    pub command: String,
    /// What helps to choose it. It may be empty.
    pub remark: String,
}

/// Who has won, for the sentence that says how.
pub struct Win<'a> {
    /// Their names, as a list in words.
    pub winners: &'a str,
    pub count: usize,
    /// The names of the other players.
    pub losers: &'a str,
    pub language: Language,
}

impl Win<'_> {
    /// The sentence for an English `reason` that could follow "Ada wins", such as "on points".
    pub fn with_reason(&self, reason: &str) -> String {
        let Self { winners, count, .. } = *self;
        message!(self.language, "win-with-reason", winners, count, reason)
    }
}

/// Why a line gave no action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// It does not begin like any move of this game.
    NotAMove,
    /// It is meant as a move. The text, which is shown as it is, says what would be right.
    Invalid(String),
}

/// All that telnet knows of a game. Lines are separated by `\n` and fit in 80 columns,
/// except in events and help topics, which telnet wraps.
///
/// A game that has only English ignores the `Language`, here and in the `Terminal`.
pub trait Text: Game {
    /// The goal and rules in brief, and every move with an example.
    fn help(language: Language) -> String;

    /// A few words for the first screen, such as "settle and trade".
    fn summary(_language: Language) -> String {
        Self::TITLE.to_owned()
    }

    /// Typical settings for `new`, such as "3 players, 8 points".
    fn settings_example(_language: Language) -> Option<String> {
        None
    }

    /// The board, with the labels that moves take. A change below its last blank line, where a
    /// scoreboard belongs, is no cause to draw it again.
    fn draw(scene: &Scene<Self>) -> String;

    /// The columns and rows that `draw` is given for a screen of this size. The board is drawn once
    /// for all watchers with the same answer, so there should be few answers.
    fn board_size(_columns: usize, _rows: usize) -> (usize, usize) {
        (COLUMNS, ROWS)
    }

    /// What the player, who may act, holds and should do next, with an example to type.
    fn prompt(scene: &Scene<Self>) -> String;

    /// One event as a sentence, on one line of any length. It is shared by all screens, so the
    /// terminal has no colours and no true size.
    fn narrate(scene: &Scene<Self>, event: &Self::Event) -> String;

    fn label(scene: &Scene<Self>, action: Self::Action) -> MoveLabel;

    /// The command of `label`, also for an action that is legal only later in the turn.
    fn command(scene: &Scene<Self>, action: Self::Action) -> String {
        Self::label(scene, action).command
    }

    /// `line` is in lower case with single spaces. The referee judges whether the move is legal.
    fn parse_move(scene: &Scene<Self>, line: &str) -> Result<Vec<Self::Action>, ParseError>;

    /// The seat whose own move `event` shows, as a roll does and income does not. Only such an
    /// event is marked as played for the seat.
    fn mover(_event: &Self::Event) -> Option<Seat> {
        None
    }

    /// The player's cards, in a game that has any.
    fn hand(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// Where everyone's points come from, in a game that has any.
    fn describe_score(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// The same for one seat and in one phrase, for the places at the end.
    fn describe_points(_scene: &Scene<Self>, _seat: Seat) -> Option<String> {
        None
    }

    /// What things cost the player, in a game that has prices.
    fn costs(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// The words of its moves in other languages, if it has any. `parse_move` translates them.
    fn move_vocabulary() -> Option<&'static Vocabulary> {
        None
    }

    /// The same for its options, with those of `options::COMMON_WORDS`. They are translated before
    /// `parse_option` gets them.
    fn settings_vocabulary() -> Option<&'static Vocabulary> {
        None
    }

    /// The words that moves begin with, which are suggested after a slip.
    fn move_words(_language: Language) -> Vec<String> {
        Vec::new()
    }

    /// The answer to `help` and `word`, which is in lower case.
    fn help_topic(_word: &str, _language: Language) -> Option<String> {
        None
    }

    /// A warning about legal actions that are probably a mistake. They are played only once the
    /// player has confirmed them.
    fn confirmation(_scene: &Scene<Self>, _actions: &[Self::Action]) -> Option<String> {
        None
    }

    /// The numbers that mark places now. Typed alone, such a number goes to `parse_move`, and the
    /// list of moves gives it no other meaning.
    fn board_numbers(_scene: &Scene<Self>) -> Vec<usize> {
        Vec::new()
    }

    /// Whether the list of moves has an entry for `action`. Leave out a kind with too many.
    fn is_listed(_scene: &Scene<Self>, _action: Self::Action) -> bool {
        true
    }

    /// How to type the legal actions that are not listed.
    fn describe_unlisted(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// Who has won and how, such as "Ada wins on points."
    fn describe_win(reason: Self::WinReason, win: &Win) -> String {
        win.with_reason(&format!("by {}", options::value_in_words(&reason)))
    }

    /// Override this where the refusal's own message speaks of JSON.
    fn describe_refusal(refusal: &Self::Refusal, _language: Language) -> String {
        refusal.to_string()
    }

    /// The game's part of `help new`, with its heading. It is empty if there are no options.
    fn options_help(language: Language) -> String {
        options::help::<Self>(language)
    }

    /// Reads the option that `words` begin with, if any. They come from `options::split_words`.
    fn parse_option(words: &[&str], _language: Language) -> Result<Option<OptionPhrase>, String> {
        Ok(options::parse_by_field_name::<Self>(words))
    }

    /// The options that differ from the defaults, as `new` takes them.
    fn describe_options(options: &Self::Options, _language: Language) -> Vec<String> {
        options::describe_changed::<Self>(options)
    }

    /// Why the options that `parse_option` read are refused for so many seats.
    fn describe_option_error(error: &JsonError, _seats: usize, language: Language) -> String {
        options::describe_error::<Self>(error, language)
    }
}
