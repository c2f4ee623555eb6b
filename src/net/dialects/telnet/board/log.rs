//! What has happened in a game, in words: its events and the table's notes.

use std::collections::vec_deque::{Iter, VecDeque};
use std::sync::Arc;

use super::decoded::News;
use super::notes;
use crate::games::dynamic::AnyScene;
use crate::games::text::{Terminal, message};
use crate::games::{Json, JsonError, Seat, SeatSet};
use crate::net::dialects::telnet::shared_line::SharedLine;
use crate::protocol::record::Author;
use crate::protocol::{LAST_EVENTS, Note, NoteKind};

/// The most entries that a connection keeps.
const MAX_ENTRIES: usize = LAST_EVENTS;

#[derive(Clone)]
pub struct Entry {
    pub line: Arc<SharedLine>,
    pub source: Source,
    /// The place of its event or note among the game's events or notes.
    index: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// With the seat whose own move it shows, if it does.
    Event(Option<Seat>),
    /// An event of a move that the clock or a stand-in made for this seat.
    PlayedFor(Seat),
    Note(NoteKind, Option<Seat>),
}

/// How many events and notes a game has had.
#[derive(Clone, Copy, Default)]
struct Length {
    events: usize,
    notes: usize,
}

/// The entries of one push. Their indexes count from its first event and its first note.
pub struct Batch {
    pub entries: Vec<Entry>,
    length: Length,
}

#[derive(Default)]
pub struct Log {
    entries: VecDeque<Entry>,
    length: Length,
    /// How many of the entries came with or after this terminal's last move, or a watcher's
    /// last board.
    recent: usize,
}

impl Entry {
    /// Not wrapped.
    pub fn text(&self) -> &str {
        self.line.text()
    }

    pub fn is_note(&self) -> bool {
        matches!(self.source, Source::Note(..))
    }

    fn is_after(&self, length: Length) -> bool {
        self.index
            >= if self.is_note() {
                length.notes
            } else {
                length.events
            }
    }
}

impl Log {
    pub fn extend(&mut self, batch: &Batch) {
        self.recent += batch.entries.len();
        for mut entry in batch.entries.iter().cloned() {
            entry.index += if entry.is_note() {
                self.length.notes
            } else {
                self.length.events
            };
            if self.entries.len() == MAX_ENTRIES {
                self.entries.pop_front();
            }
            self.entries.push_back(entry);
        }
        self.length.events += batch.length.events;
        self.length.notes += batch.length.notes;
    }

    pub fn on_own_move(&mut self) {
        self.recent = 0;
    }

    pub fn last(&self, count: usize) -> Iter<'_, Entry> {
        self.entries
            .range(self.entries.len().saturating_sub(count)..)
    }

    pub fn since_own_move(&self) -> Iter<'_, Entry> {
        self.last(self.recent)
    }

    /// The entries that `other`, a log of the same game, is too short to have.
    pub fn beyond(&self, other: &Self) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(|entry| entry.is_after(other.length))
    }

    /// The moves made for `seats` since their player last moved, came back or was given the seat.
    pub fn played_for(&self, seats: SeatSet) -> Vec<&str> {
        let is_return = |entry: &&Entry| matches!(entry.source, Source::Note(NoteKind::Returned, Some(seat)) if seats.contains(seat));
        let was_here = |entry: &&Entry| match entry.source {
            Source::Event(Some(seat))
            | Source::Note(NoteKind::Returned | NoteKind::SeatGiven, Some(seat)) => {
                seats.contains(seat)
            }
            _ => false,
        };
        let since = self.entries.iter().rev().skip_while(is_return);
        let mut played: Vec<&str> = since
            .take_while(|entry| !was_here(entry))
            .filter(|entry| matches!(entry.source, Source::PlayedFor(seat) if seats.contains(seat)))
            .map(Entry::text)
            .collect();
        played.reverse();
        played
    }
}

fn note_entry(note: &Note, index: usize, terminal: &Terminal) -> Entry {
    Entry {
        line: SharedLine::narrated(&notes::describe(note, terminal)).into(),
        source: Source::Note(note.note, note.seat),
        index,
    }
}

pub fn lone_note(note: &Note, terminal: &Terminal) -> Batch {
    Batch {
        entries: vec![note_entry(note, 0, terminal)],
        length: Length {
            events: 0,
            notes: 1,
        },
    }
}

/// The notes of `news` among `events`, which are its events as some seat sees them.
pub fn batch(
    news: &News,
    events: &[Json],
    scene: &dyn AnyScene,
    now: &Terminal,
) -> Result<Batch, JsonError> {
    let (first, all_notes) = (news.events.skipped, &news.notes);
    let end = first + events.len();
    let position = |note: &Note| note.at.unwrap_or(0);
    let first_note = (all_notes.partition_point(|note| position(note) < first))
        .max(all_notes.len().saturating_sub(MAX_ENTRIES));
    let played_for = &news.played_for[news.played_for.partition_point(|range| range.to <= first)..];
    let mut terminal = notes::terminal_before(&all_notes[first_note..], now);
    let mut later_notes = all_notes.iter().enumerate().skip(first_note).peekable();
    let mut entries = Vec::new();
    for index in first..=end {
        let is_due = |(_, note): &(usize, &Note)| position(note) <= index || index == end;
        while let Some((number, note)) = later_notes.next_if(is_due) {
            entries.push(note_entry(note, number, &terminal));
            if note.note == NoteKind::SeatGiven {
                terminal = notes::terminal_before(&all_notes[number + 1..], now);
            }
        }
        let Some(event) = events.get(index - first) else {
            break;
        };
        // A move also causes events of others, such as their income from its roll.
        let mover = scene.mover(event)?;
        let mut ranges = played_for.iter().filter(|range| Some(range.seat) == mover);
        let range = ranges.find(|range| (range.from..range.to).contains(&index));
        let source = range.map_or(Source::Event(mover), |range| Source::PlayedFor(range.seat));
        let words = scene.narrate(&terminal, event)?;
        let words: Vec<&str> = words.split_ascii_whitespace().collect();
        if !words.is_empty() {
            let event = words.join(" ");
            let text = match range.map(|range| range.by) {
                Some(Author::Clock) => message!(now.language, "log-by-clock", event),
                Some(_) => message!(now.language, "log-by-stand-in", event),
                None => event,
            };
            entries.push(Entry {
                line: SharedLine::narrated(&text).into(),
                source,
                index,
            });
        }
    }
    let length = Length {
        events: end,
        notes: all_notes.len(),
    };
    Ok(Batch { entries, length })
}
