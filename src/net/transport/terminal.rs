//! What the bytes from a terminal mean, once telnet's commands are taken out of them.

use std::collections::VecDeque;

use super::telnet_codes::{
    ABORT, ABORT_OUTPUT, ARE_YOU_THERE, BREAK, DO, DONT, ECHO, END_OF_FILE, ERASE_CHARACTER,
    ERASE_LINE, IAC, INTERRUPT, SUBNEGOTIATION, SUBNEGOTIATION_END, SUSPEND, WILL, WINDOW_SIZE,
};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const DELETE: u8 = 0x7f;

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
    /// Those since the status before.
    pub signals: Vec<Signal>,
}

/// What may need an answer in telnet's own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// `verb` is `WILL`, `WONT`, `DO` or `DONT`.
    Option { verb: u8, option: u8 },
    /// Telnet took a byte of a letter for a control key, as it does outside binary mode.
    MistakenLetter,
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
    subnegotiation: Vec<u8>,
    /// Whether the proper end of the subnegotiation has arrived, and waits to be read.
    is_end_in_sight: bool,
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
    /// `line` is what has been typed so far, and `unread` what has arrived after `byte`. Where a
    /// command is malformed, it is dropped and the byte that shows this is read afresh.
    pub fn read(&mut self, byte: u8, line: &[u8], unread: &VecDeque<u8>) -> Option<Key> {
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
            (State::Command, SUBNEGOTIATION) => {
                self.subnegotiation.clear();
                self.is_end_in_sight = is_ended_properly(unread);
                State::Subnegotiation
            }
            (State::Command, END_OF_FILE..) => return self.run_command(byte, line),
            (State::Command, _) => return self.read(byte, line, unread),
            (State::Option(verb), option) => {
                if let (DO | DONT, ECHO) = (verb, option) {
                    self.status.wants_echo = verb == DO;
                }
                self.status.signals.push(Signal::Option { verb, option });
                State::Text
            }
            (State::SubnegotiationCommand, SUBNEGOTIATION_END) => {
                self.end_subnegotiation();
                State::Text
            }
            (State::Subnegotiation, IAC) => State::SubnegotiationCommand,
            (State::Subnegotiation, _) if !self.may_be_parameter(byte) => {
                return self.read(byte, line, unread);
            }
            (State::Subnegotiation, _) | (State::SubnegotiationCommand, IAC) => {
                if self.subnegotiation.len() < MAX_SUBNEGOTIATION_BYTES {
                    self.subnegotiation.push(byte);
                }
                State::Subnegotiation
            }
            (State::SubnegotiationCommand, _) => {
                self.state = State::Command;
                return self.read(byte, line, unread);
            }
        };
        None
    }

    /// A subnegotiation that never ends would swallow all that is typed.
    fn may_be_parameter(&self, byte: u8) -> bool {
        match self.subnegotiation[..] {
            _ if self.is_end_in_sight => true,
            // The high byte of a size, which is below a line's ending for any real window.
            [WINDOW_SIZE] | [WINDOW_SIZE, _, _] => byte < b'\n',
            [WINDOW_SIZE, _] | [WINDOW_SIZE, _, _, _] => true,
            [WINDOW_SIZE, ..] => false,
            _ => !matches!(byte, b'\r' | b'\n'),
        }
    }

    fn end_subnegotiation(&mut self) {
        if let [WINDOW_SIZE, a, b, c, d] = self.subnegotiation[..] {
            self.status.size = Some((u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d])));
        }
    }

    /// Most do nothing, and so does the Data Mark of a Synch: input is read without delay, so there
    /// is none to discard.
    fn run_command(&mut self, command: u8, line: &[u8]) -> Option<Key> {
        // Until it is in binary mode, telnet looks for control keys in seven bits of each byte. So
        // it sends the second half of "Ü" or "у" as a command.
        if let Some(key) = control_key(command).filter(|_| ends_within_a_char(line)) {
            self.status.signals.push(Signal::MistakenLetter);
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

/// Whether the first command in `bytes` ends a subnegotiation.
fn is_ended_properly(bytes: &VecDeque<u8>) -> bool {
    let mut bytes = bytes.iter().copied();
    while bytes.any(|byte| byte == IAC) {
        match bytes.next() {
            Some(IAC) => {}
            command => return command == Some(SUBNEGOTIATION_END),
        }
    }
    false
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
