//! The contract between a game and everything else.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::chance::{Chance, NoChance};
use super::id::GameId;
use super::json::JsonError;
use super::outcome::Outcome;
use super::seat::{Seat, SeatSet};

/// A type that may be sent to clients.
pub trait Wire:
    Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
}

impl<T: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Wire
    for T
{
}

/// Whose knowledge a view or an event is limited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    Spectator,
    /// Sees every secret. Only replays of finished games use it.
    Hindsight,
}

#[cfg(test)]
impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator | Self::Hindsight => None,
        }
    }
}

/// What the web app's page for any game needs to know of one.
#[derive(Clone, Copy)]
pub struct GenericPage {
    pub summary: &'static str,
    pub rules: &'static str,
    pub has_secrets: bool,
    /// Each with its name.
    pub files: &'static [(&'static str, &'static [u8])],
}

/// The full state of a game, secrets included. It must not implement `Serialize`, and neither
/// must `Fact`: only a `View` or an `Event` has a way to the wire. It is cloned for every move.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + Unpin + 'static {
    /// What requests and records call the game. It never changes.
    const ID: GameId;
    /// What people call the game.
    const TITLE: &'static str;
    /// The versions of the rules that `set_up` can play, from 1. New games get the last, and each
    /// record keeps its own. Add one when a record would no longer replay to the same state.
    const RULES_VERSIONS: RangeInclusive<u32> = 1..=1;
    /// The fewest and the most players.
    const SEATS: RangeInclusive<usize>;
    /// The size of a table that asks for none.
    const DEFAULT_SEATS: usize = *Self::SEATS.end();
    /// How the game ends when it runs out of turns, if it can. The arena counts no win for that.
    const TURN_LIMIT: Option<Self::WinReason> = None;
    /// Whether every seat and spectator gets the same view and events, which are then encoded once.
    const SHOWS_ALL_THE_SAME: bool = false;
    /// Set for a game that the web app was not built with.
    const GENERIC_PAGE: Option<GenericPage> = None;

    /// Rule options. Parsing fills in defaults and refuses unknown names and values out of range.
    type Options: Wire + Default + PartialEq;
    /// What is public and never changes.
    type Setup: Wire;
    /// All that changes and one viewer may know.
    type View: Wire;
    /// An object tagged by `do`.
    type Action: Wire + PartialEq;
    /// Something that happened, secrets included.
    type Fact: Clone + Debug + Send + Sync + 'static;
    /// A fact as one viewer may know it: an object tagged by `event`.
    type Event: Wire;
    /// Why an action is refused: an object tagged by `reason`, whose other fields are the error's
    /// `params`. It displays what would be right, and reveals no secret of another seat.
    type Refusal: Wire + Display;
    /// Why the winners won: an enum of short words.
    type WinReason: Wire + Copy + PartialEq;

    /// Adds to `options` what a table of `seats` implies, or refuses one that does not suit it.
    /// Fewer players than that may start the game.
    fn options_for(options: Self::Options, _seats: usize) -> Result<Self::Options, JsonError> {
        Ok(options)
    }

    /// Whether a program written for protocol 1 can read every message of such a table. Lists show
    /// the others only to those who ask for a later protocol. `options` come from `options_for`.
    fn fits_protocol_1(_options: &Self::Options) -> bool {
        true
    }

    /// `action` without the fields that protocol 1 lacks, which must have no effect on play. The
    /// record of a table that fits protocol 1 has its actions in this form.
    fn action_in_protocol_1(action: Self::Action) -> Self::Action {
        action
    }

    /// `rules_version` is within `RULES_VERSIONS`. A game with several keeps it in its state.
    /// `seats` may have gaps, and its size is within `SEATS`.
    fn set_up(
        rules_version: u32,
        options: &Self::Options,
        seats: SeatSet,
        chance: &mut impl Chance,
    ) -> Self;

    /// A game under the newest rules.
    fn new(options: &Self::Options, seats: SeatSet, chance: &mut impl Chance) -> Self {
        Self::set_up(*Self::RULES_VERSIONS.end(), options, seats, chance)
    }

    /// Who may act. It is empty exactly when the game is over.
    fn to_act(&self) -> SeatSet;

    /// Those in `to_act` whom the game is waiting for. The rest may answer, but block nothing.
    fn due(&self) -> SeatSet {
        self.to_act()
    }

    /// A number that changes whenever a new turn, and so a new clock, begins.
    fn turn(&self) -> u32;

    /// Appends the actions of `seat`: at least one if it is in `to_act`, and else none.
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);

    /// Checks and plays any action by any seat. A refusal changes, draws and reports nothing.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        chance: &mut impl Chance,
        report: &mut impl FnMut(Self::Fact),
    ) -> Result<(), Self::Refusal>;

    /// Whether what may follow `action` depends on chance or on a secret of another seat, so
    /// that it must be the last of a list of actions.
    fn must_come_last(&self, _action: Self::Action) -> bool {
        false
    }

    /// Plays `action` on a scratch copy while a list of actions is checked. Chance that is allowed
    /// in the middle of a list, such as a bought card, must have no effect here.
    fn rehearse(&mut self, seat: Seat, action: Self::Action) -> Result<(), Self::Refusal> {
        self.apply(seat, action, &mut NoChance, &mut |_| ())
    }

    /// Whether `fact` tells anybody something that was hidden from them, so that its step cannot be
    /// taken back. A step that draws chance never can.
    fn shows_secret(_fact: Self::Fact) -> bool {
        false
    }

    /// What a seat in `to_act` does when its time is up. Repeating it soon ends the turn.
    fn default_action(&self, seat: Seat) -> Option<Self::Action>;

    fn outcome(&self) -> Option<Outcome<Self::WinReason>>;

    /// Ranks the seats that did not win, the highest first. It is asked only once the game is
    /// over, and so may count secrets.
    fn score(&self, _seat: Seat) -> i32 {
        0
    }

    fn setup(&self) -> Self::Setup;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// `self` is any later state of the same game, and is there for its options.
    fn event(&self, fact: Self::Fact, viewer: Viewer) -> Self::Event;

    /// A state that differs from this one only in what `viewer` may not know, if there is one.
    #[cfg(test)]
    fn with_other_secrets(&self, _viewer: Viewer, _chance: &mut impl Chance) -> Option<Self> {
        None
    }
}

/// Answers `parlor inspect` with the rules that referee real games.
pub trait Inspect {
    /// One input line. Fields that it does not know, such as `id`, are ignored.
    type Position: DeserializeOwned;
    type Answer: Serialize;

    fn inspect(position: Self::Position) -> Result<Self::Answer, String>;
}
