//! Serves the web app that `build.rs` built, from inside the binary.

use std::borrow::Cow;
use std::future::ready;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, Accept, AcceptEncoding, Encoding};
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, Route, guard};

/// The files by their routes. A text file has compressed copies that end in `.br` and `.gz`.
#[cfg(feature = "web")]
#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
#[prefix = "/"]
struct Files;

const APP: &str = "/index.html";

/// The paths that `web/src/App.tsx` draws a page for.
const PAGES: [&str; 7] = [
    "/",
    "/t/{id:.*}",
    "/replay/{id:.*}",
    "/history",
    "/history/{player:.*}",
    "/leaderboard",
    "/link",
];

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const WITHOUT_APP: &str = "This Parlor server was built without its web app. Play over telnet, \
    or build it again without --no-default-features.\n";

pub fn configure(config: &mut ServiceConfig) {
    config.service(web::resource(PAGES).route(serving(APP.into())));
    config.default_service(web::to(|request: HttpRequest| ready(not_found(&request))));
    #[cfg(feature = "web")]
    for route in Files::iter().filter(|route| media_type(route).is_some()) {
        config.service(web::resource(&*route).route(serving(route.clone())));
    }
}

/// A browser gets the app, which draws a "not found" page. Anything else gets an empty body.
fn not_found(request: &HttpRequest) -> HttpResponse {
    let wants_page = request.get_header::<Accept>().is_some_and(|accept| {
        let mut types = accept.iter();
        types.any(|accepted| accepted.item.essence_str() == "text/html")
    });
    if !wants_page {
        return HttpResponse::NotFound().finish();
    }
    let mut response = respond(request, APP);
    *response.status_mut() = StatusCode::NOT_FOUND;
    response
}

fn serving(route: Cow<'static, str>) -> Route {
    web::route()
        .guard(guard::Any(guard::Get()).or(guard::Head()))
        .to(move |request: HttpRequest| ready(respond(&request, &route)))
}

fn respond(request: &HttpRequest, route: &str) -> HttpResponse {
    let (Some(plain), Some(media_type)) = (file(route), media_type(route)) else {
        return HttpResponse::Ok()
            .content_type("text/plain; charset=utf-8")
            .body(WITHOUT_APP);
    };
    let mut response = HttpResponse::Ok();
    response
        .content_type(media_type)
        .insert_header((header::CACHE_CONTROL, cache_control(route)))
        .insert_header((header::VARY, "Accept-Encoding"))
        .insert_header((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // Whoever has a table's URL can join it, so other sites must not learn it.
        .insert_header((header::REFERRER_POLICY, "same-origin"));
    match compressed(request, route) {
        Some((encoding, bytes)) => response
            .insert_header((header::CONTENT_ENCODING, encoding.to_string()))
            .body(bytes),
        None => response.body(plain),
    }
}

#[cfg(feature = "web")]
fn file(route: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(route).map(|file| file.data)
}

#[cfg(not(feature = "web"))]
fn file(_route: &str) -> Option<Cow<'static, [u8]>> {
    None
}

fn compressed(request: &HttpRequest, route: &str) -> Option<(Encoding, Cow<'static, [u8]>)> {
    let offered = [Encoding::brotli(), Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>()?;
    let encoding = accepted.negotiate(offered.iter())?;
    let (_, suffix) = offered
        .iter()
        .zip(["br", "gz"])
        .find(|(one, _)| **one == encoding)?;
    Some((encoding, file(&format!("{route}.{suffix}"))?))
}

/// The names under `/assets` change with their content.
fn cache_control(route: &str) -> &'static str {
    if route.starts_with("/assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    }
}

fn media_type(route: &str) -> Option<&'static str> {
    match route.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "txt" => Some("text/plain; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        "woff2" => Some("font/woff2"),
        _ => None,
    }
}
