//! The HTTP routes that serve finished games.

use actix_web::web::{self, Data, Json, Path, Query};
use serde::Deserialize;
use tokio::sync::Semaphore;

use crate::net::Services;
use crate::protocol::record::{Record, Replay};
use crate::protocol::{ErrorReason, Failure};
use crate::referee::BrokenRecord;
use crate::referee::replay::FinishedGame;

/// Records are large and slow to replay, so few are worked on at once.
static REPLAYING: Semaphore = Semaphore::const_new(2);

pub async fn record(
    services: Data<Services>,
    table: Path<String>,
) -> Result<Json<Record>, Failure> {
    from_record(&services, &table, |game| game.record()).await
}

#[derive(Deserialize)]
pub struct PageStart {
    #[serde(default)]
    from: u64,
}

pub async fn replay(
    services: Data<Services>,
    table: Path<String>,
    start: Query<PageStart>,
) -> Result<Json<Replay>, Failure> {
    from_record(&services, &table, move |game| game.replay(start.from)).await
}

async fn from_record<T: Send + 'static>(
    services: &Services,
    table: &str,
    make: impl FnOnce(FinishedGame) -> Result<T, BrokenRecord> + Send + 'static,
) -> Result<Json<T>, Failure> {
    let missing = || ErrorReason::UnknownRecord {
        table: table.to_owned(),
    };
    let table = table.parse().map_err(|_| missing())?;
    let _permit = REPLAYING.acquire().await;
    let stored = services
        .store
        .load_record(table)
        .await?
        .ok_or_else(missing)?;
    let opening = stored.meta.opening.clone().ok_or_else(missing)?;
    let games = services.games.clone();
    let make = move || {
        make(FinishedGame {
            games: &games,
            meta: &stored.meta,
            opening: &opening,
            steps: &stored.steps,
        })
    };
    let error = match web::block(make).await {
        Ok(Ok(made)) => return Ok(Json(made)),
        Ok(Err(broken)) => broken,
        Err(_) => BrokenRecord::Panicked,
    };
    log::error!("game {table} cannot be replayed: {error}");
    Err(ErrorReason::BrokenReplay.into())
}
