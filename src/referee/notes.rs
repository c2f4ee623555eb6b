//! A game's notes, and what follows from them: who has a stand-in, and who keeps timing out.

use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::protocol::record::Author;
use crate::protocol::{Note, NoteKind, PlayedFor};

/// All of it is rebuilt from the journal, so it survives unloading and restarts.
#[derive(Default)]
pub struct Notes {
    /// Each has its `at`.
    all: Vec<Note>,
    played_for: Vec<PlayedFor>,
    stand_ins: SeatSet,
    timeouts_in_a_row: [u8; MAX_SEATS],
    /// The turn in which the clock is moving, and for whom. One timeout can take several steps.
    timing_out: Option<(u32, SeatSet)>,
}

impl Notes {
    pub fn all(&self) -> &[Note] {
        &self.all
    }

    pub fn played_for(&self) -> &[PlayedFor] {
        &self.played_for
    }

    /// The seats that a bot plays until their player is back.
    pub fn stand_ins(&self) -> SeatSet {
        self.stand_ins
    }

    pub fn timeouts_in_a_row(&self, seat: Seat) -> u8 {
        self.timeouts_in_a_row[seat.index()]
    }

    /// `at` is the number of events so far.
    pub(super) fn add(&mut self, note: Note, at: usize) {
        let (seat, at) = (note.seat, Some(at));
        let timeouts = &mut self.timeouts_in_a_row[seat.index()];
        match note.note {
            NoteKind::TimedOut => *timeouts = timeouts.saturating_add(1),
            NoteKind::StandIn => self.stand_ins = self.stand_ins.with(seat),
            NoteKind::Returned | NoteKind::Resigned => {
                (self.stand_ins, *timeouts) = (self.stand_ins.without(seat), 0);
            }
        }
        self.all.push(Note { at, ..note });
    }

    /// A timeout needs no line of its own in the journal, because its steps are by the clock.
    pub(super) fn on_step(&mut self, step: PlayedFor, turn: u32) {
        let PlayedFor { seat, by, from, .. } = step;
        let same_turn = self
            .timing_out
            .take()
            .filter(|(earlier, _)| *earlier == turn);
        let timing_out = same_turn.map(|(_, seats)| seats).unwrap_or_default();
        match by {
            Author::Seat => return self.timeouts_in_a_row[seat.index()] = 0,
            Author::StandIn => {}
            Author::Clock => {
                if !timing_out.contains(seat) {
                    self.add(Note::new(NoteKind::TimedOut, seat), from);
                }
                self.timing_out = Some((turn, timing_out.with(seat)));
            }
        }
        match self.played_for.last_mut() {
            Some(last) if (last.seat, last.by, last.to) == (seat, by, from) => last.to = step.to,
            _ => self.played_for.push(step),
        }
    }
}
