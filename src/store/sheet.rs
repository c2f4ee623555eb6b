//! All that is stored about a table apart from its moves. It is kept as JSON, so a change to
//! these types, or to those they hold, must still read what every release wrote.

use serde::{Deserialize, Serialize};

use crate::games::{Level, Outcome, Reason, Seat, SeatSet};
use crate::protocol::{Name, PlayerId, SeatInfo, Settings, Status, TableId, TableInfo, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub table: TableId,
    pub settings: Settings,
    pub host: Option<PlayerId>,
    pub seats: Vec<Option<Occupant>>,
    pub created_at: Timestamp,
    pub opening: Option<Opening>,
    pub ending: Option<Ending>,
    pub rematch: Option<TableId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Occupant {
    Person {
        player: PlayerId,
        name: Name,
        resigned: bool,
    },
    Bot {
        level: Level,
        name: Name,
    },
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

impl Occupant {
    pub fn person(player: PlayerId, name: Name) -> Self {
        Self::Person {
            player,
            name,
            resigned: false,
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            Self::Person { name, .. } | Self::Bot { name, .. } => name,
        }
    }

    /// The person in the seat, also after resigning.
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Person { player, .. } => Some(*player),
            Self::Bot { .. } => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person { .. } => None,
            Self::Bot { level, .. } => Some(*level),
        }
    }

    pub fn has_resigned(&self) -> bool {
        matches!(self, Self::Person { resigned: true, .. })
    }

    /// The person to whom the seat still belongs.
    pub fn holder(&self) -> Option<PlayerId> {
        self.player().filter(|_| !self.has_resigned())
    }
}

impl Sheet {
    pub fn new(settings: Settings, seats: Vec<Option<Occupant>>, host: PlayerId) -> Self {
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
        match (
            &self.opening,
            self.ending.map(|ending| ending.result.reason),
        ) {
            (_, Some(Reason::Aborted | Reason::Expired)) => Status::Abandoned,
            (_, Some(_)) => Status::Finished,
            (Some(_), None) => Status::Playing,
            (None, None) => Status::Waiting,
        }
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        let numbered = self.seats.iter().enumerate();
        numbered.filter_map(|(index, occupant)| Some((Seat::new(index), occupant.as_ref()?)))
    }

    pub fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> SeatSet {
        self.occupants()
            .filter(|(_, occupant)| test(occupant))
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn taken_seats(&self) -> SeatSet {
        self.seats_where(|_| true)
    }

    /// The seats that still belong to a person.
    pub fn held_seats(&self) -> SeatSet {
        self.seats_where(|occupant| occupant.holder().is_some())
    }

    pub fn seats_held_by(&self, player: PlayerId) -> SeatSet {
        self.seats_where(|occupant| occupant.holder() == Some(player))
    }

    /// The table as it looks with nobody there.
    pub fn info(&self) -> TableInfo {
        let playing = self.status() == Status::Playing;
        let stand_ins = self
            .ending
            .map(|ending| ending.stand_ins)
            .unwrap_or_default();
        let mut seats = vec![None; self.seats.len()];
        for (seat, occupant) in self.occupants() {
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
            paused: playing && !self.held_seats().is_empty(),
            result: self.ending.map(|ending| ending.result),
            rematch: self.rematch,
            created_at: self.created_at,
            settings: self.settings.clone(),
        }
    }
}
