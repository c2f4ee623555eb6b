//! The server's own account of its CPU time and memory.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::guest::patiently;

const LARGEST_PAGE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Reading {
    pub cpu_seconds: f64,
    pub resident_bytes: f64,
}

/// `None` if `/metrics` cannot be reached, or the server's system does not tell.
pub async fn read(address: Option<SocketAddr>) -> Option<Reading> {
    let address = address?;
    let page = patiently(async {
        let mut socket = TcpStream::connect(address).await?;
        let request =
            format!("GET /metrics HTTP/1.1\r\nhost: {address}\r\nconnection: close\r\n\r\n");
        socket.write_all(request.as_bytes()).await?;
        let mut page = String::new();
        socket.take(LARGEST_PAGE).read_to_string(&mut page).await?;
        Ok(page)
    });
    let page = page.await.ok()?;
    let figure = |series: &str| {
        let value = page.lines().find_map(|line| line.strip_prefix(series))?;
        value.trim().parse().ok()
    };
    Some(Reading {
        cpu_seconds: figure("parlor_process_cpu_seconds_total ")?,
        resident_bytes: figure("parlor_process_resident_memory_bytes ")?,
    })
}
