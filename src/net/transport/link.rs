//! A client's socket, read as messages and written without ever blocking.

use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;

use super::lines::Lines;
use super::websocket::WebSocket;
use super::{Framing, Inbound};

const READ_SIZE: usize = 4096;
/// An idle connection keeps no larger buffer than this.
const KEPT_CAPACITY: usize = 2048;
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

enum Decoder {
    Lines(Lines),
    WebSocket(WebSocket),
}

pub struct Link {
    socket: TcpStream,
    decoder: Decoder,
    /// Whether bytes were read that have not led to anything yet.
    has_read: bool,
}

impl Link {
    pub fn of_lines(socket: TcpStream) -> Self {
        Self {
            socket,
            decoder: Decoder::Lines(Lines::default()),
            has_read: false,
        }
    }

    /// `early` is what came right behind the handshake.
    pub fn of_websocket(socket: TcpStream, early: &[u8]) -> Self {
        let mut decoder = WebSocket::new();
        decoder.feed(early);
        Self {
            socket,
            decoder: Decoder::WebSocket(decoder),
            has_read: false,
        }
    }

    pub fn poll_inbound(
        &mut self,
        cx: &mut Context,
        framing: Framing,
        unsent: &mut BytesMut,
    ) -> Poll<Inbound> {
        loop {
            let decoded = match &mut self.decoder {
                Decoder::Lines(lines) => lines.next(framing, unsent),
                Decoder::WebSocket(frames) => frames.next(unsent),
            };
            let noise = std::mem::take(&mut self.has_read).then_some(Inbound::NoMessage);
            if let Some(inbound) = decoded.or(noise) {
                return Poll::Ready(inbound);
            }
            let mut storage = [MaybeUninit::uninit(); READ_SIZE];
            let mut chunk = ReadBuf::uninit(&mut storage);
            if ready!(Pin::new(&mut self.socket).poll_read(cx, &mut chunk)).is_err() {
                return Poll::Ready(Inbound::Closed);
            }
            match (&mut self.decoder, chunk.filled()) {
                (Decoder::Lines(lines), []) => {
                    return Poll::Ready(lines.end_line().unwrap_or(Inbound::Closed));
                }
                (Decoder::WebSocket(_), []) => return Poll::Ready(Inbound::Closed),
                (Decoder::Lines(lines), bytes) => lines.feed(bytes),
                (Decoder::WebSocket(frames), bytes) => frames.feed(bytes),
            }
            self.has_read = true;
        }
    }

    /// Writes what the socket takes now. `cx` is woken when it would take more.
    pub fn flush(&mut self, cx: &mut Context, unsent: &mut BytesMut) -> io::Result<()> {
        let is_large = unsent.capacity() > KEPT_CAPACITY;
        while !unsent.is_empty() {
            match Pin::new(&mut self.socket).poll_write(cx, unsent)? {
                Poll::Ready(0) => return Err(io::ErrorKind::WriteZero.into()),
                Poll::Ready(written) => unsent.advance(written),
                Poll::Pending => return Ok(()),
            }
        }
        if is_large || unsent.try_reclaim(KEPT_CAPACITY + 1) {
            *unsent = BytesMut::new();
        }
        Ok(())
    }

    /// For a burst, between two flushes. A fault shows in the next flush.
    pub fn try_write(&self, unsent: &mut BytesMut) {
        if let Ok(written) = self.socket.try_write(unsent) {
            unsent.advance(written);
        }
    }

    /// Resets the connection, which also frees what the kernel holds for it.
    pub fn cut(self) {
        let _ = socket2::SockRef::from(&self.socket).set_linger(Some(Duration::ZERO));
    }

    pub async fn close(mut self, mut unsent: BytesMut, server_is_stopping: bool) {
        if let Decoder::WebSocket(frames) = &self.decoder {
            frames.write_close(server_is_stopping, &mut unsent);
        }
        if !say_goodbye(&mut self.socket, &unsent).await {
            self.cut();
        }
    }
}

/// Sends the last bytes, and reads on until the client closes: closing with unread input would
/// reset the connection and lose them. Returns whether they were sent.
pub async fn say_goodbye(socket: &mut TcpStream, last_bytes: &[u8]) -> bool {
    let mut sent = false;
    let goodbye = async {
        socket.write_all(last_bytes).await?;
        socket.shutdown().await?;
        sent = true;
        tokio::io::copy(socket, &mut tokio::io::sink()).await
    };
    let _ = tokio::time::timeout(LONGEST_GOODBYE, goodbye).await;
    sent
}
