//! The words of a typed move.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::games::santorini::gods::God;
use crate::games::santorini::parse::quoted;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{did_you_mean, nearest};

#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "a", "across", "again", "and", "at", "block", "enemy", "from", "me", "my", "myself", "of",
    "off", "on", "onto", "over", "the", "then", "times", "to", "turn", "with", "worker",
];

pub const VERBS: [&str; 10] = [
    "offer", "choose", "place", "move", "walk", "force", "build", "dome", "lower", "skip",
];

/// A god's name alone chooses it.
pub static MOVE_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let gods = God::ALL.iter().map(|god| god.key());
    VERBS.into_iter().chain(gods).collect()
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Offer,
    Choose,
    Place,
    Move,
    Walk,
    Force,
    Build,
    Dome,
    /// Shown as `lower`, because `remove` is also the host's command for freeing a seat.
    Lower,
    Skip,
}

impl Verb {
    pub fn parse(word: &str, step: TurnStep) -> Option<Self> {
        Some(match word {
            "take" if step.is_dealing() => Self::implied(step),
            "choose" | "pick" | "god" if step == TurnStep::Offer => Self::Offer,
            "offer" => Self::Offer,
            "choose" | "pick" | "god" => Self::Choose,
            "place" | "put" => Self::Place,
            "move" => Self::Move,
            "walk" => Self::Walk,
            "force" => Self::Force,
            "build" => Self::Build,
            "dome" => Self::Dome,
            "lower" | "remove" | "take" => Self::Lower,
            "skip" | "pass" | "done" | "end" | "stop" => Self::Skip,
            _ => return None,
        })
    }

    /// What a square or a god without a verb means in a step.
    pub fn implied(step: TurnStep) -> Self {
        match step {
            TurnStep::Offer => Self::Offer,
            TurnStep::Choose => Self::Choose,
            TurnStep::Place => Self::Place,
            TurnStep::Build | TurnStep::SecondBuild | TurnStep::ExtraBuild => Self::Build,
            TurnStep::Remove => Self::Lower,
            _ => Self::Move,
        }
    }

    pub fn usage(self) -> &'static str {
        match self {
            Self::Offer => "name one or two gods, such as `offer pan atlas`",
            Self::Choose => "name a god, such as `choose pan`, or type `choose none`",
            Self::Place => "name a square, such as `place b2`",
            Self::Move => "name the worker's square and where it goes, such as `move b2 c3`",
            Self::Walk => "name the two squares where your workers end, such as `walk a1 d4`",
            Self::Force => "name the enemy's square and where it lands, such as `force a1 c3`",
            Self::Build => "name a square, such as `build c4`",
            Self::Dome => "name a square, such as `dome c4`",
            Self::Lower => "name the square that loses a block, such as `lower c4`",
            Self::Skip => "type `skip` alone",
        }
    }
}

/// The error suggests the nearest name, if there is one.
pub fn parse_god(word: &str) -> Result<God, String> {
    let names = God::ALL.iter().map(|god| god.key());
    word.parse().map_err(|_| match nearest(word, names) {
        None => format!("{} is no god: `help gods` lists them", quoted(word)),
        meant => format!("{} is no god.{}", quoted(word), did_you_mean(meant)),
    })
}

pub fn is_god(word: &str) -> bool {
    word.parse::<God>().is_ok()
}

pub fn looks_like_a_square(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// Whether `word` names the square of the worker that builds, as in `build under me`.
pub fn means_own_square(word: &str) -> bool {
    matches!(word, "under" | "below" | "beneath" | "here")
}

/// How often `word` asks for a build, as `twice`, `x3` and the 3 of `3 times` do.
pub fn repetitions(word: &str) -> Option<usize> {
    match word {
        "twice" | "two" => Some(2),
        "thrice" | "three" => Some(3),
        "four" => Some(4),
        _ => (word.trim_matches('x').parse().ok()).filter(|count| (1..=4).contains(count)),
    }
}

/// The words that matter, with `b2c3` and `b2-c3` as two.
pub fn split(line: &str) -> VecDeque<&str> {
    let mut words = VecDeque::new();
    for mut word in line.split(|letter: char| !letter.is_alphanumeric()) {
        while let Some((square, rest)) = word.split_at_checked(2)
            && looks_like_a_square(square)
            && rest.starts_with(char::is_alphabetic)
        {
            words.push_back(square);
            word = rest;
        }
        if !word.is_empty() && !FILLERS.contains(&word) {
            words.push_back(word);
        }
    }
    words
}
