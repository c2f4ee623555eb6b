//! With `--join-code`, keeps lists and records from anybody who is not a player.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{CACHE_CONTROL, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::bearer::bearer;
use crate::net::Services;
use crate::protocol::{ErrorReason, Failure};

/// The middleware around those routes. It comes before anything is read, so a refusal does not
/// show whether a game exists.
pub async fn require_member(
    services: Data<Services>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    if !services.config.is_members_only() {
        return Ok(next.call(request).await?.map_into_boxed_body());
    }
    let mut response = match check_token(&services, bearer(request.request())).await {
        Ok(()) => next.call(request).await?.map_into_boxed_body(),
        Err(failure) => request.error_response(failure),
    };
    // A cache in front must not give one client's answer to another.
    let not_cached = HeaderValue::from_static("private, no-store");
    response.headers_mut().insert(CACHE_CONTROL, not_cached);
    Ok(response)
}

async fn check_token(services: &Services, sent: Option<&str>) -> Result<(), Failure> {
    let token = sent.and_then(|sent| sent.parse().ok());
    let token = token.ok_or(ErrorReason::MembersOnly)?;
    match services.store.find_player(token).await? {
        Some(_) => Ok(()),
        None => Err(ErrorReason::MembersOnly.into()),
    }
}
