//! A grid of styled characters.

use crate::games::text::{COLUMNS, Terminal};

/// An ANSI code, or empty for none.
pub type Style = &'static str;

pub struct Canvas(Vec<[(char, Style); COLUMNS]>);

impl Canvas {
    pub fn new(lines: usize) -> Self {
        Self(vec![[(' ', ""); COLUMNS]; lines])
    }

    /// What falls outside the grid is left out.
    pub fn write(&mut self, (column, line): (i32, i32), text: &str, style: Style) {
        let Some(cells) = self.0.get_mut(line as usize) else {
            return;
        };
        for (character, column) in text.chars().zip(column..) {
            if let Some(cell) = cells.get_mut(column as usize) {
                *cell = (character, style);
            }
        }
    }

    pub fn centre(&mut self, (column, line): (i32, i32), text: &str, style: Style) {
        self.write(
            (column - text.chars().count() as i32 / 2, line),
            text,
            style,
        );
    }

    pub fn lines(&self, terminal: &Terminal) -> impl Iterator<Item = String> {
        self.0.iter().map(|cells| {
            let runs = cells.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let text: String = run.iter().map(|(character, _)| character).collect();
                match run[0].1 {
                    "" => text,
                    style => terminal.paint(style, &text),
                }
            });
            runs.collect::<String>().trim_end().to_owned()
        })
    }
}
