//! The client's end of a connection: JSON lines on TCP, or the text frames of a WebSocket.

use std::fmt::Display;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_http::ws::{OpCode, Parser};
use bytes::{Buf, BytesMut};
use tokio::io::{AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpStream, ToSocketAddrs};

use super::ClientError;

const READ_SIZE: usize = 4096;
/// A first state holds the whole history of its game.
const MAX_MESSAGE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Transport {
    #[value(name = "websocket", alias = "ws")]
    WebSocket,
    Tcp,
}

pub struct Connection {
    socket: TcpStream,
    transport: Transport,
    unread: BytesMut,
    unsent: BytesMut,
}

impl Connection {
    pub async fn open(
        address: impl ToSocketAddrs + Display,
        transport: Transport,
    ) -> Result<Self, ClientError> {
        let socket = TcpStream::connect(&address)
            .await
            .map_err(|error| ClientError::Connect {
                address: address.to_string(),
                error,
            })?;
        socket.set_nodelay(true)?;
        let mut connection = Self {
            socket,
            transport,
            unread: BytesMut::with_capacity(READ_SIZE),
            unsent: BytesMut::new(),
        };
        if transport == Transport::WebSocket {
            connection.upgrade_to_websocket(address.to_string()).await?;
        }
        Ok(connection)
    }

    pub fn set_keepalive(&self, idle: Duration) -> io::Result<()> {
        let keepalive = socket2::TcpKeepalive::new().with_time(idle);
        socket2::SockRef::from(&self.socket).set_tcp_keepalive(&keepalive)
    }

    async fn upgrade_to_websocket(&mut self, address: String) -> Result<(), ClientError> {
        let request = format!(
            "GET /ws HTTP/1.1\r\nhost: {address}\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
             sec-websocket-version: 13\r\nsec-websocket-key: cGFybG9yIGxvYWQgdGVzdA==\r\n\r\n"
        );
        self.socket.write_all(request.as_bytes()).await?;
        while self.unread.len() < READ_SIZE && self.socket.read_buf(&mut self.unread).await? > 0 {
            let response = String::from_utf8_lossy(&self.unread);
            if !response.starts_with("HTTP/") {
                return Err(ClientError::WrongTransport {
                    address,
                    spoken: Transport::Tcp,
                });
            }
            match response.split_once("\r\n\r\n") {
                Some((head, _)) if head.starts_with("HTTP/1.1 101") => {
                    let length = head.len() + "\r\n\r\n".len();
                    self.unread.advance(length.min(self.unread.len()));
                    return Ok(());
                }
                Some((head, body)) if !body.is_empty() => {
                    return Err(match serde_json::from_str(body) {
                        Ok(failure) => ClientError::Refused(failure),
                        Err(_) => ClientError::UpgradeRefused {
                            body: body.to_owned(),
                            is_rate_limited: head.starts_with("HTTP/1.1 429"),
                        },
                    });
                }
                _ => {}
            }
        }
        Err(ClientError::Closed)
    }

    /// Only queues the message. `poll_receive` writes it before it waits.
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

    pub fn poll_receive(&mut self, cx: &mut Context) -> Poll<Result<BytesMut, ClientError>> {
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
                return Poll::Ready(Err(ClientError::Closed));
            }
        }
    }

    fn next_frame(&mut self) -> Result<Option<BytesMut>, ClientError> {
        while let Some((_, kind, payload)) =
            Parser::parse(&mut self.unread, false, MAX_MESSAGE_BYTES).map_err(io::Error::other)?
        {
            let payload = payload.unwrap_or_default();
            match kind {
                OpCode::Text => return Ok(Some(payload)),
                OpCode::Ping => {
                    Parser::write_message(&mut self.unsent, payload, OpCode::Pong, true, true);
                }
                OpCode::Close => return Err(ClientError::Closed),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Skips lines that are not JSON, because a client that is slow to speak is greeted in words.
    fn next_line(&mut self) -> Result<Option<BytesMut>, ClientError> {
        while let Some(end) = memchr::memchr(b'\n', &self.unread) {
            let line = self.unread.split_to(end + 1);
            if line.starts_with(b"{") {
                return Ok(Some(line));
            } else if line.starts_with(b"HTTP/") {
                return Err(ClientError::WrongTransport {
                    address: self.socket.peer_addr()?.to_string(),
                    spoken: Transport::WebSocket,
                });
            }
        }
        if self.unread.len() > MAX_MESSAGE_BYTES {
            return Err(ClientError::Unexpected("a line without an end".to_owned()));
        }
        Ok(None)
    }
}
