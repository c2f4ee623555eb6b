//! The protocol itself.

use serde::Serialize;

use super::{Dialect, Out};
use crate::games::with_encoded;
use crate::protocol::{Echo, Failure, Frame, Reply, parse_request};

#[derive(Default)]
pub struct JsonDialect {
    /// Of the one request that awaits its reply.
    echo: Echo,
}

#[derive(Serialize)]
struct WithEcho<'a> {
    #[serde(flatten)]
    reply: &'a Reply,
    #[serde(flatten)]
    echo: Echo,
}

fn send(reply: &Reply, echo: Echo, out: &mut Out) {
    with_encoded(&WithEcho { reply, echo }, |json| out.send(json));
}

impl Dialect for JsonDialect {
    fn on_message(&mut self, message: &[u8], out: &mut Out) {
        match parse_request(message) {
            (echo, Ok(request)) => {
                self.echo = echo;
                out.request(request);
            }
            (echo, Err(failure)) => send(&Reply::Error(failure), echo, out),
        }
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        send(&Reply::Error(failure), Echo::default(), out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        send(&reply, std::mem::take(&mut self.echo), out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        out.send_frame(frame);
    }
}
