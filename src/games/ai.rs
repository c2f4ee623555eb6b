//! What a built-in opponent is given: its seat's views and events, and never the true state.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chance::FastChance;
use super::game::Game;
use super::seat::Seat;

/// How well a built-in bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[schemars(!try_from)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Random => "Random",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| format!("{text:?} is no level: choose random, easy, medium or hard"))
    }
}

impl TryFrom<String> for Level {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// The most that one decision may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// It can be as short as a millisecond on a busy server.
    Time(Duration),
    /// Positions searched. The same seed and inputs then give the same decision.
    Nodes(u64),
}

/// Tells a search when its budget is spent.
pub struct Meter {
    deadline: Option<Instant>,
    nodes_left: u64,
}

impl Meter {
    const NODES_PER_CLOCK_READING: u64 = 256;

    pub fn start(budget: Budget) -> Self {
        match budget {
            Budget::Time(time) => Self {
                deadline: Some(Instant::now() + time),
                nodes_left: u64::MAX,
            },
            Budget::Nodes(nodes_left) => Self {
                deadline: None,
                nodes_left,
            },
        }
    }

    pub fn count_node(&mut self) {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self
            .nodes_left
            .is_multiple_of(Self::NODES_PER_CLOCK_READING)
            && self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.nodes_left = 0;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.nodes_left == 0
    }
}

/// Plays one seat of one game. Thousands exist at once, so large search tables belong to the
/// thinking thread and not to the brain.
pub trait Brain<G: Game>: Send {
    /// Given every event of the game once, in order, also those from before it took the seat.
    fn observe(&mut self, _event: &G::Event) {}

    /// `legal` is not empty. The answer may never be played, for others can act in the meantime,
    /// so a plan must be checked against the next view before it is followed.
    fn decide(&mut self, view: &G::View, legal: &[G::Action], budget: Budget) -> G::Action;
}

/// A game that has built-in opponents.
pub trait Opponents: Game {
    fn brain(level: Level, seat: Seat, setup: &Self::Setup, seed: u64) -> Box<dyn Brain<Self>>;
}

/// The level `random` of every game.
pub struct RandomBrain(FastChance);

impl RandomBrain {
    pub fn new(seed: u64) -> Self {
        Self(FastChance::new(seed))
    }
}

impl<G: Game> Brain<G> for RandomBrain {
    fn decide(&mut self, _view: &G::View, legal: &[G::Action], _budget: Budget) -> G::Action {
        legal[self.0.index(legal.len())]
    }
}
