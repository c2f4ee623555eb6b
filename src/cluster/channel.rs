//! A stream of letters between two nodes that notices any loss. NATS keeps order but may drop
//! messages, so packets are numbered, and a gap or a silence ends the channel for good.

use std::time::{Duration, Instant};

use bytes::{BufMut, Bytes, BytesMut};
use serde::{Deserialize, Serialize};

use super::letter::Letter;
use super::post::Post;
use crate::store::NodeId;

const LONGEST_SILENCE: Duration = Duration::from_secs(3);
/// A game's history can exceed the 1 MiB that NATS allows by default.
const PIECE_BYTES: usize = 256 * 1024;

/// The two ends of a channel.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The node of the clients, which opens it.
    Visiting,
    /// The node of the tables.
    Hosting,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChannelId(u64);

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub from: NodeId,
    pub side: Side,
    pub channel: ChannelId,
    pub number: u64,
    is_last_piece: bool,
}

pub struct Packet {
    pub header: Header,
    piece: Bytes,
}

impl Packet {
    pub fn decode(bytes: &Bytes) -> Option<Self> {
        let end = bytes.iter().position(|byte| *byte == b'\n')?;
        Some(Self {
            header: serde_json::from_slice(&bytes[..end]).ok()?,
            piece: bytes.slice(end + 1..),
        })
    }
}

pub struct Channel {
    pub id: ChannelId,
    post: Post,
    peer: NodeId,
    side: Side,
    sent: u64,
    received: u64,
    heard_at: Instant,
    pieces: BytesMut,
}

/// Something was lost, or the other end has closed.
pub struct Broken;

impl Channel {
    pub fn open(post: Post, peer: NodeId) -> Self {
        Self::new(ChannelId(rand::random()), post, peer, Side::Visiting)
    }

    pub fn accept(post: Post, first: &Header) -> Self {
        Self::new(first.channel, post, first.from, Side::Hosting)
    }

    fn new(id: ChannelId, post: Post, peer: NodeId, side: Side) -> Self {
        Self {
            id,
            post,
            peer,
            side,
            sent: 0,
            received: 0,
            heard_at: Instant::now(),
            pieces: BytesMut::new(),
        }
    }

    pub fn send(&mut self, letter: &Letter) {
        let letter = letter.encode();
        let mut pieces = letter.chunks(PIECE_BYTES).peekable();
        while let Some(piece) = pieces.next() {
            let is_last_piece = pieces.peek().is_none();
            let header = Header {
                from: self.post.node,
                side: self.side,
                channel: self.id,
                number: self.sent,
                is_last_piece,
            };
            let mut packet = serde_json::to_vec(&header).expect("a header has string keys");
            packet.put_u8(b'\n');
            packet.put_slice(piece);
            self.post.send(self.peer, packet.into());
            self.sent += 1;
        }
    }

    /// `None` while a letter is incomplete.
    pub fn receive(&mut self, packet: Packet) -> Result<Option<Letter>, Broken> {
        if packet.header.number != self.received {
            return Err(Broken);
        }
        (self.received, self.heard_at) = (self.received + 1, Instant::now());
        self.pieces.extend_from_slice(&packet.piece);
        if !packet.header.is_last_piece {
            return Ok(None);
        }
        match Letter::decode(&std::mem::take(&mut self.pieces).freeze()) {
            None | Some(Letter::Bye) => Err(Broken),
            letter => Ok(letter),
        }
    }

    pub fn pulse(&mut self) -> Result<(), Broken> {
        if self.heard_at.elapsed() > LONGEST_SILENCE {
            return Err(Broken);
        }
        self.send(&Letter::Pulse);
        Ok(())
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.send(&Letter::Bye);
    }
}
