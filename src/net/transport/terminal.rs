//! What the bytes from a terminal mean, once telnet's commands are taken out of them.

use bytes::BytesMut;

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;

// Telnet commands and options, from RFC 854, 856, 860 and 1184.
const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WILL: u8 = 251;
const SUBNEGOTIATION: u8 = 250;
const ERASE_LINE: u8 = 248;
const ERASE_CHARACTER: u8 = 247;
const ARE_YOU_THERE: u8 = 246;
const ABORT_OUTPUT: u8 = 245;
const INTERRUPT: u8 = 244;
const BREAK: u8 = 243;
const SUBNEGOTIATION_END: u8 = 240;
const ABORT: u8 = 238;
const SUSPEND: u8 = 237;
const END_OF_FILE: u8 = 236;
const BINARY: u8 = 0;
const TIMING_MARK: u8 = 6;

pub enum Key {
    Byte(u8),
    Enter,
    EraseChar,
    EraseLine,
    Quit,
}

#[derive(Default)]
pub struct TerminalInput {
    state: State,
    asked_for_binary: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Text,
    Command,
    /// After `WILL`, `WONT`, `DO` or `DONT`.
    Option(u8),
    Subnegotiation,
    SubnegotiationCommand,
}

impl TerminalInput {
    /// `line` is what has been typed so far. Only a client that has shown itself to be telnet gets
    /// `answers`, because netcat would print them and a bot could not decode them.
    pub fn read(&mut self, byte: u8, line: &[u8], answers: &mut BytesMut) -> Option<Key> {
        self.state = match (std::mem::take(&mut self.state), byte) {
            (State::Text, b'\r' | b'\n') => return Some(Key::Enter),
            // In JSON this byte is an error to report, and must not swallow the line's end.
            (State::Text, IAC) if !line.starts_with(b"{") => State::Command,
            (State::Text, BACKSPACE | DELETE) => return Some(Key::EraseChar),
            (State::Text, 0) => State::Text,
            (State::Text, _) | (State::Command, IAC) => return Some(Key::Byte(byte)),
            (State::Command, WILL..=DONT) => State::Option(byte),
            (State::Command, SUBNEGOTIATION) => State::Subnegotiation,
            (State::Command, _) => return self.run_command(byte, line, answers),
            // Telnet shows nothing more until this is answered.
            (State::Option(DO), TIMING_MARK) => {
                answers.extend([IAC, WILL, TIMING_MARK]);
                State::Text
            }
            (State::Option(_), _) | (State::SubnegotiationCommand, SUBNEGOTIATION_END) => {
                State::Text
            }
            (State::Subnegotiation, IAC) => State::SubnegotiationCommand,
            (State::Subnegotiation | State::SubnegotiationCommand, _) => State::Subnegotiation,
        };
        None
    }

    fn run_command(&mut self, command: u8, line: &[u8], answers: &mut BytesMut) -> Option<Key> {
        // Until it is in binary mode, telnet looks for control keys in seven bits of each byte. So
        // it sends the second half of "Ü" or "у" as a command.
        if let Some(key) = control_key(command).filter(|_| ends_within_a_char(line)) {
            if !std::mem::replace(&mut self.asked_for_binary, true) {
                answers.extend([IAC, DO, BINARY]);
            }
            return Some(Key::Byte(key | 0x80));
        }
        match command {
            ERASE_CHARACTER => Some(Key::EraseChar),
            ERASE_LINE => Some(Key::EraseLine),
            INTERRUPT | END_OF_FILE => Some(Key::Quit),
            _ => None,
        }
    }
}

/// The key for which telnet sends `command`.
fn control_key(command: u8) -> Option<u8> {
    let letter = match command {
        INTERRUPT => b'C',
        END_OF_FILE => b'D',
        ABORT_OUTPUT => b'O',
        ARE_YOU_THERE => b'T',
        SUSPEND => b'Z',
        BREAK | ABORT => b'\\',
        _ => return None,
    };
    Some(letter & 0x1f)
}

fn ends_within_a_char(line: &[u8]) -> bool {
    let last_three = line.iter().rev().take(3);
    let mut starts = last_three.zip(1..).filter(|(byte, _)| *byte & 0xc0 != 0x80);
    starts
        .next()
        .is_some_and(|(first, bytes_so_far)| bytes_so_far < first.leading_ones())
}
