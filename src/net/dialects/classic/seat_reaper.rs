//! Frees the seat of a classic client that has disconnected from a waiting classic table.
//!
//! Classic bots are stopped without a `leave`, so such a table would fill up with them. The reaper
//! says `hello` as the absent player and leaves. Any other seat stays in `ClassicTables` for as
//! long as the player could return to it.

use std::sync::Arc;
use std::time::Duration;

use super::tables::{Absence, ClassicTables, Identity};
use crate::protocol::request::{AtSeat, Hello};
use crate::protocol::{Code, Reply, Request, Status, TableId};

/// Long enough to reload a page.
const FIRST_CHECK_AFTER: Duration = Duration::from_secs(2);
const MAX_CHECK_INTERVAL: Duration = Duration::from_secs(600);

pub fn watch_seat(
    tables: Arc<ClassicTables>,
    table: TableId,
    identity: Identity,
    absence: Absence,
) {
    // A connection may be dropped with its arbiter, when nothing can be spawned on this thread.
    let arbiter = tables.service.any_arbiter().clone();
    arbiter.spawn_fn(move || {
        actix::spawn(async move {
            let mut interval = FIRST_CHECK_AFTER;
            while tables.is_absent(absence) {
                tokio::time::sleep(interval).await;
                check_seat(&tables, table, &identity, absence).await;
                interval = MAX_CHECK_INTERVAL.min(interval * 2);
            }
        });
    });
}

async fn check_seat(
    tables: &Arc<ClassicTables>,
    table: TableId,
    identity: &Identity,
    absence: Absence,
) {
    let mut session = tables.service.headless_session(identity.address);
    let hello = Hello {
        name: None,
        token: Some(identity.token.to_string()),
        ..Hello::default()
    };
    let seated_at = match session.request(Request::Hello(hello)).await {
        Reply::Welcome(welcome) => welcome.tables,
        Reply::Error(failure) if failure.code == Code::BadToken => Vec::new(),
        _ => return,
    };
    let Some(info) = seated_at.iter().find(|info| info.table == table) else {
        if tables.is_absent(absence) {
            tables.forget_client(table, identity.player);
        }
        return;
    };
    tables.on_table(info);
    if info.status != Status::Waiting || !tables.begin_eviction(table, absence) {
        return tables.keep_absence(absence);
    }
    let leave = Request::Leave(AtSeat { table, seat: None });
    match session.request(leave).await {
        Reply::Error(failure) if matches!(failure.code, Code::Unavailable | Code::RateLimited) => {
            tables.begin_absence(table, identity.player)
        }
        _ => tables.forget_client(table, identity.player),
    }
}
