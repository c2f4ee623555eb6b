//! A table that was loaded from a standby which lacked its last commits. Each returning client
//! brings what it had seen, and so shows whether anything was lost.

use super::{Decision, TableState};
use crate::client::{Client, Seen};
use crate::games::SeatSet;
use crate::protocol::{Note, NoteKind, Status};
use crate::referee::GameLog;

/// Other clients may have seen a few steps more than the first one to return.
const SPARE_SEQS: u64 = 100;

/// How far the table had come when it was loaded.
#[derive(Default)]
pub struct Loaded {
    id: u32,
    changes: u64,
    seq: u64,
    /// The last `seq` of a game whose start was lost. The next start skips past it.
    seq_of_lost_game: u64,
}

impl TableState {
    pub(super) fn with_load_recorded(mut self) -> Self {
        let Seen { changes, seq, .. } = self.seen_with(SeatSet::EMPTY);
        self.loaded = Loaded {
            id: rand::random(),
            changes,
            seq,
            seq_of_lost_game: 0,
        };
        self
    }

    pub fn seen_by(&self, client: &Client) -> Seen {
        self.seen_with(self.presence.seats_connected_by(client))
    }

    fn seen_with(&self, seats: SeatSet) -> Seen {
        let is_over = self.status().is_over();
        Seen {
            load: self.loaded.id,
            changes: self.revision + self.log.as_ref().map_or(0, GameLog::entries),
            // An ending that is no step is shown with one more.
            seq: (self.log.as_ref()).map_or(0, |log| log.seq() + u64::from(is_over)),
            seats,
            is_over,
        }
    }

    /// Whether the table had changes, before it was loaded, that the store lacks.
    pub fn has_lost(&self, seen: &Seen) -> bool {
        seen.load != self.loaded.id && seen.changes > self.loaded.changes && !self.is_broken()
    }

    /// What must be stored before a client returns who has seen lost steps. It makes every `seq`
    /// that it knows stale, and the next one higher, since programs wait for that.
    pub fn skip_lost_seqs(&mut self, seen: &Seen) -> Option<Decision> {
        if self.status() == Status::Waiting {
            self.loaded.seq_of_lost_game = self.loaded.seq_of_lost_game.max(seen.seq);
        }
        let log = self.running_log()?;
        (seen.seq > self.loaded.seq && !log.has_undone_since(seen.seq)).then(|| Decision {
            notes: vec![skip(seen.seq.saturating_sub(log.seq()))],
            ..Decision::nothing()
        })
    }

    pub(super) fn note_for_a_lost_start(&self) -> Option<Note> {
        let lost = self.loaded.seq_of_lost_game;
        (lost > 0).then(|| skip(lost))
    }
}

fn skip(lost_seqs: u64) -> Note {
    Note {
        seqs_skipped: Some(lost_seqs + SPARE_SEQS),
        ..Note::new(NoteKind::RolledBack, None)
    }
}
