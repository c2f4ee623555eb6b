//! The HTTP routes for the server's host, behind `--admin-token`.

use std::future::{Ready, ready};
use std::sync::Arc;

use actix_web::http::header::AUTHORIZATION;
use actix_web::web::{self, Data, Json, Path, Query};
use actix_web::{FromRequest, HttpRequest, Scope, dev};
use serde::Deserialize;

use super::gate::Gate;
use crate::admin::{self, Pruned};
use crate::config;
use crate::hub::Hub;
use crate::protocol::{Code, Failure, Page, Reply};

pub fn routes() -> Scope {
    web::scope("/admin")
        .service(web::resource("/tables").get(tables))
        .service(web::resource("/tables/{table}/close").post(close))
        .service(web::resource("/prune").post(prune))
}

/// The hub, for a request that has shown the token.
struct Admin(Arc<Hub>);

impl FromRequest for Admin {
    type Error = Failure;
    type Future = Ready<Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut dev::Payload) -> Self::Future {
        let hub = request.app_data::<Data<Gate>>().map(|gate| &gate.hub);
        let token = hub.and_then(|hub| hub.config.admin_token.as_ref());
        let fault = match hub.zip(token.filter(|token| token.is_set())) {
            None => "administration is off: start the server with --admin-token",
            Some((hub, token)) if bearer(request).is_some_and(|shown| token.matches(shown)) => {
                return ready(Ok(Self(hub.clone())));
            }
            Some(_) => "this needs the header Authorization: Bearer, and then the --admin-token",
        };
        ready(Err(Failure::new(Code::BadToken, fault)))
    }
}

fn bearer(request: &HttpRequest) -> Option<&str> {
    let header = str::from_utf8(request.headers().get(AUTHORIZATION)?.as_bytes()).ok()?;
    let (scheme, token) = header.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}

#[derive(Deserialize)]
struct Cursor {
    after: Option<String>,
}

async fn tables(Admin(hub): Admin, cursor: Query<Cursor>) -> Result<Json<Page>, Failure> {
    let after = cursor.after.as_deref().filter(|after| !after.is_empty());
    let after = after.map(str::parse).transpose();
    let (sheets, has_more) = hub
        .store
        .open_tables(after.map_err(|_| Failure::bad_cursor())?)
        .await?;
    let last = sheets.last().filter(|_| has_more);
    let next = last.map(|sheet| sheet.table.to_string());
    let tables = hub.lobby.describe(sheets).await?;
    Ok(Json(Page { tables, next }))
}

async fn close(Admin(hub): Admin, table: Path<String>) -> Result<Json<Reply>, Failure> {
    let missing = |_| Failure::no_such_table(format_args!("{:?}", table.as_str()));
    let done = admin::close_table(&hub, table.parse().map_err(missing)?).await?;
    Ok(Json(Reply::Ok(done)))
}

#[derive(Deserialize)]
struct Age {
    older_than: Option<String>,
}

async fn prune(Admin(hub): Admin, age: Query<Age>) -> Result<Json<Pruned>, Failure> {
    let older_than = match age.older_than.as_deref() {
        Some(text) => config::age(text),
        None => Err("it is missing: add ?older_than=90d".to_owned()),
    };
    let older_than =
        older_than.map_err(|fault| Failure::bad_request(format!("older_than: {fault}")))?;
    // A task of its own goes on if the connection does not last.
    let pruned = actix::spawn(admin::prune(hub.store.clone(), older_than)).await;
    Ok(Json(pruned.map_err(|_| Failure::stopping())??))
}
