//! Sends a table's pushes to its spectators. Each gets every push in order, but a crowd gets them
//! in batches, so that a player's next move never queues behind thousands of writes.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Bound;
use std::time::{Duration, Instant};

use crate::client::{Client, ClientId, Delivery};
use crate::lazy_box::shared_default;
use crate::protocol::Frame;

/// So many spectators get their pushes as promptly as the players.
const SMALLEST_BATCH: usize = 32;
/// A batch is sent with each input, so no spectator is more than this many inputs behind.
const MOST_BATCHES: usize = 32;
const TIME_BETWEEN_BATCHES: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Spectators {
    /// Oldest connection first.
    spectators: BTreeMap<ClientId, Spectator>,
    backlog: Backlog,
    /// The last spectator of the batch before, unless a round through all of them has just ended.
    last_sent: Option<ClientId>,
    next_batch_at: Option<Instant>,
}

shared_default!(Spectators);

struct Spectator {
    client: Client,
    /// The number of the first frame that the spectator has not been sent.
    next_frame: usize,
}

/// The frames that some spectator may not have been sent yet.
#[derive(Default)]
struct Backlog {
    frames: VecDeque<Frame>,
    /// The number of the first of them.
    start: usize,
}

impl Backlog {
    fn end(&self) -> usize {
        self.start + self.frames.len()
    }

    fn catch_up(&self, spectator: &mut Spectator) {
        let unsent = self.frames.range(spectator.next_frame - self.start..);
        if unsent.len() > 0 {
            spectator.client.deliver(Delivery {
                reply: None,
                frames: unsent.cloned().collect(),
            });
            spectator.next_frame = self.end();
        }
    }
}

impl Spectators {
    pub fn add(&mut self, client: Client) {
        let next_frame = self.backlog.end();
        let entry = self.spectators.entry(client.id());
        entry.or_insert(Spectator { client, next_frame });
    }

    pub fn remove(&mut self, client: &Client) {
        if let Some(mut spectator) = self.spectators.remove(&client.id()) {
            self.backlog.catch_up(&mut spectator);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.spectators.is_empty()
    }

    /// Queues `frames` for all `except` those who are about to be sent their own. Those catch up
    /// first, so that their pushes stay in order.
    pub fn queue<'a>(&mut self, frames: Vec<Frame>, except: impl Iterator<Item = &'a Client>) {
        for client in except {
            if let Some(spectator) = self.spectators.get_mut(&client.id()) {
                self.backlog.catch_up(spectator);
                spectator.next_frame += frames.len();
            }
        }
        if !frames.is_empty() {
            self.backlog.frames.extend(frames);
            self.next_batch_at = Some(Instant::now());
        }
    }

    /// When `send_batch` should be called, if anything is unsent.
    pub fn next_batch_at(&self) -> Option<Instant> {
        self.next_batch_at
    }

    /// Sends the next batch, if it is time.
    pub fn send_batch(&mut self) {
        if self.next_batch_at.is_none_or(|at| at > Instant::now()) {
            return;
        }
        let batch = SMALLEST_BATCH.max(self.spectators.len().div_ceil(MOST_BATCHES));
        let from = self.last_sent.map_or(Bound::Unbounded, Bound::Excluded);
        let mut rest = self.spectators.range_mut((from, Bound::Unbounded));
        for (id, spectator) in rest.by_ref().take(batch) {
            self.backlog.catch_up(spectator);
            self.last_sent = Some(*id);
        }
        if rest.next().is_none() {
            self.end_round();
        }
        let is_behind = !self.backlog.frames.is_empty();
        self.next_batch_at = is_behind.then(|| Instant::now() + TIME_BETWEEN_BATCHES);
    }

    fn end_round(&mut self) {
        let positions = self.spectators.values().map(|each| each.next_frame);
        let needed_from = positions.min().unwrap_or(self.backlog.end());
        let backlog = &mut self.backlog;
        backlog.frames.drain(..needed_from - backlog.start);
        backlog.start = needed_from;
        self.last_sent = None;
    }
}

/// What is queued is still sent when the table leaves memory.
impl Drop for Spectators {
    fn drop(&mut self) {
        for spectator in self.spectators.values_mut() {
            self.backlog.catch_up(spectator);
        }
    }
}
