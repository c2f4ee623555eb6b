//! A stream of messages between two nodes that detects any loss. NATS keeps the order but may
//! drop packets, so they are numbered, and a gap or a timeout closes the channel for good.

use std::time::{Duration, Instant};

use bytes::BytesMut;

use super::message::NodeMessage;
use super::nats::Nats;
use super::packet::{ChannelId, Header, Packet, Side};
use crate::store::NodeId;

const TIMEOUT: Duration = Duration::from_secs(3);
/// A game's history can exceed the 1 MiB that NATS allows by default.
const CHUNK_BYTES: usize = 256 * 1024;

pub struct Channel {
    pub id: ChannelId,
    nats: Nats,
    peer: NodeId,
    side: Side,
    sent: u64,
    received: u64,
    received_at: Instant,
    chunks: BytesMut,
}

/// A packet was lost, or the other end has closed.
pub struct ChannelClosed;

impl Channel {
    pub fn open(nats: Nats, peer: NodeId) -> Self {
        Self::new(ChannelId(rand::random()), nats, peer, Side::Outbound)
    }

    pub fn accept(nats: Nats, first: &Header) -> Self {
        Self::new(first.channel, nats, first.from, Side::Inbound)
    }

    fn new(id: ChannelId, nats: Nats, peer: NodeId, side: Side) -> Self {
        Self {
            id,
            nats,
            peer,
            side,
            sent: 0,
            received: 0,
            received_at: Instant::now(),
            chunks: BytesMut::new(),
        }
    }

    pub fn send(&mut self, message: &NodeMessage) {
        let message = message.encode();
        let mut chunks = message.chunks(CHUNK_BYTES).peekable();
        while let Some(chunk) = chunks.next() {
            let is_last_chunk = chunks.peek().is_none();
            let header = Header {
                from: self.nats.node,
                side: self.side,
                channel: self.id,
                number: self.sent,
                is_last_chunk,
            };
            self.nats.send(self.peer, Packet::encode(&header, chunk));
            self.sent += 1;
        }
    }

    /// `None` while a message is incomplete.
    pub fn receive(&mut self, packet: Packet) -> Result<Option<NodeMessage>, ChannelClosed> {
        if packet.header.number != self.received {
            return Err(ChannelClosed);
        }
        (self.received, self.received_at) = (self.received + 1, Instant::now());
        self.chunks.extend_from_slice(&packet.chunk);
        if !packet.header.is_last_chunk {
            return Ok(None);
        }
        match NodeMessage::decode(&std::mem::take(&mut self.chunks).freeze()) {
            None | Some(NodeMessage::Close) => Err(ChannelClosed),
            message => Ok(message),
        }
    }

    /// Fails if the other end has sent nothing for too long.
    pub fn heartbeat(&mut self) -> Result<(), ChannelClosed> {
        if self.received_at.elapsed() > TIMEOUT {
            return Err(ChannelClosed);
        }
        self.send(&NodeMessage::Heartbeat);
        Ok(())
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.send(&NodeMessage::Close);
    }
}
