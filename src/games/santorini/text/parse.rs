//! Parses typed moves.
//!
//! A line is verbs and squares. Each action is tried on a copy of the game as it is read, so that
//! a verb or a starting square may be left out wherever the turn leaves no doubt.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::parse::quoted;
use crate::games::santorini::position::TOP;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{ParseError, did_you_mean, nearest, sentence};

/// More words than any turn needs.
const MAX_WORDS: usize = 24;
const FILLERS: [&str; 11] = [
    "a", "again", "and", "at", "block", "from", "my", "on", "then", "to", "worker",
];

const VERBS: [&str; 7] = ["choose", "place", "move", "walk", "build", "dome", "skip"];

/// A god's name alone chooses it.
pub static MOVE_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let gods = God::ALL.iter().map(|god| god.key());
    VERBS.into_iter().chain(gods).collect()
});

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Verb {
    #[strum(serialize = "choose", serialize = "pick", serialize = "god")]
    Choose,
    #[strum(serialize = "place", serialize = "put")]
    Place,
    Move,
    Walk,
    Build,
    Dome,
    #[strum(
        serialize = "skip",
        serialize = "pass",
        serialize = "done",
        serialize = "end"
    )]
    Skip,
}

impl Verb {
    fn parse(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    /// What squares without a verb mean in a step.
    fn implied(step: TurnStep) -> Self {
        match step {
            TurnStep::Offer | TurnStep::Choose | TurnStep::Place => Self::Place,
            TurnStep::Build | TurnStep::SecondBuild | TurnStep::ExtraBuild | TurnStep::Remove => {
                Self::Build
            }
            _ => Self::Move,
        }
    }

    fn usage(self) -> &'static str {
        match self {
            Self::Choose => "name a god, such as `choose pan`, or type `choose none`",
            Self::Place => "name a square, such as `place b2`",
            Self::Move => "name the worker's square and where it goes, such as `move b2 c3`",
            Self::Walk => "name the two squares where your workers end, such as `walk a1 d4`",
            Self::Build => "name a square, such as `build c4`",
            Self::Dome => "name a square, such as `dome c4`",
            Self::Skip => "type `skip` alone",
        }
    }
}

pub fn parse_move(game: Santorini, line: &str) -> Result<Vec<Action>, ParseError> {
    let words = split(line);
    let begins_a_move = |word: &&str| {
        Verb::parse(word).is_some() || word.parse::<God>().is_ok() || looks_like_a_square(word)
    };
    if !words.front().is_some_and(begins_a_move) {
        return Err(ParseError::NotAMove);
    }
    if words.len() > MAX_WORDS {
        let advice = "that is too long for one turn: type it like `move b2 c3 build c4`";
        return Err(invalid(advice));
    }
    let only_squares = words.iter().all(|word| looks_like_a_square(word));
    let mut parser = Parser {
        game,
        words,
        only_squares,
        actions: Vec::new(),
        refused: false,
    };
    while !parser.words.is_empty() && !parser.refused {
        parser.next_action().map_err(|advice| invalid(&advice))?;
    }
    Ok(parser.actions)
}

/// The error suggests the nearest name, if there is one.
pub fn parse_god(word: &str) -> Result<God, String> {
    let names = God::ALL.iter().map(|god| god.key());
    word.parse().map_err(|error| match nearest(word, names) {
        None => error,
        meant => format!("{} is no god.{}", quoted(word), did_you_mean(meant)),
    })
}

fn invalid(advice: &str) -> ParseError {
    ParseError::Invalid(sentence(advice))
}

