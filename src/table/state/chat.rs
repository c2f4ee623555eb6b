//! The last lines of a table's chat, for those who come later.

use std::collections::VecDeque;

use crate::protocol::Chat;

const LINES_KEPT: usize = 20;

#[derive(Default)]
pub struct RecentChat(VecDeque<Chat>);

impl RecentChat {
    pub fn push(&mut self, line: &Chat) {
        if self.0.len() == LINES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Chat {
            earlier: true,
            ..line.clone()
        });
    }

    /// Oldest first.
    pub fn lines(&self) -> impl Iterator<Item = &Chat> {
        self.0.iter()
    }
}
