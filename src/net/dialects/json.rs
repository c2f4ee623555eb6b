//! The protocol itself.

use serde::Serialize;

use super::{Dialect, Out};
use crate::protocol::{Failure, Frame, Reply, RequestId, parse_request};

#[derive(Default)]
pub struct JsonDialect {
    /// Of the one request that awaits its reply.
    id: Option<RequestId>,
}

#[derive(Serialize)]
struct WithId<'a> {
    #[serde(flatten)]
    reply: &'a Reply,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<RequestId>,
}

fn send(reply: &Reply, id: Option<RequestId>, out: &mut Out) {
    out.send(serde_json::to_vec(&WithId { reply, id }).expect("wire types have string keys"));
}

impl Dialect for JsonDialect {
    fn on_message(&mut self, message: &[u8], out: &mut Out) {
        match parse_request(message) {
            (id, Ok(request)) => {
                self.id = id;
                out.request(request);
            }
            (id, Err(failure)) => send(&Reply::Error(failure), id, out),
        }
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        send(&Reply::Error(failure), None, out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        send(&reply, self.id.take(), out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        out.send(frame.json());
    }
}
