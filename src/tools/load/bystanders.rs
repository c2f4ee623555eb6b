//! What goes on around the games that are measured: spectators, and tables of built-in bots.

use std::future::poll_fn;

use serde_json::json;
use tokio::sync::{Semaphore, watch};

use super::Fault;
use super::guest::{Guest, patiently};
use super::run::{Phase, Run};
use crate::protocol::TableId;

/// Follows a party from table to table until it has gone.
pub async fn spectate(
    run: &Run,
    mut tables: watch::Receiver<TableId>,
    watching: &Semaphore,
) -> Result<(), Fault> {
    let Some(mut guest) = run.let_in(Guest::arrive(run.target)).await? else {
        return Ok(());
    };
    loop {
        let table = *tables.borrow_and_update();
        guest.ask(json!({"type": "watch", "table": table})).await?;
        watching.add_permits(1);
        let goes_on = tokio::select! {
            change = tables.changed() => change.is_ok(),
            error = poll_fn(|cx| guest.poll_listen(cx)) => return Err(error),
        };
        if !goes_on {
            return Ok(());
        }
        patiently(guest.hear_until(Guest::game_is_over)).await?;
        guest.leave(table).await?;
    }
}

/// Keeps one table of bots playing, so that one of them is always thinking.
pub async fn host_bots(run: &Run) -> Result<(), Fault> {
    let Some(mut host) = run.let_in(Guest::arrive(run.target)).await? else {
        return Ok(());
    };
    let mut table = start_bots(run, &mut host).await?;
    run.tally.count_arrival();
    loop {
        tokio::select! {
            over = host.hear_until(Guest::game_is_over) => over?,
            () = run.reaches(Phase::Leaving) => break,
        }
        host.leave(table).await?;
        table = start_bots(run, &mut host).await?;
    }
    match host.ask(json!({"type": "abort", "table": table})).await {
        // The game may just have ended.
        Ok(_) | Err(Fault::Refused(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

async fn start_bots(run: &Run, host: &mut Guest) -> Result<TableId, Fault> {
    let table = host.create(run.plan.create_request()).await?;
    for _ in 0..run.plan.seats() {
        let add = json!({"type": "add_bot", "table": table, "level": run.plan.bot_level});
        host.ask(add).await?;
    }
    host.ask(json!({"type": "start", "table": table})).await?;
    Ok(table)
}
