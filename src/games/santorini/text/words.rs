//! The words of a typed move.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::games::santorini::gods::God;
use crate::games::santorini::quoting::quoted;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::view::TurnStep;
use crate::games::text::{
    Language, Vocabulary, did_you_mean, displayed_arguments, message, nearest,
};

pub static MOVES: Vocabulary = Vocabulary::new(&["words-santorini-moves", "words-santorini-gods"]);

displayed_arguments!(God, Square);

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

    pub fn usage(self, language: Language) -> String {
        match self {
            Self::Offer => message!(language, "santorini-usage-offer"),
            Self::Choose => message!(language, "santorini-usage-choose"),
            Self::Place => message!(language, "santorini-usage-place"),
            Self::Move => message!(language, "santorini-usage-move"),
            Self::Walk => message!(language, "santorini-usage-walk"),
            Self::Force => message!(language, "santorini-usage-force"),
            Self::Build => message!(language, "santorini-usage-build"),
            Self::Dome => message!(language, "santorini-usage-dome"),
            Self::Lower => message!(language, "santorini-usage-lower"),
            Self::Skip => message!(language, "santorini-usage-skip"),
        }
    }
}

/// The error suggests the nearest name, if there is one.
pub fn parse_god(word: &str, language: Language) -> Result<God, String> {
    let names = God::ALL.iter().map(|god| god.key());
    word.parse().map_err(|_| {
        let quoted = quoted(&MOVES.translate(word, language));
        match nearest(word, names).map(|name| MOVES.translate(name, language)) {
            None => message!(language, "santorini-not-a-god-see-help", quoted),
            meant => {
                message!(language, "santorini-not-a-god", quoted) + &did_you_mean(meant, language)
            }
        }
    })
}

pub fn power(god: God, language: Language) -> String {
    message!(language, "santorini-power", god = god.key())
}

/// A god's name and its power.
pub fn card(god: God, language: Language) -> String {
    let name = match god {
        God::None => message!(language, "santorini-no-god"),
        _ => god.to_string(),
    };
    format!("{name}: {}", power(god, language))
}

pub fn all_of(squares: Squares, language: Language) -> String {
    language.and(&Vec::from_iter(squares.iter().map(Square::name)))
}

pub fn any_of(squares: Squares, language: Language) -> String {
    language.or(&Vec::from_iter(squares.iter().map(Square::name)))
}

/// In German and Dutch a lone verb may come last, as in `c4 bauen`.
pub fn to_english(line: &str) -> String {
    let english = MOVES.to_english(line);
    match english.rsplit_once(' ') {
        Some((
            rest,
            verb @ ("offer" | "choose" | "place" | "move" | "walk" | "force" | "build" | "lower"),
        )) if english != line
            && split(rest)
                .iter()
                .all(|word| *word == "dome" || !VERBS.contains(word)) =>
        {
            format!("{verb} {rest}")
        }
        _ => english,
    }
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
