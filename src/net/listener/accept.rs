//! Accepts sockets, and hands each to a worker or refuses it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use actix_web::ResponseError;
use futures_util::FutureExt;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};

use super::ports::PortKind;
use super::worker::{Accepted, Worker};
use crate::metrics::{DropReason, METRICS};
use crate::net::Services;
use crate::net::connection::ConnectionRegistry;
use crate::protocol::{ErrorReason, Failure, Json, Reply};

/// Small, so that what a slow client has not read is counted here and not hidden in the kernel.
const SOCKET_BUFFER_BYTES: usize = 64 * 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Acceptor {
    pub services: Arc<Services>,
    pub connections: Arc<ConnectionRegistry>,
    pub workers: Vec<Worker>,
}

impl Acceptor {
    pub async fn run(self, kind: PortKind, listener: TcpListener) {
        let mut spare = spare_descriptor();
        for worker in self.workers.iter().cycle() {
            match listener.accept().await {
                Ok((socket, peer)) => {
                    if let Err(error) = self.admit(kind, socket, peer, worker) {
                        log::debug!("a connection failed as it was accepted: {error}");
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // Most likely no descriptor is left. Closing the spare frees one to say so with.
                    log::debug!("a connection cannot be accepted: {error}");
                    drop(spare.take());
                    // Nothing is awaited until the spare is back, or another listener would take it.
                    let refused = listener.accept().now_or_never().map(|accepted| {
                        accepted.map(|(socket, _)| refuse_out_of_files(kind, socket))
                    });
                    spare = spare_descriptor();
                    if let Some(Err(_)) = refused {
                        tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                    }
                }
            }
        }
    }

    fn admit(
        &self,
        kind: PortKind,
        socket: TcpStream,
        peer: SocketAddr,
        worker: &Worker,
    ) -> io::Result<()> {
        let (socket, config) = (socket.into_std()?, &self.services.config);
        // Behind a proxy the client's address is known only once a header has been read.
        let is_proxied = config.trusts_proxy(peer.ip());
        match self
            .connections
            .admit((!is_proxied).then(|| peer.ip().into()))
        {
            Err(failure) => refuse(kind, socket, failure),
            Ok(permit) => {
                set_options(&SockRef::from(&socket), config.times.heartbeat)?;
                // This fails only while the server is stopping.
                let _ = worker.send(Accepted {
                    kind,
                    socket,
                    peer,
                    permit,
                });
            }
        }
        Ok(())
    }
}

fn spare_descriptor() -> Option<File> {
    File::open("/dev/null").ok()
}

fn refuse_out_of_files(kind: PortKind, socket: TcpStream) {
    METRICS.count_drop(DropReason::Refused);
    if let Ok(socket) = socket.into_std() {
        refuse(kind, socket, ErrorReason::OutOfFiles.into());
    }
}

fn set_options(socket: &SockRef, heartbeat: Duration) -> io::Result<()> {
    let probe_after = heartbeat.clamp(Duration::from_secs(1), Duration::from_secs(7200));
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SOCKET_BUFFER_BYTES)?;
    socket.set_recv_buffer_size(SOCKET_BUFFER_BYTES)?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(3 * probe_after))?;
    socket.set_tcp_keepalive(
        &TcpKeepalive::new()
            .with_time(probe_after)
            .with_interval(probe_after),
    )
}

/// Sends the error and closes, without waiting for the client.
pub fn refuse(kind: PortKind, mut socket: std::net::TcpStream, failure: Failure) {
    let status = failure.status_code();
    let body = Json::of(&Reply::Error(failure));
    let body = body.text();
    let answer = match kind {
        PortKind::Tcp => format!("{body}\r\n"),
        PortKind::Http | PortKind::Classic => format!(
            "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{body}",
            body.len()
        ),
    };
    // Unread input would turn the close into a reset. The client may be gone in any case.
    let _ = socket.write_all(answer.as_bytes());
    let _ = socket.shutdown(std::net::Shutdown::Write);
    let _ = socket.read(&mut [0; 4096]);
}
