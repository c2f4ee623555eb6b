//! The dialect for people at a terminal, as `docs/telnet.md` describes it.
//!
//! `command` reads a line, `obey` turns it into requests, and `replies` and `pushes` put what
//! comes back into words. A terminal shows one table at a time.

mod board;
mod catan;
mod chat;
mod command;
mod form;
#[cfg(feature = "unstable-internals")]
pub mod fuzzing;
mod lists;
mod obey;
mod pushes;
mod replies;
mod room;
mod screen;
mod site;
mod wording;

use std::collections::VecDeque;
use std::time::Instant;

use chat::Ears;
use replies::Purpose;
use room::Room;
use screen::Screen;
use site::Site;

use super::{Dialect, Out};
use crate::config::Config;
use crate::games::GameId;
use crate::protocol::{Failure, Frame, PlayerId, Reply, Request, TableId, TableInfo, Token};

const ASK_NAME: &str = "What is your name? (To come back, type `resume` and your token.)";

pub fn greet(out: &mut Out) {
    out.say("Welcome to Parlor, where you can play Catan and Santorini.");
    out.say(ASK_NAME);
}

/// Answers a browser, which has come to the wrong port.
pub fn redirect_browser(config: &Config, out: &mut Out) {
    let site = Site::new(config);
    out.send("HTTP/1.1 400 Bad Request");
    out.send("Content-Type: text/plain; charset=utf-8");
    out.send("Connection: close");
    out.send("");
    out.say(format!(
        "This port is for bots and for: {}",
        site.telnet_command()
    ));
    out.say("Parlor's web page and its WebSocket (/ws) are at:");
    out.link(&site.url);
    out.close();
}

/// Who won at a table that is over, and how.
pub fn result_in_words(table: &TableInfo) -> String {
    let words = table
        .result
        .map(|result| wording::outcome(&wording::names(table), result));
    words.unwrap_or_default()
}

pub fn new(config: &Config) -> Box<dyn Dialect> {
    Box::new(Telnet {
        site: Site::new(config),
        me: None,
        room: None,
        kept: Vec::new(),
        queue: None,
        awaited: VecDeque::new(),
        listed: Vec::new(),
        next_page: None,
        ears: Ears::default(),
        color: false,
        alarm: None,
    })
}

struct Telnet {
    site: Site,
    me: Option<Identity>,
    room: Option<Room>,
    /// Running games that the person went away from without giving them up.
    kept: Vec<TableId>,
    queue: Option<Queue>,
    /// Why each unanswered request was made, the oldest first.
    awaited: VecDeque<Purpose>,
    /// The tables of the last list, in the order of their numbers.
    listed: Vec<TableId>,
    next_page: Option<Request>,
    ears: Ears,
    color: bool,
    /// When to offer bots to one in a queue, or to warn one whose time is running out.
    alarm: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Identity {
    player: PlayerId,
    token: Token,
}

/// The quick match that is being waited for.
#[derive(Clone, Copy)]
struct Queue {
    game: GameId,
    seats: Option<usize>,
}

impl Telnet {
    fn ask(&mut self, request: Request, purpose: Purpose, out: &mut Out) {
        self.awaited.push_back(purpose);
        out.request(request);
    }

    fn show_token(&self, out: &mut Out) {
        if let Some(Identity { token, .. }) = self.me {
            out.say(format!(
                "To come back as the same player, type: resume {token}"
            ));
        }
    }
}

impl Dialect for Telnet {
    fn on_message(&mut self, message: &[u8], out: &mut Out) {
        let line = command::tidy(message);
        let command = match self.me {
            Some(_) => command::parse(&line),
            None => command::parse_introduction(&line),
        };
        if let Err(advice) = command.and_then(|command| self.obey(command, out)) {
            out.say(wording::sentence(&advice));
        }
        if self.me.is_none() && self.awaited.is_empty() && !out.closing {
            out.say(ASK_NAME);
        }
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        out.say(wording::failure(&failure));
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        if let Some(purpose) = self.awaited.pop_front() {
            self.take_reply(purpose, reply, out);
        }
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        if let Err(error) = self.take_push(frame, out) {
            log::error!("a push could not be put into words: {:?}", error.classify());
        }
    }

    fn on_timer(&mut self, out: &mut Out) {
        if self
            .alarm
            .take_if(|alarm| *alarm <= Instant::now())
            .is_some()
        {
            self.remind(out);
        }
    }
}
