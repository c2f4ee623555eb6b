//! A spectator of the games that are measured.

use std::future::poll_fn;

use tokio::sync::{Semaphore, watch};

use super::client::LoadClient;
use super::context::Context;
use super::error::{LoadError, with_timeout};
use crate::protocol::request::AtTable;
use crate::protocol::{Request, TableId};

/// Follows one group of players from table to table until they have left.
pub async fn watch(
    load: &Context,
    mut tables: watch::Receiver<TableId>,
    watching: &Semaphore,
) -> Result<(), LoadError> {
    let Some(mut client) = load
        .connect_in_turn(LoadClient::connect(&load.target))
        .await?
    else {
        return Ok(());
    };
    loop {
        let table = *tables.borrow_and_update();
        client.request(Request::Watch(AtTable { table })).await?;
        watching.add_permits(1);
        let has_next_table = tokio::select! {
            change = tables.changed() => change.is_ok(),
            error = poll_fn(|cx| client.poll_read_forever(cx)) => return Err(error),
        };
        if !has_next_table {
            return Ok(());
        }
        with_timeout(client.read_until(LoadClient::game_is_over)).await?;
        client.leave(table).await?;
    }
}
