//! New tables: checked, stored, and only then opened.

use std::sync::Arc;

use super::LobbyServices;
use crate::client::{Client, Responder};
use crate::limits::Address;
use crate::protocol::request::{Configure, Create};
use crate::protocol::{Clock, ErrorReason, Failure, TableId};
use crate::store::{Occupants, TableMeta};
use crate::table::{Command, TableRequest, new_settings, table_size};

/// Slow games never expire, and the other caps count only tables in memory.
const MAX_SLOW_TABLES_PER_PLAYER: usize = 100;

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
        let meta = TableMeta::new(new_settings(game, &create)?, seats, client.player());
        check_slow_tables(&services, client, create.clock, None).await?;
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

/// It passes through here because it can make a table slow.
pub async fn configure(services: Arc<LobbyServices>, responder: Responder, change: Configure) {
    let (client, table) = (responder.client(), change.table);
    match check_slow_tables(&services, client, change.clock.flatten(), Some(table)).await {
        Ok(()) => {
            let request = TableRequest::Configure(Box::new(change));
            (services.tables).send(table, Command::Request(responder, request));
        }
        Err(failure) => responder.refuse(failure),
    }
}

async fn check_slow_tables(
    services: &LobbyServices,
    client: &Client,
    clock: Option<Clock>,
    table: Option<TableId>,
) -> Result<(), Failure> {
    if !clock.is_some_and(Clock::is_slow) {
        return Ok(());
    }
    let limit = MAX_SLOW_TABLES_PER_PLAYER;
    if (services.store.count_slow_tables(client.player(), table)).await? >= limit {
        return Err(ErrorReason::SlowTableLimit { limit }.into());
    }
    services.tables.spend_slow_table(client.address())
}
