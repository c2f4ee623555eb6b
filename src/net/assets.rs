//! The web app.

use actix_web::web;

pub fn configure(routes: &mut web::ServiceConfig) {
    routes.route(
        "/",
        web::get().to(async || "This server was built without the web app.\n"),
    );
}
