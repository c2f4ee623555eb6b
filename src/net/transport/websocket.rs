//! The WebSocket protocol, and the only use of actix-web-actors.
//!
//! Left to actix-web, a WebSocket actor is polled only as a response body: it freezes when the
//! client stops reading, and buffers input without limit. So the connection keeps the socket, and
//! drives this actor by hand with one chunk of input at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::ErrorKind;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use actix::{Actor, StreamHandler};
use actix_http::ws::{Codec, Item, OpCode, Parser};
use actix_web_actors::ws::{CloseCode, Message, ProtocolError, WebsocketContext};
use bytes::{Bytes, BytesMut};
use futures_util::StreamExt;
use futures_util::stream::{self, LocalBoxStream};

use super::Inbound;
use crate::protocol::{ErrorReason, MAX_MESSAGE_BYTES};

pub struct WebSocket {
    shared: Rc<RefCell<Shared>>,
    /// Polling it runs the actor, and yields its pongs.
    actor: LocalBoxStream<'static, Result<Bytes, actix_web::Error>>,
    /// Whether the actor may have input left.
    fed: bool,
}

/// What `WebSocket` and its actor pass to each other.
#[derive(Default)]
struct Shared {
    input: Option<Bytes>,
    /// One entry for each frame.
    inbound: VecDeque<Inbound>,
    /// Whether a frame of the latest input was too large.
    overflowed: bool,
    /// Whether the client broke the WebSocket protocol, after which nothing can be read.
    protocol_error: bool,
}

impl WebSocket {
    pub fn new() -> Self {
        let shared = Rc::new(RefCell::new(Shared::default()));
        let source = shared.clone();
        let input = stream::poll_fn(move |_| match source.borrow_mut().input.take() {
            Some(chunk) => Poll::Ready(Some(Ok(chunk))),
            None => Poll::Pending,
        });
        let frames = FrameHandler {
            shared: shared.clone(),
            fragments: None,
        };
        let actor =
            WebsocketContext::with_codec(frames, input, Codec::new().max_size(MAX_MESSAGE_BYTES));
        Self {
            shared,
            actor: actor.boxed_local(),
            fed: false,
        }
    }

    /// Only once `next` has returned `None`.
    pub fn feed(&mut self, bytes: &[u8]) {
        let mut shared = self.shared.borrow_mut();
        shared.input = Some(Bytes::copy_from_slice(bytes));
        shared.overflowed = false;
        self.fed = true;
    }

    pub fn next(&mut self, unsent: &mut BytesMut) -> Option<Inbound> {
        if self.fed && self.shared.borrow().inbound.is_empty() {
            let polled = self
                .actor
                .poll_next_unpin(&mut Context::from_waker(Waker::noop()));
            if let Poll::Ready(Some(Ok(pongs))) = polled {
                unsent.extend_from_slice(&pongs);
            }
            self.fed = !self.shared.borrow().inbound.is_empty();
        }
        self.shared.borrow_mut().inbound.pop_front()
    }

    pub fn write_close(&self, server_is_stopping: bool, unsent: &mut BytesMut) {
        let code = match (self.shared.borrow().protocol_error, server_is_stopping) {
            (true, _) => CloseCode::Protocol,
            (false, true) => CloseCode::Away,
            (false, false) => CloseCode::Normal,
        };
        Parser::write_close(unsent, Some(code.into()), false);
    }
}

pub fn write_text(text: &[u8], unsent: &mut BytesMut) {
    Parser::write_message(unsent, text, OpCode::Text, true, false);
}

pub fn write_fragment(text: &[u8], is_first: bool, is_last: bool, unsent: &mut BytesMut) {
    let code = match is_first {
        true => OpCode::Text,
        false => OpCode::Continue,
    };
    Parser::write_message(unsent, text, code, is_last, false);
}

pub fn write_ping(unsent: &mut BytesMut) {
    Parser::write_message(unsent, [], OpCode::Ping, true, false);
}

/// Answers pings and joins fragments.
struct FrameHandler {
    shared: Rc<RefCell<Shared>>,
    /// `None` between messages, and during one that has grown too large.
    fragments: Option<BytesMut>,
}

impl FrameHandler {
    fn add_fragment(&mut self, item: Item) -> Inbound {
        let (fragment, is_last) = match item {
            Item::FirstText(fragment) | Item::FirstBinary(fragment) => {
                self.fragments = Some(BytesMut::new());
                (fragment, false)
            }
            Item::Continue(fragment) => (fragment, false),
            Item::Last(fragment) => (fragment, true),
        };
        let Some(mut message) = self.fragments.take() else {
            return Inbound::NoMessage;
        };
        if message.len() + fragment.len() > MAX_MESSAGE_BYTES {
            return Inbound::too_large();
        }
        message.extend_from_slice(&fragment);
        if is_last {
            return Inbound::Message(message.freeze());
        }
        self.fragments = Some(message);
        Inbound::NoMessage
    }
}

impl Actor for FrameHandler {
    type Context = WebsocketContext<Self>;
}

impl StreamHandler<Result<Message, ProtocolError>> for FrameHandler {
    fn handle(&mut self, frame: Result<Message, ProtocolError>, ctx: &mut Self::Context) {
        let overflowed = self.shared.borrow().overflowed;
        let inbound = match frame {
            Ok(Message::Text(text)) => Inbound::Message(text.into_bytes()),
            Ok(Message::Binary(bytes)) => Inbound::Message(bytes),
            Ok(Message::Continuation(item)) => self.add_fragment(item),
            Ok(Message::Ping(payload)) => {
                ctx.pong(&payload);
                Inbound::NoMessage
            }
            Ok(Message::Pong(_) | Message::Nop) => Inbound::NoMessage,
            // The codec skips a frame that is too large, but reports an impossible length for ever.
            Err(ProtocolError::Overflow) if !overflowed => {
                self.shared.borrow_mut().overflowed = true;
                self.fragments = None;
                Inbound::too_large()
            }
            // No real I/O happens here: this is how a text frame that is not UTF-8 is reported.
            Err(ProtocolError::Io(error)) if error.kind() == ErrorKind::Other => {
                Inbound::Unreadable(
                    ErrorReason::NotUtf8 {
                        detail: error.to_string(),
                    }
                    .into(),
                )
            }
            Ok(Message::Close(_)) => Inbound::Closed,
            Err(_) => {
                self.shared.borrow_mut().protocol_error = true;
                Inbound::Closed
            }
        };
        let queue = &mut self.shared.borrow_mut().inbound;
        // Most clients never send two frames at once, and a first push would make room for four.
        if queue.capacity() == 0 {
            queue.reserve_exact(1);
        }
        queue.push_back(inbound);
    }
}
