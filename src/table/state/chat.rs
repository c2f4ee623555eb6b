//! The last lines of a table's chat, for those who come later.

use std::collections::VecDeque;

use crate::lazy_box::shared_default;
use crate::protocol::{Chat, PlayerId};
use crate::store::{CHAT_LINES_KEPT, ChatLine};

#[derive(Default)]
pub struct RecentChat {
    /// Oldest first.
    lines: VecDeque<ChatLine>,
    last_number: i64,
    /// The number of the last line that was handed to the store.
    saved_through: i64,
}

shared_default!(RecentChat);

impl RecentChat {
    pub fn new(stored: Vec<ChatLine>) -> Self {
        let last_number = stored.last().map_or(0, |line| line.number);
        Self {
            lines: stored.into(),
            last_number,
            saved_through: last_number,
        }
    }

    pub fn push(&mut self, chat: &Chat) {
        if self.lines.len() >= CHAT_LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(self.next_line(chat));
        self.last_number += 1;
    }

    /// The lines that the store lacks, and then `next`, which is about to be pushed.
    pub fn take_unsaved(&mut self, next: Option<&Chat>) -> Vec<ChatLine> {
        if self.saved_through >= self.last_number && next.is_none() {
            return Vec::new();
        }
        let unsaved = (self.lines.iter()).filter(|line| line.number > self.saved_through);
        let next = next.map(|chat| self.next_line(chat));
        let lines = unsaved.cloned().chain(next.clone()).collect();
        self.saved_through = next.map_or(self.last_number, |line| line.number);
        lines
    }

    pub fn drop_lines_of(&mut self, players: &[PlayerId]) {
        self.lines
            .retain(|line| !players.contains(&line.chat.player));
    }

    /// Oldest first.
    pub fn lines(&self) -> impl Iterator<Item = &Chat> {
        self.lines.iter().map(|line| &line.chat)
    }

    fn next_line(&self, chat: &Chat) -> ChatLine {
        ChatLine {
            number: self.last_number + 1,
            chat: Chat {
                earlier: true,
                ..chat.clone()
            },
        }
    }
}
