//! The record and the replay of a game that is over.

use super::journal::{self, is_note};
use super::log::{BrokenRecord, GameLog, GameSetup};
use crate::games::{Json, Registry, SeatSet, Viewer};
use crate::protocol::Note;
use crate::protocol::record::{Record, RecordNote, Replay, ReplayPosition};
use crate::store::{Opening, TableMeta};

/// A page is held in memory for a client that does not read it. This keeps it to some 240 KB.
const POSITIONS_PER_PAGE: u64 = 100;

pub struct FinishedGame<'a> {
    pub games: &'a Registry,
    pub meta: &'a TableMeta,
    pub opening: &'a Opening,
    /// One step or note to a line.
    pub steps: &'a str,
}

impl FinishedGame<'_> {
    pub fn record(&self) -> Result<Record, BrokenRecord> {
        // The steps are not replayed, so that the record of a broken game can still be had.
        let (mut steps, mut notes) = (Vec::<Json>::new(), Vec::new());
        for entry in self.entries() {
            let seq = steps.len() as u64;
            let unreadable = |error: serde_json::Error| BrokenRecord::Step {
                seq: seq + 1,
                cause: error.to_string(),
            };
            if is_note(entry) {
                let note = serde_json::from_str(entry).map_err(unreadable)?;
                notes.push(RecordNote { note, seq });
            } else {
                steps.push(serde_json::from_str(entry).map_err(unreadable)?);
            }
        }
        Ok(Record {
            table: self.meta.info(),
            rules_version: self.opening.rules_version,
            finished_at: self.meta.ending.as_ref().map(|ending| ending.at),
            setup: self.open()?.game().setup(),
            chance: self.opening.chance.clone(),
            steps: Json::of(&steps),
            notes,
        })
    }

    /// The page of positions that begins at the `seq` `from`.
    pub fn replay(&self, from: u64) -> Result<Replay, BrokenRecord> {
        let entries = self.entries();
        let length = entries.iter().filter(|entry| !is_note(entry)).count() as u64 + 1;
        let until = from.saturating_add(POSITIONS_PER_PAGE).min(length);
        let (mut log, mut entries) = (self.open()?, entries.into_iter().peekable());
        let mut positions = Vec::new();
        for seq in 0..until {
            // A position has its step, and the notes up to the next one.
            let (events_before, notes_before) = (log.game().event_count(), log.notes().all().len());
            let step = entries.next_if(|_| seq > 0);
            let notes = std::iter::from_fn(|| entries.next_if(|entry| is_note(entry)));
            step.into_iter()
                .chain(notes)
                .try_for_each(|entry| log.replay_entry(entry))?;
            if seq >= from {
                let is_last = seq + 1 == length;
                positions.push(position(&log, seq, events_before, notes_before, is_last));
            }
        }
        Ok(Replay {
            table: self.meta.info(),
            setup: log.game().setup(),
            length,
            positions,
            next: (until < length).then_some(until),
        })
    }

    fn entries(&self) -> Vec<&str> {
        let entries = journal::as_finally_played(self.steps).into_iter();
        entries.map(|entry| entry.json).collect()
    }

    fn open(&self) -> Result<GameLog, BrokenRecord> {
        let setup = GameSetup::new(self.games, &self.meta.settings, self.meta.seats.taken())?;
        GameLog::open(setup, self.opening)
    }
}

fn position(
    log: &GameLog,
    seq: u64,
    events_before: usize,
    notes_before: usize,
    is_last: bool,
) -> ReplayPosition {
    let game = log.game();
    let within_position = |note: &Note| Note {
        at: note.at.map(|at| at - events_before),
        ..note.clone()
    };
    ReplayPosition {
        seq,
        // A resignation ends a game in the middle of somebody's turn.
        to_act: if is_last {
            SeatSet::EMPTY
        } else {
            game.to_act()
        },
        view: game.view(Viewer::Hindsight),
        events: game.latest_events(Viewer::Hindsight),
        notes: log.notes().all()[notes_before..]
            .iter()
            .map(within_position)
            .collect(),
        played_for: Vec::from_iter(log.latest_played_for()),
    }
}
