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
use crate::protocol::MAX_MESSAGE_BYTES;

const READ_SIZE: usize = 4096;
/// The kernel holds no more that it has yet to send. What waits here can still give way to a move.
#[cfg(target_os = "linux")]
const MOST_UNSENT_IN_KERNEL: u32 = 16 * 1024;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

enum Decoder {
    Lines(Box<Lines>),
    WebSocket(WebSocket),
}

pub struct ClientSocket {
    stream: TcpStream,
    decoder: Decoder,
    /// Whether bytes were read since the last `Inbound`.
    has_read: bool,
    /// Read since the last whole message.
    unfinished_bytes: usize,
}

impl ClientSocket {
    pub fn with_lines(stream: TcpStream) -> Self {
        // Half of the command that ends telnet's Synch is urgent data, which is otherwise left out.
        // This fails only on a socket that is gone, which the first read shows.
        let _ = socket2::SockRef::from(&stream).set_out_of_band_inline(true);
        Self::new(stream, Decoder::Lines(Box::default()))
    }

    /// `early` is what was read together with the handshake.
    pub fn with_websocket(stream: TcpStream, early: &[u8]) -> Self {
        let mut decoder = WebSocket::new();
        decoder.feed(early);
        Self::new(stream, Decoder::WebSocket(decoder))
    }

    fn new(stream: TcpStream, decoder: Decoder) -> Self {
        // It fails only if the client has gone, which the first read shows.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MOST_UNSENT_IN_KERNEL);
        Self {
            stream,
            decoder,
            has_read: false,
            unfinished_bytes: 0,
        }
    }

    /// From now on this thread is woken for the socket, and no other.
    pub fn move_to_this_thread(mut self) -> io::Result<Self> {
        self.stream = TcpStream::from_std(self.stream.into_std()?)?;
        Ok(self)
    }

    /// How much of a message has come, and waits for the rest.
    pub fn unfinished_bytes(&self) -> usize {
        self.unfinished_bytes.min(MAX_MESSAGE_BYTES)
    }

    pub fn poll_inbound(
        &mut self,
        cx: &mut Context,
        framing: Framing,
        unsent: &mut BytesMut,
    ) -> Poll<Inbound> {
        loop {
            let decoded = match &mut self.decoder {
                Decoder::Lines(lines) => lines.next(framing),
                Decoder::WebSocket(frames) => frames.next(unsent),
            };
            if matches!(decoded, Some(Inbound::Message(_) | Inbound::Unreadable(_))) {
                self.unfinished_bytes = 0;
            }
            let no_message = std::mem::take(&mut self.has_read).then_some(Inbound::NoMessage);
            if let Some(inbound) = decoded.or(no_message) {
                return Poll::Ready(inbound);
            }
            let mut storage = [MaybeUninit::uninit(); READ_SIZE];
            let mut chunk = ReadBuf::uninit(&mut storage);
            if ready!(self.poll_read(cx, framing, &mut chunk)).is_err() {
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
            self.unfinished_bytes = self.unfinished_bytes.saturating_add(chunk.filled().len());
        }
    }

    fn poll_read(
        &mut self,
        cx: &mut Context,
        framing: Framing,
        chunk: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if framing != Framing::TerminalLines {
            return Pin::new(&mut self.stream).poll_read(cx, chunk);
        }
        // A read stops short of urgent data. tokio's `poll_read` would take that for the end of
        // the input, and leave the rest unread until more arrives.
        loop {
            ready!(self.stream.poll_read_ready(cx))?;
            match self.stream.try_read_buf(chunk) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => return Poll::Ready(read.map(drop)),
            }
        }
    }

    /// Writes what the socket takes now. `cx` is woken when it would take more.
    pub fn flush(&mut self, cx: &mut Context, unsent: &mut BytesMut) -> io::Result<()> {
        while !unsent.is_empty() {
            match Pin::new(&mut self.stream).poll_write(cx, unsent)? {
                Poll::Ready(0) => return Err(io::ErrorKind::WriteZero.into()),
                Poll::Ready(written) => unsent.advance(written),
                Poll::Pending => return Ok(()),
            }
        }
        // Most connections are idle, and so none keeps a buffer.
        *unsent = BytesMut::new();
        Ok(())
    }

    /// For a burst, between two flushes. An error shows in the next flush.
    pub fn try_write(&self, unsent: &mut BytesMut) {
        if let Ok(written) = self.stream.try_write(unsent) {
            unsent.advance(written);
        }
    }

    /// Resets the connection, which also frees what the kernel holds for it.
    pub fn reset(self) {
        let _ = socket2::SockRef::from(&self.stream).set_linger(Some(Duration::ZERO));
    }

    pub async fn close(mut self, mut unsent: BytesMut, server_is_stopping: bool) {
        if let Decoder::WebSocket(frames) = &self.decoder {
            frames.write_close(server_is_stopping, &mut unsent);
        }
        if !close_gracefully(&mut self.stream, &unsent).await {
            self.reset();
        }
    }
}

/// Sends the last bytes, and reads on until the client closes: closing with unread input would
/// reset the connection and lose them. Returns whether they were sent.
pub async fn close_gracefully(stream: &mut TcpStream, last_bytes: &[u8]) -> bool {
    let mut sent = false;
    let close = async {
        stream.write_all(last_bytes).await?;
        stream.shutdown().await?;
        sent = true;
        tokio::io::copy(stream, &mut tokio::io::sink()).await
    };
    let _ = tokio::time::timeout(CLOSE_TIMEOUT, close).await;
    sent
}
