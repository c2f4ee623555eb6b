//! The HTTP routes for programs.

use actix_web::http::StatusCode;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data, Json, Query, QueryConfig};
use actix_web::{HttpResponse, ResponseError, guard};
use serde::Deserialize;

use super::{HttpState, admin, analysis, members, records, tournaments};
use crate::metrics::METRICS;
use crate::net::Services;
use crate::protocol::request::List;
use crate::protocol::{Code, ErrorReason, Failure, Page, Reply};

pub const METRICS_PATH: &str = "/metrics";

pub fn configure(routes: &mut web::ServiceConfig) {
    let bad_query = QueryConfig::default().error_handler(|error, _| {
        Failure::from(ErrorReason::InvalidQuery {
            detail: error.to_string(),
        })
        .into()
    });
    let lists_and_records = web::scope("")
        .wrap(from_fn(members::require_member))
        .route("/tables", web::get().to(tables))
        .route("/games/{table}", web::get().to(records::record))
        .route("/games/{table}/replay", web::get().to(records::replay))
        .route("/games/{table}/analysis", web::get().to(analysis::analysis))
        .route("/tournaments/{id}", web::get().to(tournaments::standings))
        .route(
            "/tournaments/{id}/standings.csv",
            web::get().to(tournaments::standings_csv),
        );
    let api = web::scope("/api")
        .wrap(Compress::default())
        .app_data(bad_query)
        .service(admin::routes())
        .service(lists_and_records);
    // The router decodes `/%6detrics`, and a proxy that hides the metrics may not.
    let as_written = guard::fn_guard(|request| request.head().uri.path() == METRICS_PATH);
    routes
        .service(api)
        .route("/ws", web::get().to(not_a_handshake))
        .route("/healthz", web::route().to(health))
        .route(METRICS_PATH, web::get().guard(as_written).to(metrics));
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        match self.code {
            Code::NoSuchTable => StatusCode::NOT_FOUND,
            Code::BadToken => StatusCode::UNAUTHORIZED,
            Code::Forbidden => StatusCode::FORBIDDEN,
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

#[derive(Deserialize)]
struct HealthQuery {
    ignore: Option<String>,
}

/// With `?ignore=nats` a balancer can keep its nodes in use while all of them lack NATS.
async fn health(
    state: Data<HttpState>,
    query: Query<HealthQuery>,
) -> Result<&'static str, Failure> {
    match state.services.fault() {
        _ if state.connections.is_stopping() => Err(ErrorReason::Stopping.into()),
        Some(ErrorReason::NatsFailing) if query.ignore.as_deref() == Some("nats") => Ok("ok\n"),
        Some(fault) => Err(fault.into()),
        None => Ok("ok\n"),
    }
}

async fn metrics() -> Result<HttpResponse, Failure> {
    let text = METRICS.encode().map_err(|_| ErrorReason::Interrupted)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text))
}

async fn tables(services: Data<Services>, list: Query<List>) -> Result<Json<Page>, Failure> {
    services.list(list.into_inner()).await.map(Json)
}
