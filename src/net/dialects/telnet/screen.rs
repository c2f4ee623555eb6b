//! Writing to a terminal, wrapped to its width.
//!
//! Players choose their names and chat, so a line that may begin with their text is indented or
//! marked. Only the server begins a line at the margin.

use std::sync::LazyLock;

use textwrap::core::display_width;

use crate::games::text::{Language, fit_to_width, message, wrap};
use crate::net::dialects::Out;

pub const INDENT: &str = "  ";
/// For the later rows of a line that is narrated.
pub const NARRATION_INDENT: &str = "    ";
static GAME_OVER: LazyLock<Vec<String>> = LazyLock::new(|| {
    Language::all()
        .map(|language| message!(language, "game-over"))
        .collect()
});
/// Also clears the lines that have scrolled away.
const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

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

    /// Leaves nothing readable on the screen.
    fn clear(&mut self);

    /// How many rows `say` takes for `text`.
    fn rows_of(&self, text: &str) -> usize;
}

impl Screen for Out {
    fn say(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().split('\n') {
            write(self, line, margin_of(line), INDENT);
        }
    }

    fn narrate(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().lines() {
            write(self, line, INDENT, NARRATION_INDENT);
        }
    }

    fn quote(&mut self, prefix: &str, text: &str) {
        write(self, text, prefix, prefix);
    }

    fn game_over(&mut self, how: &str) {
        let game_over = &GAME_OVER[self.language().index()];
        write(self, &format!("{game_over}: {how}"), "", INDENT);
    }

    fn link(&mut self, url: &str) {
        self.send_row(&format!("{INDENT}{url}"));
    }

    fn clear(&mut self) {
        if self.window.echoes {
            self.echo("");
            self.send_raw(CLEAR_SCREEN);
            self.window.rows_used += self.window.rows;
        } else {
            (0..self.window.rows).for_each(|_| self.send_row(""));
        }
    }

    fn rows_of(&self, text: &str) -> usize {
        let columns = self.window.columns;
        let rows = |line| match display_width(line) <= columns {
            true => 1,
            false => wrapped(line, columns, "", INDENT).len(),
        };
        text.lines().map(rows).sum()
    }
}

/// A game wraps its own text, and may break it just before a name.
pub fn margin_of(line: &str) -> &'static str {
    if GAME_OVER.iter().any(|start| line.starts_with(start)) {
        INDENT
    } else {
        ""
    }
}

fn write(out: &mut Out, line: &str, first_indent: &str, later_indent: &str) {
    if first_indent.is_empty() && display_width(line) <= out.window.columns {
        return out.send_row(line.trim_end());
    }
    for row in wrapped(line, out.window.columns, first_indent, later_indent) {
        out.send_row(&row);
    }
}

/// `later_indent` is at least as long as `first_indent`.
pub fn wrapped(line: &str, columns: usize, first_indent: &str, later_indent: &str) -> Vec<String> {
    let indent_width = display_width(first_indent);
    if indent_width + display_width(line) <= columns {
        return vec![format!("{first_indent}{line}").trim_end().to_owned()];
    }
    let further_indent = &later_indent[first_indent.len()..];
    let text = wrap(line, columns - indent_width, further_indent);
    let rows = text.lines().map(|row| format!("{first_indent}{row}"));
    rows.collect()
}

/// The longest end of `entries` that takes at most `room` rows.
pub fn last_that_fit<T>(entries: &[T], mut room: usize, rows_of: impl Fn(&T) -> usize) -> &[T] {
    let fits = |entry: &&T| {
        room.checked_sub(rows_of(entry))
            .map(|left| room = left)
            .is_some()
    };
    &entries[entries.len() - entries.iter().rev().take_while(fits).count()..]
}

/// As many columns as fit in `screen_width`, read downwards.
pub fn in_columns(entries: &[String], screen_width: usize) -> String {
    const MAX_SINGLE_COLUMN: usize = 10;
    let width = entries.iter().map(|entry| display_width(entry)).max();
    let width = width.unwrap_or_default() + 2;
    let columns = ((screen_width + 2) / width).max(1);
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
