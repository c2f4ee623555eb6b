//! The table of a matched party: its settings, and how its players get to it.

use rand::seq::SliceRandom;

use super::push_failure;
use crate::client::{Client, Membership, Responder};
use crate::games::{GameId, Registry, Seat};
use crate::lobby::LobbyServices;
use crate::protocol::request::Create;
use crate::protocol::{Clock, Code, Failure, Name, PlayerId, Reply, Settings, TableId};
use crate::referee::{GameLog, GameSetup};
use crate::store::{Occupant, Occupants, TableMeta};
use crate::table::{Command, TableRequest, new_settings};

const RATED_CLOCK: Clock = Clock { turn_s: 90 };
const SEATED: Option<Membership> = Some(Membership {
    seated: true,
    finished: false,
    seen: None,
});

/// A game that has started, with the players in random seats.
pub fn new(
    games: &Registry,
    game: GameId,
    mut players: Vec<(PlayerId, Name)>,
) -> Result<TableMeta, Failure> {
    players.shuffle(&mut rand::rng());
    let create = Create {
        seats: Some(players.len()),
        ..Create::with_defaults(game)
    };
    let settings = Settings {
        clock: Some(RATED_CLOCK),
        rated: true,
        ..new_settings(games.get(game)?, &create)?
    };
    let mut seats = Occupants::empty(players.len());
    for (index, (player, name)) in players.into_iter().enumerate() {
        let name = seats.distinct_name(&name);
        seats.set(Seat::new(index), Some(Occupant::person(player, name)));
    }
    let mut meta = TableMeta::quick(settings, seats);
    let setup = GameSetup::new(games, &meta.settings, meta.seats.taken())?;
    let (_, opening) = GameLog::start(setup).map_err(|error| error.report(meta.table))?;
    meta.opening = Some(opening);
    Ok(meta)
}

/// Joins for the client. If the table's node is out of reach, the cluster keeps looking for it.
pub fn seat(services: &LobbyServices, client: Client, table: TableId) {
    // The table counts against the connection's limit at once, before its next request.
    client.set_membership(table, SEATED);
    let (tables, is_shared) = (&services.tables, services.store.shared.is_some());
    let on_reply = {
        let (tables, client) = (tables.clone(), client.clone());
        move |reply| match reply {
            Reply::Error(failure) if is_shared && failure.code == Code::Unavailable => {
                client.set_membership(table, SEATED);
                tables.reattach(table, client);
            }
            Reply::Error(failure) => {
                client.unfollow(table);
                push_failure(&client, failure);
            }
            _ => {}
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
