//! What is done to a request before it is routed.

use actix_web::dev::ServiceRequest;
use actix_web::http::{Method, Uri};

use super::api::METRICS_PATH;

/// Routes HEAD as GET. The connection has noted the method already, and sends no body.
pub fn head_as_get(request: &mut ServiceRequest) {
    if request.method() == Method::HEAD {
        request.head_mut().method = Method::GET;
    }
}

/// Takes the path of `--public-url` off, for a proxy that has not done so.
pub fn strip_base_path(request: &mut ServiceRequest, base: &str) {
    let Some(path) = below(base, request.path()) else {
        return;
    };
    let stripped = match request.uri().query() {
        Some(query) => format!("{path}?{query}"),
        None => path.to_owned(),
    };
    if let Ok(uri) = Uri::try_from(stripped) {
        request.match_info_mut().get_mut().update(&uri);
        request.head_mut().uri = uri;
    }
}

/// The rest of a path that begins with `base`. The metrics are not there, so that a proxy has only
/// one path to hide.
pub fn below<'a>(base: &str, path: &'a str) -> Option<&'a str> {
    match path.strip_prefix(base).filter(|_| !base.is_empty())? {
        "" => Some("/"),
        METRICS_PATH => None,
        rest => rest.starts_with('/').then_some(rest),
    }
}
