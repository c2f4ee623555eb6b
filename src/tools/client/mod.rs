//! The protocol client that the arena, the load and the outside bot share.
//!
//! The load shares its cores with the server that it measures, so the client reads only a
//! message's `Header` and does not copy its bytes. A caller parses the rest if it needs to.

mod connection;
mod error;
mod message;

use std::fmt::Display;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::net::ToSocketAddrs;

use connection::Connection;
pub use connection::Transport;
pub use error::{ClientError, refusal_in_words};
pub use message::{Header, Message, MessageType};

use crate::protocol::request::Hello;
use crate::protocol::{Json, Request};

pub struct ProtocolClient {
    connection: Connection,
}

impl ProtocolClient {
    pub async fn connect(
        address: impl ToSocketAddrs + Display,
        transport: Transport,
    ) -> Result<Self, ClientError> {
        let connection = Connection::open(address, transport).await?;
        Ok(Self { connection })
    }

    /// Makes the system check that the server is still there after `idle` without traffic.
    pub fn set_keepalive(&self, idle: Duration) -> Result<(), ClientError> {
        Ok(self.connection.set_keepalive(idle)?)
    }

    /// Returns the `welcome`.
    pub async fn hello(
        &mut self,
        name: &str,
        join_code: Option<&str>,
    ) -> Result<Message, ClientError> {
        let hello = Hello {
            name: Some(name.to_owned()),
            join_code: join_code.map(str::to_owned),
            ..Hello::latest()
        };
        self.request(&Request::Hello(hello), |_| Ok(())).await
    }

    /// Returns the reply, and an `error` reply as `Refused`. Pushes that come before it go to
    /// `on_push`. No earlier request may be unanswered.
    pub async fn request(
        &mut self,
        request: &Request,
        on_push: impl FnMut(Message) -> Result<(), ClientError>,
    ) -> Result<Message, ClientError> {
        self.request_json(Json::of(request).text(), on_push).await
    }

    /// `request` for one that is encoded already.
    pub async fn request_json(
        &mut self,
        request: &str,
        mut on_push: impl FnMut(Message) -> Result<(), ClientError>,
    ) -> Result<Message, ClientError> {
        self.connection.send(request);
        loop {
            let message = self.receive().await?;
            match message.header.message_type {
                MessageType::Ok | MessageType::Welcome => return Ok(message),
                MessageType::Error => return Err(message.refusal()),
                _ => on_push(message)?,
            }
        }
    }

    /// Queues a request. The next `receive` writes it, and a later one returns its reply.
    pub fn send(&mut self, request: &Request) {
        self.connection.send(Json::of(request).text());
    }

    /// The next reply or push. Cancelling it loses nothing.
    pub async fn receive(&mut self) -> Result<Message, ClientError> {
        poll_fn(|cx| self.poll_receive(cx)).await
    }

    pub fn poll_receive(&mut self, cx: &mut Context) -> Poll<Result<Message, ClientError>> {
        let json = ready!(self.connection.poll_receive(cx))?;
        Poll::Ready(Message::read(json))
    }
}
