//! Messages as raw bytes, for tests that send what a WebSocket library would not.

use std::io::Write;
use std::net::TcpStream;

use super::{Connection, Transport};

/// The first byte of a WebSocket frame.
pub mod first_byte {
    pub const TEXT: u8 = 0x81;
    pub const FIRST_FRAGMENT: u8 = 0x01;
    pub const FRAGMENT: u8 = 0x00;
    pub const LAST_FRAGMENT: u8 = 0x80;
    pub const PING: u8 = 0x89;
}

/// The mask is all zeros, so the payload follows as it is.
pub fn frame_header(first_byte: u8, length: u64) -> Vec<u8> {
    let length = match length {
        0..126 => vec![0x80 | length as u8],
        126..65_536 => [&[0xfe][..], &(length as u16).to_be_bytes()].concat(),
        _ => [&[0xff][..], &length.to_be_bytes()].concat(),
    };
    [&[first_byte][..], &length, &[0; 4]].concat()
}

pub fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
    [&frame_header(first_byte, payload.len() as u64), payload].concat()
}

impl Transport {
    /// One message as a line or a frame. Its bytes need not be valid text.
    pub fn encode(self, message: impl AsRef<[u8]>) -> Vec<u8> {
        match self {
            Self::Tcp => [message.as_ref(), b"\n"].concat(),
            Self::WebSocket => frame(first_byte::TEXT, message.as_ref()),
        }
    }
}

impl Connection {
    pub fn socket(&mut self) -> &mut TcpStream {
        match self {
            Self::Tcp(socket) => socket.get_mut(),
            Self::WebSocket(socket) => socket.get_mut(),
        }
    }

    #[track_caller]
    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.socket().write_all(bytes).unwrap();
    }
}
