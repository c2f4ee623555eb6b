//! The arena's own connection to its server. It blocks, because each game has a thread.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::runtime::{self, Runtime};

use crate::protocol::request::Hello;
use crate::protocol::{Answer, Done, Request, State, TableInfo, Token};
use crate::tools::client::{ClientError, Message, MessageType, ProtocolClient, Transport};

/// How often a waiting game checks on its programs.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub enum TablePush {
    State(Box<State>),
    Table(Box<TableInfo>),
}

pub struct ArenaClient {
    client: ProtocolClient,
    /// Pushes that came while a reply was awaited.
    queued: VecDeque<Message>,
    runtime: Runtime,
}

fn describe(error: impl Into<ClientError>) -> String {
    match error.into() {
        ClientError::Refused(failure) => format!("the server refused the arena: {failure}"),
        error => format!("the arena lost its server: {error}"),
    }
}

impl ArenaClient {
    /// As a new player, or as the one that has `token`.
    pub fn connect(server: SocketAddr, token: Option<Token>) -> Result<Self, String> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(describe)?;
        let client = runtime.block_on(async {
            let mut client = ProtocolClient::connect(server, Transport::Tcp).await?;
            let hello = Hello {
                name: token.is_none().then(|| "Arena".to_owned()),
                token: token.map(|token| token.to_string()),
                ..Hello::latest()
            };
            client.request(&Request::Hello(hello), |_| Ok(())).await?;
            Ok::<_, ClientError>(client)
        });
        Ok(Self {
            client: client.map_err(describe)?,
            queued: VecDeque::new(),
            runtime,
        })
    }

    /// For a request that must succeed.
    pub fn request(&mut self, request: &Request) -> Result<Done, String> {
        let answer = self.try_request(request)?;
        answer.map_err(|failure| describe(ClientError::Refused(failure.into())))
    }

    pub fn try_request(&mut self, request: &Request) -> Result<Answer, String> {
        let reply = self.client.request(request, |push| {
            self.queued.push_back(push);
            Ok(())
        });
        match self.runtime.block_on(reply).and_then(|reply| reply.parse()) {
            Ok(done) => Ok(Ok(done)),
            Err(ClientError::Refused(failure)) => Ok(Err(*failure)),
            Err(error) => Err(describe(error)),
        }
    }

    pub fn has_queued_pushes(&self) -> bool {
        !self.queued.is_empty()
    }

    /// `None` if nothing came within `POLL_INTERVAL`, or a push that the arena does not need.
    pub fn next_push(&mut self) -> Result<Option<TablePush>, String> {
        let receive = async { tokio::time::timeout(POLL_INTERVAL, self.client.receive()).await };
        let message = match self.queued.pop_front() {
            Some(message) => message,
            None => match self.runtime.block_on(receive) {
                Ok(message) => message.map_err(describe)?,
                Err(_elapsed) => return Ok(None),
            },
        };
        let push = match message.header.message_type {
            MessageType::State => message.parse().map(TablePush::State),
            MessageType::Table => message.parse().map(TablePush::Table),
            _ => return Ok(None),
        };
        push.map(Some).map_err(describe)
    }
}
