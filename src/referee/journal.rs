//! Reads a game's journal, which has one step or note to a line. Lines are only ever added, so a
//! step that was taken back is still there, and is followed by the note `undone`.

use crate::protocol::record::{Author, Step};
use crate::protocol::{Note, NoteKind};

pub struct Entry<'a> {
    pub json: &'a str,
    /// For the note `undone`: how many steps it took back.
    pub steps_undone: u64,
}

/// Whether a line of the journal is a note, and not a step.
pub fn is_note(entry: &str) -> bool {
    entry.starts_with(r#"{"note""#)
}

/// All notes, and the steps that were not taken back.
pub fn as_finally_played(journal: &str) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for json in journal.lines() {
        let note = is_note(json).then(|| serde_json::from_str::<Note>(json).ok());
        let steps_undone = match note.flatten() {
            Some(note) if note.note == NoteKind::Undone => take_back(&mut entries, &note),
            _ => 0,
        };
        entries.push(Entry { json, steps_undone });
    }
    entries
}

/// Removes the last step that the note's seat made itself, and all steps after it.
fn take_back(entries: &mut Vec<Entry>, note: &Note) -> u64 {
    let is_own_step = |entry: &Entry| {
        serde_json::from_str::<Step>(entry.json)
            .is_ok_and(|step| Some(step.seat) == note.seat && step.by == Author::Seat)
    };
    let from = entries.iter().rposition(is_own_step);
    let taken = entries.extract_if(from.unwrap_or(entries.len()).., |entry| {
        !is_note(entry.json)
    });
    taken.count() as u64
}
