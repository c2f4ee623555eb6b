//! What clients are shown of tournaments.

use std::sync::Arc;

use super::Tournaments;
use super::ranking::{self, Score};
use crate::protocol::tournament::{Entrant, Standings, TournamentInfo, TournamentTable};
use crate::protocol::{Clock, ErrorReason, Failure, PlayerId, TournamentId};
use crate::store::{StoredTournament, TournamentGame, TournamentMeta, TournamentVersion};

const NEWEST_TABLES_SHOWN: usize = 200;
const SNAPSHOTS_KEPT: usize = 64;

/// A tournament with its ranking. It is kept, because reading thousands of games takes a while.
pub struct Snapshot {
    stored: StoredTournament,
    /// The best first.
    entrants: Vec<Entrant>,
}

impl Tournaments {
    pub async fn standings(
        &self,
        id: TournamentId,
        round: Option<u32>,
    ) -> Result<Standings, Failure> {
        Ok(self.snapshot(id).await?.standings(round))
    }

    pub async fn list(&self, player: PlayerId) -> Result<Vec<TournamentInfo>, Failure> {
        let metas = self.store.list_tournaments(player).await?;
        Ok(metas.iter().map(info).collect())
    }

    pub(super) async fn snapshot(&self, id: TournamentId) -> Result<Arc<Snapshot>, Failure> {
        let version = self.store.tournament_version(id).await?;
        let version = version.ok_or_else(|| ErrorReason::unknown_tournament(id))?;
        let kept = self.snapshots.lock().get(&id).cloned();
        if let Some(kept) = kept.filter(|kept| kept.version() == version) {
            return Ok(kept);
        }
        let stored = self.load(id).await?;
        let snapshot = Arc::new(self.compute(|| Snapshot::new(stored)).await?);
        let mut snapshots = self.snapshots.lock();
        if snapshots.len() >= SNAPSHOTS_KEPT {
            snapshots.clear();
        }
        snapshots.insert(id, snapshot.clone());
        Ok(snapshot)
    }
}

pub fn scores_of(stored: &StoredTournament) -> Vec<Score> {
    let StoredTournament { meta, games, .. } = stored;
    let last_round_of = |index| {
        let last = games.iter().rfind(|game| game.entrants.contains(&index));
        last.map_or(0, |game| game.round)
    };
    let rounds_in =
        (meta.entrants.iter().enumerate()).map(|(index, entrant)| match entrant.has_withdrawn {
            true => last_round_of(index),
            false => meta.round,
        });
    ranking::scores(games, &rounds_in.collect::<Vec<_>>(), meta.by_score)
}

impl Snapshot {
    fn new(stored: StoredTournament) -> Self {
        let scores = scores_of(&stored);
        let entrant = |index: usize| {
            let (entrant, score) = (&stored.meta.entrants[index], scores[index]);
            Entrant {
                name: entrant.occupant.name().clone(),
                player: entrant.occupant.player(),
                bot: entrant.occupant.level(),
                program: entrant.occupant.is_program(),
                games: score.games,
                wins: score.wins,
                forfeits: score.forfeits,
                points: score.points(),
                tiebreak: score.tiebreak(),
                withdrawn: entrant.has_withdrawn,
            }
        };
        let entrants = ranking::order(&scores).into_iter().map(entrant).collect();
        Self { stored, entrants }
    }

    pub fn version(&self) -> TournamentVersion {
        self.stored.version()
    }

    /// Whether nothing about it can change any more.
    pub fn is_final(&self) -> bool {
        let mut games = self.stored.current_games();
        self.stored.meta.status.is_over() && games.all(|game| game.ending.is_some())
    }

    pub fn standings(&self, round: Option<u32>) -> Standings {
        let newest_first = self.stored.games.iter().rev();
        let games = newest_first.filter(|game| round.is_none_or(|round| round == game.round));
        let tables = games.filter_map(|game| self.table(game));
        let mut tables: Vec<_> = tables.take(NEWEST_TABLES_SHOWN).collect();
        tables.reverse();
        Standings {
            info: info(&self.stored.meta),
            entrants: self.entrants.clone(),
            tables,
        }
    }

    fn table(&self, game: &TournamentGame) -> Option<TournamentTable> {
        let name = |index: &usize| self.stored.meta.entrants[*index].occupant.name().clone();
        Some(TournamentTable {
            table: game.table?,
            round: game.round,
            names: game.entrants.iter().map(name).collect(),
            result: game.ending.as_ref().map(|ending| ending.result.clone()),
        })
    }
}

fn info(meta: &TournamentMeta) -> TournamentInfo {
    let settings = &meta.settings;
    TournamentInfo {
        tournament: meta.tournament,
        name: meta.name.clone(),
        organiser: meta.organiser,
        organiser_name: meta.organiser_name.clone(),
        status: meta.status,
        game: settings.game,
        seats: meta.seats,
        options: settings.options.parse().unwrap_or_default(),
        clock: settings.clock.unwrap_or(Clock { turn_s: 0 }),
        pace_ms: settings.pace_ms,
        private: settings.private,
        by_score: meta.by_score,
        round: meta.round,
        rounds: meta.rounds,
        entrant_count: meta.entrants.len(),
        created_at: meta.created_at,
    }
}
