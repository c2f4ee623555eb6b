//! What is stored about a tournament. It is kept as JSON, so a change to these types must still
//! read what every release wrote.

use serde::{Deserialize, Serialize};

use super::occupants::Occupant;
use crate::games::SeatSet;
use crate::limits::Address;
use crate::protocol::{
    GameResult, Name, PlayerId, Settings, Status, TableId, Timestamp, TournamentId,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TournamentMeta {
    pub tournament: TournamentId,
    pub name: Name,
    pub organiser: PlayerId,
    pub organiser_name: Name,
    /// The address that its tables count against, until it is over.
    pub payer: Option<Address>,
    pub status: Status,
    /// Of its tables.
    pub settings: Settings,
    pub seats: usize,
    pub by_score: bool,
    pub round: u32,
    pub rounds: u32,
    /// From the start on, in the order of a draw, and games name them by their index.
    pub entrants: Vec<StoredEntrant>,
    pub created_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEntrant {
    pub occupant: Occupant,
    pub has_withdrawn: bool,
}

/// The entrants of one game, by seat.
pub type Lineup = Vec<usize>;

/// For each round, its games.
pub type Schedule = Vec<Vec<Lineup>>;

#[derive(Clone, Debug)]
pub struct TournamentGame {
    pub round: u32,
    /// `None` if withdrawals have decided it.
    pub table: Option<TableId>,
    pub entrants: Lineup,
    pub ending: Option<GameEnding>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameEnding {
    pub result: GameResult,
    pub at: Timestamp,
    pub stayed_away: SeatSet,
}

#[derive(Clone, Debug)]
pub struct StoredTournament {
    pub meta: TournamentMeta,
    /// How often `meta` has been changed.
    pub revision: i64,
    /// The oldest first.
    pub games: Vec<TournamentGame>,
}

/// Changes whenever anything about a tournament does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TournamentVersion {
    pub(super) revision: i64,
    /// In the current round.
    pub(super) games_over: i64,
}

impl StoredTournament {
    pub fn current_games(&self) -> impl Iterator<Item = &TournamentGame> + Clone {
        let newest_first = self.games.iter().rev();
        newest_first.take_while(|game| game.round == self.meta.round)
    }

    pub fn version(&self) -> TournamentVersion {
        let over = self.current_games().filter(|game| game.ending.is_some());
        TournamentVersion {
            revision: self.revision,
            games_over: over.count() as i64,
        }
    }
}
