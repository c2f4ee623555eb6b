//! New tables: checked, stored, and only then opened.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::LobbyServices;
use crate::client::Responder;
use crate::games::{GameModule, JsonError};
use crate::limits::Address;
use crate::protocol::request::Create;
use crate::protocol::{Clock, ErrorReason, Failure, Settings, TableId};
use crate::store::{Occupants, TableMeta};
use crate::table::{Command, TableRequest};

const DEFAULT_PACE_MS: u32 = 600;
const PACE_MS: RangeInclusive<u32> = 0..=10_000;
const TURN_S: RangeInclusive<u32> = 1..=86_400;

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

pub fn settings(game: &dyn GameModule, create: &Create) -> Result<Settings, ErrorReason> {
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
        absent: create.absent.unwrap_or_default(),
    })
}

/// The table counts against the limit of `creator`.
async fn store_and_open(
    services: &LobbyServices,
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
    let created = async {
        client.check_room_for_a_table()?;
        let game = services.games.get(create.game)?;
        let seats = Occupants::empty(table_size(game, create.seats)?);
        let meta = TableMeta::new(settings(game, &create)?, seats, client.player());
        store_and_open(&services, meta, client.address()).await
    };
    match created.await {
        Ok(table) => services.tables.send(
            table,
            Command::Request(responder, TableRequest::WatchCreated),
        ),
        Err(failure) => responder.refuse(failure),
    }
}
