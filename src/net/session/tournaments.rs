//! The requests about tournaments.

use super::Session;
use crate::client::Client;
use crate::protocol::request::{CreateTournament, Enter, ShowStandings};
use crate::protocol::{Done, Failure, Reply, TournamentId};
use crate::tournament::Tournaments;

fn ok(tournament: TournamentId) -> Reply {
    Reply::Ok(Done {
        tournament: Some(tournament),
        ..Done::default()
    })
}

impl Session {
    pub(super) fn create_tournament(&self, request: CreateTournament) -> Result<(), Failure> {
        self.ask_tournaments(async |all, client| all.create(&client, request).await.map(ok))
    }

    pub(super) fn enter(&self, request: Enter) -> Result<(), Failure> {
        let id = request.tournament;
        self.ask_tournaments(async move |all, client| {
            all.enter(&client, request).await.map(|()| ok(id))
        })
    }

    pub(super) fn start_tournament(&self, id: TournamentId) -> Result<(), Failure> {
        self.ask_tournaments(async move |all, client| {
            all.start(id, client.player()).await.map(|()| ok(id))
        })
    }

    pub(super) fn abort_tournament(&self, id: TournamentId) -> Result<(), Failure> {
        self.ask_tournaments(async move |all, client| {
            all.abort(id, client.player()).await.map(|()| ok(id))
        })
    }

    pub(super) fn standings(&self, request: ShowStandings) -> Result<(), Failure> {
        self.ask_tournaments(async |all, client| {
            let standings = all.show_standings(&client, request).await?;
            Ok(Reply::Standings(standings.into()))
        })
    }

    pub(super) fn list_tournaments(&self) -> Result<(), Failure> {
        self.ask_tournaments(async |all, client| {
            let tournaments = all.list(client.player()).await?;
            Ok(Reply::Tournaments { tournaments })
        })
    }

    fn ask_tournaments(
        &self,
        ask: impl AsyncFnOnce(&Tournaments, Client) -> Result<Reply, Failure> + 'static,
    ) -> Result<(), Failure> {
        let client = self.client()?.clone();
        self.spawn_query(async move |services, _| ask(&services.tournaments, client).await)
    }
}
