//! Serves the web app that `build.rs` built, from inside the binary.

use std::borrow::Cow;
use std::future::ready;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, Accept};
use actix_web::web::{self, Bytes, ServiceConfig};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};

use crate::games::Registry;

/// The files by their routes. A text file has compressed copies that end in `.br` and `.gz`.
#[cfg(feature = "web")]
#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
#[prefix = "/"]
struct Files;

const APP: &str = "/index.html";

/// The paths that `web/src/App.tsx` draws a page for.
const PAGES: [&str; 10] = [
    "/",
    "/t/{id:.*}",
    "/replay/{id:.*}",
    "/tournaments",
    "/tournament/{id:.*}",
    "/history",
    "/history/{player:.*}",
    "/leaderboard",
    "/link",
    APP,
];

/// The app knows these only without a slash at the end.
const PAGES_WITHOUT_SUBPAGES: [&str; 3] = ["/leaderboard", "/link", "/tournaments"];

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const WITHOUT_APP: &str = "This Parlor server was built without its web app. Play over telnet, \
    or build it again without --no-default-features.\n";

pub fn configure(config: &mut ServiceConfig, base: &str, games: &Registry) {
    configure_game_files(config, games);
    let page = file(APP).map(|page| completed_page(&page, base, games));
    let (app, missing) = (page.clone(), page);
    config.service(web::resource(PAGES).get(move || ready(app_page(app.clone()))));
    for page in PAGES_WITHOUT_SUBPAGES {
        let address = format!("{base}{page}");
        let redirect = move |request: HttpRequest| ready(redirect(&request, &address));
        config.service(web::resource(format!("{page}/")).get(redirect));
    }
    config.default_service(web::to(move |request: HttpRequest| {
        ready(not_found(&request, missing.clone()))
    }));
    #[cfg(feature = "web")]
    for route in Files::iter().filter(|route| route != APP && media_type(route).is_some()) {
        let resource = web::resource(&*route);
        config.service(resource.get(move |request: HttpRequest| ready(asset(&request, &route))));
    }
}

/// The files that games from outside bring for their own boards.
fn configure_game_files(config: &mut ServiceConfig, games: &Registry) {
    for game in games.iter() {
        for &(name, bytes) in game.generic_page().map_or(&[][..], |page| page.files) {
            let route = format!("/games/{}/{name}", game.id());
            let resource = web::resource(&route);
            config.service(resource.get(move || ready(head_for(&route).body(bytes))));
        }
    }
}

fn redirect(request: &HttpRequest, address: &str) -> HttpResponse {
    let location = match request.uri().query() {
        Some(query) => format!("{address}?{query}"),
        None => address.to_owned(),
    };
    HttpResponse::PermanentRedirect()
        .insert_header((header::LOCATION, location))
        .finish()
}

/// The page names its files, and the app's root, by addresses that begin with `./`. They are made
/// absolute, because the page is served at several depths. It is also told which games there are.
fn completed_page(page: &[u8], base: &str, games: &Registry) -> Bytes {
    let ids = Vec::from_iter(games.iter().map(|game| game.id().to_string())).join(" ");
    let games = format!(r#"name="games" content="{ids}""#);
    let page = String::from_utf8_lossy(page).replace(r#"name="games" content="""#, &games);
    page.replace("=\"./", &format!("=\"{base}/")).into()
}

/// A browser gets the app, which draws a "not found" page. Anything else gets an error, which
/// `unrouted` adds.
fn not_found(request: &HttpRequest, page: Option<Bytes>) -> HttpResponse {
    let wants_page = request.get_header::<Accept>().is_some_and(|accept| {
        let mut types = accept.iter();
        types.any(|accepted| accepted.item.essence_str() == "text/html")
    });
    if !wants_page {
        return HttpResponse::NotFound().finish();
    }
    let mut response = app_page(page);
    *response.status_mut() = StatusCode::NOT_FOUND;
    response
}

fn app_page(page: Option<Bytes>) -> HttpResponse {
    match page {
        Some(page) => head_for(APP).body(page),
        None => HttpResponse::Ok()
            .content_type("text/plain; charset=utf-8")
            .body(WITHOUT_APP),
    }
}

#[cfg(feature = "web")]
fn asset(request: &HttpRequest, route: &str) -> HttpResponse {
    let mut response = head_for(route);
    response.insert_header((header::VARY, "Accept-Encoding"));
    match compressed(request, route) {
        Some((encoding, bytes)) => response
            .insert_header((header::CONTENT_ENCODING, encoding.to_string()))
            .body(bytes),
        None => response.body(file(route).unwrap_or_default()),
    }
}

fn head_for(route: &str) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response
        .content_type(media_type(route).unwrap_or("application/octet-stream"))
        .insert_header((header::CACHE_CONTROL, cache_control(route)))
        .insert_header((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // Whoever has a table's URL can join it, so other sites must not learn it.
        .insert_header((header::REFERRER_POLICY, "same-origin"));
    response
}

#[cfg(feature = "web")]
fn file(route: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(route).map(|file| file.data)
}

#[cfg(not(feature = "web"))]
fn file(_route: &str) -> Option<Cow<'static, [u8]>> {
    None
}

#[cfg(feature = "web")]
fn compressed(
    request: &HttpRequest,
    route: &str,
) -> Option<(header::Encoding, Cow<'static, [u8]>)> {
    use header::{AcceptEncoding, Encoding};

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
        "png" => Some("image/png"),
        "jpg" | "jpeg" => Some("image/jpeg"),
        "webp" => Some("image/webp"),
        "json" => Some("application/json"),
        "woff2" => Some("font/woff2"),
        _ => None,
    }
}
