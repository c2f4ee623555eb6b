//! One NATS message: a line of JSON with the header, and then a chunk of a `NodeMessage`. Or a probe.
//!
//! Nodes of two releases meet in a rolling restart, so the serialised names must stay.

use bytes::{BufMut, Bytes};
use serde::{Deserialize, Serialize};

use super::stamp::Stamp;
use crate::store::NodeId;

/// More bytes than a header takes, with 20 digits in each of its four numbers.
pub const LONGEST_HEADER: usize = 256;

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
    /// The tables' node sends its time, and the clients' node the last one that it received.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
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

/// Shows that messages get to a node and back. It takes the same way as packets, so its answer
/// comes after all that the other node had sent before.
#[derive(Serialize, Deserialize)]
pub struct Probe {
    pub from: NodeId,
    pub asked_at: Stamp,
    pub is_answer: bool,
}

impl Probe {
    pub fn encode(&self) -> Bytes {
        let json = serde_json::to_vec(self).expect("a probe has string keys");
        json.into()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok()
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
