//! The secret in a request's `Authorization` header.

use actix_web::HttpRequest;
use actix_web::http::header::AUTHORIZATION;

pub fn bearer(request: &HttpRequest) -> Option<&str> {
    let header = str::from_utf8(request.headers().get(AUTHORIZATION)?.as_bytes()).ok()?;
    let (scheme, token) = header.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}
