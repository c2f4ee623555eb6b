//! The server's CPU time and memory, as its `/metrics` reports them.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::error::with_timeout;

const MAX_PAGE_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub resident_bytes: f64,
}

/// `None` if `/metrics` cannot be reached, or lacks these figures, as it does outside Linux.
pub async fn read(address: Option<SocketAddr>) -> Option<Usage> {
    let address = address?;
    let page = with_timeout(async {
        let mut socket = TcpStream::connect(address).await?;
        let request =
            format!("GET /metrics HTTP/1.1\r\nhost: {address}\r\nconnection: close\r\n\r\n");
        socket.write_all(request.as_bytes()).await?;
        let mut page = String::new();
        socket
            .take(MAX_PAGE_BYTES)
            .read_to_string(&mut page)
            .await?;
        Ok(page)
    });
    let page = page.await.ok()?;
    let metric = |prefix: &str| {
        let value = page.lines().find_map(|line| line.strip_prefix(prefix))?;
        value.trim().parse().ok()
    };
    Some(Usage {
        cpu_seconds: metric("parlor_process_cpu_seconds_total ")?,
        resident_bytes: metric("parlor_process_resident_memory_bytes ")?,
    })
}
