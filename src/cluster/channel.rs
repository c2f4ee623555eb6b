//! A stream of messages between two nodes that detects any loss. NATS keeps the order but may
//! drop packets, so they are numbered, and a gap or a timeout closes the channel for good.
//!
//! NATS may also deliver a packet long after it was sent. So each request carries the last stamp
//! that came from the tables' node, which drops it before the clients' node can have given up on it.

use std::time::{Duration, Instant};

use bytes::BytesMut;

use super::message::NodeMessage;
use super::nats::Nats;
use super::packet::{ChannelId, Header, LONGEST_HEADER, Packet, Side};
use super::stamp::Stamp;
use crate::store::NodeId;

const TIMEOUT: Duration = Duration::from_secs(3);
/// Less than the timeout, in case two machines' clocks run at different speeds.
const OLDEST_REQUEST: Duration = Duration::from_millis(2_900);
/// A game's history can exceed what NATS allows in one message.
const LARGEST_PACKET: usize = 256 * 1024;

pub struct Channel {
    pub id: ChannelId,
    nats: Nats,
    peer: NodeId,
    side: Side,
    sent: u64,
    received: u64,
    received_at: Instant,
    peers_stamp: Option<Stamp>,
    chunks: BytesMut,
    /// The messages that wait for the first stamp.
    held: Vec<Vec<u8>>,
    has_gap: bool,
}

/// A packet was lost or late, or the other end has closed.
pub struct ChannelClosed;

impl Channel {
    pub fn open(nats: Nats, peer: NodeId) -> Self {
        let mut channel = Self::new(ChannelId(rand::random()), nats, peer, Side::Outbound);
        channel.send_heartbeat();
        channel
    }

    pub fn accept(nats: Nats, first: &Header) -> Self {
        let mut channel = Self::new(first.channel, nats, first.from, Side::Inbound);
        channel.send_heartbeat();
        channel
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
            peers_stamp: None,
            chunks: BytesMut::new(),
            held: Vec::new(),
            has_gap: false,
        }
    }

    /// Whether the other node has not answered yet.
    pub fn is_opening(&self) -> bool {
        self.side == Side::Outbound && self.received == 0
    }

    /// Only on the clients' node, where such a channel stays until its timeout: a request that is
    /// on its way could still be carried out.
    pub fn has_gap(&self) -> bool {
        self.has_gap
    }

    pub fn send(&mut self, message: &NodeMessage) {
        if self.is_opening() {
            self.held.push(message.encode());
        } else if !self.has_gap {
            self.send_now(&message.encode());
        }
    }

    /// The first packet is repeated until it is answered.
    fn send_heartbeat(&mut self) {
        if self.is_opening() {
            self.sent = 0;
        }
        self.send_now(&NodeMessage::Heartbeat.encode());
    }

    fn send_now(&mut self, message: &[u8]) {
        let stamp = match self.side {
            Side::Inbound => Some(Stamp::now()),
            Side::Outbound => self.peers_stamp,
        };
        let chunk_bytes = self.nats.max_payload().min(LARGEST_PACKET) - LONGEST_HEADER;
        let mut chunks = message.chunks(chunk_bytes).peekable();
        while let Some(chunk) = chunks.next() {
            let is_last_chunk = chunks.peek().is_none();
            let header = Header {
                from: self.nats.node,
                side: self.side,
                channel: self.id,
                number: self.sent,
                is_last_chunk,
                stamp,
            };
            self.nats.send(self.peer, Packet::encode(&header, chunk));
            self.sent += 1;
        }
    }

    /// `None` while a message is incomplete.
    pub fn receive(&mut self, packet: Packet) -> Result<Option<NodeMessage>, ChannelClosed> {
        let Header { number, stamp, .. } = packet.header;
        if number != self.received || self.has_gap {
            self.has_gap = true;
            return match self.side {
                Side::Inbound => Err(ChannelClosed),
                Side::Outbound => Ok(None),
            };
        }
        (self.received, self.received_at) = (self.received + 1, Instant::now());
        self.peers_stamp = stamp;
        self.chunks.extend_from_slice(&packet.chunk);
        if !packet.header.is_last_chunk {
            return Ok(None);
        }
        let is_old = |stamp: Stamp| stamp.instant().elapsed() > OLDEST_REQUEST;
        let message = match NodeMessage::decode(&std::mem::take(&mut self.chunks).freeze()) {
            None | Some(NodeMessage::Close) => return Err(ChannelClosed),
            Some(NodeMessage::Request(..)) if stamp.is_some_and(is_old) => {
                return Err(ChannelClosed);
            }
            message => message,
        };
        for held in std::mem::take(&mut self.held) {
            self.send_now(&held);
        }
        Ok(message)
    }

    /// Fails if the other end has sent nothing for too long.
    pub fn heartbeat(&mut self) -> Result<(), ChannelClosed> {
        if self.received_at.elapsed() > TIMEOUT {
            return Err(ChannelClosed);
        }
        self.send_heartbeat();
        Ok(())
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.send_now(&NodeMessage::Close.encode());
    }
}
