//! The clients that were matched a moment ago, so that a cancel that came too late is refused.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::client::{Client, ClientId};
use crate::protocol::TableId;

/// By then a client has heard of its match, even if the table had to move to another node.
const REMEMBERED_FOR: Duration = Duration::from_secs(10);

/// Oldest first.
#[derive(Default)]
pub struct RecentMatches(VecDeque<(Instant, ClientId, TableId)>);

impl RecentMatches {
    pub fn record(&mut self, client: &Client, table: TableId, now: Instant) {
        let is_old = |(at, ..): &(Instant, _, _)| now - *at >= REMEMBERED_FOR;
        self.0.drain(..self.0.partition_point(is_old));
        self.0.push_back((now, client.id(), table));
    }

    /// For a client that has begun another search, which is then what a cancel means.
    pub fn forget(&mut self, client: &Client) {
        self.0.retain(|(_, id, _)| *id != client.id());
    }

    /// Whether the client was matched a moment ago, and is still in that game.
    pub fn includes(&self, client: &Client, now: Instant) -> bool {
        self.0.iter().any(|(at, id, table)| {
            *id == client.id()
                && now - *at < REMEMBERED_FOR
                && client.membership(*table).is_some_and(|at| !at.finished)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{Name, PlayerId};

    #[test]
    fn a_match_is_recent_until_time_passes_or_its_game_ends() {
        let client = Client::with_sender(PlayerId::random(), Name::trusted("Ada"), None, |_, _| ());
        let (mut recent, table, now) =
            (RecentMatches::default(), TableId::random(), Instant::now());
        client.follow(table).unwrap();
        recent.record(&client, table, now);
        assert!(recent.includes(&client, now));
        assert!(!recent.includes(&client, now + REMEMBERED_FOR));
        client.record_finished(table);
        assert!(!recent.includes(&client, now));
    }
}
