//! Begins each round once the games of the one before are over.

use std::sync::Arc;
use std::time::Duration;

use super::organising::end;
use super::{Planned, Tournaments, pairing};
use crate::games::{EndReason, Outcome, Seat, SeatSet};
use crate::protocol::{Failure, Status, Timestamp, TournamentId};
use crate::referee::{self, GameLog, GameSetup};
use crate::store::{
    GameEnding, InTournament, Lineup, Occupants, StoredEntrant, StoredTournament, TableMeta,
    TournamentChange, TournamentGame, TournamentMeta,
};

/// A game that ends on this node is noticed at once.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// People get so many times the pace to see how their game ended.
const PACES_BETWEEN_ROUNDS: u32 = 10;

impl Tournaments {
    /// Every node runs this, so a tournament needs no node of its own.
    pub async fn begin_rounds_regularly(self: Arc<Self>) {
        loop {
            let game_ended = self.tables.tournament_game_ended.notified();
            let _ = tokio::time::timeout(CHECK_INTERVAL, game_ended).await;
            if self.store.is_failing() || !self.tables.takes_tables() {
                continue;
            }
            for id in (self.store.tournaments_between_rounds().await).unwrap_or_default() {
                if let Err(failure) = self.advance(id).await {
                    log::debug!("the next round of tournament {id} must wait: {failure}");
                }
            }
        }
    }

    async fn advance(&self, id: TournamentId) -> Result<(), Failure> {
        self.change(id, async |stored: StoredTournament| {
            let meta = &stored.meta;
            let Some(ended_at) = round_ended_at(&stored) else {
                return Ok(None);
            };
            let remaining = meta
                .entrants
                .iter()
                .filter(|entrant| !entrant.has_withdrawn);
            if meta.round == meta.rounds || remaining.count() < self.fewest_seats(meta)? {
                return Ok(Some(end(&stored, Status::Finished).into()));
            }
            let now = Timestamp::now();
            // An end that lies ahead means that the clock was set back.
            if (ended_at..ended_at.after(time_between_rounds(meta))).contains(&now) {
                return Ok(None);
            }
            let schedule = self.store.tournament_schedule(id).await?;
            let scheduled = schedule.into_iter().nth(meta.round as usize);
            self.plan_round(stored, scheduled).await.map(Some)
        })
        .await
    }

    /// Without `scheduled` games, the entrants are paired by score.
    pub(super) async fn plan_round(
        &self,
        stored: StoredTournament,
        scheduled: Option<Vec<Lineup>>,
    ) -> Result<Planned, Failure> {
        let paired = self.compute(move || {
            let lineups = scheduled.unwrap_or_else(|| pairing::by_score(&stored));
            (stored, lineups)
        });
        let (stored, lineups) = paired.await?;
        let mut planned = Planned::from(TournamentChange::of(&stored));
        let Planned { change, permits } = &mut planned;
        change.meta.round += 1;
        let (meta, round) = (&stored.meta, change.meta.round);
        for (number, lineup) in (0..).zip(lineups) {
            let mut playing = lineup.clone();
            playing.retain(|index| !meta.entrants[*index].has_withdrawn);
            if playing.len() < self.fewest_seats(meta)? {
                change.games.push(without_playing(meta, round, lineup));
                continue;
            }
            let place = InTournament {
                tournament: meta.tournament,
                round,
                number,
                missed_last_game: seats_where(&playing, |index| missed_last_game(&stored, index)),
            };
            let table = self.new_table(meta, &playing, place)?;
            permits.push(self.tables.reserve_without_rate(meta.payer)?);
            change.games.push(TournamentGame {
                round,
                table: Some(table.table),
                entrants: playing,
                ending: None,
            });
            change.tables.push(table);
        }
        Ok(planned)
    }

    fn new_table(
        &self,
        meta: &TournamentMeta,
        lineup: &Lineup,
        place: InTournament,
    ) -> Result<TableMeta, Failure> {
        let seats = occupants(meta, lineup);
        let mut table = TableMeta::of_tournament(meta.settings.clone(), seats, place);
        let setup = GameSetup::new(&self.games, &table.settings, table.seats.taken())?;
        let (_, opening) = GameLog::start(setup).map_err(|error| error.report(table.table))?;
        table.opening = Some(opening);
        Ok(table)
    }
}

/// `None` unless the tournament runs and all games of its round are over.
fn round_ended_at(stored: &StoredTournament) -> Option<Timestamp> {
    let ends = (stored.current_games()).map(|game| game.ending.as_ref().map(|ending| ending.at));
    let last = ends.collect::<Option<Vec<_>>>()?.into_iter().max();
    last.filter(|_| stored.meta.status == Status::Playing)
}

fn time_between_rounds(meta: &TournamentMeta) -> Duration {
    let is_person = |entrant: &StoredEntrant| {
        let person = entrant.occupant.as_person();
        person.is_some_and(|person| !person.is_program) && !entrant.has_withdrawn
    };
    match meta.entrants.iter().any(is_person) {
        true => PACES_BETWEEN_ROUNDS * Duration::from_millis(meta.settings.pace_ms.into()),
        false => Duration::ZERO,
    }
}

fn occupants(meta: &TournamentMeta, lineup: &Lineup) -> Occupants {
    let seated = |index: &usize| Some(meta.entrants[*index].occupant.clone());
    lineup.iter().map(seated).collect()
}

fn seats_where(lineup: &Lineup, test: impl Fn(usize) -> bool) -> SeatSet {
    let passing = (0..lineup.len()).filter(|seat| test(lineup[*seat]));
    passing.map(Seat::new).collect()
}

fn missed_last_game(stored: &StoredTournament, entrant: usize) -> bool {
    let played = stored
        .games
        .iter()
        .rev()
        .filter(|game| game.table.is_some());
    let mut own = played.filter_map(|game| {
        let seat = game.entrants.iter().position(|other| *other == entrant)?;
        Some(game.ending.as_ref()?.stayed_away.contains(Seat::new(seat)))
    });
    own.next().unwrap_or(false)
}

/// Those who have withdrawn forfeit, and whoever is left wins.
fn without_playing(meta: &TournamentMeta, round: u32, lineup: Lineup) -> TournamentGame {
    let withdrawn = seats_where(&lineup, |index| meta.entrants[index].has_withdrawn);
    let outcome = Outcome {
        winners: SeatSet::first_n(lineup.len()),
        reason: EndReason::Resignation,
    };
    let ending = GameEnding {
        result: referee::result(outcome, &occupants(meta, &lineup), withdrawn, None),
        at: Timestamp::now(),
        stayed_away: SeatSet::EMPTY,
    };
    TournamentGame {
        round,
        table: None,
        entrants: lineup,
        ending: Some(ending),
    }
}
