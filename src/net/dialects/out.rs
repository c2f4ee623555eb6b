//! All that a dialect can do: write to its client, make requests, set a timer, and close.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::BytesMut;

use super::long_message::LongMessage;
use super::window::Window;
use crate::lazy_box::LazyBox;
use crate::limits::Purpose;
use crate::net::transport::Framing;
use crate::protocol::{Frame, Name, Request};

/// Room for a reply and a small state.
const LIKELY_WRITE_BYTES: usize = 1024;

pub struct Out {
    pub(in crate::net) framing: Framing,
    /// They are written before `unsent`.
    pub(in crate::net) long: LazyBox<VecDeque<LongMessage>>,
    pub(in crate::net) unsent: BytesMut,
    /// Of the first state that is being passed to the dialect.
    pub(in crate::net) purpose: Purpose,
    pub(in crate::net) requests: VecDeque<Request>,
    pub(in crate::net) guest: Option<Name>,
    pub(in crate::net) timer: Option<Duration>,
    pub(in crate::net) closing: bool,
    /// Only telnet uses it.
    pub(in crate::net) window: LazyBox<Window>,
}

impl Out {
    pub fn new(framing: Framing) -> Self {
        Self {
            framing,
            long: LazyBox::default(),
            unsent: BytesMut::new(),
            purpose: Purpose::Watching,
            requests: VecDeque::new(),
            guest: None,
            timer: None,
            closing: false,
            window: LazyBox::default(),
        }
    }

    /// Sends one line, without its ending, or one text frame.
    pub fn send(&mut self, message: impl AsRef<[u8]>) {
        if self.unsent.capacity() == 0 {
            self.unsent = BytesMut::with_capacity(LIKELY_WRITE_BYTES);
        }
        self.framing.write(message.as_ref(), &mut self.unsent);
    }

    /// Sends a push as it is.
    pub(super) fn send_frame(&mut self, frame: &Frame) {
        let Some(parts) = frame.parts() else {
            return self.send(frame.json());
        };
        let earlier = std::mem::take(&mut self.unsent);
        (self.long).push_back(LongMessage::new(earlier, parts, self.purpose));
    }

    /// What the socket has not taken yet, without the parts of long messages that are still to come.
    pub(in crate::net) fn unsent_bytes(&self) -> usize {
        let earlier = self.long.iter().map(|message| message.unsent.len());
        self.unsent.len() + earlier.sum::<usize>()
    }

    pub(in crate::net) fn encoded_long_bytes(&self) -> usize {
        self.long.iter().map(LongMessage::encoded_bytes).sum()
    }

    /// Sends one line that fits a terminal's window.
    pub(super) fn send_row(&mut self, row: &str) {
        self.window.begin_line(&mut self.unsent);
        self.send(row);
    }

    /// Shows the line that is being typed, in place of what was shown of it.
    pub(super) fn echo(&mut self, typed: &str) {
        self.window.echo(typed, &mut self.unsent);
    }

    /// Sends telnet commands or ANSI codes, with no line ending.
    pub(super) fn send_raw(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
    }

    /// Requests are made one at a time, in order, and each leads to one `Dialect::on_reply`. No
    /// further input is read until the last has been answered.
    pub fn request(&mut self, request: Request) {
        // Nearly always it is the only one.
        self.requests.reserve_exact(1);
        self.requests.push_back(request);
    }

    /// Lets the requests from now on be made without a `hello`, by a player who is not stored. A
    /// later `hello` with a name stores that player.
    pub(super) fn become_guest(&mut self, name: Name) {
        self.guest = Some(name);
    }

    /// Asks for one `Dialect::on_timer`, in place of any that was asked for before.
    pub fn set_timer(&mut self, time: Duration) {
        self.timer = Some(time);
    }

    /// Closes the connection once its requests are answered and its output is sent.
    pub fn close(&mut self) {
        self.closing = true;
    }
}
