//! One NATS message: a line of JSON with the header, and then a chunk of a `NodeMessage`.
//!
//! Nodes of two releases meet in a rolling restart, so the serialised names must stay.

use bytes::{BufMut, Bytes};
use serde::{Deserialize, Serialize};

use crate::store::NodeId;

/// The end of a channel that sent a packet.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The node of the clients, which opens the channel.
    #[serde(rename = "Visiting")]
    Outbound,
    /// The node of the tables.
    #[serde(rename = "Hosting")]
    Inbound,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChannelId(pub u64);

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub from: NodeId,
    pub side: Side,
    pub channel: ChannelId,
    pub number: u64,
    #[serde(rename = "is_last_piece")]
    pub is_last_chunk: bool,
}

pub struct Packet {
    pub header: Header,
    pub chunk: Bytes,
}

impl Packet {
    pub fn encode(header: &Header, chunk: &[u8]) -> Bytes {
        let mut packet = serde_json::to_vec(header).expect("a header has string keys");
        packet.put_u8(b'\n');
        packet.put_slice(chunk);
        packet.into()
    }

    pub fn decode(bytes: &Bytes) -> Option<Self> {
        let end = bytes.iter().position(|byte| *byte == b'\n')?;
        Some(Self {
            header: serde_json::from_slice(&bytes[..end]).ok()?,
            chunk: bytes.slice(end + 1..),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packets_of_the_first_release_are_read_and_written_unchanged() {
        for side in ["Visiting", "Hosting"] {
            let header = format!(
                r#"{{"from":7,"side":"{side}","channel":9,"number":2,"is_last_piece":true}}"#
            );
            let bytes = Bytes::from(header + "\nfirst\nsecond");
            let Packet { header, chunk } = Packet::decode(&bytes).unwrap();
            assert_eq!(header.side == Side::Outbound, side == "Visiting");
            assert_eq!(Packet::encode(&header, &chunk), bytes);
        }
    }
}
