//! All that is stored about a table apart from its moves. It is kept as JSON, so a change to
//! these types, or to those they hold, must still read what every release wrote.

use serde::{Deserialize, Serialize};

use super::occupants::Occupants;
use crate::games::{Outcome, SeatSet};
use crate::protocol::{PlayerId, SeatInfo, Settings, Status, TableId, TableInfo, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableMeta {
    pub table: TableId,
    pub settings: Settings,
    pub host: Option<PlayerId>,
    pub seats: Occupants,
    pub created_at: Timestamp,
    pub opening: Option<Opening>,
    pub ending: Option<Ending>,
    pub rematch: Option<TableId>,
}

/// How the game was set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub rules_version: u32,
    pub chance: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub result: Outcome,
    pub at: Timestamp,
    /// The seats that a bot was playing for an absent player.
    pub stand_ins: SeatSet,
}

impl TableMeta {
    pub fn new(settings: Settings, seats: Occupants, host: PlayerId) -> Self {
        Self {
            table: TableId::random(),
            settings,
            host: Some(host),
            seats,
            created_at: Timestamp::now(),
            opening: None,
            ending: None,
            rematch: None,
        }
    }

    pub fn status(&self) -> Status {
        Status::of(
            self.opening.is_some(),
            self.ending.map(|ending| ending.result),
        )
    }

    /// The table as it looks with nobody connected.
    pub fn info(&self) -> TableInfo {
        let playing = self.status() == Status::Playing;
        let stand_ins = self
            .ending
            .map(|ending| ending.stand_ins)
            .unwrap_or_default();
        let mut seats = vec![None; self.seats.size()];
        for (seat, occupant) in self.seats.iter() {
            seats[seat.index()] = Some(SeatInfo {
                seat,
                name: occupant.name().clone(),
                player: occupant.player(),
                bot: occupant.level(),
                connected: occupant.level().is_some(),
                stand_in: stand_ins.contains(seat) || playing && occupant.has_resigned(),
                resigned: occupant.has_resigned(),
            });
        }
        TableInfo {
            table: self.table,
            status: self.status(),
            host: self.host,
            seats,
            spectators: 0,
            paused: playing && !self.seats.held().is_empty(),
            result: self.ending.map(|ending| ending.result),
            rematch: self.rematch,
            created_at: self.created_at,
            settings: self.settings.clone(),
        }
    }
}
