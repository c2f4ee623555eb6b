//! What the bytes from a terminal mean, once telnet's commands are taken out of them.

use bytes::BytesMut;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const DELETE: u8 = 0x7f;

// Telnet commands and options, from RFC 854, 856 to 858, 860, 1073 and 1184.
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
const ECHO: u8 = 1;
const SUPPRESS_GO_AHEAD: u8 = 3;
const TIMING_MARK: u8 = 6;
const WINDOW_SIZE: u8 = 31;

/// Asks telnet for its window's size, now and whenever it changes.
pub const ASK_FOR_SIZE: &[u8] = &[IAC, DO, WINDOW_SIZE];
/// Asks telnet to send each key at once and unchanged, and to leave showing it to the server.
pub const OFFER_ECHO: &[u8] = &[
    IAC,
    WILL,
    ECHO,
    IAC,
    WILL,
    SUPPRESS_GO_AHEAD,
    IAC,
    DO,
    BINARY,
];

/// The option, two numbers of two bytes, and one more byte to tell a longer subnegotiation.
const MAX_SUBNEGOTIATION_BYTES: usize = 6;

/// What a client has shown of its terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TerminalStatus {
    /// Telnet does, and netcat does not.
    pub ends_lines_with_cr: bool,
    /// Columns and rows. Either is 0 if the terminal does not know it.
    pub size: Option<(u16, u16)>,
    pub wants_echo: bool,
    /// The end of the unfinished line, if it wants an echo.
    pub typed: Vec<u8>,
}

pub enum Key {
    Byte(u8),
    Enter,
    EraseChar,
    EraseWord,
    EraseLine,
    Quit,
}

#[derive(Default)]
pub struct TerminalInput {
    state: State,
    asked_for_binary: bool,
    subnegotiation: Vec<u8>,
    pub status: TerminalStatus,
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
            // While the server echoes, telnet leaves these keys to it.
            (State::Text, CTRL_C) if self.status.wants_echo => return Some(Key::Quit),
            (State::Text, CTRL_D) if self.status.wants_echo && line.is_empty() => {
                return Some(Key::Quit);
            }
            (State::Text, CTRL_U) if self.status.wants_echo => return Some(Key::EraseLine),
            (State::Text, CTRL_W) if self.status.wants_echo => return Some(Key::EraseWord),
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
            (State::Option(verb @ (DO | DONT)), ECHO) => {
                self.status.wants_echo = verb == DO;
                State::Text
            }
            (State::Option(_), _) => State::Text,
            (State::SubnegotiationCommand, SUBNEGOTIATION_END) => {
                self.end_subnegotiation();
                State::Text
            }
            (State::Subnegotiation, IAC) => State::SubnegotiationCommand,
            (State::Subnegotiation | State::SubnegotiationCommand, _) => {
                if self.subnegotiation.len() < MAX_SUBNEGOTIATION_BYTES {
                    self.subnegotiation.push(byte);
                }
                State::Subnegotiation
            }
        };
        None
    }

    fn end_subnegotiation(&mut self) {
        if let [WINDOW_SIZE, a, b, c, d] = std::mem::take(&mut self.subnegotiation)[..] {
            self.status.size = Some((u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d])));
        }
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
