//! One player or spectator, who checks that every state comes, and in order.

use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::BytesMut;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::wire::Wire;
use super::{Fault, Target};
use crate::games::SeatSet;
use crate::protocol::TableId;

const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Ok,
    Welcome,
    Error,
    State,
    #[serde(other)]
    Other,
}

/// What a load needs to know of any message.
#[derive(Deserialize)]
pub struct Head {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub table: Option<TableId>,
    #[serde(default)]
    pub seq: u64,
    #[serde(default)]
    pub due: SeatSet,
    pub result: Option<IgnoredAny>,
    message: Option<String>,
}

pub struct Guest {
    wire: Wire,
    /// The latest state of the table that the guest is at, and its JSON.
    state: Option<(Head, BytesMut)>,
}

pub async fn patiently<T>(work: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
    let done = tokio::time::timeout(PATIENCE, work).await;
    done.map_err(|_| Fault::Silent(PATIENCE))?
}

impl Guest {
    pub async fn arrive(target: Target) -> Result<Self, Fault> {
        let wire = patiently(Wire::open(target.address, target.transport)).await?;
        let mut guest = Self { wire, state: None };
        guest.ask(json!({"type": "hello", "name": "Load"})).await?;
        Ok(guest)
    }

    pub fn state(&self) -> Option<&Head> {
        self.state.as_ref().map(|(head, _)| head)
    }

    pub fn state_json(&self) -> &[u8] {
        self.state.as_ref().map_or(&[], |(_, json)| json)
    }

    pub fn game_is_over(&self) -> bool {
        self.state().is_some_and(|state| state.result.is_some())
    }

    pub async fn ask(&mut self, request: Value) -> Result<Head, Fault> {
        patiently(self.exchange(&request.to_string())).await
    }

    pub async fn create(&mut self, request: Value) -> Result<TableId, Fault> {
        let table = self.ask(request).await?.table;
        table.ok_or_else(|| Fault::Unexpected("a reply to create without a table".to_owned()))
    }

    pub async fn leave(&mut self, table: TableId) -> Result<(), Fault> {
        self.ask(json!({"type": "leave", "table": table})).await?;
        self.state = None;
        Ok(())
    }

    /// Returns the reply.
    pub async fn exchange(&mut self, request: &str) -> Result<Head, Fault> {
        self.wire.send(request);
        loop {
            if let Some(reply) = poll_fn(|cx| self.poll_hear(cx)).await? {
                return Ok(reply);
            }
        }
    }

    pub async fn hear_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<(), Fault> {
        while !done(self) {
            poll_fn(|cx| self.poll_hear(cx)).await?;
        }
        Ok(())
    }

    /// Takes in pushes and answers pings. It ends only with a fault.
    pub fn poll_listen(&mut self, cx: &mut Context) -> Poll<Fault> {
        loop {
            if let Err(error) = ready!(self.poll_hear(cx)) {
                return Poll::Ready(error);
            }
        }
    }

    /// Takes in one message, and returns it if it is a reply.
    fn poll_hear(&mut self, cx: &mut Context) -> Poll<Result<Option<Head>, Fault>> {
        let json = ready!(self.wire.poll_receive(cx))?;
        let head: Head = serde_json::from_slice(&json)?;
        Poll::Ready(match (head.kind, self.state()) {
            (Kind::Ok | Kind::Welcome, _) => Ok(Some(head)),
            (Kind::Error, _) => Err(Fault::Refused(head.message.unwrap_or_default())),
            (Kind::State, Some(last)) if last.seq.checked_add(1) != Some(head.seq) => Err(
                Fault::Unexpected(format!("state {} after state {}", head.seq, last.seq)),
            ),
            (Kind::State, _) => {
                self.state = Some((head, json));
                Ok(None)
            }
            (Kind::Other, _) => Ok(None),
        })
    }
}
