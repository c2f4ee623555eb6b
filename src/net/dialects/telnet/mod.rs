//! The dialect for people at a terminal, as `docs/telnet.md` describes it.
//!
//! `command` parses a line, `execute` turns it into requests, and `replies` and `pushes` put what
//! comes back into words. A terminal shows one table at a time. The words for a game's board,
//! moves, options and endings come from its `Text`.

mod analysis;
mod board;
mod chat;
mod command;
mod ending;
mod errors;
mod execute;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod fuzzing;
mod games;
mod help;
mod identity;
mod input;
mod keyboard;
mod language;
mod links;
mod lists;
mod mine;
mod names;
mod negotiation;
mod programs;
mod pushes;
mod question;
mod reminders;
mod replies;
mod screen;
mod settings;
mod shared_line;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod wording;

use std::collections::VecDeque;
use std::time::Instant;

use chat::ChatLog;
use ending::Ending;
use games::Games;
use identity::{Identity, Newcomer};
pub use keyboard::Keyboard;
use links::Links;
use lists::NumberedList;
pub use negotiation::Negotiation;
use question::Question;
use replies::Purpose;
use screen::Screen;
use table::CurrentTable;

use super::{Dialect, Out};
use crate::config::Config;
use crate::games::text::{Language, message, sentence};
use crate::games::{GameId, Registry};
use crate::net::transport::TerminalStatus;
use crate::protocol::tournament::Standings;
use crate::protocol::{
    Failure, Frame, MyTable, PlayerId, Reply, Request, TableId, TableInfo, TournamentId,
};

pub fn greet(games: &Registry, out: &mut Out) {
    out.say(help::greeting(&Games::new(games), out.language()));
    let others = language::others(out.language());
    out.say(message!(out, "other-languages", others));
    out.say(message!(out, "ask-name"));
}

/// Answers a browser, which has come to the wrong port.
pub fn redirect_browser(config: &Config, out: &mut Out) {
    let links = Links::new(config);
    out.send("HTTP/1.1 400 Bad Request");
    out.send("Content-Type: text/plain; charset=utf-8");
    out.send("Connection: close");
    out.send("");
    let telnet = links.telnet_command();
    out.say(format!("This port is for bots and for: {telnet}"));
    out.say("Parlor's web page and its WebSocket (/ws) are at:");
    out.link(&links.url);
    out.close();
}

/// Who won at a table that is over, and how.
pub fn result_in_words(games: &Registry, table: &TableInfo) -> String {
    let text = Games::new(games).text(table.settings.game);
    let summary = |result| Ending::new(text, table, result, Language::ENGLISH).summary();
    table.result.as_ref().map(summary).unwrap_or_default()
}

pub fn new(config: &Config, games: &Registry, keyboard: Keyboard) -> Box<dyn Dialect> {
    Box::new(Telnet {
        keyboard,
        games: Games::new(games),
        links: Links::new(config),
        me: None,
        newcomer: Newcomer::default(),
        mine: Vec::new(),
        question: None,
        table: None,
        other_tables: Vec::new(),
        quick_match: None,
        pending: VecDeque::new(),
        list: NumberedList::default(),
        listed_programs: Vec::new(),
        listed_tournaments: Vec::new(),
        tournament: None,
        chat: ChatLog::default(),
        color: false,
        has_chosen_language: false,
        reminder_at: None,
        awaited_analysis: None,
    })
}

struct Telnet {
    keyboard: Keyboard,
    games: Games,
    links: Links,
    me: Option<Identity>,
    newcomer: Newcomer,
    /// The player's unfinished tables, which the server keeps up to date.
    mine: Vec<MyTable>,
    question: Option<Box<Question>>,
    table: Option<CurrentTable>,
    /// Running games that are not shown, in which the player still has a seat.
    other_tables: Vec<TableId>,
    quick_match: Option<QuickMatch>,
    /// Why each unanswered request was made, the oldest first.
    pending: VecDeque<Purpose>,
    list: NumberedList,
    listed_programs: Vec<PlayerId>,
    listed_tournaments: Vec<TournamentId>,
    /// The one that was last shown, which the server keeps up to date.
    tournament: Option<Box<Standings>>,
    chat: ChatLog,
    color: bool,
    has_chosen_language: bool,
    reminder_at: Option<Instant>,
    awaited_analysis: Option<TableId>,
}

