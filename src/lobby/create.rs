//! New tables: checked, stored, and only then opened.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::SliceRandom;

use super::LobbyServices;
use super::matching::Party;
use crate::client::Responder;
use crate::games::{GameId, GameModule, JsonError, Registry};
use crate::limits::Address;
use crate::protocol::request::Create;
use crate::protocol::{Clock, ErrorReason, Failure, Name, PlayerId, Settings, TableId};
use crate::referee::{GameLog, GameSetup};
use crate::store::{Occupant, Occupants, TableMeta};
use crate::table::{Command, TableRequest};

const DEFAULT_PACE_MS: u32 = 600;
const PACE_MS: RangeInclusive<u32> = 0..=10_000;
const TURN_S: RangeInclusive<u32> = 1..=86_400;
const RATED_CLOCK: Clock = Clock { turn_s: 90 };
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub fn table_size(game: &dyn GameModule, seats: Option<usize>) -> Result<usize, ErrorReason> {
    let (min, max) = game.seats().into_inner();
    match seats.unwrap_or(max) {
        value if game.seats().contains(&value) => Ok(value),
        value => Err(ErrorReason::SeatsOutOfRange {
            title: game.title().to_owned(),
            min,
            max,
            value,
        }),
    }
}

fn settings(game: &dyn GameModule, create: &Create) -> Result<Settings, ErrorReason> {
    if let Some(Clock { turn_s: value }) =
        create.clock.filter(|clock| !TURN_S.contains(&clock.turn_s))
    {
        let (min, max) = TURN_S.into_inner();
        return Err(ErrorReason::ClockOutOfRange { min, max, value });
    }
    let options = game
        .complete_options(create.options.as_ref())
        .map_err(|JsonError { path, detail }| ErrorReason::InvalidOptions { path, detail })?;
    let pace_ms = create.pace_ms.unwrap_or(DEFAULT_PACE_MS);
    if !PACE_MS.contains(&pace_ms) {
        let (min, max) = PACE_MS.into_inner();
        return Err(ErrorReason::PaceOutOfRange {
            min,
            max,
            value: pace_ms,
        });
    }
    Ok(Settings {
        game: game.id(),
        options,
        private: create.private.unwrap_or(false),
        anyone_starts: create.anyone_starts.unwrap_or(false),
        clock: create.clock,
        pace_ms,
        seed: create.seed,
        rated: false,
    })
}

async fn found(
    services: &Arc<LobbyServices>,
    meta: TableMeta,
    creator: Option<Address>,
) -> Result<TableId, Failure> {
    let (table, permit) = (meta.table, services.tables.reserve(creator)?);
    services.store.insert_table(meta.clone()).await?;
    log::debug!("table {table} is created for {}", meta.settings.game);
    services.tables.open(meta, permit);
    Ok(table)
}

pub async fn create(services: Arc<LobbyServices>, responder: Responder, create: Create) {
    let client = responder.client();
    let founded = async {
        client.check_room_for_a_table()?;
        let game = services.games.get(create.game)?;
        let seats = Occupants::empty(table_size(game, create.seats)?);
        found(
            &services,
            TableMeta::new(settings(game, &create)?, seats, client.player()),
            client.address(),
        )
        .await
    };
    match founded.await {
        Ok(table) => services.tables.send(
            table,
            Command::Request(responder, TableRequest::WatchCreated),
        ),
        Err(failure) => responder.refuse(failure),
    }
}

/// The party has had its `ok`, so it waits out a full server or a failing store.
pub async fn seat_party(services: Arc<LobbyServices>, Party { game, clients }: Party) {
    while let Some(present) = clients.iter().find(|client| !client.is_gone()) {
        let players = clients
            .iter()
            .map(|client| (client.player(), client.name()))
            .collect();
        let founded = async {
            found(
                &services,
                rated_game(&services.games, game, players)?,
                present.address(),
            )
            .await
        };
        if let Ok(table) = founded.await {
            for client in clients {
                let join = TableRequest::Join {
                    seat: None,
                    name: None,
                };
                services.tables.send(
                    table,
                    Command::Request(Responder::on_behalf_of(client, drop), join),
                );
            }
            return;
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

pub fn rated_game(
    games: &Registry,
    game: GameId,
    mut players: Vec<(PlayerId, Name)>,
) -> Result<TableMeta, Failure> {
    players.shuffle(&mut rand::rng());
    let settings = Settings {
        clock: Some(RATED_CLOCK),
        rated: true,
        ..settings(games.get(game)?, &Create::with_defaults(game))?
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
