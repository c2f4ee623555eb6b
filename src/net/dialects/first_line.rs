//! Picks the dialect of a TCP connection from its first line.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::json::JsonDialect;
use super::{Dialect, Framing, Out, classic, telnet};
use crate::hub::Hub;
use crate::protocol::{Failure, Frame, Reply};

/// A program speaks at once, so a client that is silent for this long is taken for a person.
const GREET_AFTER: Duration = Duration::from_millis(300);

pub struct ByFirstLine {
    hub: Arc<Hub>,
    address: IpAddr,
    /// Until the choice is made it is JSON, which has the words for a first line's faults.
    dialect: Box<dyn Dialect>,
    chosen: bool,
    greeting: Greeting,
}

#[derive(PartialEq, Eq)]
enum Greeting {
    Due,
    Sent,
    Unwanted,
}

#[derive(Default, Deserialize)]
struct Keys {
    #[serde(rename = "type")]
    kind: Option<IgnoredAny>,
    model: Option<IgnoredAny>,
}

impl ByFirstLine {
    pub fn new(hub: Arc<Hub>, address: IpAddr) -> Self {
        Self {
            hub,
            address,
            dialect: Box::new(JsonDialect::default()),
            chosen: false,
            greeting: Greeting::Due,
        }
    }

    /// Makes no choice on a line that only looks like JSON.
    fn choose(&mut self, line: &[u8], out: &mut Out) -> Result<(), Failure> {
        if !line.starts_with(b"{") {
            self.dialect = telnet::new(&self.hub.config, self.greeting == Greeting::Sent);
        } else {
            self.greeting = Greeting::Unwanted;
            match serde_json::from_slice(line).unwrap_or_default() {
                Keys { kind: Some(_), .. } => out.framing = Framing::Lines,
                Keys { model: Some(_), .. } if self.hub.config.no_classic => {
                    return Err(Failure::bad_request(
                        "the classic protocol is turned off on this server",
                    ));
                }
                Keys { model: Some(_), .. } => {
                    self.dialect = classic::on_tcp(&self.hub, self.address)
                }
                Keys { .. } => return Ok(()),
            }
        }
        self.chosen = true;
        self.dialect.opened(out);
        Ok(())
    }
}

impl Dialect for ByFirstLine {
    fn opened(&mut self, out: &mut Out) {
        out.wake_after(GREET_AFTER);
    }

    fn heard(&mut self, line: &[u8], out: &mut Out) {
        match if self.chosen {
            Ok(())
        } else {
            self.choose(line, out)
        } {
            Ok(()) => self.dialect.heard(line, out),
            Err(failure) => self.dialect.failed(failure, out),
        }
    }

    fn failed(&mut self, failure: Failure, out: &mut Out) {
        self.dialect.failed(failure, out);
    }

    fn replied(&mut self, reply: Reply, out: &mut Out) {
        self.dialect.replied(reply, out);
    }

    fn pushed(&mut self, frame: &Frame, out: &mut Out) {
        self.dialect.pushed(frame, out);
    }

    /// The alarm for the greeting may still ring for a dialect that was chosen before it.
    fn woke(&mut self, out: &mut Out) {
        if self.chosen {
            self.dialect.woke(out);
        } else if self.greeting == Greeting::Due {
            self.greeting = Greeting::Sent;
            telnet::greet(out);
        }
    }
}
