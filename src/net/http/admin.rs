//! The HTTP routes for the server's operator, behind `--admin-token`.

use std::future::{Ready, ready};

use actix_web::web::{self, Data, Json, Path, Query};
use actix_web::{FromRequest, HttpRequest, Scope, dev};
use serde::Deserialize;

use super::bearer::bearer;
use crate::config;
use crate::net::Services;
use crate::protocol::{Done, ErrorReason, Failure, Page, Reply};
use crate::store::prune::Pruned;

pub fn routes() -> Scope {
    web::scope("/admin")
        .service(web::resource("/tables").get(tables))
        .service(web::resource("/tables/{table}/close").post(close))
        .service(web::resource("/prune").post(prune))
}

/// The services, for a request that carries the admin token.
struct Admin(Data<Services>);

impl FromRequest for Admin {
    type Error = Failure;
    type Future = Ready<Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        let services = request.app_data::<Data<Services>>();
        let token = services.and_then(|services| services.config.admin_token.as_ref());
        let error = match services.zip(token.filter(|token| token.is_set())) {
            None => ErrorReason::AdminOff,
            Some((services, token)) if bearer(request).is_some_and(|sent| token.matches(sent)) => {
                return ready(Ok(Self(services.clone())));
            }
            Some(_) => ErrorReason::AdminTokenNeeded,
        };
        ready(Err(error.into()))
    }
}

#[derive(Deserialize)]
struct Cursor {
    after: Option<String>,
}

async fn tables(Admin(services): Admin, cursor: Query<Cursor>) -> Result<Json<Page>, Failure> {
    let after = cursor.after.as_deref().filter(|after| !after.is_empty());
    let after = after.map(str::parse).transpose();
    let (metas, has_more) = services
        .store
        .unfinished_tables(after.map_err(|_| ErrorReason::BadCursor)?)
        .await?;
    let last = metas.last().filter(|_| has_more);
    let next = last.map(|meta| meta.table.to_string());
    let tables = services.lobby.describe(metas).await?;
    Ok(Json(Page { tables, next }))
}

async fn close(Admin(services): Admin, table: Path<String>) -> Result<Json<Reply>, Failure> {
    let missing = |_| ErrorReason::unknown_table(table.as_str());
    let table = table.parse().map_err(missing)?;
    services.tables.close(table).await?;
    log::info!("table {table} is closed by the server's operator");
    Ok(Json(Reply::Ok(Done::default())))
}

#[derive(Deserialize)]
struct Age {
    older_than: Option<String>,
}

async fn prune(Admin(services): Admin, age: Query<Age>) -> Result<Json<Pruned>, Failure> {
    let older_than = match age.older_than.as_deref() {
        Some(text) => config::age(text),
        None => Err("it is missing: add ?older_than=90d".to_owned()),
    };
    let older_than = older_than.map_err(|error| ErrorReason::InvalidQuery {
        detail: format!("older_than: {error}"),
    })?;
    // Spawned, so that it finishes even if the connection closes.
    let pruned = actix::spawn(
        services
            .players
            .clone()
            .prune(services.games.clone(), older_than),
    )
    .await;
    Ok(Json(pruned.map_err(|_| ErrorReason::Stopping)??))
}
