//! A line that many terminals show. It is measured once, and wrapped once for each of a few widths.

use std::sync::Arc;

use textwrap::core::display_width;

use super::screen::{INDENT, NARRATION_INDENT, margin_of, wrapped};
use crate::net::dialects::Out;
use crate::net::dialects::memo::Memo;

/// A line that does not fit a screen is wrapped to a multiple of this.
const COLUMN_STEP: usize = 10;
/// One for each such multiple among the widths of screens.
const MAX_WIDTHS: usize = 22;

pub struct SharedLine {
    /// With its first indent.
    row: String,
    width: usize,
    first_indent: &'static str,
    later_indent: &'static str,
    by_width: Memo<usize, Vec<String>, MAX_WIDTHS>,
}

impl SharedLine {
    /// As `Screen::say` shows it.
    pub fn said(text: &str) -> Self {
        Self::new(text, margin_of(text), INDENT)
    }

    /// As `Screen::narrate` shows it.
    pub fn narrated(text: &str) -> Self {
        Self::new(text, INDENT, NARRATION_INDENT)
    }

    /// As `Screen::quote` shows it.
    pub fn quoted(prefix: &'static str, text: &str) -> Self {
        Self::new(text, prefix, prefix)
    }

    fn new(text: &str, first_indent: &'static str, later_indent: &'static str) -> Self {
        let row = [first_indent, text.trim_end()].concat();
        Self {
            width: display_width(&row),
            row,
            first_indent,
            later_indent,
            by_width: Memo::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.row[self.first_indent.len()..]
    }

    pub fn rows(&self, columns: usize) -> usize {
        self.broken_for(columns).map_or(1, |rows| rows.len())
    }

    pub fn show(&self, out: &mut Out) {
        match self.broken_for(out.window.columns) {
            None => out.send_row(&self.row),
            Some(rows) => rows.iter().for_each(|row| out.send_row(row)),
        }
    }

    /// `None` if it fits.
    fn broken_for(&self, columns: usize) -> Option<Arc<Vec<String>>> {
        let width = columns - columns % COLUMN_STEP;
        let wrap = || wrapped(self.text(), width, self.first_indent, self.later_indent);
        (self.width > columns).then(|| self.by_width.get(&width, wrap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screens_of_every_width_share_a_few_ways_to_wrap_a_line() {
        let line = SharedLine::quoted("[chat] ", &"word ".repeat(100));
        let mut ways: Vec<Arc<Vec<String>>> = Vec::new();
        for columns in (40..=250).chain(40..=250) {
            let rows = line.broken_for(columns).unwrap();
            assert!(rows.iter().all(|row| row.len() <= columns));
            if !ways.iter().any(|way| Arc::ptr_eq(way, &rows)) {
                ways.push(rows);
            }
        }
        assert_eq!(ways.len(), MAX_WIDTHS);
        assert_eq!(SharedLine::said(&"x".repeat(79)).rows(79), 1);
    }
}
