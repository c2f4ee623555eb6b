//! What a game says about an action, and how its text names a player.

use std::fmt::Display;

use super::Viewer;

/// Stands for the name of `player` in a board, a line of the log, a label or a refusal. Each front
/// end puts the real name in its place, so its length says nothing about what is shown.
pub fn name(player: usize) -> String {
    format!("{{player {player}}}")
}

/// Takes the lines that an action adds to the table's log.
///
/// An action that adds none gets a line with its [label](crate::Game::label), or, in a game with
/// secrets, one that says only who has moved. `Log::default()` serves for tests.
#[derive(Clone, Debug, Default)]
pub struct Log {
    lines: Vec<Line>,
    is_ignored: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    public: String,
    /// What one player reads instead.
    secret: Option<(usize, String)>,
    pub reveals: bool,
}

impl Log {
    /// A line for everybody.
    pub fn say(&mut self, line: impl Display) {
        self.add(|| Line::public(line, false));
    }

    /// A line for everybody that tells a secret on purpose, as a showdown does.
    /// [`check`](crate::check) then leaves all lines of this action alone, and the action cannot be
    /// taken back.
    pub fn reveal(&mut self, line: impl Display) {
        self.add(|| Line::public(line, true));
    }

    /// A line for `player` and the replay, and another for everybody else.
    pub fn say_to(&mut self, player: usize, secret: impl Display, for_others: impl Display) {
        self.add(|| Line {
            secret: Some((player, secret.to_string())),
            ..Line::public(for_others, false)
        });
    }

    /// The lines as `viewer` reads them.
    pub fn lines(&self, viewer: Viewer) -> Vec<&str> {
        self.lines.iter().map(|line| line.text(viewer)).collect()
    }

    /// For a search, which has no use for the text.
    pub(crate) fn ignored() -> Self {
        Self {
            lines: Vec::new(),
            is_ignored: true,
        }
    }

    pub(crate) fn into_lines(self) -> Vec<Line> {
        self.lines
    }

    fn add(&mut self, line: impl FnOnce() -> Line) {
        if !self.is_ignored {
            self.lines.push(line());
        }
    }
}

impl Line {
    fn public(text: impl Display, reveals: bool) -> Self {
        Self {
            public: text.to_string(),
            secret: None,
            reveals,
        }
    }

    pub fn text(&self, viewer: Viewer) -> &str {
        match &self.secret {
            Some((player, secret)) if viewer.sees_secrets_of(*player) => secret,
            _ => &self.public,
        }
    }
}
