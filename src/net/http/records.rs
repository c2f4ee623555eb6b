//! The HTTP routes that serve finished games.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use actix_web::http::header::ContentType;
use actix_web::web::{Data, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use parking_lot::Mutex;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::client_address::client_address;
use super::compressed_body::{Compressed, CompressedBody};
use crate::limits::{Account, Address, Purpose};
use crate::net::Services;
use crate::protocol::{ErrorReason, Failure, TableId};
use crate::referee::BrokenRecord;
use crate::referee::replay::{ReplayReader, StoredGame};

const READERS_KEPT: usize = 8;
const READER_KEPT_FOR: Duration = Duration::from_secs(10);

/// Records are large and slow to replay, so few are worked on at once.
static REPLAYING: Semaphore = Semaphore::const_new(2);
/// The replays whose next page is likely to be asked for, oldest first.
static READERS: Mutex<VecDeque<(TableId, Instant, ReplayReader)>> = Mutex::new(VecDeque::new());

#[derive(Clone, Copy)]
enum Wanted {
    Record,
    ReplayFrom(u64),
}

pub async fn record(
    services: Data<Services>,
    request: HttpRequest,
    table: Path<String>,
) -> Result<HttpResponse, Failure> {
    respond(services, &request, table.into_inner(), Wanted::Record).await
}

#[derive(Deserialize)]
pub struct PageStart {
    #[serde(default)]
    from: u64,
}

pub async fn replay(
    services: Data<Services>,
    request: HttpRequest,
    table: Path<String>,
    start: Query<PageStart>,
) -> Result<HttpResponse, Failure> {
    let wanted = Wanted::ReplayFrom(start.from);
    respond(services, &request, table.into_inner(), wanted).await
}

async fn respond(
    services: Data<Services>,
    request: &HttpRequest,
    table: String,
    wanted: Wanted,
) -> Result<HttpResponse, Failure> {
    let address = client_address(&services.config, request.head()).into();
    // A task of its own, so that a client that hangs up still pays for the work.
    let body = actix::spawn(async move {
        let account = services.allowances.account(address, None);
        let _reading = account.begin_reading_game(Purpose::Watching).await?;
        let _replaying = REPLAYING.acquire().await;
        let json = make(&services, address, &account, table, wanted).await?;
        account.spend_game_bytes(Purpose::Watching, json.full_size());
        CompressedBody::new(json, account.buffered())
    });
    let body = body.await.map_err(|_| ErrorReason::Interrupted)??;
    Ok(HttpResponse::Ok()
        .content_type(ContentType::json())
        .body(body))
}

async fn make(
    services: &Services,
    address: Address,
    account: &Account,
    table: String,
    wanted: Wanted,
) -> Result<Compressed, Failure> {
    let unknown = |_| ErrorReason::UnknownRecord {
        table: table.clone(),
    };
    let (table, pool) = (table.parse().map_err(unknown)?, &services.replay_pool);
    let made = if let Wanted::ReplayFrom(from) = wanted
        && let Some(reader) = take_reader(table, from)
    {
        pool.run(Some(address), move |_| page(table, reader, from))
    } else {
        let stored = StoredGame::load(&services.store, table, account).await?;
        let games = services.games.clone();
        pool.run(Some(address), move |_| {
            let game = stored.under(&games);
            match wanted {
                Wanted::Record => Ok(Compressed::json(&game.record()?)),
                Wanted::ReplayFrom(from) => page(table, ReplayReader::new(&game)?, from),
            }
        })
    };
    let made = made.await.unwrap_or(Err(BrokenRecord::Panicked));
    made.map_err(|error| {
        log::error!("game {table} cannot be replayed: {error}");
        ErrorReason::BrokenReplay.into()
    })
}

fn page(table: TableId, mut reader: ReplayReader, from: u64) -> Result<Compressed, BrokenRecord> {
    let page = reader.page(from)?;
    if page.next.is_some() {
        let mut readers = READERS.lock();
        if readers.len() == READERS_KEPT {
            readers.pop_front();
        }
        readers.push_back((table, Instant::now(), reader));
    }
    Ok(Compressed::json(&page))
}

fn take_reader(table: TableId, from: u64) -> Option<ReplayReader> {
    let mut readers = READERS.lock();
    readers.retain(|(_, used_at, _)| used_at.elapsed() < READER_KEPT_FOR);
    let index = (readers.iter())
        .position(|(other, _, reader)| *other == table && reader.next_from() == from)?;
    readers.remove(index).map(|(_, _, reader)| reader)
}
