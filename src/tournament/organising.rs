//! `create_tournament`, `start_tournament` and `abort_tournament`

use rand::seq::SliceRandom;

use super::{Tournaments, round_robin};
use crate::client::Client;
use crate::protocol::request::{Create, CreateTournament};
use crate::protocol::{
    Absent, Clock, ErrorReason, Failure, Name, PlayerId, Status, Timestamp, TournamentId,
};
use crate::store::{StoredTournament, TournamentChange, TournamentMeta};
use crate::table::{new_settings, table_size};

/// Every game has a clock, so that it ends.
const DEFAULT_CLOCK: Clock = Clock { turn_s: 90 };
const MAX_ROUNDS: u32 = 100;
const MAX_UNFINISHED_PER_ORGANISER: usize = 10;

pub fn require_organiser(meta: &TournamentMeta, player: PlayerId) -> Result<(), ErrorReason> {
    match meta.organiser == player {
        true => Ok(()),
        false => Err(ErrorReason::OrganiserOnly),
    }
}

impl Tournaments {
    pub async fn create(
        &self,
        organiser: &Client,
        request: CreateTournament,
    ) -> Result<TournamentId, Failure> {
        let game = self.games.get(request.game)?;
        if let Some(value) = (request.rounds).filter(|rounds| !(1..=MAX_ROUNDS).contains(rounds)) {
            let max = MAX_ROUNDS;
            return Err(ErrorReason::RoundsOutOfRange { max, value }.into());
        }
        let table = Create {
            seats: request.seats,
            options: request.options,
            private: request.private,
            clock: request.clock.or(Some(DEFAULT_CLOCK)),
            pace_ms: request.pace_ms,
            absent: Some(Absent::Wait),
            ..Create::with_defaults(request.game)
        };
        let meta = TournamentMeta {
            tournament: TournamentId::random(),
            name: Name::new(&request.name)?,
            organiser: organiser.player(),
            organiser_name: organiser.name(),
            payer: organiser.address(),
            status: Status::Waiting,
            settings: new_settings(game, &table)?,
            seats: table_size(game, request.seats)?,
            by_score: request.rounds.is_some(),
            round: 0,
            rounds: request.rounds.unwrap_or(0),
            entrants: Vec::new(),
            created_at: Timestamp::now(),
        };
        if let Some(address) = organiser.address() {
            self.new_tournaments.spend(address)?;
        }
        let (id, limit) = (meta.tournament, MAX_UNFINISHED_PER_ORGANISER);
        match self.store.insert_tournament(meta, limit).await? {
            true => Ok(id),
            false => Err(ErrorReason::TournamentLimit { limit }.into()),
        }
    }

    /// A second start changes nothing.
    pub async fn start(&self, id: TournamentId, player: PlayerId) -> Result<(), Failure> {
        self.change(id, async |mut stored: StoredTournament| {
            let meta = &mut stored.meta;
            require_organiser(meta, player)?;
            match meta.status {
                Status::Waiting => {}
                Status::Playing => return Ok(None),
                _ => return Err(ErrorReason::TournamentOver.into()),
            }
            let (entered, needed) = (meta.entrants.len(), self.fewest_seats(meta)?);
            if entered < needed {
                return Err(ErrorReason::TooFewEntrants { needed, entered }.into());
            }
            meta.status = Status::Playing;
            meta.entrants.shuffle(&mut rand::rng());
            let (seats, mut schedule) = (meta.seats, Vec::new());
            if !meta.by_score {
                schedule = self.compute(move || round_robin(entered, seats)).await?;
                meta.rounds = schedule.len() as u32;
            }
            let mut planned = self.plan_round(stored, schedule.first().cloned()).await?;
            planned.change.schedule = Some(schedule);
            Ok(Some(planned))
        })
        .await
    }

    /// No further round begins. The games that run are played out, and count.
    pub async fn abort(&self, id: TournamentId, player: PlayerId) -> Result<(), Failure> {
        self.change(id, async |stored: StoredTournament| {
            require_organiser(&stored.meta, player)?;
            match stored.meta.status {
                Status::Abandoned => Ok(None),
                Status::Finished => Err(ErrorReason::TournamentOver.into()),
                _ => Ok(Some(end(&stored, Status::Abandoned).into())),
            }
        })
        .await
    }

    pub(super) fn fewest_seats(&self, meta: &TournamentMeta) -> Result<usize, Failure> {
        Ok(*self.games.get(meta.settings.game)?.seats().start())
    }
}

pub fn end(stored: &StoredTournament, status: Status) -> TournamentChange {
    let mut change = TournamentChange::of(stored);
    (change.meta.status, change.meta.payer) = (status, None);
    change
}
