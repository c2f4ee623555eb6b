//! A table of built-in bots, which keeps the server thinking beside the games that are measured.

use super::LoadError;
use super::client::LoadClient;
use super::context::{Context, Phase};
use crate::protocol::request::{AddBot, AtTable};
use crate::protocol::{Request, TableId};
use crate::tools::client::ClientError;

/// Starts game after game until the load ends.
pub async fn keep_playing(load: &Context) -> Result<(), LoadError> {
    let Some(mut host) = load
        .connect_in_turn(LoadClient::connect(&load.target))
        .await?
    else {
        return Ok(());
    };
    let mut table = start_game(load, &mut host).await?;
    load.counts().ready_tables += 1;
    loop {
        tokio::select! {
            over = host.read_until(LoadClient::game_is_over) => over?,
            () = load.wait_for(Phase::Leaving) => break,
        }
        host.leave(table).await?;
        table = start_game(load, &mut host).await?;
    }
    match host.request(Request::Abort(AtTable { table })).await {
        // The game may just have ended.
        Ok(_) | Err(LoadError::Client(ClientError::Refused(_))) => Ok(()),
        Err(error) => Err(error),
    }
}

async fn start_game(load: &Context, host: &mut LoadClient) -> Result<TableId, LoadError> {
    let table = host.create_table(&load.plan).await?;
    for _ in 0..load.plan.seats() {
        let add_bot = AddBot::built_in(table, load.plan.bot_level);
        host.request(Request::AddBot(add_bot)).await?;
    }
    host.request(Request::Start(AtTable { table })).await?;
    Ok(table)
}
