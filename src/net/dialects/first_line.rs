//! Picks the dialect of a TCP connection from its first line.

use std::mem::take;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::json::JsonDialect;
use super::telnet::{Keyboard, Negotiation};
use super::{ClassicTables, Dialect, Framing, Out, classic, telnet};
use crate::net::Services;
use crate::net::transport::TerminalStatus;
use crate::protocol::{ErrorReason, Failure, Frame, Reply};

/// A program speaks at once, so a client that is silent for this long is greeted.
const GREET_AFTER: Duration = Duration::from_millis(300);
/// A person needs at least this long to answer the greeting.
const MIN_TYPING_TIME: Duration = Duration::from_millis(300);

pub struct ByFirstLine {
    services: Arc<Services>,
    classic_tables: Arc<ClassicTables>,
    address: IpAddr,
    /// JSON until the choice is made, so that a bad first line gets a JSON error.
    dialect: Box<dyn Dialect>,
    chosen: bool,
    greeting_is_due: bool,
    greeted_at: Option<Instant>,
    terminal: TerminalStatus,
    /// Its answers wait for the greeting or for telnet, so that no program gets them.
    negotiation: Negotiation,
}

#[derive(Default, Deserialize)]
struct Keys {
    #[serde(rename = "type")]
    kind: Option<IgnoredAny>,
    model: Option<IgnoredAny>,
}

impl ByFirstLine {
    pub fn new(
        services: Arc<Services>,
        classic_tables: Arc<ClassicTables>,
        address: IpAddr,
    ) -> Self {
        Self {
            services,
            classic_tables,
            address,
            dialect: Box::new(JsonDialect::default()),
            chosen: false,
            greeting_is_due: true,
            greeted_at: None,
            terminal: TerminalStatus::default(),
            negotiation: Negotiation::default(),
        }
    }

    /// Telnet does not announce itself. Its commands are not UTF-8, so netcat would show them as
    /// garbage and a script might fail on them.
    fn seems_a_person_in_telnet(&self) -> bool {
        let took_time = |greeted_at: Instant| greeted_at.elapsed() >= MIN_TYPING_TIME;
        self.terminal.ends_lines_with_cr && self.greeted_at.is_some_and(took_time)
    }

    /// Makes no choice on a line that only looks like JSON.
    fn choose(&mut self, line: &[u8], out: &mut Out) -> Result<(), Failure> {
        if !line.starts_with(b"{") {
            let may_ask = self.seems_a_person_in_telnet();
            let (status, negotiation) = (take(&mut self.terminal), take(&mut self.negotiation));
            let keyboard = Keyboard::new(status, negotiation, may_ask);
            self.dialect = telnet::new(&self.services.config, &self.services.games, keyboard);
        } else {
            self.greeting_is_due = false;
            match serde_json::from_slice(line).unwrap_or_default() {
                Keys { kind: Some(_), .. } => out.framing = Framing::Lines,
                Keys { model: Some(_), .. } if self.services.config.no_classic => {
                    return Err(ErrorReason::ClassicOff.into());
                }
                Keys { model: Some(_), .. } => {
                    self.dialect = classic::on_tcp(&self.classic_tables, self.address)
                }
                Keys { .. } => return Ok(()),
            }
        }
        self.chosen = true;
        self.dialect.on_open(out);
        Ok(())
    }
}

/// Such as `GET / HTTP/1.1`.
fn is_http_request(line: &[u8]) -> bool {
    let mut words = line.split(|byte| *byte == b' ');
    let is_method = |word: &[u8]| word.iter().all(u8::is_ascii_uppercase);
    words.next().is_some_and(is_method)
        && words.nth(1).is_some_and(|word| word.starts_with(b"HTTP/"))
}

impl Dialect for ByFirstLine {
    fn on_open(&mut self, out: &mut Out) {
        out.set_timer(GREET_AFTER);
    }

    fn on_message(&mut self, line: &[u8], out: &mut Out) {
        if self.chosen {
            return self.dialect.on_message(line, out);
        }
        if is_http_request(line) {
            self.greeting_is_due = false;
            return telnet::redirect_browser(&self.services.config, out);
        }
        match self.choose(line, out) {
            Ok(()) => self.dialect.on_message(line, out),
            Err(failure) => self.dialect.on_error(failure, out),
        }
    }

    fn on_error(&mut self, failure: Failure, out: &mut Out) {
        self.dialect.on_error(failure, out);
    }

    fn on_reply(&mut self, reply: Reply, out: &mut Out) {
        self.dialect.on_reply(reply, out);
    }

    fn on_push(&mut self, frame: &Frame, out: &mut Out) {
        self.dialect.on_push(frame, out);
    }

    /// A dialect that was chosen before the greeting still gets the greeting's timer.
    fn on_timer(&mut self, out: &mut Out) {
        if self.chosen {
            self.dialect.on_timer(out);
        } else if take(&mut self.greeting_is_due) {
            telnet::greet(&self.services.games, out);
            self.negotiation.send(out);
            self.greeted_at = Some(Instant::now());
        }
    }

    fn on_terminal(&mut self, status: TerminalStatus, out: &mut Out) {
        if self.chosen {
            return self.dialect.on_terminal(status, out);
        }
        self.negotiation.read(&status.signals);
        if self.greeted_at.is_some() {
            self.negotiation.send(out);
        }
        self.terminal = status;
    }
}
