//! One task on each arbiter, which starts HTTP or a `Connection` on the sockets that it is sent.

use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;

use actix::ArbiterHandle;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::accept::refuse;
use super::ports::PortKind;
use super::proxy_protocol;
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
    let servers = Rc::new(Servers {
        site: HttpServer::for_site(&http).await,
        classic_port: HttpServer::for_classic(&http, classic.clone()).await,
        http,
        classic,
    });
    while let Some(accepted) = sockets.recv().await {
        let Accepted {
            kind, peer, permit, ..
        } = accepted;
        let Ok(socket) = TcpStream::from_std(accepted.socket) else {
            continue;
        };
        if servers.http.services.config.trusts_proxy(peer.ip()) {
            actix::spawn(servers.clone().serve_proxy(kind, socket, peer, permit));
        } else {
            let servers = servers.clone();
            actix::spawn(async move {
                proxy_protocol::warn_of_header(&socket, peer).await;
                servers.serve(kind, socket, peer, permit);
            });
        }
    }
}

struct Servers {
    site: HttpServer,
    classic_port: HttpServer,
    http: Arc<HttpState>,
    classic: Arc<ClassicTables>,
}

impl Servers {
    /// The `permit` of a proxy's connection counts for no address yet.
    async fn serve_proxy(
        self: Rc<Self>,
        kind: PortKind,
        mut socket: TcpStream,
        proxy: SocketAddr,
        permit: Permit,
    ) {
        let client = match proxy_protocol::read_client(&mut socket).await {
            Ok(client) => client.unwrap_or(proxy),
            Err(error) => return log::debug!("no PROXY header was read from {proxy}: {error}"),
        };
        // Each request will name its own client.
        if kind != PortKind::Tcp && self.http.services.config.trusts_proxy(client.ip()) {
            return self.serve(kind, socket, client, permit);
        }
        drop(permit);
        match self.http.connections.admit(Some(client.ip().into())) {
            Ok(permit) => self.serve(kind, socket, client, permit),
            Err(failure) => {
                if let Ok(socket) = socket.into_std() {
                    refuse(kind, socket, failure);
                }
            }
        }
    }

    fn serve(&self, kind: PortKind, socket: TcpStream, peer: SocketAddr, permit: Permit) {
        let (services, connections) = (&self.http.services, &self.http.connections);
        match kind {
            PortKind::Http => self.site.serve(socket, peer, permit),
            PortKind::Classic => self.classic_port.serve(socket, peer, permit),
            PortKind::Tcp => {
                let new = NewConnection {
                    socket: ClientSocket::with_lines(socket),
                    out: Out::new(Framing::TerminalLines),
                    dialect: dialects::for_tcp(services, &self.classic, peer.ip()),
                    address: peer.ip().into(),
                    permit,
                };
                Connection::open(new, services, connections);
            }
        }
    }
}
