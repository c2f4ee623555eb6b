//! Splits a TCP stream into lines, as programs and as terminals send them.

use std::collections::VecDeque;

use super::link::Inbound;
use super::out::Framing;
use crate::protocol::MAX_MESSAGE_BYTES;

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7f;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

// Telnet commands, from RFC 854 and RFC 1184.
const IAC: u8 = 255;
const WILL: u8 = 251;
const DONT: u8 = 254;
const SUBNEGOTIATION: u8 = 250;
const ERASE_LINE: u8 = 248;
const ERASE_CHARACTER: u8 = 247;
const INTERRUPT: u8 = 244;
const SUBNEGOTIATION_END: u8 = 240;
const END_OF_FILE: u8 = 236;

#[derive(Default)]
pub struct Lines {
    /// Read, but not yet looked at: the line before may change the framing.
    unread: VecDeque<u8>,
    line: Vec<u8>,
    /// Whether the rest of a line that is too long is being thrown away.
    skipping: bool,
    negotiation: Negotiation,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Negotiation {
    #[default]
    None,
    Command,
    Option,
    Sub,
    SubCommand,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    pub fn next(&mut self, framing: Framing) -> Option<Inbound> {
        while let Some(byte) = self.unread.pop_front() {
            let inbound = match framing {
                Framing::TerminalLines => self.take_typed(byte),
                _ if byte == b'\n' => self.end_line(),
                _ => self.push(byte),
            };
            if inbound.is_some() {
                return inbound;
            }
        }
        None
    }

    fn take_typed(&mut self, byte: u8) -> Option<Inbound> {
        match (std::mem::take(&mut self.negotiation), byte) {
            (Negotiation::None, b'\r' | b'\n') => return self.end_line(),
            // In JSON this byte is a fault to report, and must not swallow the line's end.
            (Negotiation::None, IAC) if !self.line.starts_with(b"{") => {
                self.negotiation = Negotiation::Command
            }
            (Negotiation::None, BACKSPACE | DELETE) | (Negotiation::Command, ERASE_CHARACTER) => {
                self.erase()
            }
            (Negotiation::None, 0) => {}
            (Negotiation::None, _) | (Negotiation::Command, IAC) => return self.push(byte),
            (Negotiation::Command, WILL..=DONT) => self.negotiation = Negotiation::Option,
            (Negotiation::Command, ERASE_LINE) => self.line.clear(),
            // Ctrl-C and Ctrl-D. After the first, telnet would show nothing more.
            (Negotiation::Command, INTERRUPT | END_OF_FILE) => return Some(Inbound::Closed),
            (Negotiation::Sub, IAC) => self.negotiation = Negotiation::SubCommand,
            (Negotiation::SubCommand, SUBNEGOTIATION_END) => {}
            (Negotiation::Command, SUBNEGOTIATION)
            | (Negotiation::Sub | Negotiation::SubCommand, _) => {
                self.negotiation = Negotiation::Sub;
            }
            (Negotiation::Command | Negotiation::Option, _) => {}
        }
        None
    }

    /// Takes back one character, however many bytes it has.
    fn erase(&mut self) {
        while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {}
    }

    fn push(&mut self, byte: u8) -> Option<Inbound> {
        if self.skipping {
            return None;
        }
        let room = MAX_MESSAGE_BYTES + usize::from(byte == b'\r');
        if self.line.len() >= room {
            (self.line, self.skipping) = (Vec::new(), true);
            return Some(Inbound::too_large());
        }
        self.line.push(byte);
        None
    }

    /// Also for the end of the stream, whose last line may lack an ending.
    pub fn end_line(&mut self) -> Option<Inbound> {
        self.skipping = false;
        let line = std::mem::take(&mut self.line);
        let text = line
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(&line)
            .trim_ascii();
        (!text.is_empty()).then(|| Inbound::Message(bytes::Bytes::copy_from_slice(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(framing: Framing, input: &[u8]) -> Vec<String> {
        let mut lines = Lines::default();
        let mut heard = Vec::new();
        for byte in input {
            lines.feed(&[*byte]);
            heard.extend(lines.next(framing).map(|inbound| match inbound {
                Inbound::Message(line) => String::from_utf8_lossy(&line).into_owned(),
                Inbound::Unreadable(failure) => format!("{:?}", failure.code),
                Inbound::Noise | Inbound::Closed => "closed".to_owned(),
            }));
        }
        heard
    }

    #[test]
    fn what_terminals_add_makes_no_difference() {
        let typed = b"\xef\xbb\xbfAda\r\0\r\n\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x0a\xff\xf0  lisx\x7ft \n\xc3\xa9\x08help\r\n";
        assert_eq!(read(Framing::TerminalLines, typed), ["Ada", "list", "help"]);
    }

    #[test]
    fn an_endless_line_is_refused_once_and_the_next_is_read() {
        let input = [&vec![b'x'; 3 * MAX_MESSAGE_BYTES][..], b"\nnext\n"].concat();
        assert_eq!(read(Framing::Lines, &input), ["TooLarge", "next"]);
    }

    #[test]
    fn the_longest_message_fits_with_either_ending() {
        for ending in ["\n", "\r\n"] {
            let longest = "x".repeat(MAX_MESSAGE_BYTES);
            assert_eq!(
                read(Framing::Lines, format!("{longest}{ending}").as_bytes()),
                [longest.as_str()]
            );
            assert_eq!(
                read(Framing::Lines, format!("x{longest}{ending}").as_bytes()),
                ["TooLarge"]
            );
        }
    }
}
