//! Splits a TCP stream into lines, as programs and as terminals send them.

use std::collections::VecDeque;

use bytes::BytesMut;

use super::terminal::{Key, TerminalInput};
use super::{Framing, Inbound};
use crate::protocol::MAX_MESSAGE_BYTES;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Default)]
pub struct Lines {
    /// Not yet split, because the line before may change the framing.
    unread: VecDeque<u8>,
    line: Vec<u8>,
    /// Whether the rest of a line that is too long is being thrown away.
    skipping: bool,
    terminal: TerminalInput,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    /// Answers to telnet's negotiation are added to `unsent`.
    pub fn next(&mut self, framing: Framing, unsent: &mut BytesMut) -> Option<Inbound> {
        while let Some(byte) = self.unread.pop_front() {
            let inbound = match framing {
                Framing::TerminalLines => self.read_terminal_byte(byte, unsent),
                _ if byte == b'\n' => self.end_line(),
                _ => self.push(byte),
            };
            if inbound.is_some() {
                return inbound;
            }
        }
        None
    }

    fn read_terminal_byte(&mut self, byte: u8, unsent: &mut BytesMut) -> Option<Inbound> {
        match self.terminal.read(byte, &self.line, unsent)? {
            Key::Byte(byte) => return self.push(byte),
            Key::Enter => return self.end_line(),
            Key::Quit => return Some(Inbound::Closed),
            Key::EraseChar => self.erase(),
            Key::EraseLine => self.line.clear(),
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
        let (mut lines, mut unsent) = (Lines::default(), BytesMut::new());
        let mut messages = Vec::new();
        for byte in input {
            lines.feed(&[*byte]);
            messages.extend(
                lines
                    .next(framing, &mut unsent)
                    .map(|inbound| match inbound {
                        Inbound::Message(line) => String::from_utf8_lossy(&line).into_owned(),
                        Inbound::Unreadable(failure) => format!("{:?}", failure.code),
                        Inbound::NoMessage | Inbound::Closed => "closed".to_owned(),
                    }),
            );
        }
        messages
    }

    #[test]
    fn what_terminals_add_makes_no_difference() {
        let typed = b"\xef\xbb\xbfAda\r\0\r\n\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x0a\xff\xf0  lisx\x7ft \n\xc3\xa9\x08help\r\n";
        assert_eq!(read(Framing::TerminalLines, typed), ["Ada", "list", "help"]);
    }

    #[test]
    fn a_telnet_command_within_a_character_is_read_as_the_byte_it_replaced() {
        for (typed, messages) in [
            (&b"\xd1\xff\xf4\xff\xfd\x06\xd1\xff\xf5\r\n"[..], "уя"),
            (b"\xc3\xff\xf3mit \xc5\xff\xed\r\n", "Ümit Ś"),
            (b"\xe9\xff\xf4\x8e\xf0\x9f\x98\xff\xf4\r\n", "郎😃"),
            (b"\xd1\x83\xff\xf4", "closed"),
            (b"\xf0\x9f\x98\x83\xff\xec", "closed"),
        ] {
            assert_eq!(read(Framing::TerminalLines, typed), [messages]);
        }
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
