//! What has happened in a game, in words: its events and the table's notes.

use std::collections::VecDeque;

use super::State;
use crate::games::dynamic::AnyScene;
use crate::games::text::Terminal;
use crate::games::{Json, JsonError, Seat, SeatSet};
use crate::protocol::record::Author;
use crate::protocol::{Note, NoteKind};

/// The most entries that a connection keeps.
const MAX_ENTRIES: usize = 500;

#[derive(Clone)]
pub struct Entry {
    /// Not wrapped.
    pub text: String,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Event,
    /// An event of a move that the clock or a stand-in made for this seat.
    PlayedFor(Seat),
    Note(NoteKind, Seat),
}

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    /// How many of the entries came with or after this terminal's last move.
    recent: usize,
}

impl Log {
    pub fn extend(&mut self, entries: Vec<Entry>) {
        self.recent += entries.len();
        self.entries.extend(entries);
        let excess = self.entries.len().saturating_sub(MAX_ENTRIES);
        self.entries.drain(..excess);
    }

    pub fn on_own_move(&mut self) {
        self.recent = 0;
    }

    pub fn last(&self, count: usize) -> Vec<&str> {
        let skipped = self.entries.len().saturating_sub(count);
        let entries = self.entries.iter().skip(skipped);
        entries.map(|entry| &*entry.text).collect()
    }

    pub fn since_own_move(&self) -> Vec<&str> {
        self.last(self.recent)
    }

    /// The moves made for `seats` since the return before this one.
    pub fn played_for(&self, seats: SeatSet) -> Vec<&str> {
        let is_return = |entry: &&Entry| matches!(entry.source, Source::Note(NoteKind::Returned, seat) if seats.contains(seat));
        let since = self.entries.iter().rev().skip_while(is_return);
        let mut played: Vec<&str> = since
            .take_while(|entry| !is_return(entry))
            .filter(|entry| matches!(entry.source, Source::PlayedFor(seat) if seats.contains(seat)))
            .map(|entry| &*entry.text)
            .collect();
        played.reverse();
        played
    }
}

pub fn note_entry(note: NoteKind, seat: Seat, name: &str) -> Entry {
    let text = match note {
        NoteKind::TimedOut => format!("{name} ran out of time."),
        NoteKind::StandIn => format!("A bot stands in for {name}."),
        NoteKind::Returned => format!("{name} takes the seat back."),
        NoteKind::Resigned => format!("{name} resigns."),
        NoteKind::Forfeited => format!("{name} timed out three times in a row, and forfeits."),
        NoteKind::Banned => format!("{name} is banned."),
        NoteKind::Paused => format!("{name} pauses the game."),
        NoteKind::Unpaused => format!("{name} lets the game go on."),
        NoteKind::Undone => format!("{name} takes a move back."),
        NoteKind::SeatGiven => format!("{name} takes a seat over."),
    };
    let source = Source::Note(note, seat);
    Entry { text, source }
}

/// The notes of `state` among `events`, which are its history or its step as some seat sees them.
pub fn entries(
    state: &State,
    events: &[Json],
    scene: &dyn AnyScene,
    terminal: &Terminal,
) -> Result<Vec<Entry>, JsonError> {
    let first = events.len().saturating_sub(MAX_ENTRIES);
    let position = |note: &Note| note.at.unwrap_or(0);
    let notes = state.notes.iter().skip_while(|note| position(note) < first);
    let mut notes = notes.peekable();
    let of_note = |note: &Note| {
        note.seat
            .map(|seat| note_entry(note.note, seat, terminal.name(seat)))
    };
    let mut entries = Vec::new();
    for (index, event) in events.iter().enumerate().skip(first) {
        while let Some(note) = notes.next_if(|note| position(note) <= index) {
            entries.extend(of_note(note));
        }
        let mut ranges = state.played_for.iter();
        let (mark, source) = match ranges.find(|range| (range.from..range.to).contains(&index)) {
            Some(range) if range.by == Author::Clock => ("[clock] ", Source::PlayedFor(range.seat)),
            Some(range) => ("[stand-in] ", Source::PlayedFor(range.seat)),
            None => ("", Source::Event),
        };
        let words = scene.narrate(terminal, event)?;
        let words: Vec<&str> = words.split_ascii_whitespace().collect();
        if !words.is_empty() {
            let text = format!("{mark}{}", words.join(" "));
            entries.push(Entry { text, source });
        }
    }
    entries.extend(notes.filter_map(of_note));
    Ok(entries)
}
