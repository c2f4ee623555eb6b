//! The HTTP route for a game's analysis.

use actix_web::http::header::{ContentType, RETRY_AFTER};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};

use super::client_address::client_address;
use super::compressed_body::{Compressed, CompressedBody};
use crate::analysis::Progress;
use crate::net::Services;
use crate::protocol::analysis::AnalysisProgress;
use crate::protocol::{ErrorReason, Failure};

pub async fn analysis(
    services: Data<Services>,
    request: HttpRequest,
    table: Path<String>,
) -> Result<HttpResponse, Failure> {
    let table = table.into_inner();
    let table = (table.parse()).map_err(|_| ErrorReason::UnknownRecord { table })?;
    let address = client_address(&services.config, request.head()).into();
    // A task of its own, so that a client that hangs up still pays for the work.
    let response = actix::spawn(async move {
        let account = services.allowances.account(address, None);
        let analysis = match services.analyses.ask(table, address, &account).await? {
            Progress::Ready(analysis) => analysis,
            Progress::Working(progress) => {
                let mut accepted = HttpResponse::Accepted();
                accepted.insert_header((RETRY_AFTER, 1));
                return Ok(accepted.json(AnalysisProgress { progress }));
            }
        };
        let json = (services.replay_pool).run(Some(address), move |_| Compressed::json(&analysis));
        let json = json.await.map_err(|_| ErrorReason::Interrupted)?;
        let body = CompressedBody::new(json, account.buffered())?;
        Ok(HttpResponse::Ok()
            .content_type(ContentType::json())
            .body(body))
    });
    response.await.map_err(|_| ErrorReason::Interrupted)?
}
