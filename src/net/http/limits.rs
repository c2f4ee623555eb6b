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

use super::client_address;
use crate::net::gate::Gate;

/// No way of dribbling or of not reading holds a plain HTTP connection for longer.
pub const LONGEST_CONNECTION: Duration = Duration::from_secs(120);
/// From then on a response ends the connection, so that a client that reuses it is never cut off.
const KEPT_ALIVE_FOR: Duration = Duration::from_secs(30);
/// actix-http parses all that it has read at once, which takes kilobytes for the smallest request.
const MAX_WAITING_REQUESTS: usize = 32;
/// A monitor is answered whatever else comes from its address.
const UNLIMITED_PATHS: [&str; 2] = ["/healthz", "/metrics"];

/// What the socket and the routes both know of a connection.
struct Tally {
    opened_at: Instant,
    waiting_requests: Cell<usize>,
}

/// A socket that fails once its client sends requests far ahead of the responses.
pub struct HttpSocket {
    pub socket: TcpStream,
    tally: Rc<Tally>,
    line_is_empty: bool,
}

impl HttpSocket {
    pub fn new(socket: TcpStream) -> Self {
        let tally = Tally {
            opened_at: Instant::now(),
            waiting_requests: Cell::new(0),
        };
        Self {
            socket,
            tally: Rc::new(tally),
            line_is_empty: false,
        }
    }

    pub fn share_tally(&self, connection_data: &mut Extensions) {
        connection_data.insert(self.tally.clone());
    }

    /// An empty line ends the head of each request.
    fn count_requests(&mut self, bytes: &[u8]) -> io::Result<()> {
        let waiting = &self.tally.waiting_requests;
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
    gate: Data<Gate>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let tally = request.conn_data::<Rc<Tally>>().cloned();
    if let Some(tally) = &tally {
        let waiting = &tally.waiting_requests;
        waiting.set(waiting.get().saturating_sub(1));
    }
    if !UNLIMITED_PATHS.contains(&request.path()) {
        let address = client_address(&gate, request.head());
        gate.http_requests.spend(address.into())?;
    }
    let mut response = next.call(request).await?;
    if tally.is_some_and(|tally| tally.opened_at.elapsed() > KEPT_ALIVE_FOR) {
        let head = response.response_mut().head_mut();
        head.set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}
