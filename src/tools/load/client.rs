//! One player or spectator, who checks that every state comes, and in order.

use std::task::{Context, Poll, ready};

use super::error::{LoadError, with_timeout};
use super::{Plan, Target, games};
use crate::protocol::request::{AtSeat, Create};
use crate::protocol::{Json, Request, TableId};
use crate::tools::client::{ClientError, Header, Message, MessageType, ProtocolClient};

pub struct LoadClient {
    client: ProtocolClient,
    /// The latest state of the table that it is at.
    state: Option<Message>,
}

impl LoadClient {
    pub async fn connect(target: &Target) -> Result<Self, LoadError> {
        let connect = ProtocolClient::connect(target.address, target.transport);
        let mut client = with_timeout(connect).await?;
        with_timeout(client.hello("Load", target.join_code.as_deref())).await?;
        Ok(Self {
            client,
            state: None,
        })
    }

    pub fn state(&self) -> Option<&Message> {
        self.state.as_ref()
    }

    pub fn game_is_over(&self) -> bool {
        self.state()
            .is_some_and(|state| state.header.result.is_some())
    }

    pub async fn create_table(&mut self, plan: &Plan) -> Result<TableId, LoadError> {
        let create = Request::Create(Create {
            options: games::options(plan.game.id()),
            private: Some(true),
            pace_ms: Some(0),
            ..Create::with_defaults(plan.game.id())
        });
        let table = self.request(create).await?.table;
        let no_table = || ClientError::Unexpected("a reply to create without a table".to_owned());
        Ok(table.ok_or_else(no_table)?)
    }

    pub async fn leave(&mut self, table: TableId) -> Result<(), LoadError> {
        self.request(Request::Leave(AtSeat { table, seat: None }))
            .await?;
        self.state = None;
        Ok(())
    }

    pub async fn request(&mut self, request: Request) -> Result<Header, LoadError> {
        self.request_json(Json::of(&request).text()).await
    }

    pub async fn request_json(&mut self, request: &str) -> Result<Header, LoadError> {
        let on_push = |push| record_push(&mut self.state, push);
        let reply = with_timeout(self.client.request_json(request, on_push)).await?;
        Ok(reply.header)
    }

    pub async fn read_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<(), ClientError> {
        while !done(self) {
            record_push(&mut self.state, self.client.receive().await?)?;
        }
        Ok(())
    }

    /// Reads pushes and answers pings. It ends only with an error.
    pub fn poll_read_forever(&mut self, cx: &mut Context) -> Poll<LoadError> {
        loop {
            let push = ready!(self.client.poll_receive(cx));
            if let Err(error) = push.and_then(|push| record_push(&mut self.state, push)) {
                return Poll::Ready(error.into());
            }
        }
    }
}

fn record_push(state: &mut Option<Message>, push: Message) -> Result<(), ClientError> {
    let (seq, last_seq) = (push.header.seq, state.as_ref().map(|last| last.header.seq));
    match (push.header.message_type, last_seq) {
        (MessageType::State, Some(last)) if last.checked_add(1) != Some(seq) => {
            let what = format!("state {seq} after state {last}");
            return Err(ClientError::Unexpected(what));
        }
        (MessageType::State, _) => *state = Some(push),
        // The server may give its reason before it closes a connection.
        (MessageType::Error, _) => return Err(push.refusal()),
        _ => {}
    }
    Ok(())
}
