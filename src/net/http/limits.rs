//! The limits on plain HTTP: requests for each address, and requests waiting on one connection.

use std::cell::{Cell, OnceCell};
use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{Extensions, ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::middleware::Next;
use actix_web::web::Data;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::HttpState;
use super::api::METRICS_PATH;
use super::client_address::client_address;
use super::keep_alive::REUSE_TIME;
use crate::limits::Permit;

/// actix-http parses all that it has read at once, which takes kilobytes for the smallest request.
const MAX_WAITING_REQUESTS: usize = 32;
/// They have an allowance of their own, so that other requests cannot get monitoring refused.
const MONITORING_PATHS: [&str; 2] = ["/healthz", METRICS_PATH];

/// Shared by a socket and the middleware.
struct ConnectionStats {
    opened_at: Instant,
    waiting_requests: Cell<usize>,
    /// Asked for at the first response. Without it that response is the last.
    kept_alive: OnceCell<Option<Permit>>,
}

/// A socket that fails once its client sends requests far ahead of the responses.
pub struct HttpSocket {
    pub socket: TcpStream,
    stats: Rc<ConnectionStats>,
    line_is_empty: bool,
}

impl HttpSocket {
    pub fn new(socket: TcpStream) -> Self {
        let stats = ConnectionStats {
            opened_at: Instant::now(),
            waiting_requests: Cell::new(0),
            kept_alive: OnceCell::new(),
        };
        Self {
            socket,
            stats: Rc::new(stats),
            line_is_empty: false,
        }
    }

    pub fn share_stats(&self, connection_data: &mut Extensions) {
        connection_data.insert(self.stats.clone());
    }

    /// An empty line ends the head of each request.
    fn count_requests(&mut self, bytes: &[u8]) -> io::Result<()> {
        let waiting = &self.stats.waiting_requests;
        for byte in bytes.iter().filter(|byte| **byte != b'\r') {
            let ends_line = *byte == b'\n';
            waiting.set(waiting.get() + usize::from(ends_line && self.line_is_empty));
            self.line_is_empty = ends_line;
        }
        if waiting.get() > MAX_WAITING_REQUESTS {
            return Err(io::Error::other("too many requests are pipelined"));
        }
        Ok(())
    }
}

impl AsyncRead for HttpSocket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(cx, buffer))?;
        let counted = self.count_requests(&buffer.filled()[before..]);
        Poll::Ready(counted.inspect_err(|_| buffer.set_filled(before)))
    }
}

impl AsyncWrite for HttpSocket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}

/// The middleware around every route.
pub async fn limit(
    state: Data<HttpState>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let stats = request.conn_data::<Rc<ConnectionStats>>().cloned();
    if let Some(stats) = &stats {
        let waiting = &stats.waiting_requests;
        waiting.set(waiting.get().saturating_sub(1));
    }
    let config = &state.services.config;
    let peer = request.peer_addr().map(|peer| peer.ip());
    let rate = match MONITORING_PATHS.contains(&request.path()) {
        true => &state.monitoring_rate,
        false => &state.request_rate,
    };
    let address = client_address(config, request.head()).into();
    let mut response = match rate.spend(address) {
        Err(failure) => request.error_response(failure).map_into_right_body(),
        Ok(()) => next.call(request).await?.map_into_left_body(),
    };
    let may_stay_open = |stats: Rc<ConnectionStats>| {
        let address = peer.filter(|peer| !config.trusts_proxy(*peer));
        let ask = || state.kept_alive.take(address.map(Into::into)).ok();
        stats.opened_at.elapsed() <= REUSE_TIME && stats.kept_alive.get_or_init(ask).is_some()
    };
    if !stats.is_some_and(may_stay_open) {
        let head = response.response_mut().head_mut();
        head.set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}
