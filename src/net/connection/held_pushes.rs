//! The pushes that can wait while a client is behind, so that they give way to its games.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::protocol::{Frame, TableId, TournamentId};

/// Past this the oldest lines are left out.
const MOST_CHAT_BYTES: usize = 128 * 1024;
/// A list fills a slow link for seconds, and a move waits behind it. So a client that has fallen a
/// whole list behind gets the next few this far apart.
const TIME_BETWEEN_LISTS: Duration = Duration::from_secs(10);
const LISTS_SPACED_OUT: u8 = 6;

#[derive(Default)]
pub struct HeldPushes {
    /// The newest `table` push of each table.
    tables: VecDeque<(TableId, Frame)>,
    chat: VecDeque<(TableId, Frame)>,
    chat_bytes: usize,
    /// The newest of each tournament.
    standings: Vec<(TournamentId, Frame)>,
    lobby: Option<Frame>,
    next_list_at: Option<Instant>,
    lists_to_space_out: u8,
}

#[derive(Deserialize)]
struct Header<'a> {
    r#type: &'a str,
    table: Option<TableId>,
    tournament: Option<TournamentId>,
}

impl HeldPushes {
    /// Returns false for a push that cannot wait. Send the `table` pushes before that one.
    pub fn hold(&mut self, frame: &Frame) -> bool {
        if frame.label().is_some() {
            return false;
        }
        let json = frame.json();
        let Ok(Header {
            r#type,
            table,
            tournament,
        }) = serde_json::from_slice(&json)
        else {
            return false;
        };
        match (r#type, table) {
            ("lobby", _) => {
                if self.lobby.replace(frame.clone()).is_some() && self.next_list_at.is_none() {
                    self.lists_to_space_out = LISTS_SPACED_OUT;
                }
            }
            ("standings_update", _) => {
                (self.standings).retain(|(other, _)| Some(*other) != tournament);
                (self.standings).extend(tournament.map(|id| (id, frame.clone())));
            }
            ("table", Some(table)) => {
                self.tables.retain(|(other, _)| *other != table);
                self.tables.push_back((table, frame.clone()));
            }
            ("chat", Some(table)) => {
                self.chat.push_back((table, frame.clone()));
                self.chat_bytes += json.len();
                while self.chat_bytes > MOST_CHAT_BYTES {
                    self.next_chat();
                }
            }
            _ => return false,
        }
        true
    }

    pub fn next_table(&mut self) -> Option<Frame> {
        self.tables.pop_front().map(|(_, frame)| frame)
    }

    /// The most urgent. Chat is dropped unless the client `is_at` its table still.
    pub fn next(&mut self, now: Instant, is_at: impl Fn(TableId) -> bool) -> Option<Frame> {
        self.next_table()
            .or_else(|| {
                let mut lines = std::iter::from_fn(|| self.next_chat());
                lines.find_map(|(table, frame)| is_at(table).then_some(frame))
            })
            .or_else(|| self.standings.pop().map(|(_, frame)| frame))
            .or_else(|| self.next_list(now))
    }

    /// Once `next` has given nothing: until when lists are still held.
    pub fn next_list_at(&self) -> Option<Instant> {
        self.next_list_at
    }

    fn next_list(&mut self, now: Instant) -> Option<Frame> {
        self.next_list_at.take_if(|at| *at <= now);
        let list = self.lobby.take_if(|_| self.next_list_at.is_none())?;
        if self.lists_to_space_out > 0 {
            self.lists_to_space_out -= 1;
            self.next_list_at = Some(now + TIME_BETWEEN_LISTS);
        }
        Some(list)
    }

    pub fn forget_lobby(&mut self) {
        (self.lobby, self.next_list_at, self.lists_to_space_out) = (None, None, 0);
    }

    pub fn bytes(&self) -> usize {
        let tables = self.tables.iter().map(|(_, frame)| frame);
        let sizes = tables.chain(&self.lobby).map(Frame::encoded_bytes);
        self.chat_bytes + sizes.sum::<usize>()
    }

    fn next_chat(&mut self) -> Option<(TableId, Frame)> {
        let (table, frame) = self.chat.pop_front()?;
        self.chat_bytes -= frame.encoded_bytes();
        Some((table, frame))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_fell_a_whole_list_behind_gets_few_lists_for_a_minute() {
        let (mut held, began) = (HeldPushes::default(), Instant::now());
        let list = Frame::labelled(br#"{"type":"lobby"}"#.to_vec(), None);
        held.hold(&list);
        let seconds_with_a_list = (0..63).filter(|second| {
            held.hold(&list);
            (held.next(began + Duration::from_secs(*second), |_| true)).is_some()
        });
        assert!(seconds_with_a_list.eq([0, 10, 20, 30, 40, 50, 60, 61, 62]));
    }
}
