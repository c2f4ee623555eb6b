//! A tiny game for tests: players take turns to roll a die, and the first to reach the goal wins.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::ai::RandomBrain;
use crate::games::text::{Language, MoveLabel, ParseError, Scene};
use crate::games::{
    Brain, Chance, Game, GameId, Inspect, Level, MAX_SEATS, Opponents, Outcome, Register, Registry,
    Seat, SeatSet, Text, Viewer,
};

const GOAL: u8 = 30;

/// `NEWEST` is the last rules version that this build of the game knows. Under version 1 a turn
/// rolls one die, and under version 2 it rolls two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race<const NEWEST: u32> {
    dice: u32,
    seats: SeatSet,
    turn: u32,
    scores: [u8; MAX_SEATS],
}

impl<const NEWEST: u32> Race<NEWEST> {
    pub fn registry() -> Registry {
        let mut games = Registry::default();
        games.register::<Self>();
        games
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Options {}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    Roll,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Rolled { die: u8 },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    #[error("it is not your turn")]
    OutOfTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WinReason {
    Goal,
}

impl<const NEWEST: u32> Game for Race<NEWEST> {
    const ID: GameId = GameId::new("race");
    const TITLE: &'static str = "Race";
    const RULES_VERSIONS: RangeInclusive<u32> = 1..=NEWEST;
    const SEATS: RangeInclusive<usize> = 2..=4;

    type Options = Options;
    type Setup = Options;
    type View = [u8; MAX_SEATS];
    type Action = Action;
    type Fact = Event;
    type Event = Event;
    type Refusal = Refusal;
    type WinReason = WinReason;

    fn set_up(rules_version: u32, _: &Options, seats: SeatSet, _: &mut impl Chance) -> Self {
        Self {
            dice: rules_version,
            seats,
            turn: 0,
            scores: [0; MAX_SEATS],
        }
    }

    fn to_act(&self) -> SeatSet {
        let on_turn = self.seats.iter().cycle().nth(self.turn as usize);
        on_turn
            .into_iter()
            .filter(|_| self.outcome().is_none())
            .collect()
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.default_action(seat));
    }

    fn apply(
        &mut self,
        seat: Seat,
        _: Action,
        chance: &mut impl Chance,
        report: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.default_action(seat).ok_or(Refusal::OutOfTurn)?;
        for _ in 0..self.dice {
            let die = chance.below(6) + 1;
            self.scores[seat.index()] += die;
            report(Event::Rolled { die });
        }
        self.turn += 1;
        Ok(())
    }

    fn default_action(&self, seat: Seat) -> Option<Action> {
        self.to_act().contains(seat).then_some(Action::Roll)
    }

    fn outcome(&self) -> Option<Outcome<WinReason>> {
        let winner = self
            .seats
            .iter()
            .find(|seat| self.scores[seat.index()] >= GOAL)?;
        Some(Outcome {
            winners: SeatSet::only(winner),
            reason: WinReason::Goal,
        })
    }

    fn score(&self, seat: Seat) -> i32 {
        self.scores[seat.index()].into()
    }

    fn setup(&self) -> Options {
        Options {}
    }

    fn view(&self, _: Viewer) -> Self::View {
        self.scores
    }

    fn event(&self, fact: Event, _: Viewer) -> Event {
        fact
    }
}

impl<const NEWEST: u32> Opponents for Race<NEWEST> {
    fn brain(_: Level, _: Seat, _: &Options, seed: u64) -> Box<dyn Brain<Self>> {
        Box::new(RandomBrain::new(seed))
    }
}

impl<const NEWEST: u32> Inspect for Race<NEWEST> {
    type Position = [u8; MAX_SEATS];
    type Answer = bool;

    fn inspect(scores: Self::Position) -> Result<bool, String> {
        Ok(scores.iter().any(|score| *score >= GOAL))
    }
}

impl<const NEWEST: u32> Text for Race<NEWEST> {
    fn help(_: Language) -> String {
        "Type `roll`. The first to reach 30 wins.".to_owned()
    }

    fn draw(scene: &Scene<Self>) -> String {
        format!("Scores: {:?}", scene.view)
    }

    fn prompt(_: &Scene<Self>) -> String {
        "Type `roll`.".to_owned()
    }

    fn narrate(_: &Scene<Self>, Event::Rolled { die }: &Event) -> String {
        format!("The die shows {die}.")
    }

    fn label(_: &Scene<Self>, _: Action) -> MoveLabel {
        MoveLabel {
            command: "roll".to_owned(),
            remark: String::new(),
        }
    }

    fn parse_move(_: &Scene<Self>, line: &str) -> Result<Vec<Action>, ParseError> {
        // `stand` is also a command in German and Dutch.
        matches!(line, "roll" | "stand")
            .then(|| vec![Action::Roll])
            .ok_or(ParseError::NotAMove)
    }
}
