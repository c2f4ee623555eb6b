//! Parses typed bytes and prints the errors, without a server, for the fuzz target.

use super::command::{self, Command, TableCommand};
use super::games::Games;
use super::negotiation::Negotiation;
use super::screen::Screen;
use super::settings::NewTable;
use super::{input, names};
use crate::games::Registry;
use crate::games::text::{Language, sentence};
use crate::net::dialects::{Framing, Out};
use crate::net::transport::telnet_codes::{DONT, IAC, WILL};
use crate::net::transport::{Inbound, Lines};
use crate::protocol::Name;

/// Reads `bytes` as a connection does, and returns what would be shown. `try_move` is given each line
/// that may be a move, and returns its errors.
pub fn output_for(
    bytes: &[u8],
    games: &Registry,
    language: Language,
    try_move: impl Fn(&str) -> Vec<String>,
) -> String {
    let games = Games::new(games);
    let (mut lines, mut out) = (Lines::default(), Out::new(Framing::TerminalLines));
    out.window.language = language;
    lines.feed(bytes);
    while let Some(inbound) = lines.next(out.framing).or_else(|| lines.end_line()) {
        let Inbound::Message(typed) = inbound else {
            continue;
        };
        let line = input::clean_line(&typed);
        for command in [
            command::parse_name(&line, &games, language),
            command::parse_join_code(&line, &games, language),
            command::parse(&line, &games, language),
        ] {
            match command {
                Ok(Command::Move(words)) => {
                    try_move(&words).iter().for_each(|error| out.say(error))
                }
                Ok(Command::Name(text)) => {
                    out.quote("[chat] ", &text);
                    if let Ok(name) = Name::new(&text) {
                        out.say(sentence(&names::display(&name, language)));
                    }
                }
                Ok(Command::AtTable(TableCommand::Set(text))) => {
                    let errors = games
                        .iter()
                        .filter_map(|game| NewTable::parse_for(game, &text, language).err());
                    errors.for_each(|error| out.say(sentence(&error)));
                }
                Ok(_) => {}
                Err(error) => out.say(sentence(&error)),
            }
        }
    }
    String::from_utf8(out.unsent.to_vec()).expect("the screen is written in UTF-8")
}

/// After any `bytes`, which arrive in pieces of `piece_size`, and a line ending, the next line is
/// read as it was typed. The answers to them are negotiation, and no longer than they are.
pub fn check_recovery(bytes: &[u8], piece_size: usize) {
    let (mut lines, mut out) = (Lines::default(), Out::new(Framing::TerminalLines));
    let (mut negotiation, mut last_line) = (Negotiation::default(), None);
    for piece in [bytes, b"\r\nhelp\r\n"].concat().chunks(piece_size) {
        lines.feed(piece);
        while let Some(inbound) = lines.next(out.framing) {
            match inbound {
                Inbound::Message(line) => last_line = Some(line),
                Inbound::Terminal(status) => negotiation.read(&status.signals),
                _ => {}
            }
        }
    }
    assert_eq!(last_line.as_deref(), Some(&b"help"[..]));
    negotiation.send(&mut out);
    // The line ending may complete a request.
    assert!(out.unsent.len() <= bytes.len() + 1);
    let is_answer = |answer: &[u8]| matches!(answer, [IAC, WILL..=DONT, _]);
    assert!(out.unsent.chunks(3).all(is_answer), "{:?}", out.unsent);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::net::transport::telnet_codes::{END_OF_FILE, IAC, SUBNEGOTIATION, WINDOW_SIZE};

    /// Mostly the parts of commands.
    fn fragment() -> impl Strategy<Value = Vec<u8>> {
        prop_oneof![
            Just(vec![IAC]),
            Just(vec![IAC, SUBNEGOTIATION]),
            Just(vec![IAC, SUBNEGOTIATION, WINDOW_SIZE]),
            (END_OF_FILE..).prop_map(|command| vec![IAC, command]),
            (0..=WINDOW_SIZE).prop_map(|option| vec![option]),
            any::<u8>().prop_map(|byte| vec![byte]),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(854),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_line_after_any_malformed_negotiation_is_read(
            fragments in prop::collection::vec(fragment(), 0..12),
            piece_size in 1..40_usize,
        ) {
            super::check_recovery(&fragments.concat(), piece_size);
        }
    }
}
