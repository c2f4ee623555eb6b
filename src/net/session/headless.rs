//! A session without a socket, for making requests on behalf of a player who has disconnected.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll};

use super::Session;
use crate::limits::Address;
use crate::net::Services;
use crate::protocol::{Reply, Request};

/// It drops every push.
pub struct HeadlessSession(Session);

impl HeadlessSession {
    pub fn new(services: Arc<Services>, address: Address) -> Self {
        Self(Session::new(services, address))
    }

    pub async fn request(&mut self, request: Request) -> Reply {
        let reply = match self.0.submit(request) {
            Some(reply) => reply,
            None => poll_fn(|cx| self.poll_reply(cx)).await,
        };
        self.0.on_reply(&reply);
        reply
    }

    fn poll_reply(&self, cx: &Context) -> Poll<Reply> {
        let mut deliveries = self.0.mailbox().take(cx).into_iter();
        (deliveries.find_map(|delivery| delivery.reply)).map_or(Poll::Pending, Poll::Ready)
    }
}
