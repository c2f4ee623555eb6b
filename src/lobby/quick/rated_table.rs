//! The table of a matched party: its settings, and how its players get to it.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use crate::client::{Client, Membership, Responder};
use crate::games::{GameId, Registry};
use crate::lobby::{LobbyServices, create};
use crate::protocol::request::Create;
use crate::protocol::{Clock, Code, Failure, Name, PlayerId, Reply, Settings, TableId};
use crate::referee::{GameLog, GameSetup};
use crate::store::{Occupant, TableMeta};
use crate::table::{Command, TableRequest, Tables};

const RATED_CLOCK: Clock = Clock { turn_s: 90 };
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A game that has started, with the players in random seats.
pub fn new(
    games: &Registry,
    game: GameId,
    mut players: Vec<(PlayerId, Name)>,
) -> Result<TableMeta, Failure> {
    players.shuffle(&mut rand::rng());
    let settings = Settings {
        clock: Some(RATED_CLOCK),
        rated: true,
        ..create::settings(games.get(game)?, &Create::with_defaults(game))?
    };
    let host = players[0].0;
    let seats = players
        .into_iter()
        .map(|(player, name)| Some(Occupant::person(player, name)));
    let mut meta = TableMeta::new(settings, seats.collect(), host);
    let setup = GameSetup::new(games, &meta.settings, meta.seats.taken())?;
    let (_, opening) = GameLog::start(setup).map_err(|error| error.report(meta.table))?;
    meta.opening = Some(opening);
    Ok(meta)
}

/// Retries while the server is full or the store fails, because the clients have had their `ok`.
pub async fn open_and_seat(services: Arc<LobbyServices>, game: GameId, clients: Vec<Client>) {
    while let Some(creator) = clients.iter().find(|client| !client.is_gone()) {
        let players = clients
            .iter()
            .map(|client| (client.player(), client.name()));
        if let Ok(meta) = new(&services.games, game, players.collect())
            && let Ok(table) = create::store_and_open(&services, meta, creator.address()).await
        {
            for client in clients {
                seat(&services.tables, client, table);
            }
            return;
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

/// Joins for the client. If the table's node is out of reach, the cluster keeps looking for it.
pub fn seat(tables: &Arc<Tables>, client: Client, table: TableId) {
    let on_reply = {
        let (tables, client) = (tables.clone(), client.clone());
        move |reply| {
            if matches!(reply, Reply::Error(failure) if failure.code == Code::Unavailable) {
                let membership = Membership {
                    seated: true,
                    finished: false,
                };
                client.set_membership(table, Some(membership));
                tables.reattach(table, client);
            }
        }
    };
    let responder = Responder::on_behalf_of(client, on_reply);
    let join = TableRequest::Join {
        seat: None,
        name: None,
    };
    tables.send(table, Command::Request(responder, join));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::protocol::Status;

    #[test]
    fn every_game_starts_rated_with_a_clock_and_any_player_may_be_first() {
        let games = Registry::built_in();
        for game in games.iter() {
            let players: Vec<_> = (0..*game.seats().start())
                .map(|_| (PlayerId::random(), Name::trusted("Ada")))
                .collect();
            let mut first_players = HashSet::new();
            for _ in 0..100 {
                let meta = new(&games, game.id(), players.clone()).unwrap();
                assert_eq!(meta.status(), Status::Playing);
                assert!(meta.settings.rated && meta.settings.clock == Some(RATED_CLOCK));
                assert!(
                    players
                        .iter()
                        .all(|(player, _)| meta.seats.held_by(*player).len() == 1)
                );
                first_players.insert(meta.seats.iter().next().unwrap().1.player());
            }
            assert_eq!(first_players.len(), players.len());
        }
    }
}
