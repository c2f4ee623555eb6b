//! The small types that a game is given and returns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a game is set up from, apart from chance.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup<Options> {
    /// How many play, within [`Game::PLAYERS`](crate::Game::PLAYERS).
    pub players: usize,
    /// What the host chose.
    pub options: Options,
    /// From 1 to [`Game::RULES_VERSION`](crate::Game::RULES_VERSION). A new game gets the newest,
    /// and a stored game the one that it began with.
    pub rules_version: u32,
}

impl<Options> Setup<Options> {
    /// For tests.
    pub fn new(players: usize, options: Options, rules_version: u32) -> Self {
        Self {
            players,
            options,
            rules_version,
        }
    }
}

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NoOptions {}

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Viewer {
    /// The player with this number.
    Player(usize),
    /// Anybody who watches a running game. A player can be one too, in another window.
    Spectator,
    /// The replay of a game that is over, which may show every secret.
    Replay,
}

impl Viewer {
    /// Whether this viewer may see what only `player` knows, such as their hand.
    pub fn sees_secrets_of(self, player: usize) -> bool {
        self == Self::Player(player) || self == Self::Replay
    }
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This player has won.
    Win(usize),
    /// These players have all won, as a team or in a tie. There is at least one.
    SharedWin(Vec<usize>),
    /// Nobody has won, and all share the first place.
    Draw,
}

impl Outcome {
    pub(crate) fn winners(&self) -> &[usize] {
        match self {
            Self::Win(player) => std::slice::from_ref(player),
            Self::SharedWin(players) => players,
            Self::Draw => &[],
        }
    }
}

/// Why an action is not legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) reason: &'static str,
    pub(crate) message: String,
}

impl Refusal {
    /// `reason` is a stable word for programs, such as `"column_full"`. `message` tells a person
    /// what is wrong.
    pub fn new(reason: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { reason, message }
    }
}

/// How well an opponent should play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// For a beginner to beat.
    Easy,
    /// The usual opponent, which also plays for a person who is away.
    Medium,
    /// As well as it can. Hints come from this level.
    Hard,
}
