//! Gives an error as its body to an answer that the router has left empty.

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{CONTENT_TYPE, HeaderValue};
use actix_web::middleware::Next;

use crate::protocol::{ErrorReason, Json, Reply};

/// The status stays, and so does the `Allow` header of a 405.
pub async fn add_error_body(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let response = next.call(request).await?;
    let is_unrouted = matches!(
        response.status(),
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED
    );
    if !is_unrouted
        || !matches!(
            response.response().body().size(),
            BodySize::None | BodySize::Sized(0)
        )
    {
        return Ok(response.map_into_boxed_body());
    }
    let error = Json::of(&Reply::Error(ErrorReason::NoSuchRoute.into()));
    Ok(response.map_body(|head, _| {
        let json = HeaderValue::from_static("application/json");
        head.headers.insert(CONTENT_TYPE, json);
        BoxBody::new(error.text().to_string())
    }))
}
