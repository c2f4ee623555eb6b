//! Accepts sockets, and deals them out to the arbiters.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use actix_web::ResponseError;
use futures_util::FutureExt;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::connection::{Arrival, Connection};
use super::dialects;
use super::dialects::{Framing, Out};
use super::gate::Gate;
use super::http::HttpServer;
use super::listeners::Door;
use super::transport::link::Link;
use crate::limits::Permit;
use crate::metrics::{DropReason, METRICS};
use crate::protocol::{ErrorReason, Failure, Json, Reply};

/// Small, so that what a slow client has not read is counted here and not hidden in the kernel.
const SOCKET_BUFFER_BYTES: usize = 64 * 1024;
const PAUSE_AFTER_A_FAULT: Duration = Duration::from_millis(20);

/// Its queue is bounded by the permits.
pub type Worker = UnboundedSender<Accepted>;

pub struct Accepted {
    door: Door,
    socket: std::net::TcpStream,
    peer: SocketAddr,
    permit: Permit,
}

pub fn start_workers(gate: &Arc<Gate>, arbiters: &[actix::ArbiterHandle]) -> Vec<Worker> {
    let start_on = |arbiter: &actix::ArbiterHandle| {
        let ((worker, sockets), gate) = (mpsc::unbounded_channel(), gate.clone());
        arbiter.spawn_fn(move || drop(actix::spawn(serve(gate, sockets))));
        worker
    };
    arbiters.iter().map(start_on).collect()
}

async fn serve(gate: Arc<Gate>, mut sockets: UnboundedReceiver<Accepted>) {
    let (main, classic) = (
        HttpServer::new(&gate, Door::Http).await,
        HttpServer::new(&gate, Door::Classic).await,
    );
    while let Some(Accepted {
        door,
        socket,
        peer,
        permit,
    }) = sockets.recv().await
    {
        let Ok(socket) = TcpStream::from_std(socket) else {
            continue;
        };
        match door {
            Door::Http => main.serve(socket, peer, permit),
            Door::Classic => classic.serve(socket, peer, permit),
            Door::Tcp => {
                let dialect = dialects::for_tcp(&gate.hall, peer.ip());
                let (link, out) = (Link::of_lines(socket), Out::new(Framing::TerminalLines));
                Connection::open(
                    &gate,
                    Arrival {
                        link,
                        out,
                        dialect,
                        address: peer.ip().into(),
                        permit,
                    },
                );
            }
        }
    }
}

pub async fn accept(gate: Arc<Gate>, door: Door, listener: TcpListener, workers: Vec<Worker>) {
    let mut spare = spare_descriptor();
    for worker in workers.iter().cycle() {
        match listener.accept().await {
            Ok((socket, peer)) => {
                if let Err(error) = admit(&gate, door, socket, peer, worker) {
                    log::debug!("a connection failed as it was accepted: {error}");
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Out of descriptors, most likely. Giving up the spare makes room to say so.
                log::debug!("a connection cannot be accepted: {error}");
                drop(spare.take());
                // Nothing is awaited until the spare is back, or another listener would take it.
                let refused = listener.accept().now_or_never().map(|accepted| {
                    accepted.map(|(socket, _)| refuse_for_want_of_descriptors(door, socket))
                });
                spare = spare_descriptor();
                if let Some(Err(_)) = refused {
                    tokio::time::sleep(PAUSE_AFTER_A_FAULT).await;
                }
            }
        }
    }
}

fn spare_descriptor() -> Option<File> {
    File::open("/dev/null").ok()
}

fn refuse_for_want_of_descriptors(door: Door, socket: TcpStream) {
    METRICS.count_drop(DropReason::Refused);
    if let Ok(socket) = socket.into_std() {
        refuse(door, socket, ErrorReason::OutOfFiles.into());
    }
}

fn admit(
    gate: &Gate,
    door: Door,
    socket: TcpStream,
    peer: SocketAddr,
    worker: &Worker,
) -> io::Result<()> {
    let socket = socket.into_std()?;
    // Behind a proxy the client's address is known only once its request has been read.
    let is_proxied = door != Door::Tcp && gate.trusts(peer.ip());
    match gate.admit((!is_proxied).then(|| peer.ip().into())) {
        Err(failure) => refuse(door, socket, failure),
        Ok(permit) => {
            tune(
                &SockRef::from(&socket),
                gate.services.config.times.heartbeat,
            )?;
            // A worker goes only with the server.
            let _ = worker.send(Accepted {
                door,
                socket,
                peer,
                permit,
            });
        }
    }
    Ok(())
}

fn tune(socket: &SockRef, heartbeat: Duration) -> io::Result<()> {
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

/// Says why, without keeping the socket for a moment longer.
fn refuse(door: Door, mut socket: std::net::TcpStream, failure: Failure) {
    let status = failure.status_code();
    let body = Json::of(&Reply::Error(failure));
    let body = body.text();
    let answer = match door {
        Door::Tcp => format!("{body}\r\n"),
        Door::Http | Door::Classic => format!(
            "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{body}",
            body.len()
        ),
    };
    // Unread input would turn the close into a reset. The client may be gone in any case.
    let _ = socket.write_all(answer.as_bytes());
    let _ = socket.shutdown(std::net::Shutdown::Write);
    let _ = socket.read(&mut [0; 4096]);
}
