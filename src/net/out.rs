//! All that a dialect can do: write to its client, make requests, and ask to be woken or closed.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::BytesMut;

use super::transport::websocket;
use crate::protocol::Request;

/// How messages are set apart on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// Lines end in LF, and every byte of input counts.
    Lines,
    /// Lines end in CR LF, and input is cleaned of what terminals and telnet add.
    TerminalLines,
    WebSocket,
}

pub struct Out {
    pub(super) framing: Framing,
    pub(super) unsent: BytesMut,
    pub(super) requests: VecDeque<Request>,
    pub(super) wake_after: Option<Duration>,
    pub(super) closing: bool,
}

impl Out {
    pub fn new(framing: Framing) -> Self {
        Self {
            framing,
            unsent: BytesMut::new(),
            requests: VecDeque::new(),
            wake_after: None,
            closing: false,
        }
    }

    /// Sends one line, without its ending, or one text frame.
    pub fn send(&mut self, message: impl AsRef<[u8]>) {
        let message = message.as_ref();
        let ending: &[u8] = match self.framing {
            Framing::Lines => b"\n",
            Framing::TerminalLines => b"\r\n",
            Framing::WebSocket => return websocket::write_text(message, &mut self.unsent),
        };
        self.unsent.reserve(message.len() + ending.len());
        self.unsent.extend_from_slice(message);
        self.unsent.extend_from_slice(ending);
    }

    /// Requests are made one at a time, in order, and each leads to one `Dialect::replied`. No
    /// further input is heard until the last has been answered.
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Asks for one `Dialect::woke`, in place of any that was asked for before.
    pub fn wake_after(&mut self, time: Duration) {
        self.wake_after = Some(time);
    }

    /// Closes the connection once its requests are answered and its output is sent.
    pub fn close(&mut self) {
        self.closing = true;
    }
}
