//! One task on each arbiter, which starts HTTP or a `Connection` on the sockets that it is sent.

use std::net::SocketAddr;
use std::sync::Arc;

use actix::ArbiterHandle;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::ports::PortKind;
use crate::limits::Permit;
use crate::net::Services;
use crate::net::connection::{Connection, ConnectionRegistry, NewConnection};
use crate::net::dialects::{self, ClassicTables, Out};
use crate::net::http::{HttpServer, HttpState};
use crate::net::session::ClassicService;
use crate::net::transport::{ClientSocket, Framing};

/// Its queue is bounded by the permits.
pub type Worker = UnboundedSender<Accepted>;

pub struct Accepted {
    pub kind: PortKind,
    pub socket: std::net::TcpStream,
    pub peer: SocketAddr,
    pub permit: Permit,
}

pub fn start_all(
    services: &Arc<Services>,
    connections: &Arc<ConnectionRegistry>,
    arbiters: &[ArbiterHandle],
) -> Vec<Worker> {
    let http = HttpState::new(services.clone(), connections.clone());
    let classic = ClassicTables::new(ClassicService::new(services.clone()));
    let start_on = |arbiter: &ArbiterHandle| {
        let (worker, sockets) = mpsc::unbounded_channel();
        let (http, classic) = (http.clone(), classic.clone());
        arbiter.spawn_fn(move || drop(actix::spawn(run(http, classic, sockets))));
        worker
    };
    arbiters.iter().map(start_on).collect()
}

async fn run(
    http: Arc<HttpState>,
    classic: Arc<ClassicTables>,
    mut sockets: UnboundedReceiver<Accepted>,
) {
    let HttpState {
        services,
        connections,
        ..
    } = &*http;
    let main_server = HttpServer::new(&http, None).await;
    let classic_server = HttpServer::new(&http, Some(classic.clone())).await;
    while let Some(accepted) = sockets.recv().await {
        let Accepted { peer, permit, .. } = accepted;
        let Ok(socket) = TcpStream::from_std(accepted.socket) else {
            continue;
        };
        match accepted.kind {
            PortKind::Http => main_server.serve(socket, peer, permit),
            PortKind::Classic => classic_server.serve(socket, peer, permit),
            PortKind::Tcp => {
                let new = NewConnection {
                    socket: ClientSocket::with_lines(socket),
                    out: Out::new(Framing::TerminalLines),
                    dialect: dialects::for_tcp(services, &classic, peer.ip()),
                    address: peer.ip().into(),
                    permit,
                };
                Connection::open(new, services, connections);
            }
        }
    }
}
