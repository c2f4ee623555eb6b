//! The record and the replay of a game that is over.

use super::journal::{self, is_note};
use super::log::{BrokenRecord, GameLog, GameSetup};
use crate::games::{Json, Registry, SeatSet, Viewer};
use crate::limits::{Account, Purpose};
use crate::protocol::record::{Record, RecordNote, Replay, ReplayPosition, Step};
use crate::protocol::{ErrorReason, Failure, Note, TableId, TableInfo};
use crate::store::{Opening, Store, StoredTable, TableMeta};

/// A page can have some 240 KB.
const POSITIONS_PER_PAGE: u64 = 100;

/// A game that was started and is over.
pub struct StoredGame {
    table: StoredTable,
    opening: Opening,
}

impl StoredGame {
    /// Charges `account` for its size.
    pub async fn load(store: &Store, id: TableId, account: &Account) -> Result<Self, Failure> {
        let missing = || ErrorReason::UnknownRecord {
            table: id.to_string(),
        };
        let table = store.load_record(id).await?.ok_or_else(missing)?;
        account.spend_game_bytes(Purpose::Watching, table.steps.len());
        let opening = table.meta.opening.clone().ok_or_else(missing)?;
        Ok(Self { table, opening })
    }

    /// With the rules that replay it.
    pub fn under<'a>(&'a self, games: &'a Registry) -> FinishedGame<'a> {
        FinishedGame {
            games,
            meta: &self.table.meta,
            opening: &self.opening,
            steps: &self.table.steps,
        }
    }
}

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
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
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
                steps.push(self.as_served(serde_json::from_str(entry).map_err(unreadable)?));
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

    /// Programs written for protocol 1 refuse an action with a field that they do not know.
    fn as_served(&self, step: Step) -> Step {
        let settings = &self.meta.settings;
        let game = (self.games.get(settings.game).ok()).filter(|_| settings.protocol.is_first());
        match game.and_then(|game| game.actions_in_protocol_1(&step.actions)) {
            Some(actions) => Step { actions, ..step },
            None => step,
        }
    }

    pub(super) fn entries(&self) -> Vec<&str> {
        let entries = journal::as_finally_played(self.steps).into_iter();
        entries.map(|entry| entry.json).collect()
    }

    fn open(&self) -> Result<GameLog, BrokenRecord> {
        let setup = GameSetup::new(self.games, &self.meta.settings, self.meta.seats.taken())?;
        GameLog::open(setup, self.opening)
    }
}

/// Gives the pages of a replay in order, and so replays each step only once.
pub struct ReplayReader {
    table: TableInfo,
    /// The steps and notes as finally played, one to a line.
    entries: String,
    /// The number of positions.
    length: u64,
    cursor: Cursor,
}

struct Cursor {
    log: GameLog,
    /// The first position that `log` has not reached.
    seq: u64,
    /// Where its step begins in `entries`.
    offset: usize,
}

impl Cursor {
    /// A position has its step, and the notes up to the next one.
    fn advance(&mut self, entries: &str) -> Result<(), BrokenRecord> {
        let mut lines = entries[self.offset..].lines().peekable();
        let step = lines.next_if(|_| self.seq > 0);
        let notes = std::iter::from_fn(|| lines.next_if(|entry| is_note(entry)));
        for entry in step.into_iter().chain(notes) {
            self.log.replay_entry(entry)?;
            self.offset += entry.len() + 1;
        }
        self.seq += 1;
        Ok(())
    }
}

impl ReplayReader {
    pub fn new(game: &FinishedGame) -> Result<Self, BrokenRecord> {
        let entries = game.entries();
        Ok(Self {
            table: game.meta.info(),
            length: entries.iter().filter(|entry| !is_note(entry)).count() as u64 + 1,
            entries: entries
                .into_iter()
                .flat_map(|entry| [entry, "\n"])
                .collect(),
            cursor: Cursor {
                log: game.open()?,
                seq: 0,
                offset: 0,
            },
        })
    }

    /// The `from` of the page after the last one that was given.
    pub fn next_from(&self) -> u64 {
        self.cursor.seq
    }

    /// The page of positions that begins at the `seq` `from`, which is at least `next_from`.
    pub fn page(&mut self, from: u64) -> Result<Replay, BrokenRecord> {
        let (length, cursor) = (self.length, &mut self.cursor);
        let until = from.saturating_add(POSITIONS_PER_PAGE).min(length);
        let mut positions = Vec::new();
        while cursor.seq < until {
            let log = &cursor.log;
            let (events_before, notes_before) = (log.game().event_count(), log.notes().all().len());
            cursor.advance(&self.entries)?;
            if cursor.seq > from {
                let is_last = cursor.seq == length;
                positions.push(position(
                    &cursor.log,
                    cursor.seq - 1,
                    events_before,
                    notes_before,
                    is_last,
                ));
            }
        }
        Ok(Replay {
            table: self.table.clone(),
            setup: cursor.log.game().setup(),
            length,
            positions,
            next: (until < length).then_some(until),
        })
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
