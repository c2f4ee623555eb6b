//! The frames of a WebSocket: actix's codec, with pings answered and fragments joined.

use actix_codec::Decoder;
use actix_http::ws::{CloseCode, Codec, Frame, Item, OpCode, Parser, ProtocolError};
use bytes::BytesMut;

use super::Inbound;
use crate::protocol::{ErrorReason, MAX_MESSAGE_BYTES};

pub struct WebSocket {
    codec: Codec,
    unread: BytesMut,
    /// `None` between messages, and during one that has grown too large.
    fragments: Option<Box<BytesMut>>,
    /// Whether the client broke the WebSocket protocol, after which nothing can be read.
    protocol_error: bool,
}

impl WebSocket {
    pub fn new() -> Self {
        Self {
            codec: Codec::new().max_size(MAX_MESSAGE_BYTES),
            unread: BytesMut::new(),
            fragments: None,
            protocol_error: false,
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
    }

    /// One for each frame.
    pub fn next(&mut self, unsent: &mut BytesMut) -> Option<Inbound> {
        let unread_before = self.unread.len();
        let frame = self.codec.decode(&mut self.unread).transpose();
        // Most connections are idle, and so none keeps a buffer.
        if self.unread.is_empty() {
            self.unread = BytesMut::new();
        }
        Some(match frame? {
            Ok(Frame::Text(text)) => match str::from_utf8(&text) {
                Ok(_) => Inbound::Message(text),
                Err(error) => {
                    let detail = error.to_string();
                    Inbound::Unreadable(ErrorReason::NotUtf8 { detail }.into())
                }
            },
            Ok(Frame::Binary(bytes)) => Inbound::Message(bytes),
            Ok(Frame::Continuation(item)) => self.add_fragment(item),
            Ok(Frame::Ping(payload)) => {
                Parser::write_message(unsent, payload, OpCode::Pong, true, false);
                Inbound::NoMessage
            }
            Ok(Frame::Pong(_)) => Inbound::NoMessage,
            Ok(Frame::Close(_)) => Inbound::Closed,
            Err(ProtocolError::Overflow) if !self.protocol_error => {
                // The codec skips a frame that is too large, but reports an impossible length for ever.
                self.protocol_error = self.unread.len() == unread_before;
                self.fragments = None;
                Inbound::too_large()
            }
            Err(_) => {
                self.protocol_error = true;
                Inbound::Closed
            }
        })
    }

    pub fn write_close(&self, server_is_stopping: bool, unsent: &mut BytesMut) {
        let code = match (self.protocol_error, server_is_stopping) {
            (true, _) => CloseCode::Protocol,
            (false, true) => CloseCode::Away,
            (false, false) => CloseCode::Normal,
        };
        Parser::write_close(unsent, Some(code.into()), false);
    }

    fn add_fragment(&mut self, item: Item) -> Inbound {
        let (fragment, is_last) = match item {
            Item::FirstText(fragment) | Item::FirstBinary(fragment) => {
                self.fragments = Some(Box::default());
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
