//! Writing to a terminal of 80 columns.
//!
//! Players choose their names and chat, so a line that may begin with their text is indented or
//! marked. Only the server begins a line at the margin.

use textwrap::Options;
use textwrap::core::display_width;

use crate::games::text::{COLUMNS, fit_to_width};
use crate::net::dialects::Out;

const INDENT: &str = "  ";
const GAME_OVER: &str = "Game over";

pub trait Screen {
    /// The server's own lines.
    fn say(&mut self, text: impl AsRef<str>);

    /// Lines that may begin with somebody's name.
    fn narrate(&mut self, text: impl AsRef<str>);

    /// Lines that all begin with `prefix`.
    fn quote(&mut self, prefix: &str, text: &str);

    /// The only way to a line that starts with "Game over".
    fn game_over(&mut self, how: &str);

    /// On a line of its own and never broken, so that it can be clicked.
    fn link(&mut self, url: &str);
}

impl Screen for Out {
    fn say(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().split('\n') {
            // A game wraps its own text, and may break it just before a name.
            let margin = if line.starts_with(GAME_OVER) {
                INDENT
            } else {
                ""
            };
            write(self, line, margin, INDENT);
        }
    }

    fn narrate(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().lines() {
            write(self, line, INDENT, INDENT);
        }
    }

    fn quote(&mut self, prefix: &str, text: &str) {
        write(self, text, prefix, prefix);
    }

    fn game_over(&mut self, how: &str) {
        write(self, &format!("{GAME_OVER}: {how}"), "", INDENT);
    }

    fn link(&mut self, url: &str) {
        self.send(format!("{INDENT}{url}"));
    }
}

fn write(out: &mut Out, line: &str, first_indent: &str, later_indent: &str) {
    if first_indent.len() + display_width(line) <= COLUMNS {
        return out.send(format!("{first_indent}{line}").trim_end());
    }
    let options = Options::new(COLUMNS)
        .initial_indent(first_indent)
        .subsequent_indent(later_indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    for part in textwrap::wrap(line, options) {
        out.send(part.as_bytes());
    }
}

/// As many columns as fit, read downwards.
pub fn in_columns(entries: &[String]) -> String {
    const MAX_SINGLE_COLUMN: usize = 10;
    let width = entries.iter().map(|entry| display_width(entry)).max();
    let width = width.unwrap_or_default() + 2;
    let columns = ((COLUMNS + 2) / width).max(1);
    let rows = entries.len().div_ceil(columns);
    let rows = if entries.len() <= MAX_SINGLE_COLUMN {
        entries.len()
    } else {
        rows
    };
    let row = |first| {
        let cells = entries.iter().skip(first).step_by(rows);
        let row: String = cells.map(|entry| fit_to_width(entry, width)).collect();
        row.trim_end().to_owned()
    };
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}
