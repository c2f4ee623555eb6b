//! The limits on plain HTTP: requests for each address, and requests waiting on one connection.

use std::cell::Cell;
use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use actix_web::body::MessageBody;
use actix_web::dev::{Extensions, ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::middleware::Next;
use actix_web::web::Data;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use super::HttpState;
use super::client_address::client_address;

/// A plain HTTP connection is closed after this time, however slowly its client sends or reads.
pub const MAX_CONNECTION_TIME: Duration = Duration::from_secs(120);
/// After this time a response ends the connection, so that `MAX_CONNECTION_TIME` never cuts off a
/// client that reuses it.
const KEEP_ALIVE_TIME: Duration = Duration::from_secs(30);
/// actix-http parses all that it has read at once, which takes kilobytes for the smallest request.
const MAX_WAITING_REQUESTS: usize = 32;
/// Monitoring is answered even if its address is over the rate limit.
const UNLIMITED_PATHS: [&str; 2] = ["/healthz", "/metrics"];

/// Shared by a socket and the middleware.
struct ConnectionStats {
    opened_at: Instant,
    waiting_requests: Cell<usize>,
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
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let stats = request.conn_data::<Rc<ConnectionStats>>().cloned();
    if let Some(stats) = &stats {
        let waiting = &stats.waiting_requests;
        waiting.set(waiting.get().saturating_sub(1));
    }
    if !UNLIMITED_PATHS.contains(&request.path()) {
        let address = client_address(&state.services.config, request.head());
        state.request_rate.spend(address.into())?;
    }
    let mut response = next.call(request).await?;
    if stats.is_some_and(|stats| stats.opened_at.elapsed() > KEEP_ALIVE_TIME) {
        let head = response.response_mut().head_mut();
        head.set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}
