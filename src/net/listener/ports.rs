//! Binds the ports, and says which flag to change when that fails.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs};

use socket2::{Domain, Socket, Type};

use crate::config::Config;

const BACKLOG: i32 = 4096;
/// A port that was free on the first address may be taken on another.
const TRIES_FOR_A_FREE_PORT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortKind {
    Http,
    Tcp,
    Classic,
}

impl PortKind {
    fn flag(self) -> &'static str {
        match self {
            Self::Http => "--http-port",
            Self::Tcp => "--tcp-port",
            Self::Classic => "--classic-port",
        }
    }
}

/// Ports that are bound, but not yet accepting.
pub struct Ports(pub(super) Vec<(PortKind, TcpListener)>);

impl Ports {
    /// A port of 0 in `config` becomes the port that was picked, and `listens_beyond_loopback` is set.
    pub fn bind(config: &mut Config) -> Result<Self, BindError> {
        let addresses = resolve(&config.host)?;
        config.listens_beyond_loopback = !addresses.iter().all(IpAddr::is_loopback);
        let mut ports = vec![
            (PortKind::Http, &mut config.http_port),
            (PortKind::Tcp, &mut config.tcp_port),
        ];
        ports.extend((!config.no_classic).then_some((PortKind::Classic, &mut config.classic_port)));
        let mut bound = Vec::new();
        for (kind, port) in ports {
            let listeners = bind(kind, &addresses, port)?;
            bound.extend(listeners.into_iter().map(|listener| (kind, listener)));
        }
        Ok(Self(bound))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BindError {
    #[error("--host {host:?} is no address that can be listened on: {error}")]
    Host { host: String, error: io::Error },
    #[error("port {port} is already in use: stop what uses it, or choose another with {flag}")]
    InUse { port: u16, flag: &'static str },
    #[error("cannot listen on {address}: {error}. Check --host and {flag}")]
    Other {
        address: SocketAddr,
        flag: &'static str,
        error: io::Error,
    },
}

fn resolve(hosts: &[String]) -> Result<Vec<IpAddr>, BindError> {
    let mut addresses = Vec::new();
    for host in hosts
        .iter()
        .map(|host| host.trim())
        .filter(|host| !host.is_empty())
    {
        let found = (host.trim_matches(['[', ']']), 0).to_socket_addrs();
        let found = found.map_err(|error| BindError::Host {
            host: host.to_owned(),
            error,
        })?;
        addresses.extend(found.map(|address| address.ip()));
    }
    if addresses.is_empty() {
        addresses = vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    }
    addresses.sort();
    addresses.dedup();
    // Many containers have no IPv6, though `localhost` names it.
    if addresses.len() > 1 && TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).is_err() {
        addresses.retain(|address| *address != Ipv6Addr::LOCALHOST);
    }
    Ok(addresses)
}

/// Listens on one port of every address. A `port` of 0 becomes the port that was picked.
fn bind(
    kind: PortKind,
    addresses: &[IpAddr],
    port: &mut u16,
) -> Result<Vec<TcpListener>, BindError> {
    let mut tries_left = if *port == 0 { TRIES_FOR_A_FREE_PORT } else { 0 };
    loop {
        match bind_all(kind, addresses, *port) {
            Err(BindError::InUse { .. }) if tries_left > 0 => tries_left -= 1,
            bound => {
                let (listeners, picked) = bound?;
                *port = picked;
                return Ok(listeners);
            }
        }
    }
}

fn bind_all(
    kind: PortKind,
    addresses: &[IpAddr],
    mut port: u16,
) -> Result<(Vec<TcpListener>, u16), BindError> {
    let (flag, has_ipv4) = (kind.flag(), addresses.iter().any(IpAddr::is_ipv4));
    let mut listeners = Vec::new();
    for address in addresses {
        let address = SocketAddr::new(*address, port);
        let (listener, bound) = listen(address, has_ipv4).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => BindError::InUse { port, flag },
            _ => BindError::Other {
                address,
                flag,
                error,
            },
        })?;
        port = bound.port();
        listeners.push(listener);
    }
    Ok((listeners, port))
}

fn listen(address: SocketAddr, ipv4_is_served: bool) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(ipv4_is_served)?;
    }
    // On Windows this would let two servers share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    let listener = TcpListener::from(socket);
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}
