//! A game in words, for terminals.

use super::game::Game;
use super::seat::{MAX_SEATS, Seat};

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
