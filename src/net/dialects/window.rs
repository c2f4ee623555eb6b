//! What is on a terminal's screen: its size, how far it has scrolled, and the half-typed line.

use bytes::BytesMut;
use textwrap::core::display_width;

use crate::games::text::{COLUMNS, Language, ROWS};
use crate::lazy_box::shared_default;

const COLUMN_LIMITS: (usize, usize) = (40, 250);
const ROW_LIMITS: (usize, usize) = (10, 200);

const ERASE_ROW: &[u8] = b"\x1b[G\x1b[K";

pub struct Window {
    pub columns: usize,
    pub rows: usize,
    pub language: Language,
    /// All rows so far, the typed ones too.
    pub rows_used: usize,
    /// Whether the server shows what is typed. Such a terminal understands ANSI codes.
    pub echoes: bool,
    /// Whether the cursor may stand after text that the terminal has shown by itself.
    pub needs_line_break: bool,
    /// What the server has shown of the unfinished line.
    echoed: String,
}

shared_default!(Window);

impl Default for Window {
    fn default() -> Self {
        Self {
            columns: COLUMNS,
            rows: ROWS,
            language: Language::ENGLISH,
            rows_used: 0,
            echoes: false,
            needs_line_break: false,
            echoed: String::new(),
        }
    }
}

impl Window {
    /// A 0 leaves that measure as it is.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        if columns > 0 {
            self.columns = columns.clamp(COLUMN_LIMITS.0, COLUMN_LIMITS.1);
        }
        if rows > 0 {
            self.rows = rows.clamp(ROW_LIMITS.0, ROW_LIMITS.1);
        }
    }

    /// The rows above the one in which the player types.
    pub fn output_rows(&self) -> usize {
        self.rows - 1
    }

    /// Gets a half-typed line out of the way of a line of output.
    pub(super) fn begin_line(&mut self, unsent: &mut BytesMut) {
        self.echo("", unsent);
        if std::mem::take(&mut self.needs_line_break) {
            unsent.extend_from_slice(b"\r\n");
            self.rows_used += 1;
        }
        self.rows_used += 1;
    }

    /// Shows as much of the end of `typed` as fits in one row, because only one can be erased.
    pub(super) fn echo(&mut self, typed: &str, unsent: &mut BytesMut) {
        let mut width = 0;
        let too_wide = typed.char_indices().rev().find(|(_, letter)| {
            width += display_width(letter.encode_utf8(&mut [0; 4]));
            width >= self.columns
        });
        let shown = &typed[too_wide.map_or(0, |(at, letter)| at + letter.len_utf8())..];
        let added = shown.strip_prefix(&*self.echoed).unwrap_or_else(|| {
            unsent.extend_from_slice(ERASE_ROW);
            shown
        });
        unsent.extend_from_slice(added.as_bytes());
        shown.clone_into(&mut self.echoed);
    }
}
