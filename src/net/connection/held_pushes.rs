//! The pushes that can wait while a client is behind, so that they give way to its games.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::protocol::{Frame, TableId};

/// Past this the oldest lines are left out.
const MOST_CHAT_BYTES: usize = 128 * 1024;

#[derive(Default)]
pub struct HeldPushes {
    /// The newest `table` push of each table.
    tables: VecDeque<(TableId, Frame)>,
    chat: VecDeque<(TableId, Frame)>,
    chat_bytes: usize,
    lobby: Option<Frame>,
}

#[derive(Deserialize)]
struct Header<'a> {
    r#type: &'a str,
    table: Option<TableId>,
}

impl HeldPushes {
    /// Returns false for a push that cannot wait. Send the `table` pushes before that one.
    pub fn hold(&mut self, frame: &Frame) -> bool {
        if frame.label().is_some() {
            return false;
        }
        let json = frame.json();
        let Ok(Header { r#type, table }) = serde_json::from_slice(&json) else {
            return false;
        };
        match (r#type, table) {
            ("lobby", _) => self.lobby = Some(frame.clone()),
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
    pub fn next(&mut self, is_at: impl Fn(TableId) -> bool) -> Option<Frame> {
        self.next_table()
            .or_else(|| {
                let mut lines = std::iter::from_fn(|| self.next_chat());
                lines.find_map(|(table, frame)| is_at(table).then_some(frame))
            })
            .or_else(|| self.lobby.take())
    }

    pub fn forget_lobby(&mut self) {
        self.lobby = None;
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
