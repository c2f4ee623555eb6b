//! The record and the replay of a game that is over.

use super::log::{BrokenRecord, GameLog, GameSetup};
use crate::games::{Json, Registry, Viewer};
use crate::protocol::record::{Record, Replay, ReplayPosition};
use crate::store::{Opening, TableMeta};

/// A page is held in memory for a client that does not read it. This keeps it to some 240 KB.
const POSITIONS_PER_PAGE: u64 = 100;

pub struct FinishedGame<'a> {
    pub games: &'a Registry,
    pub meta: &'a TableMeta,
    pub opening: &'a Opening,
    /// One step to a line.
    pub steps: &'a str,
}

impl FinishedGame<'_> {
    pub fn record(&self) -> Result<Record, BrokenRecord> {
        let read = |(seq, step)| {
            serde_json::from_str(step).map_err(|error| BrokenRecord::Step {
                seq,
                cause: error.to_string(),
            })
        };
        let steps = (1..).zip(self.steps.lines()).map(read);
        Ok(Record {
            table: self.meta.info(),
            rules_version: self.opening.rules_version,
            finished_at: self.meta.ending.map(|ending| ending.at),
            setup: self.open()?.game().setup(),
            chance: self.opening.chance.clone(),
            steps: Json::of(&steps.collect::<Result<Vec<Json>, _>>()?),
        })
    }

    /// The page of positions that begins at the `seq` `from`.
    pub fn replay(&self, from: u64) -> Result<Replay, BrokenRecord> {
        let length = self.steps.lines().count() as u64 + 1;
        let until = from.saturating_add(POSITIONS_PER_PAGE).min(length);
        let mut log = self.open()?;
        let mut positions = Vec::from_iter((from == 0).then(|| position(&log)));
        for step in self.steps.lines().take(until as usize - 1) {
            log.replay_step(step)?;
            positions.extend((log.seq() >= from).then(|| position(&log)));
        }
        Ok(Replay {
            table: self.meta.info(),
            setup: log.game().setup(),
            length,
            positions,
            next: (until < length).then_some(until),
        })
    }

    fn open(&self) -> Result<GameLog, BrokenRecord> {
        let setup = GameSetup::new(self.games, &self.meta.settings, self.meta.seats.taken())?;
        GameLog::open(setup, self.opening)
    }
}

fn position(log: &GameLog) -> ReplayPosition {
    let game = log.game();
    ReplayPosition {
        seq: log.seq(),
        to_act: game.to_act(),
        view: game.view(Viewer::Hindsight),
        events: game.latest_events(Viewer::Hindsight),
    }
}
