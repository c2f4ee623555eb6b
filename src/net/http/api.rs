//! The HTTP routes for programs.

use actix_web::http::StatusCode;
use actix_web::middleware::Compress;
use actix_web::web::{self, Data, Json, Path, Query, QueryConfig};
use actix_web::{HttpResponse, ResponseError};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::admin;
use crate::metrics::METRICS;
use crate::net::gate::Gate;
use crate::protocol::record::{Record, Replay};
use crate::protocol::request::List;
use crate::protocol::{Code, ErrorReason, Failure, Page, Reply};
use crate::referee::BrokenRecord;
use crate::referee::replay::FinishedGame;

/// Records are large and slow to replay, so few are worked on at once.
static REPLAYING: Semaphore = Semaphore::const_new(2);

pub fn configure(routes: &mut web::ServiceConfig) {
    let bad_query = QueryConfig::default().error_handler(|error, _| {
        Failure::from(ErrorReason::InvalidQuery {
            detail: error.to_string(),
        })
        .into()
    });
    let api = web::scope("/api")
        .wrap(Compress::default())
        .app_data(bad_query)
        .service(admin::routes())
        .route("/tables", web::get().to(tables))
        .route("/games/{table}", web::get().to(record))
        .route("/games/{table}/replay", web::get().to(positions));
    routes
        .service(api)
        .route("/ws", web::get().to(not_a_handshake))
        .route("/healthz", web::route().to(health))
        .route("/metrics", web::get().to(metrics));
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        match self.code {
            Code::NoSuchTable => StatusCode::NOT_FOUND,
            Code::BadToken => StatusCode::UNAUTHORIZED,
            Code::WrongStatus => StatusCode::CONFLICT,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::build(self.status_code()).json(Reply::Error(self.clone()))
    }
}

async fn not_a_handshake() -> Result<HttpResponse, Failure> {
    Err(ErrorReason::NotAHandshake.into())
}

async fn health(gate: Data<Gate>) -> Result<&'static str, Failure> {
    if gate.is_stopping() {
        Err(ErrorReason::Stopping.into())
    } else if gate.services.store.is_failing() {
        Err(ErrorReason::DatabaseFailing.into())
    } else {
        Ok("ok\n")
    }
}

async fn metrics() -> Result<HttpResponse, Failure> {
    let text = METRICS.encode().map_err(|_| ErrorReason::Interrupted)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text))
}

async fn tables(gate: Data<Gate>, list: Query<List>) -> Result<Json<Page>, Failure> {
    gate.services.list(list.into_inner()).await.map(Json)
}

async fn record(gate: Data<Gate>, table: Path<String>) -> Result<Json<Record>, Failure> {
    from_record(&gate, &table, |game| game.record()).await
}

#[derive(Deserialize)]
struct PageStart {
    #[serde(default)]
    from: u64,
}

async fn positions(
    gate: Data<Gate>,
    table: Path<String>,
    start: Query<PageStart>,
) -> Result<Json<Replay>, Failure> {
    from_record(&gate, &table, move |game| game.replay(start.from)).await
}

async fn from_record<T: Send + 'static>(
    gate: &Gate,
    table: &str,
    make: impl FnOnce(FinishedGame) -> Result<T, BrokenRecord> + Send + 'static,
) -> Result<Json<T>, Failure> {
    let missing = || ErrorReason::UnknownRecord {
        table: table.to_owned(),
    };
    let table = table.parse().map_err(|_| missing())?;
    let _turn = REPLAYING.acquire().await;
    let stored = gate
        .services
        .store
        .load_record(table)
        .await?
        .ok_or_else(missing)?;
    let opening = stored.meta.opening.clone().ok_or_else(missing)?;
    let games = gate.services.games.clone();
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
