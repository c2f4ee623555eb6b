//! A table's spectators. Each gets every push in order, but a crowd is served a slice at a time,
//! so that a player's next move never queues behind thousands of writes.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Bound;
use std::time::{Duration, Instant};

use crate::client::{Client, ClientId, Delivery};
use crate::protocol::Frame;

/// So many spectators are served as promptly as the players.
const SMALLEST_SLICE: usize = 32;
/// Each post serves a slice, so no spectator is more than this many posts behind.
const MOST_SLICES: usize = 32;
const TIME_BETWEEN_SLICES: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Gallery {
    /// Oldest connection first.
    spectators: BTreeMap<ClientId, Spectator>,
    backlog: Backlog,
    /// Where the round that is under way goes on.
    last_served: Option<ClientId>,
    next_serving: Option<Instant>,
}

struct Spectator {
    client: Client,
    /// The number of the first frame that the spectator has not been sent.
    next_frame: usize,
}

/// The frames that some spectator may still be owed.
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
        let owed = self.frames.range(spectator.next_frame - self.start..);
        if owed.len() > 0 {
            spectator.client.deliver(Delivery {
                reply: None,
                frames: owed.cloned().collect(),
            });
            spectator.next_frame = self.end();
        }
    }
}

impl Gallery {
    pub fn clients(&self) -> impl ExactSizeIterator<Item = &Client> {
        self.spectators.values().map(|spectator| &spectator.client)
    }

    pub fn includes(&self, client: &Client) -> bool {
        self.spectators.contains_key(&client.id())
    }

    pub fn admit(&mut self, client: Client) {
        let next_frame = self.backlog.end();
        let place = self.spectators.entry(client.id());
        place.or_insert(Spectator { client, next_frame });
    }

    pub fn dismiss(&mut self, client: &Client) {
        if let Some(mut spectator) = self.spectators.remove(&client.id()) {
            self.backlog.catch_up(&mut spectator);
        }
    }

    /// Queues `frames` for all but those who are about to get a letter of their own, which must
    /// not overtake what they are owed.
    pub fn post<'a>(&mut self, frames: Vec<Frame>, but: impl Iterator<Item = &'a Client>) {
        for client in but {
            if let Some(spectator) = self.spectators.get_mut(&client.id()) {
                self.backlog.catch_up(spectator);
                spectator.next_frame += frames.len();
            }
        }
        if !frames.is_empty() {
            self.backlog.frames.extend(frames);
            self.next_serving = Some(Instant::now());
        }
    }

    /// When `serve` should be called, if anybody is owed anything.
    pub fn next_serving(&self) -> Option<Instant> {
        self.next_serving
    }

    /// Serves the next slice, if it is time.
    pub fn serve(&mut self) {
        if self.next_serving.is_none_or(|at| at > Instant::now()) {
            return;
        }
        let slice = SMALLEST_SLICE.max(self.spectators.len().div_ceil(MOST_SLICES));
        let from = self.last_served.map_or(Bound::Unbounded, Bound::Excluded);
        let mut rest = self.spectators.range_mut((from, Bound::Unbounded));
        for (id, spectator) in rest.by_ref().take(slice) {
            self.backlog.catch_up(spectator);
            self.last_served = Some(*id);
        }
        if rest.next().is_none() {
            self.end_round();
        }
        let is_behind = !self.backlog.frames.is_empty();
        self.next_serving = is_behind.then(|| Instant::now() + TIME_BETWEEN_SLICES);
    }

    fn end_round(&mut self) {
        let positions = self.spectators.values().map(|each| each.next_frame);
        let needed_from = positions.min().unwrap_or(self.backlog.end());
        let backlog = &mut self.backlog;
        backlog.frames.drain(..needed_from - backlog.start);
        backlog.start = needed_from;
        self.last_served = None;
    }
}

/// A table that leaves memory still owes what it has posted.
impl Drop for Gallery {
    fn drop(&mut self) {
        for spectator in self.spectators.values_mut() {
            self.backlog.catch_up(spectator);
        }
    }
}
