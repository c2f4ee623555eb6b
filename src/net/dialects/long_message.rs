//! A push that is too long to copy into a connection's buffer, and is written a part at a time.

use bytes::BytesMut;

use crate::limits::Purpose;
use crate::net::transport::Framing;
use crate::protocol::FrameParts;

pub struct LongMessage {
    /// What was sent before the message, and then the part that is being written.
    pub unsent: BytesMut,
    pub purpose: Purpose,
    parts: FrameParts,
    has_begun: bool,
}

impl LongMessage {
    pub fn new(earlier: BytesMut, parts: FrameParts, purpose: Purpose) -> Self {
        Self {
            unsent: earlier,
            purpose,
            parts,
            has_begun: false,
        }
    }

    /// Adds the next part to `unsent`, and returns its size if there was one.
    pub fn add_part(&mut self, framing: Framing) -> Option<usize> {
        let part = self.parts.next()?;
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        framing.write_part(&part, is_first, self.parts.is_done(), &mut self.unsent);
        Some(part.len())
    }

    /// The bytes of the push that are already encoded, and so take memory until it is sent.
    pub fn encoded_bytes(&self) -> usize {
        self.parts.encoded_bytes()
    }
}
