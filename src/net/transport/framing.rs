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
}
