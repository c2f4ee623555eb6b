//! The PROXY protocol, versions 1 and 2: a header in which a proxy names its client.
//!
//! The header is optional, because people and programs also connect from a proxy's machine.

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use proxy_header::{Error, ParseConfig, ProxyHeader};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

/// They are long enough that nobody types one as a name.
const BEGINNINGS: [&[u8]; 4] = [
    b"PROXY TCP4 ",
    b"PROXY TCP6 ",
    b"PROXY UNKNOWN",
    b"\r\n\r\n\0\r\nQUIT\n",
];
/// A proxy sends its header at once. Somebody in telnet sends nothing, and waits this long.
const TIME_TO_BEGIN: Duration = Duration::from_millis(500);
const TIME_TO_END: Duration = Duration::from_secs(5);
const MAX_HEADER_BYTES: usize = 4096;
/// A socket stays readable after a peek, so the rest of a header has to be polled for.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// Every client that sends nothing waits this long, so it is short. A header that comes later is
/// only not warned of.
const TIME_TO_NOTICE: Duration = Duration::from_millis(20);
const TIME_BETWEEN_WARNINGS: Duration = Duration::from_secs(3600);

/// For a peer that is not trusted. It takes nothing from the socket.
pub async fn warn_of_header(socket: &TcpStream, peer: SocketAddr) {
    static WARNED_AT: Mutex<Option<Instant>> = Mutex::new(None);
    if !matches!(
        timeout(TIME_TO_NOTICE, begins_with_header(socket)).await,
        Ok(Ok(true))
    ) {
        return;
    }
    let mut warned_at = WARNED_AT.lock();
    if warned_at.is_none_or(|at| at.elapsed() >= TIME_BETWEEN_WARNINGS) {
        *warned_at = Some(Instant::now());
        log::warn!(
            "{} sent a PROXY header but is not trusted, so its connections fail. If it is your \
             proxy, name it with --trusted-proxy. This is logged at most once an hour",
            peer.ip().to_canonical()
        );
    }
}

/// Takes the header from the socket, and nothing else. Gives `None` if there is no header, or if
/// it names no client, as in a health check.
pub async fn read_client(socket: &mut TcpStream) -> io::Result<Option<SocketAddr>> {
    match timeout(TIME_TO_BEGIN, begins_with_header(socket)).await {
        Ok(Ok(true)) => timeout(TIME_TO_END, read_header(socket)).await?,
        Ok(Err(error)) => Err(error),
        Ok(Ok(false)) | Err(_) => Ok(None),
    }
}

async fn begins_with_header(socket: &TcpStream) -> io::Result<bool> {
    let mut buffer = [0; 16];
    loop {
        let length = socket.peek(&mut buffer).await?;
        let sent = &buffer[..length];
        if BEGINNINGS.iter().any(|whole| sent.starts_with(whole)) {
            return Ok(true);
        }
        if sent.is_empty() || !BEGINNINGS.iter().any(|whole| whole.starts_with(sent)) {
            return Ok(false);
        }
        sleep(POLL_INTERVAL).await;
    }
}

async fn read_header(socket: &mut TcpStream) -> io::Result<Option<SocketAddr>> {
    let mut buffer = vec![0; MAX_HEADER_BYTES];
    loop {
        let length = socket.peek(&mut buffer).await?;
        match ProxyHeader::parse(&buffer[..length], ParseConfig::default()) {
            Ok((header, length)) => {
                let client = header.proxied_address().map(|address| address.source);
                socket.read_exact(&mut buffer[..length]).await?;
                return Ok(client);
            }
            Err(Error::BufferTooShort) if length < buffer.len() => sleep(POLL_INTERVAL).await,
            Err(_) => return Err(io::Error::other("it is malformed or too long")),
        }
    }
}
