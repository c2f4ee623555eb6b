//! Parses typed bytes and prints the errors, without a server, for the fuzz target.

use super::command::{self, Command, TableCommand};
use super::games::Games;
use super::screen::Screen;
use super::settings::NewTable;
use super::{input, names};
use crate::games::Registry;
use crate::games::text::sentence;
use crate::net::dialects::{Framing, Out};
use crate::net::transport::{Inbound, Lines};
use crate::protocol::Name;

/// Reads `bytes` as a connection does, and returns what would be shown. `try_move` is given each line
/// that may be a move, and returns its errors.
pub fn output_for(
    bytes: &[u8],
    games: &Registry,
    try_move: impl Fn(&str) -> Vec<String>,
) -> String {
    let games = Games::new(games);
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
        let line = input::clean_line(&typed);
        for command in [
            command::parse_name(&line, &games),
            command::parse_join_code(&line, &games),
            command::parse(&line, &games),
        ] {
            match command {
                Ok(Command::Move(words)) => {
                    try_move(&words).iter().for_each(|error| out.say(error))
                }
                Ok(Command::Name(text)) => {
                    out.quote("[chat] ", &text);
                    if let Ok(name) = Name::new(&text) {
                        out.say(sentence(&names::display(&name)));
                    }
                }
                Ok(Command::AtTable(TableCommand::Set(text))) => {
                    let errors = games
                        .iter()
                        .filter_map(|game| NewTable::parse_for(game, &text).err());
                    errors.for_each(|error| out.say(sentence(&error)));
                }
                Ok(_) => {}
                Err(error) => out.say(sentence(&error)),
            }
        }
    }
    String::from_utf8(out.unsent.to_vec()).expect("the screen is written in UTF-8")
}
