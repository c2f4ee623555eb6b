//! Shows chat, and keeps the current table's last lines for `chatlog`.

mod mute;

use std::collections::VecDeque;

pub use mute::MuteList;

use super::screen::{Screen, wrapped};
use super::shared_line::SharedLine;
use super::{language, names, wording};
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::protocol::{Chat, Frame, PlayerId, TableId};

/// As many as a table stores.
const MAX_LINES: usize = 50;
/// The most rows of earlier chat that are shown on coming to a table.
const ROWS_ON_ARRIVAL: usize = 5;

#[derive(Default)]
pub struct ChatLog {
    pub mute_list: MuteList,
    /// Of one table, the oldest first.
    lines: VecDeque<Chat>,
    /// Whether earlier lines are arriving, which are shown together after the last.
    is_collecting: bool,
}

impl ChatLog {
    /// `chat` came in `frame`.
    pub fn add(&mut self, chat: &Chat, frame: &Frame, out: &mut Out) {
        self.mute_list.add_speaker(chat);
        let starts_afresh = chat.earlier && !std::mem::replace(&mut self.is_collecting, true);
        self.lines
            .retain(|line| line.table == chat.table && !starts_afresh);
        if !chat.earlier && self.mute_list.is_heard(chat) {
            let language = out.language();
            let quote = || SharedLine::quoted("[chat] ", &in_words(chat, language));
            language::shared(frame, language, quote).show(out);
        }
        self.lines.push_back(chat.clone());
        self.lines
            .drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    /// The oldest first.
    pub fn lines_at(&self, table: TableId) -> impl DoubleEndedIterator<Item = &Chat> {
        self.lines.iter().filter(move |line| line.table == table)
    }

    pub fn drop_lines_of(&mut self, player: PlayerId) {
        self.lines.retain(|line| line.player != player);
    }

    /// Shows the last of the earlier lines that have arrived, in at most `room` rows, or in one.
    pub fn show_collected(&mut self, table: TableId, room: usize, out: &mut Out) {
        if !std::mem::take(&mut self.is_collecting) {
            return;
        }
        let (lines, room) = (
            self.heard_at(table, out.language()),
            room.min(ROWS_ON_ARRIVAL),
        );
        let mut shown = last_that_fit(&lines, room, out);
        if shown.len() < lines.len() {
            shown = last_that_fit(&lines, room.saturating_sub(1), out);
            out.say(message!(out, "chat-earlier-count", count = lines.len()));
        }
        shown.iter().for_each(|line| out.quote(&earlier(out), line));
    }

    /// A screenful, unless `count` says how many lines.
    pub fn show(&self, table: TableId, count: Option<usize>, out: &mut Out) {
        let lines = self.heard_at(table, out.language());
        let shown = match count {
            Some(count) => &lines[lines.len().saturating_sub(count)..],
            None => last_that_fit(&lines, out.window.output_rows() - 1, out),
        };
        shown.iter().for_each(|line| out.quote(&earlier(out), line));
        if lines.is_empty() {
            out.say(message!(out, "chat-empty"));
        } else if shown.len() < lines.len() {
            out.say(message!(out, "chat-all", count = lines.len()));
        }
    }

    fn heard_at(&self, table: TableId, language: Language) -> Vec<String> {
        let heard = self
            .lines_at(table)
            .filter(|line| self.mute_list.is_heard(line));
        heard.map(|chat| in_words(chat, language)).collect()
    }
}

fn earlier(out: &Out) -> String {
    format!("[{}] ", message!(out, "chat-earlier"))
}

fn in_words(chat: &Chat, language: Language) -> String {
    let age = names::remarks(
        chat.at
            .and_then(|at| wording::ago(at, language))
            .into_iter(),
    );
    format!(
        "{}{age}: {}",
        names::as_chosen(&chat.from, language),
        chat.text
    )
}

fn last_that_fit<'a>(lines: &'a [String], rows: usize, out: &Out) -> &'a [String] {
    let earlier = earlier(out);
    let rows_of = |line: &String| wrapped(line, out.window.columns, &earlier, &earlier).len();
    super::screen::last_that_fit(lines, rows, rows_of)
}
