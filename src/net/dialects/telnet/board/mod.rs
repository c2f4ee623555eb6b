//! A running game on a terminal. This file keeps its states, `show` prints them, and `moves`
//! reads what is typed.

mod moves;
mod show;

use std::time::{Duration, Instant};

use moves::MoveList;

use super::names::Names;
use super::screen::Screen;
use crate::games::dynamic::{AnyScene, AnyText};
use crate::games::text::Terminal;
use crate::games::{Json, JsonError, MAX_SEATS, Seat, SeatSet};
use crate::net::dialects::Out;

/// How much earlier than here a clock may seem to run out at its table.
const CLOCK_TOLERANCE: Duration = Duration::from_millis(250);

/// With `legal`, `events` and `history` split into their entries.
pub type State = crate::protocol::State<Json, Json, Vec<Json>, Vec<Json>>;

/// What a board needs to know that no `state` says.
pub struct BoardContext {
    pub names: Names,
    /// The seats that are played from this terminal.
    pub own: SeatSet,
    pub bots: SeatSet,
    pub color: bool,
}

pub struct Board {
    text: &'static dyn AnyText,
    setup: Json,
    shown: ParsedState,
    /// In pass and play, the states of this terminal's other seats.
    other_seats: [Option<ParsedState>; MAX_SEATS],
    /// A step sends a state for each of this terminal's seats. They wait here for the last.
    incoming: Vec<ParsedState>,
    deadline: Option<Instant>,
    move_list: Option<MoveList>,
    /// The `seq` that this terminal's last move leads to.
    own_move_seq: Option<u64>,
    last_drawing: String,
    last_prompt: String,
    has_ended: bool,
}

struct ParsedState {
    state: State,
    scene: Box<dyn AnyScene>,
}

impl ParsedState {
    fn new(text: &dyn AnyText, setup: &Json, state: State) -> Result<Self, JsonError> {
        let scene = text.scene(setup, &state.view, &state.legal)?;
        Ok(Self { state, scene })
    }
}

impl Board {
    /// Shows nothing until `first` is passed to `update`.
    pub fn new(text: &'static dyn AnyText, setup: Json, first: &State) -> Result<Self, JsonError> {
        let before_first = State {
            due: SeatSet::EMPTY,
            ..first.clone()
        };
        Ok(Self {
            text,
            shown: ParsedState::new(text, &setup, before_first)?,
            setup,
            other_seats: Default::default(),
            incoming: Vec::new(),
            deadline: None,
            move_list: None,
            own_move_seq: None,
            last_drawing: String::new(),
            last_prompt: String::new(),
            has_ended: false,
        })
    }

    pub fn text(&self) -> &'static dyn AnyText {
        self.text
    }

    /// The seat whose view is shown.
    pub fn seat(&self) -> Option<Seat> {
        self.shown.state.seat
    }

    /// When the time is up, while the game is waiting for the seat that is shown.
    pub fn own_deadline(&self) -> Option<Instant> {
        self.deadline.filter(|_| self.is_due())
    }

    /// Whether the result has been shown.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Returns whether the seat is played from this terminal.
    pub fn switch_to(&mut self, seat: Seat) -> bool {
        if let Some(other) = self.other_seats[seat.index()].take() {
            let earlier = std::mem::replace(&mut self.shown, other);
            self.keep_other_seat(earlier);
        }
        self.seat() == Some(seat)
    }

    pub fn update(
        &mut self,
        state: State,
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<(), JsonError> {
        let more_follow = (state.seat).is_some_and(|seat| context.own.iter().any(|own| own > seat));
        let parsed = ParsedState::new(self.text, &self.setup, state)?;
        self.incoming.push(parsed);
        if more_follow {
            return Ok(());
        }
        let (due_before, deadline_before) = (self.shown.state.due, self.own_deadline());
        self.apply_incoming();
        let is_own_move = self.own_move_seq.take() == Some(self.shown.state.seq);
        let timed_out = deadline_before.is_some_and(|end| end < Instant::now() + CLOCK_TOLERANCE);
        if timed_out && !is_own_move {
            out.say("Your time ran out, so the clock moved for you.");
        }
        if is_own_move || self.shown.state.due != due_before {
            self.last_prompt.clear();
        }
        let is_first = self.shown.state.setup.take().is_some();
        if self.has_ended {
            return Ok(());
        }
        self.show_events(context, out)?;
        self.pass_keyboard(context, out);
        if is_first || self.shown.state.result.is_some() {
            self.show(context, out);
        } else if self.shown.state.clock_ms != Some(0) {
            self.show_changes(due_before, context, out);
        }
        Ok(())
    }

    fn apply_incoming(&mut self) {
        let mut incoming = std::mem::take(&mut self.incoming);
        let same_seat = incoming
            .iter()
            .position(|new| new.state.seat == self.seat());
        self.shown = incoming.swap_remove(same_seat.unwrap_or(0));
        self.other_seats = Default::default();
        for other in incoming {
            self.keep_other_seat(other);
        }
        let left = self.shown.state.clock_ms.map(Duration::from_millis);
        self.deadline = left.map(|left| Instant::now() + left);
    }

    fn keep_other_seat(&mut self, mut other: ParsedState) {
        (other.state.setup, other.state.history) = (None, None);
        if let Some(seat) = other.state.seat {
            self.other_seats[seat.index()] = Some(other);
        }
    }

    fn pass_keyboard(&mut self, context: &BoardContext, out: &mut Out) {
        let next = self.shown.state.due.intersection(context.own).first();
        if let Some(next) = next.filter(|_| !self.is_due())
            && self.switch_to(next)
        {
            let name = &context.names[next.index()];
            out.say(format!("\nPass the keyboard to {name}."));
        }
    }

    fn is_due(&self) -> bool {
        let due = self.shown.state.due;
        self.seat().is_some_and(|seat| due.contains(seat))
    }

    fn terminal(&self, context: &BoardContext) -> Terminal {
        Terminal {
            seat: self.seat(),
            names: context.names.clone(),
            color: context.color,
            ..Terminal::default()
        }
    }
}
