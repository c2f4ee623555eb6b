//! A game's notes, and what follows from them: who has a stand-in, and who keeps timing out.

use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::lazy_box::shared_default;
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

shared_default!(Notes);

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

    /// Whether the clock has begun to move for `seat` in this turn, and nobody else has moved since.
    pub fn is_timing_out(&self, seat: Seat, turn: u32) -> bool {
        self.timing_out
            .is_some_and(|(began_in, seats)| began_in == turn && seats.contains(seat))
    }

    /// How many notes of a kind there are, for one seat or in all.
    pub fn count(&self, kind: NoteKind, seat: Option<Seat>) -> usize {
        let is_counted = |note: &&Note| note.note == kind && (seat.is_none() || note.seat == seat);
        self.all.iter().filter(is_counted).count()
    }

    /// `at` is the number of events so far.
    pub(super) fn add(&mut self, note: Note, at: usize) {
        if let Some(seat) = note.seat {
            self.update_seat(seat, note.note);
        }
        let at = Some(at);
        self.all.push(Note { at, ..note });
    }

    /// Notes outlast an undo, and move to where the game now stands.
    pub(super) fn rewind_to(&mut self, events: usize) {
        for note in &mut self.all {
            note.at = note.at.min(Some(events));
        }
        self.played_for.retain(|range| range.from < events);
        if let Some(last) = self.played_for.last_mut() {
            last.to = last.to.min(events);
        }
    }

    fn update_seat(&mut self, seat: Seat, note: NoteKind) {
        let timeouts = &mut self.timeouts_in_a_row[seat.index()];
        match note {
            NoteKind::TimedOut => *timeouts = timeouts.saturating_add(1),
            NoteKind::StandIn => self.stand_ins = self.stand_ins.with(seat),
            NoteKind::Returned
            | NoteKind::Resigned
            | NoteKind::Forfeited
            | NoteKind::StayedAway
            | NoteKind::Banned
            | NoteKind::SeatGiven => {
                (self.stand_ins, *timeouts) = (self.stand_ins.without(seat), 0);
            }
            // The step that was taken back did this, but is skipped when the game is loaded.
            NoteKind::Undone => (self.timing_out, *timeouts) = (None, 0),
            NoteKind::Paused | NoteKind::Unpaused | NoteKind::RolledBack => {}
        }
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
                // A stand-in's slowness is not its player's.
                if !timing_out.union(self.stand_ins).contains(seat) {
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
