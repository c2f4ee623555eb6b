//! The promise that a request gets exactly one reply.

use super::{Client, Delivery};
use crate::protocol::{ErrorReason, Failure, Frame, Name, PlayerId, Reply};

/// Sends the one reply to a request. If it is dropped unused, as in a panic, the reply is
/// `unavailable`.
pub struct Responder {
    client: Client,
    /// `None` once the reply is sent.
    target: Option<ReplyTarget>,
}

enum ReplyTarget {
    Client,
    Callback(Box<dyn FnOnce(Reply) + Send + Sync>),
}

impl Responder {
    pub fn new(client: Client) -> Self {
        Self {
            client,
            target: Some(ReplyTarget::Client),
        }
    }

    /// For a request that the server makes for a client. The client gets only the pushes.
    pub fn on_behalf_of(
        client: Client,
        on_reply: impl FnOnce(Reply) + Send + Sync + 'static,
    ) -> Self {
        Self {
            client,
            target: Some(ReplyTarget::Callback(Box::new(on_reply))),
        }
    }

    /// For a request of the server's own, which no client is behind.
    pub fn for_server(on_reply: impl FnOnce(Reply) + Send + Sync + 'static) -> Self {
        let nobody =
            Client::with_sender(PlayerId::random(), Name::trusted("server"), None, |_, _| ());
        Self::on_behalf_of(nobody, on_reply)
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn reply(self, reply: impl Into<Reply>) {
        self.reply_with(reply.into(), Vec::new());
    }

    pub fn refuse(self, failure: impl Into<Failure>) {
        self.reply(Reply::Error(failure.into()));
    }

    pub fn reply_with(mut self, reply: Reply, frames: Vec<Frame>) {
        self.send(reply, frames);
    }

    fn send(&mut self, reply: Reply, frames: Vec<Frame>) {
        let reply = match self.target.take() {
            Some(ReplyTarget::Callback(on_reply)) => {
                on_reply(reply);
                None
            }
            Some(ReplyTarget::Client) | None => Some(reply),
        };
        self.client.deliver(Delivery { reply, frames });
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        if self.target.is_some() {
            self.send(Reply::Error(ErrorReason::Interrupted.into()), Vec::new());
        }
    }
}
