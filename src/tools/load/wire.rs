//! The client's end of a connection, as lean as it can be: its cost is taken from the server's cores.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use actix_http::ws::{OpCode, Parser};
use bytes::{Buf, BytesMut};
use tokio::io::{AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

use super::Fault;

const READ_SIZE: usize = 4096;
/// A first state holds the whole history of its game.
const LARGEST_MESSAGE: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Transport {
    #[value(name = "websocket", alias = "ws")]
    WebSocket,
    Tcp,
}

pub struct Wire {
    socket: TcpStream,
    transport: Transport,
    unread: BytesMut,
    unsent: BytesMut,
}

impl Wire {
    pub async fn open(address: SocketAddr, transport: Transport) -> Result<Self, Fault> {
        let socket = TcpStream::connect(address)
            .await
            .map_err(|error| Fault::Connect(address, error))?;
        socket.set_nodelay(true)?;
        let mut wire = Self {
            socket,
            transport,
            unread: BytesMut::with_capacity(READ_SIZE),
            unsent: BytesMut::new(),
        };
        if transport == Transport::WebSocket {
            wire.shake_hands(address).await?;
        }
        Ok(wire)
    }

    async fn shake_hands(&mut self, address: SocketAddr) -> Result<(), Fault> {
        let request = format!(
            "GET /ws HTTP/1.1\r\nhost: {address}\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
             sec-websocket-version: 13\r\nsec-websocket-key: cGFybG9yIGxvYWQgdGVzdA==\r\n\r\n"
        );
        self.socket.write_all(request.as_bytes()).await?;
        while self.unread.len() < READ_SIZE && self.socket.read_buf(&mut self.unread).await? > 0 {
            let answer = String::from_utf8_lossy(&self.unread);
            if !answer.starts_with("HTTP/") {
                return Err(Fault::WrongPort(address, "tcp"));
            }
            match answer.split_once("\r\n\r\n") {
                Some((head, _)) if head.starts_with("HTTP/1.1 101") => {
                    let length = head.len() + "\r\n\r\n".len();
                    self.unread.advance(length.min(self.unread.len()));
                    return Ok(());
                }
                Some((_, body)) if !body.is_empty() => return Err(Fault::Refused(body.to_owned())),
                _ => {}
            }
        }
        Err(Fault::Closed)
    }

    /// The message leaves with the next `poll_receive`.
    pub fn send(&mut self, message: &str) {
        match self.transport {
            Transport::WebSocket => {
                Parser::write_message(&mut self.unsent, message, OpCode::Text, true, true);
            }
            Transport::Tcp => {
                self.unsent.extend_from_slice(message.as_bytes());
                self.unsent.extend_from_slice(b"\n");
            }
        }
    }

    pub fn poll_receive(&mut self, cx: &mut Context) -> Poll<Result<BytesMut, Fault>> {
        loop {
            let message = match self.transport {
                Transport::WebSocket => self.next_frame()?,
                Transport::Tcp => self.next_line()?,
            };
            if let Some(message) = message {
                return Poll::Ready(Ok(message));
            }
            while !self.unsent.is_empty() {
                let written = ready!(Pin::new(&mut self.socket).poll_write(cx, &self.unsent))?;
                self.unsent.advance(written);
            }
            self.unread.reserve(READ_SIZE / 2);
            let read = std::pin::pin!(self.socket.read_buf(&mut self.unread)).poll(cx);
            if ready!(read)? == 0 {
                return Poll::Ready(Err(Fault::Closed));
            }
        }
    }

    fn next_frame(&mut self) -> Result<Option<BytesMut>, Fault> {
        while let Some((_, kind, payload)) =
            Parser::parse(&mut self.unread, false, LARGEST_MESSAGE).map_err(io::Error::other)?
        {
            let payload = payload.unwrap_or_default();
            match kind {
                OpCode::Text => return Ok(Some(payload)),
                OpCode::Ping => {
                    Parser::write_message(&mut self.unsent, payload, OpCode::Pong, true, true);
                }
                OpCode::Close => return Err(Fault::Closed),
                _ => {}
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<BytesMut>, Fault> {
        while let Some(end) = memchr::memchr(b'\n', &self.unread) {
            let line = self.unread.split_to(end + 1);
            if line.starts_with(b"{") {
                return Ok(Some(line));
            } else if line.starts_with(b"HTTP/") {
                return Err(Fault::WrongPort(self.socket.peer_addr()?, "websocket"));
            }
        }
        if self.unread.len() > LARGEST_MESSAGE {
            return Err(Fault::Unexpected("a line without an end".to_owned()));
        }
        Ok(None)
    }
}
