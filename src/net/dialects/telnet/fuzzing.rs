//! The way from typed bytes to the screen, without a server, for the fuzz target.

use super::command::{self, Command};
use super::screen::{COLUMNS, Screen};
use super::wording;
use crate::net::dialects::{Framing, Out};
use crate::net::transport::{Inbound, Lines};

/// Reads `bytes` as a connection does, and returns what would be shown. `play` is given each line
/// that may be a move, and returns its advice.
pub fn shown_for(bytes: &[u8], mut play: impl FnMut(&str) -> Option<String>) -> String {
    let (mut lines, mut out) = (Lines::default(), Out::new(Framing::TerminalLines));
    let mut negotiation = bytes::BytesMut::new();
    lines.feed(bytes);
    while let Some(inbound) = lines
        .next(out.framing, &mut negotiation)
        .or_else(|| lines.end_line())
    {
        let Inbound::Message(typed) = inbound else {
            continue;
        };
        let line = command::tidy(&typed);
        for command in [command::parse_introduction(&line), command::parse(&line)] {
            let advice = match command {
                Ok(Command::Move(words)) => play(&words),
                Ok(Command::Name(text)) => {
                    out.quote("[chat] ", &text);
                    crate::protocol::Name::new(&text)
                        .ok()
                        .map(|name| wording::name(&name))
                }
                Ok(_) => None,
                Err(advice) => Some(advice),
            };
            advice.inspect(|advice| out.say(wording::sentence(advice)));
        }
    }
    String::from_utf8(out.unsent.to_vec()).expect("the screen is written in UTF-8")
}

pub fn fits(line: &str) -> bool {
    textwrap::core::display_width(line) <= COLUMNS
}
