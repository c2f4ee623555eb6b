//! `available`, `bots` and `add_bot`

use super::Session;
use crate::lobby::LobbyRequest;
use crate::protocol::request::{AddBot, Available, Bots};
use crate::protocol::{Done, ErrorReason, Failure, Reply};
use crate::table::TableRequest;

impl Session {
    /// It takes effect on the client's own thread, and so cannot outlast the connection.
    pub(super) fn set_available(&self, request: Available) -> Result<(), Failure> {
        let (client, services) = (self.client()?, &self.services);
        for game in &request.games {
            services.games.get(*game)?;
        }
        let mut games: Vec<_> = services.games.iter().map(|game| game.id()).collect();
        games.retain(|game| request.games.contains(game));
        let available = &services.players.available;
        if games.is_empty() {
            let removed = available.remove(client);
            return self.spawn_query(async |_, _| {
                if let Some(removed) = removed {
                    removed.await?;
                }
                Ok(Reply::Ok(Done::default()))
            });
        }
        let saved = available.add(client, games, request.max_tables)?;
        self.spawn_query(async |_, _| {
            saved.await?;
            Ok(Reply::Ok(Done::default()))
        })
    }

    pub(super) fn list_bots(&self, Bots { game }: Bots) -> Result<(), Failure> {
        if let Some(game) = game {
            self.services.games.get(game)?;
        }
        self.spawn_query(async move |services, _| {
            let bots = services.store.available_bots(game).await?;
            Ok(Reply::Bots { bots })
        })
    }

    pub(super) fn add_bot(&mut self, request: AddBot) -> Result<(), Failure> {
        let AddBot { table, seat, .. } = request;
        match (request.level, request.player) {
            (Some(level), None) => self.send_to_table(table, TableRequest::AddBot { level, seat }),
            (None, Some(player)) => self.send_to_lobby(|responder| {
                LobbyRequest::AddAvailableBot(responder, table, player, seat)
            }),
            _ => Err(ErrorReason::LevelOrPlayerNeeded.into()),
        }
    }
}
