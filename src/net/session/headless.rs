//! A session without a socket, for making requests on behalf of a player who has disconnected.

use std::sync::Arc;

use actix::{Actor, Context, Handler};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Session;
use crate::client::Delivery;
use crate::limits::Address;
use crate::net::Services;
use crate::protocol::{Reply, Request};

/// It drops every push.
pub struct HeadlessSession {
    session: Session,
    replies: UnboundedReceiver<Reply>,
}

impl HeadlessSession {
    pub fn new(services: Arc<Services>, address: Address) -> Self {
        let (sender, replies) = unbounded_channel();
        let mailbox = Mailbox(sender).start().recipient();
        let session = Session::new(services, address, mailbox);
        Self { session, replies }
    }

    pub async fn request(&mut self, request: Request) -> Option<Reply> {
        let reply = match self.session.submit(request) {
            Some(reply) => reply,
            None => self.replies.recv().await?,
        };
        self.session.on_reply(&reply);
        Some(reply)
    }
}

struct Mailbox(UnboundedSender<Reply>);

impl Actor for Mailbox {
    type Context = Context<Self>;
}

impl Handler<Delivery> for Mailbox {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, _: &mut Context<Self>) {
        if let Some(reply) = delivery.reply {
            let _ = self.0.send(reply);
        }
    }
}
