//! The HTTP server of one arbiter.

mod admin;
mod analysis;
mod api;
mod assets;
mod bearer;
mod client_address;
mod compressed_body;
mod keep_alive;
mod limits;
mod members;
mod records;
mod rewrite;
mod tournaments;
mod unrouted;
mod upgrade;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use actix_http::HttpService;
use actix_service::boxed::BoxService;
use actix_service::{Service, ServiceFactory, fn_service, map_config};
use actix_web::dev::AppConfig;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpResponse, web};
use tokio::net::TcpStream;

use super::Services;
use super::connection::ConnectionRegistry;
use super::dialects::ClassicTables;
use crate::limits::{Permit, Quota, Rate};
use keep_alive::MAX_CONNECTION_TIME;
use limits::HttpSocket;
use upgrade::{ONLY_CLASSIC, upgrade};

const REQUEST_HEAD_TIMEOUT: Duration = Duration::from_secs(15);

/// What the HTTP servers of all arbiters share.
pub struct HttpState {
    pub services: Arc<Services>,
    pub connections: Arc<ConnectionRegistry>,
    request_rate: Rate,
    monitoring_rate: Rate,
    kept_alive: Arc<Quota>,
}

impl HttpState {
    pub fn new(services: Arc<Services>, connections: Arc<ConnectionRegistry>) -> Arc<Self> {
        Arc::new(Self {
            request_rate: services.config.limits.http_requests(),
            monitoring_rate: services.config.limits.monitoring_requests(),
            kept_alive: keep_alive::quota(&services.config.limits),
            services,
            connections,
        })
    }
}

pub struct HttpServer(
    BoxService<(HttpSocket, Option<SocketAddr>), (), actix_http::error::DispatchError>,
);

impl HttpServer {
    /// The web app, the routes and the WebSocket.
    pub async fn for_site(state: &Arc<HttpState>) -> Self {
        let base = state.services.config.base_path();
        Self::new(state, None, |routes| {
            api::configure(routes);
            assets::configure(routes, base, &state.services.games);
        })
        .await
    }

    /// Only the classic protocol's WebSocket. This port is often open where the site is not.
    pub async fn for_classic(state: &Arc<HttpState>, tables: Arc<ClassicTables>) -> Self {
        let refuse = || async { HttpResponse::NotFound().body(ONLY_CLASSIC) };
        Self::new(state, Some(tables), |routes| {
            routes.default_service(web::to(refuse));
        })
        .await
    }

    async fn new(
        state: &Arc<HttpState>,
        classic: Option<Arc<ClassicTables>>,
        routes: impl FnOnce(&mut web::ServiceConfig),
    ) -> Self {
        let services = state.services.clone();
        let app = App::new()
            .app_data(web::Data::from(state.clone()))
            .app_data(web::Data::from(state.services.clone()))
            .wrap(from_fn(unrouted::add_error_body))
            .wrap(from_fn(limits::limit))
            .wrap_fn(move |mut request, app| {
                rewrite::head_as_get(&mut request);
                rewrite::strip_base_path(&mut request, services.config.base_path());
                app.call(request)
            })
            .configure(routes);
        let state = state.clone();
        let upgrade = fn_service(move |(request, framed)| {
            // The HTTP connection ends, and gives its permit back, before this task takes one.
            actix::spawn(upgrade(state.clone(), classic.clone(), request, framed));
            std::future::ready(Ok::<_, actix_http::Error>(()))
        });
        let factory = HttpService::build()
            .client_request_timeout(REQUEST_HEAD_TIMEOUT)
            .keep_alive(keep_alive::IDLE_TIME)
            .on_connect_ext(HttpSocket::share_stats)
            .upgrade(upgrade)
            .h1(map_config(app, |()| AppConfig::default()));
        let service =
            ServiceFactory::<(HttpSocket, Option<SocketAddr>)>::new_service(&factory, ()).await;
        Self(actix_service::boxed::service(
            service.expect("no route needs anything to start"),
        ))
    }

    pub fn serve(&self, socket: TcpStream, peer: SocketAddr, permit: Permit) {
        let connection = self.0.call((HttpSocket::new(socket), Some(peer)));
        actix::spawn(async move {
            if let Ok(Err(error)) = tokio::time::timeout(MAX_CONNECTION_TIME, connection).await {
                log::debug!("an HTTP connection failed: {error}");
            }
            drop(permit);
        });
    }
}
