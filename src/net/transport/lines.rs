//! Splits a TCP stream into lines, as programs and as terminals send them.

use std::collections::VecDeque;

use super::terminal::{Key, TerminalInput, TerminalStatus};
use super::{Framing, Inbound};
use crate::protocol::MAX_MESSAGE_BYTES;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// More than one row of a terminal shows.
const MAX_ECHOED_BYTES: usize = 1024;

#[derive(Default)]
pub struct Lines {
    /// Not yet split, because the line before may change the framing.
    unread: VecDeque<u8>,
    line: Vec<u8>,
    /// Whether the rest of a line that is too long is being thrown away.
    skipping: bool,
    terminal: TerminalInput,
    /// As it was last returned.
    status: TerminalStatus,
}

impl Lines {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    pub fn next(&mut self, framing: Framing) -> Option<Inbound> {
        while let Some(byte) = self.unread.pop_front() {
            let inbound = match framing {
                Framing::TerminalLines => self.read_terminal_byte(byte),
                _ if byte == b'\n' => self.end_line(),
                _ => self.push(byte),
            };
            if inbound.is_some() {
                return inbound;
            }
        }
        self.changed_status()
    }

    fn changed_status(&mut self) -> Option<Inbound> {
        let status = &mut self.terminal.status;
        status.typed.clear();
        if status.wants_echo {
            let start = self.line.len().saturating_sub(MAX_ECHOED_BYTES);
            status.typed.extend(&self.line[start..]);
        }
        (*status != self.status).then(|| {
            let signals = std::mem::take(&mut status.signals);
            self.status = status.clone();
            Inbound::Terminal(TerminalStatus {
                signals,
                ..status.clone()
            })
        })
    }

    fn read_terminal_byte(&mut self, byte: u8) -> Option<Inbound> {
        match self.terminal.read(byte, &self.line, &self.unread)? {
            Key::Byte(byte) => return self.push(byte),
            Key::Enter => {
                self.terminal.status.ends_lines_with_cr |= byte == b'\r';
                // The status comes first, because the answer to the line depends on it.
                let Some(status) = self.changed_status() else {
                    return self.end_line();
                };
                self.unread.push_front(byte);
                return Some(status);
            }
            Key::Quit => return Some(Inbound::Closed),
            Key::EraseChar => self.erase(),
            Key::EraseWord => {
                let space = self
                    .line
                    .trim_ascii_end()
                    .iter()
                    .rposition(|byte| *byte == b' ');
                self.line.truncate(space.map_or(0, |space| space + 1));
            }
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
        let (mut lines, mut messages) = (Lines::default(), Vec::new());
        for byte in input {
            lines.feed(&[*byte]);
            while let Some(inbound) = lines.next(framing) {
                messages.push(match inbound {
                    Inbound::Message(line) => String::from_utf8_lossy(&line).into_owned(),
                    Inbound::Unreadable(failure) => format!("{:?}", failure.code),
                    Inbound::NoMessage | Inbound::Closed => "closed".to_owned(),
                    Inbound::Terminal(_) => continue,
                });
            }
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
    fn control_keys_edit_the_line_while_the_server_echoes() {
        let typed = b"\xff\xfd\x01oops\x15say a bc \x17d\r\0\x03";
        assert_eq!(read(Framing::TerminalLines, typed), ["say a d", "closed"]);
    }

    #[test]
    fn a_size_may_hold_the_byte_that_begins_commands() {
        let mut lines = Lines::default();
        lines.feed(b"\xff\xfa\x1f\0\xff\xff\x01\x02\xff\xf0");
        let inbound = lines.next(Framing::TerminalLines);
        assert!(
            matches!(inbound, Some(Inbound::Terminal(status)) if status.size == Some((255, 258)))
        );
    }

    #[test]
    fn a_malformed_command_costs_at_most_the_line_that_it_is_in() {
        for (typed, messages) in [
            (&b"a\xff\nb\xffc\n"[..], &["a", "bc"][..]),
            (b"\xff\xfa\x18xterm\nhelp\n", &["help"]),
            (b"\xff\xfa\x1f\0\x50help\n", &["help"]),
            (b"\xff\xfa\x1f\0\x50\0\x18help\n", &["help"]),
            (b"\xff\xfa\x18\xff\xfb\x01help\n", &["help"]),
            (b"\xff\xfa\x1f\0\xff\0\x18\xff\xf0help\n", &["\x18help"]),
            (b"he\xff\xf0\xff\xf2lp\n", &["help"]),
        ] {
            assert_eq!(read(Framing::TerminalLines, typed), messages);
        }
    }

    #[test]
    fn a_subnegotiation_that_arrives_whole_may_hold_line_endings() {
        let mut lines = Lines::default();
        lines.feed(b"he\xff\xfa\x22\x03\n\xff\xff\r\x02\xff\xf0lp\n");
        let inbound = lines.next(Framing::TerminalLines);
        assert!(matches!(inbound, Some(Inbound::Message(line)) if line == "help"));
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
