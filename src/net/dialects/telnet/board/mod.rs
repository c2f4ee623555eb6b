//! A running game on a terminal. This file keeps its states, `show` prints them, and `moves`
//! reads what is typed.

mod decoded;
mod drawing;
mod lag;
mod log;
mod moves;
mod notes;
mod recap;
mod shared;
mod show;
mod slips;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use decoded::Decoded;
use decoded::Position;
use drawing::Drawing;
use lag::Skipped;
use log::Log;
use moves::MoveList;
use slips::JustReplaced;

use super::names::Names;

use crate::games::dynamic::{AnyScene, AnyText};
use crate::games::text::{Language, Terminal, message};
use crate::games::{Json, JsonError, MAX_SEATS, Seat, SeatSet};
use crate::net::dialects::Out;
use crate::protocol::GameResult;
use crate::protocol::request::Act;

/// What a board needs to know that no `state` says.
pub struct BoardContext {
    pub names: Arc<Names>,
    /// The seats that are played from this terminal.
    pub own: SeatSet,
    /// With the seats that a bot stands in for.
    pub bots: SeatSet,
    pub paused_by: Option<String>,
    pub is_slow: bool,
    /// How many other games are waiting for this player.
    pub turns_elsewhere: usize,
    pub color: bool,
    pub language: Language,
    pub columns: usize,
    pub rows: usize,
}

impl BoardContext {
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn turns_elsewhere_line(&self) -> Option<String> {
        let count = self.turns_elsewhere;
        (count > 0).then(|| message!(self, "turns-elsewhere", count))
    }
}

pub struct Board {
    text: &'static dyn AnyText,
    setup: Json,
    shown: Arc<Position>,
    /// In pass and play, the states of this terminal's other seats.
    other_seats: [Option<Arc<Position>>; MAX_SEATS],
    /// A step sends a state for each of this terminal's seats. They wait here for the last.
    incoming: Vec<Arc<Decoded>>,
    /// In pass and play, whether the player of the shown seat has asked for their cards.
    is_hand_open: bool,
    /// In pass and play, the game without any seat's secrets.
    common_scene: Option<Box<dyn AnyScene>>,
    deadline: Option<Instant>,
    /// When a bot stops waiting for answers to its offer.
    answer_deadline: Option<Instant>,
    move_list: Option<MoveList>,
    /// A list was shown and no longer holds, so a typed number may mean one of its entries.
    has_outdated_list: bool,
    /// A move that waits for `yes`.
    unconfirmed: Option<Act>,
    just_replaced: JustReplaced,
    /// The last number that was typed as a move, with the `seq` that it answered.
    last_number: Option<(usize, u64)>,
    log: Log,
    /// `Window::rows_used` before the board was last drawn, and before the last own move was told.
    drawn_at: usize,
    own_move_at: usize,
    /// The `seq` that this terminal's last move leads to.
    own_move_seq: Option<u64>,
    /// A seat was given away since the last state, whose `can_undo` no longer holds.
    is_undo_barred: bool,
    last_drawing: Option<Arc<Drawing>>,
    /// Whether a board has been shown since the last step.
    is_just_drawn: bool,
    skipped: Skipped,
    last_prompt: String,
    has_log: bool,
    has_ended: bool,
}

impl Board {
    /// Shows nothing until `first` is passed to `update`. `None` if it is no first state.
    pub fn new(text: &'static dyn AnyText, first: &Decoded) -> Option<Self> {
        Some(Self {
            text,
            shown: first.position.clone(),
            setup: first.setup.clone()?,
            other_seats: Default::default(),
            incoming: Vec::new(),
            is_hand_open: false,
            common_scene: None,
            deadline: None,
            answer_deadline: None,
            move_list: None,
            has_outdated_list: false,
            unconfirmed: None,
            just_replaced: JustReplaced::default(),
            last_number: None,
            log: Log::default(),
            drawn_at: 0,
            own_move_at: 0,
            own_move_seq: None,
            is_undo_barred: false,
            last_drawing: None,
            is_just_drawn: false,
            skipped: Skipped::default(),
            last_prompt: String::new(),
            has_log: false,
            has_ended: false,
        })
    }

