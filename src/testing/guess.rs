//! A custom game for tests: one player hides a number and the other guesses it. A guess that is
//! one too high is a draw. Its options can make it panic.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Chance, Game, Log, Outcome, Refusal, Setup, Viewer};

#[derive(Clone, Serialize, Deserialize)]
pub struct Guess {
    options: Options,
    hidden: Option<usize>,
    guess: Option<usize>,
    is_hidden: bool,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Options {
    open: bool,
    panics: Panics,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Panics {
    #[default]
    Never,
    InOptions,
    InNew,
    InApply,
    InBoard,
    InWhyNot,
    InSearch,
}

impl Options {
    fn reach(&self, place: Panics) {
        assert!(self.panics != place, "a planted panic");
    }
}

impl Game for Guess {
    const ID: &str = "guess";
    const TITLE: &str = "Guess";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = true;

    type Options = Options;
    type Action = usize;
    type View = Self;

    fn check_options(options: &Options, _: usize) -> Result<(), String> {
        options.reach(Panics::InOptions);
        Ok(())
    }

    fn new(setup: Setup<Options>, _: &mut Chance) -> Self {
        setup.options.reach(Panics::InNew);
        Self {
            options: setup.options,
            hidden: None,
            guess: None,
            is_hidden: false,
        }
    }

    fn legal(&self, player: usize) -> Vec<usize> {
        Vec::from_iter((1..=4).filter(|_| player == usize::from(self.is_hidden)))
    }

    fn apply(&mut self, player: usize, number: usize, _: &mut Chance, _: &mut Log) {
        self.options.reach(Panics::InApply);
        match player {
            0 => (self.hidden, self.is_hidden) = (Some(number), true),
            _ => self.guess = Some(number),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.guess?.checked_sub(self.hidden?) {
            Some(0) => Outcome::Win(1),
            Some(1) => Outcome::Draw,
            _ => Outcome::Win(0),
        })
    }

    fn view(&self, viewer: Viewer) -> Self {
        let is_seen = self.options.open || viewer.sees_secrets_of(0);
        Self {
            hidden: self.hidden.filter(|_| is_seen),
            ..self.clone()
        }
    }

    fn from_view(view: &Self, _: usize, chance: &mut Chance) -> Self {
        view.options.reach(Panics::InSearch);
        let dealt = view.is_hidden.then(|| chance.below(4) + 1);
        Self {
            hidden: view.hidden.or(dealt),
            ..view.clone()
        }
    }

    fn board(view: &Self) -> String {
        if view.is_hidden {
            view.options.reach(Panics::InBoard);
        }
        format!("Hidden: {:?}", view.hidden)
    }

    fn why_not(view: &Self, _: usize, _: &usize) -> Option<Refusal> {
        view.options.reach(Panics::InWhyNot);
        None
    }
}
