//! All that is stored about a table apart from its moves. It is kept as JSON, so a change to
//! these types, or to those they hold, must still read what every release wrote.

use serde::{Deserialize, Serialize};

use super::occupants::Occupants;
use crate::games::SeatSet;
use crate::lazy_box::shared_default;
use crate::protocol::{
    FormerPlayer, GameResult, Name, Origin, PlayerId, SeatInfo, Settings, Status, TableId,
    TableInfo, Timestamp, TournamentId,
};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_offer: Option<RematchOffer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<Box<RematchOf>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<InTournament>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_players: Vec<FormerPlayer>,
    #[serde(default, skip_serializing_if = "Controls::is_empty")]
    pub controls: Controls,
    /// How often all this has been changed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub revision: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// What the host has ordered: a lock, bans and a pause.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// While the table is locked: the players who were there, and so may come back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locked_with: Option<Vec<PlayerId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banned: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pause: Option<Pause>,
}

shared_default!(Controls);

impl Controls {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Who paused a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    pub player: PlayerId,
    pub name: Name,
    /// The time left on the clock, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
}

/// The creator of a table. A quick match has none, and neither has a table of format 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub player: PlayerId,
    /// Whether they said `leave`, and so are not expected back.
    pub has_left: bool,
}

/// The last word on a finished table's rematch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RematchOffer {
    MadeBy(PlayerId),
    CancelledBy(PlayerId),
}

/// What a rematch knows of the game before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RematchOf {
    pub table: TableId,
    /// Its people, in the seats that are meant for them now.
    pub people: Occupants,
    /// Whether the game starts once all of them have sat.
    pub starts_itself: bool,
}

/// Which game of a tournament a table is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InTournament {
    pub tournament: TournamentId,
    pub round: u32,
    /// Within the round.
    pub number: u32,
    /// The seats whose players stayed away from their game before.
    pub missed_last_game: SeatSet,
}

/// How the game was set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub rules_version: u32,
    pub chance: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub result: GameResult,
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
            owner: Some(Owner {
                player: host,
                has_left: false,
            }),
            rematch_offer: None,
            rematch_of: None,
            tournament: None,
            former_players: Vec::new(),
            controls: Controls::default(),
            revision: 0,
        }
    }

    /// The table of a quick match. Its first player hosts, and nobody owns it.
    pub fn quick(settings: Settings, seats: Occupants) -> Self {
        let first = seats.people().next().map(|(_, person)| person.player);
        Self {
            host: first,
            owner: None,
            ..Self::new(settings, seats, PlayerId::random())
        }
    }

    /// A tournament's table has no host, so that no entrant has power over another.
    pub fn of_tournament(settings: Settings, seats: Occupants, game: InTournament) -> Self {
        Self {
            host: None,
            tournament: Some(Box::new(game)),
            ..Self::quick(settings, seats)
        }
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.ending.as_ref().map(|ending| &ending.result)
    }

    pub fn status(&self) -> Status {
        Status::of(self.opening.is_some(), self.result())
    }

    /// The table as it looks with nobody connected.
    pub fn info(&self) -> TableInfo {
        let playing = self.status() == Status::Playing;
        let stand_ins = self
            .ending
            .as_ref()
            .map(|ending| ending.stand_ins)
            .unwrap_or_default();
        let mut seats = vec![None; self.seats.size()];
        for (seat, occupant) in self.seats.iter() {
            seats[seat.index()] = Some(SeatInfo {
                seat,
                name: occupant.name().clone(),
                player: occupant.player(),
                bot: occupant.level(),
                program: occupant.is_program(),
                connected: occupant.level().is_some(),
                stand_in: stand_ins.contains(seat) || playing && occupant.has_resigned(),
                resigned: occupant.has_resigned(),
                forfeit: occupant.as_person().and_then(|person| person.forfeit),
                kept: occupant.as_person().is_some_and(|person| person.kept),
                away_ms: None,
            });
        }
        let (rematch_by, rematch_cancelled_by) = match self.rematch_offer {
            Some(RematchOffer::MadeBy(player)) => (Some(player), None),
            Some(RematchOffer::CancelledBy(player)) => (None, Some(player)),
            None => (None, None),
        };
        let pause = self.controls.pause.as_ref().filter(|_| playing);
        TableInfo {
            table: self.table,
            status: self.status(),
            host: self.host,
            owner: self.owner.map(|owner| owner.player),
            origin: match (self.settings.rated, &self.rematch_of) {
                _ if self.tournament.is_some() => Origin::Tournament,
                (true, _) => Origin::Quick,
                (_, Some(_)) => Origin::Rematch,
                _ => Origin::Created,
            },
            tournament: self.tournament.as_ref().map(|game| game.tournament),
            seats,
            former_players: self.former_players.clone(),
            spectators: 0,
            watchers: None,
            locked: self.controls.locked_with.is_some(),
            paused: playing
                && !self.seats.held().is_empty()
                && !self.settings.is_slow()
                && self.tournament.is_none(),
            paused_by: pause.map(|pause| pause.player),
            paused_clock_ms: pause.and_then(|pause| pause.clock_ms),
            paused_by_name: pause.map(|pause| pause.name.clone()),
            result: self.result().cloned(),
            rematch: self.rematch,
            rematch_by,
            rematch_cancelled_by,
            grace_ms: None,
            created_at: self.created_at,
            settings: self.settings.clone(),
        }
    }
}
