//! The WebSocket handshake, which takes a socket away from HTTP and gives it to a `Connection`.

use std::net::IpAddr;
use std::sync::Arc;

use actix_codec::{Encoder, Framed};
use actix_http::body::BodySize;
use actix_http::{ConnectionType, Request, Response, StatusCode, h1, ws};
use actix_web::ResponseError;
use bytes::BytesMut;

use super::HttpState;
use super::client_address::client_address;
use super::limits::HttpSocket;
use super::rewrite;
use crate::limits::Permit;
use crate::net::connection::{Connection, NewConnection};
use crate::net::dialects::{self, ClassicTables, Dialect, Out};
use crate::net::transport::{ClientSocket, Framing, close_gracefully};
use crate::protocol::Failure;

pub const ONLY_CLASSIC: &str = "This port speaks only the classic protocol, on a WebSocket at /.\n";

pub async fn upgrade(
    state: Arc<HttpState>,
    classic: Option<Arc<ClassicTables>>,
    mut request: Request,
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
    let outcome = handshake(&state, classic, &request);
    // Actix keeps a request's head for reuse, and with it the buffer that it was read from.
    let head = request.head_mut();
    (head.headers, head.uri) = Default::default();
    match outcome {
        Ok(Handshake {
            response,
            dialect,
            address,
            permit,
        }) => {
            let Ok(unsent) = respond(response, BodySize::None) else {
                return;
            };
            let new = NewConnection {
                socket: ClientSocket::with_websocket(parts.io.socket, &parts.read_buf),
                out: Out {
                    unsent,
                    ..Out::new(Framing::WebSocket)
                },
                dialect,
                address: address.into(),
                permit,
            };
            Connection::open(new, &state.services, &state.connections);
        }
        Err((status, cause)) => {
            let mut response = Response::with_body(status, ());
            response
                .head_mut()
                .set_connection_type(ConnectionType::Close);
            let Ok(head) = respond(response, BodySize::Sized(cause.len() as u64)) else {
                return;
            };
            close_gracefully(&mut parts.io.socket, &[&head, cause.as_bytes()].concat()).await;
        }
    }
}

struct Handshake {
    response: Response<()>,
    dialect: Box<dyn Dialect>,
    address: IpAddr,
    permit: Permit,
}

fn handshake(
    state: &HttpState,
    classic: Option<Arc<ClassicTables>>,
    request: &Request,
) -> Result<Handshake, (StatusCode, String)> {
    let refusal = |failure: Failure| (failure.status_code(), failure.message);
    let address = client_address(&state.services.config, request.head());
    state.request_rate.spend(address.into()).map_err(refusal)?;
    let mut response = ws::handshake(request.head())
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    let (base, path) = (state.services.config.base_path(), request.path());
    let not_found = |advice: &str| Err((StatusCode::NOT_FOUND, advice.to_owned()));
    let dialect = match classic {
        Some(tables) if path == "/" => dialects::classic::on_websocket(&tables, address),
        Some(_) => return not_found(ONLY_CLASSIC),
        None if rewrite::below(base, path).unwrap_or(path) == "/ws" => dialects::json(),
        None => return not_found("the WebSocket is at /ws"),
    };
    let permit = state
        .connections
        .admit(Some(address.into()))
        .map_err(refusal)?;
    Ok(Handshake {
        response: response.finish().drop_body(),
        dialect,
        address,
        permit,
    })
}