    pub fn text(&self) -> &'static dyn AnyText {
        self.text
    }

    pub fn setup(&self) -> &Json {
        &self.setup
    }

    /// The seat whose view is shown.
    pub fn seat(&self) -> Option<Seat> {
        self.shown.state.seat
    }

    /// When the time for this terminal's move, or for its answer to an offer, is up.
    pub fn own_deadline(&self) -> Option<Instant> {
        if self.is_due() {
            return self.deadline;
        }
        self.answer_deadline.filter(|_| self.may_answer())
    }

    /// Whether somebody at this terminal may answer something, such as an offer.
    pub fn may_answer(&self) -> bool {
        !self.answering_seats().is_empty()
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.shown.state.result.as_ref()
    }

    /// Whether the player has been asked for something, and so may be typing.
    pub fn is_prompting(&self) -> bool {
        !self.shown.state.legal.is_empty() && self.own_move_seq.is_none()
    }

    /// Whether the result has been shown.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn update(
        &mut self,
        decoded: Arc<Decoded>,
        context: &BoardContext,
        out: &mut Out,
    ) -> Result<(), JsonError> {
        let seat = decoded.position.state.seat;
        let more_follow = seat.is_some_and(|seat| context.own.iter().any(|own| own > seat));
        self.incoming.push(decoded);
        if more_follow {
            return Ok(());
        }
        let due_before = match self.has_log {
            true => self.shown.state.due,
            false => SeatSet::EMPTY,
        };
        let common_events = shared::common_events(&self.incoming)?;
        self.common_scene = None;
        if self.incoming.len() > 1 {
            let views = self.incoming.iter().map(|new| &new.position.state.view);
            self.common_scene = Some(self.text.scene(&self.setup, &shared::common(views)?, &[])?);
        }
        let decoded = self.apply_incoming();
        let is_own_move = self.own_move_seq.take() == Some(self.shown.state.seq);
        if is_own_move {
            self.just_replaced.clear();
        }
        if is_own_move || self.shown.state.due != due_before {
            self.last_prompt.clear();
        }
        let is_first = decoded.setup.is_some();
        if self.has_ended && !is_first {
            return Ok(());
        }
        let logged = match &common_events {
            None => decoded.narration(context)?,
            Some(events) => decoded.narrate(events, false, context)?.into(),
        };
        if self.has_ended {
            // The language has changed.
            self.replace_log(&logged);
            return Ok(());
        }
        self.has_ended = self.result().is_some();
        let notices = if !is_first {
            // At a shared keyboard the mover is "you", and an open hand's secrets are told.
            let told = match &common_events {
                Some(_) if is_own_move && self.is_hand_open => decoded.narration(context)?,
                Some(events) if is_own_move => decoded.narrate(events, true, context)?.into(),
                _ => logged.clone(),
            };
            self.show_step(&told, is_own_move, context, out);
            self.log.extend(&logged);
            Vec::new()
        } else if std::mem::replace(&mut self.has_log, true) {
            self.forget_choices();
            self.just_replaced.clear();
            self.refresh_log(&logged, context, out)
        } else {
            self.start_log(&logged, context, out)
        };
        if !self.has_ended {
            self.pass_keyboard(due_before, is_own_move, context, out);
        }
        if is_first || self.has_ended {
            self.show_afresh(notices, context, out);
        } else if self.shown.state.clock_ms != Some(0) {
            self.show_changes(due_before, context, out);
        }
        Ok(())
    }

    /// Returns the state of the seat that is shown.
    fn apply_incoming(&mut self) -> Arc<Decoded> {
        let mut incoming = std::mem::take(&mut self.incoming);
        let same_seat = incoming
            .iter()
            .position(|new| new.position.state.seat == self.seat());
        self.is_hand_open &= same_seat.is_some();
        self.is_undo_barred = false;
        let new = incoming.swap_remove(same_seat.unwrap_or(0));
        let replaced = std::mem::replace(&mut self.shown, new.position.clone());
        // The first state has replaced nothing that was shown.
        if self.has_log {
            self.just_replaced.add(replaced);
        }
        self.other_seats = Default::default();
        for other in incoming {
            self.keep_other_seat(other.position.clone());
        }
        let from_now = |left| Instant::now() + Duration::from_millis(left);
        self.deadline = self.shown.state.clock_ms.map(from_now);
        self.answer_deadline = self.shown.state.answer_ms.map(from_now);
        new
    }

    fn is_due(&self) -> bool {
        let due = self.shown.state.due;
        self.seat().is_some_and(|seat| due.contains(seat))
    }

    fn terminal(&self, context: &BoardContext) -> Terminal {
        Terminal {
            seat: self.seat(),
            names: Names::clone(&context.names),
            color: context.color,
            columns: context.columns,
            rows: context.rows,
            language: context.language,
        }
    }

    /// What `words` makes of the game, with no secret in it while the hand is hidden.
    fn describe<T>(
        &self,
        context: &BoardContext,
        words: impl Fn(&dyn AnyScene, &Terminal) -> T,
    ) -> T {
        let mut terminal = self.terminal(context);
        match &self.common_scene {
            Some(scene) if self.is_hand_hidden(context) => {
                terminal.seat = None;
                words(&**scene, &terminal)
            }
            _ => words(&*self.shown.scene, &terminal),
        }
    }
}
