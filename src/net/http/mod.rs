//! HTTP on one arbiter. A WebSocket handshake takes the socket away from it, for a `Connection`.

mod admin;
mod api;
mod assets;
mod limits;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use actix_codec::{Encoder, Framed};
use actix_http::body::BodySize;
use actix_http::{ConnectionType, HttpService, Request, Response, StatusCode, h1, ws};
use actix_service::boxed::BoxService;
use actix_service::{Service, ServiceFactory, fn_service, map_config};
use actix_web::dev::AppConfig;
use actix_web::middleware::from_fn;
use actix_web::{App, ResponseError, web};
use bytes::BytesMut;
use tokio::net::TcpStream;

use crate::limits::Permit;
use crate::net::connection::{Arrival, Connection};
use crate::net::dialects::{self, Dialect};
use crate::net::dialects::{Framing, Out};
use crate::net::gate::Gate;
use crate::net::listeners::Door;
use crate::net::transport::link::{Link, say_goodbye};
use crate::protocol::Failure;
use limits::{HttpSocket, LONGEST_CONNECTION};

const LONGEST_REQUEST_HEAD: Duration = Duration::from_secs(15);

pub struct HttpServer(
    BoxService<(HttpSocket, Option<SocketAddr>), (), actix_http::error::DispatchError>,
);

impl HttpServer {
    pub async fn new(gate: &Arc<Gate>, door: Door) -> Self {
        let app = App::new()
            .app_data(web::Data::from(gate.clone()))
            .wrap(from_fn(limits::limit))
            .configure(api::configure)
            .configure(assets::configure);
        let gate = gate.clone();
        let upgrade = fn_service(move |(request, framed)| {
            // The HTTP connection ends, and gives its permit back, before this task takes one.
            actix::spawn(upgrade(gate.clone(), door, request, framed));
            std::future::ready(Ok::<_, actix_http::Error>(()))
        });
        let factory = HttpService::build()
            .client_request_timeout(LONGEST_REQUEST_HEAD)
            .on_connect_ext(HttpSocket::share_tally)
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
            if let Ok(Err(error)) = tokio::time::timeout(LONGEST_CONNECTION, connection).await {
                log::debug!("an HTTP connection failed: {error}");
            }
            drop(permit);
        });
    }
}

async fn upgrade(
    gate: Arc<Gate>,
    door: Door,
    request: Request,
    framed: Framed<HttpSocket, h1::Codec>,
) {
    let mut parts = framed.into_parts();
    let mut respond = |response: Response<()>, size| {
        let mut head = BytesMut::from(&parts.write_buf[..]);
        parts
            .codec
            .encode(h1::Message::Item((response, size)), &mut head)
            .map(|()| head)
    };
    match shake_hands(&gate, door, &request) {
        Ok(Handshake {
            response,
            dialect,
            address,
            permit,
        }) => {
            let Ok(unsent) = respond(response, BodySize::None) else {
                return;
            };
            let (link, out) = (
                Link::of_websocket(parts.io.socket, &parts.read_buf),
                Out {
                    unsent,
                    ..Out::new(Framing::WebSocket)
                },
            );
            Connection::open(
                &gate,
                Arrival {
                    link,
                    out,
                    dialect,
                    address: address.into(),
                    permit,
                },
            );
        }
        Err((status, cause)) => {
            let mut response = Response::with_body(status, ());
            response
                .head_mut()
                .set_connection_type(ConnectionType::Close);
            let Ok(head) = respond(response, BodySize::Sized(cause.len() as u64)) else {
                return;
            };
            say_goodbye(&mut parts.io.socket, &[&head, cause.as_bytes()].concat()).await;
        }
    }
}

struct Handshake {
    response: Response<()>,
    dialect: Box<dyn Dialect>,
    address: IpAddr,
    permit: Permit,
}

fn shake_hands(
    gate: &Gate,
    door: Door,
    request: &Request,
) -> Result<Handshake, (StatusCode, String)> {
    let refusal = |failure: Failure| (failure.status_code(), failure.message);
    let address = client_address(gate, request.head());
    gate.http_requests.spend(address.into()).map_err(refusal)?;
    let mut response = ws::handshake(request.head())
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let dialect = match (door, request.path()) {
        (_, "/ws") => dialects::json(),
        (Door::Classic, "/") => dialects::for_classic_port(&gate.hall, address),
        _ => return Err((StatusCode::NOT_FOUND, "the WebSocket is at /ws".to_owned())),
    };
    let permit = gate.admit(Some(address.into())).map_err(refusal)?;
    Ok(Handshake {
        response: response.finish().drop_body(),
        dialect,
        address,
        permit,
    })
}

/// Each proxy appends the address that it saw, so the list is believed from its end for as long
/// as the one who says so is trusted. The rest of it is whatever the client wrote.
pub fn client_address(gate: &Gate, request: &actix_http::RequestHead) -> IpAddr {
    let mut address = request
        .peer_addr
        .map_or(IpAddr::from([0; 4]), |peer| peer.ip());
    let headers = request
        .headers
        .get_all("x-forwarded-for")
        .map(|header| header.to_str().unwrap_or_default());
    let mut hops: Vec<&str> = headers.flat_map(|header| header.split(',')).collect();
    while gate.trusts(address)
        && let Some(Ok(forwarded)) = hops.pop().map(|hop| hop.trim().parse())
    {
        address = forwarded;
    }
    address
}
