//! How messages are separated on the wire.

use bytes::BytesMut;

use super::websocket;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// Lines end in LF, and input is taken as it is.
    Lines,
    /// Lines end in CR LF, and input is cleaned of what terminals and telnet add.
    TerminalLines,
    WebSocket,
}

impl Framing {
    pub fn write(self, message: &[u8], unsent: &mut BytesMut) {
        let ending: &[u8] = match self {
            Self::Lines => b"\n",
            Self::TerminalLines => b"\r\n",
            Self::WebSocket => return websocket::write_text(message, unsent),
        };
        unsent.reserve(message.len() + ending.len());
        unsent.extend_from_slice(message);
        unsent.extend_from_slice(ending);
    }

    /// One of the two or more parts of a message.
    pub fn write_part(self, part: &[u8], is_first: bool, is_last: bool, unsent: &mut BytesMut) {
        match self {
            Self::WebSocket => websocket::write_fragment(part, is_first, is_last, unsent),
            _ if is_last => self.write(part, unsent),
            _ => unsent.extend_from_slice(part),
        }
    }
}