fn looks_like_a_square(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// The words that matter, with `b2c3` and `b2-c3` as two.
fn split(line: &str) -> VecDeque<&str> {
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

struct Parser<'a> {
    /// The game after the actions read so far.
    game: Santorini,
    words: VecDeque<&'a str>,
    /// The line is nothing but squares.
    only_squares: bool,
    actions: Vec<Action>,
    /// The last action is illegal, and the referee will say why.
    refused: bool,
}

impl Parser<'_> {
    fn next_action(&mut self) -> Result<(), String> {
        let mut verb = self.verb();
        if verb == Verb::Build && self.take("dome") {
            verb = Verb::Dome;
        }
        let action = match verb {
            Verb::Choose => Action::Choose { god: self.god()? },
            Verb::Place => Action::Place {
                at: self.square(verb)?,
            },
            Verb::Move => self.move_action()?,
            Verb::Walk => Action::Walk {
                to: Squares::from_iter([self.square(verb)?, self.square(verb)?]),
            },
            Verb::Build | Verb::Dome => self.build_action(verb)?,
            Verb::Skip => Action::Skip {},
        };
        self.play(action);
        Ok(())
    }

    fn play(&mut self, action: Action) {
        let turn = self.game.turn;
        self.actions.push(action);
        self.refused |= self.game.act(action, &mut |_| ()).is_err();
        if self.game.turn != turn && self.words.len() == 1 {
            // A turn may end before the extra step that its owner meant to skip.
            self.words
                .retain(|word| Verb::parse(word) != Some(Verb::Skip));
        }
        if self.game.was_won_by_a_move() {
            // No build follows a win, but people type one out of habit.
            self.words.clear();
        }
    }

    fn verb(&mut self) -> Verb {
        let word = self.words.front().copied().unwrap_or_default();
        if let Some(verb) = Verb::parse(word) {
            self.words.pop_front();
            verb
        } else if word.parse::<God>().is_ok() {
            Verb::Choose
        } else if self.game.step == TurnStep::SecondMove
            && self.words.len() == 1
            && self.is_short_form()
        {
            Verb::Build
        } else {
            Verb::implied(self.game.step)
        }
    }

    /// Whether the line so far is a move typed without its verb, so that it ends with a build.
    fn is_short_form(&self) -> bool {
        self.only_squares && !self.actions.is_empty()
    }

    fn take(&mut self, word: &str) -> bool {
        let found = self.words.front() == Some(&word);
        if found {
            self.words.pop_front();
        }
        found
    }

    fn god(&mut self) -> Result<God, String> {
        self.take("god");
        parse_god(self.words.pop_front().ok_or(Verb::Choose.usage())?)
    }

    fn square(&mut self, verb: Verb) -> Result<Square, String> {
        let word = self.words.pop_front().ok_or(verb.usage())?;
        let usage = verb.usage();
        word.parse().map_err(|_| match nearest(word, VERBS) {
            None => format!("{} is no square from A1 to E5: {usage}", quoted(word)),
            meant => format!("{} is no move.{}", quoted(word), did_you_mean(meant)),
        })
    }

    fn move_action(&mut self) -> Result<Action, String> {
        let first = self.square(Verb::Move)?;
        let square_follows = self
            .words
            .front()
            .is_some_and(|word| Verb::parse(word).is_none());
        let is_second_move =
            self.game.step == TurnStep::SecondMove && !self.game.position.own.contains(first);
        if square_follows && !is_second_move {
            return Ok(Action::Move {
                from: first,
                to: self.square(Verb::Move)?,
            });
        }
        // One square names the destination, if only one worker can be meant.
        let near = self.game.movers() & first.neighbours();
        match near.first() {
            Some(from) if near.len() == 1 && !self.game.position.own.contains(first) => {
                Ok(Action::Move { from, to: first })
            }
            _ => Err(Verb::Move.usage().to_owned()),
        }
    }

    fn build_action(&mut self, verb: Verb) -> Result<Action, String> {
        let at = self.square(verb)?;
        let trailing_dome = self.words.len() == 1 && self.take("dome");
        if self.game.step == TurnStep::SecondMove {
            self.play(Action::Skip {});
        }
        let below_top = self.game.position.towers.level(at) < TOP;
        Ok(Action::Build {
            at,
            dome: (verb == Verb::Dome || trailing_dome) && below_top,
        })
    }
}