/// A quick match that the player waits for.
#[derive(Clone, Copy)]
struct QuickMatch {
    game: GameId,
    seats: Option<usize>,
}

impl Telnet {
    /// Makes a request whose reply is only shown.
    fn request(&mut self, request: Request, out: &mut Out) {
        self.request_for(Purpose::Other, request, out);
    }

    fn request_for(&mut self, purpose: Purpose, request: Request, out: &mut Out) {
        self.pending.push_back(purpose);
        out.request(request);
    }

    fn is_playing(&self) -> bool {
        self.table.as_ref().is_some_and(CurrentTable::is_playing)
    }

    fn is_at(&self, id: TableId) -> bool {
        self.table.as_ref().is_some_and(|table| table.id == id)
    }

    /// Asks again whoever is no player yet.
    fn prompt_newcomer(&self, out: &mut Out) {
        if self.me.is_none() && self.pending.is_empty() && !out.closing {
            out.say(self.newcomer.prompt(out.language()));
        }
    }

    /// A table's earlier chat has no marked end, so this comes before whatever is shown next.
    fn show_earlier_chat(&mut self, out: &mut Out) {
        if let Some(table) = &self.table {
            let room = table.board.as_ref().map(|board| board.free_rows(out));
            self.chat
                .show_collected(table.id, room.unwrap_or(usize::MAX), out);
        }
    }

    fn show_error(&self, failure: &Failure, out: &mut Out) {
        let board = self.table.as_ref().and_then(|table| table.board.as_ref());
        out.say(errors::describe(
            failure,
            board.map(|board| board.text()),
            out.language(),
        ));
    }
}

impl Dialect for Telnet {
    fn on_open(&mut self, out: &mut Out) {
        self.keyboard.open(out);
    }

    fn on_message(&mut self, message: &[u8], out: &mut Out) {
        self.show_earlier_chat(out);
        let line = input::clean_line(message);
        self.keyboard.on_line(&line, out);
        self.choose_implied_language(&line, out);
        let (language, is_move) = (out.language(), self.is_untranslated_move(&line, out));
        let command = match self.me {
            Some(_) if is_move => Ok(command::Command::Move(line.to_lowercase())),
            Some(_) => command::parse(&line, &self.games, language),
            None if self.newcomer.is_asked_for_join_code() => {
                command::parse_join_code(&line, &self.games, language)
            }
            None => command::parse_name(&line, &self.games, language),
        };
        if let Err(error) = command.and_then(|command| self.execute(command, out)) {
            out.say(sentence(&error));
        }
        self.prompt_newcomer(out);
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        self.show_error(&failure, out);
        self.keyboard.show_unfinished_line(out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        self.show_earlier_chat(out);
        if let Some(purpose) = self.pending.pop_front() {
            self.handle_reply(purpose, reply, out);
            self.prompt_newcomer(out);
        }
        self.keyboard.show_unfinished_line(out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        if let Err(error) = self.handle_push(frame, out) {
            log::error!("a push could not be shown in telnet: {error}");
        }
        self.keyboard.show_unfinished_line(out);
    }

    fn on_timer(&mut self, out: &mut Out) {
        self.show_earlier_chat(out);
        if let Ok((board, context)) = self.board(out) {
            board.catch_up(&context, out);
        }
        out.window.needs_line_break = !out.window.echoes;
        self.remind_if_due(out);
        self.ask_again_for_analysis(out);
        self.keyboard.show_unfinished_line(out);
    }

    fn on_terminal(&mut self, status: TerminalStatus, out: &mut Out) {
        if self.keyboard.update(status, out) {
            self.redraw(out);
        }
        self.keyboard.show_unfinished_line(out);
    }
}
