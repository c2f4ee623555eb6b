//! A board that has been drawn, ready for screens of any width.

use std::sync::Arc;

use crate::games::Seat;
use crate::games::dynamic::AnyScene;
use crate::games::text::{Language, Terminal};
use crate::metrics::METRICS;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::names::Names;
use crate::net::dialects::telnet::shared_line::SharedLine;

/// All that a drawing of one position depends on.
#[derive(Clone, PartialEq)]
pub struct Look {
    /// From `Text::board_size`.
    pub size: (usize, usize),
    pub color: bool,
    pub language: Language,
    pub names: Arc<Names>,
}

pub struct Drawing {
    lines: Vec<SharedLine>,
    /// How many of them are above the scoreboard. See `Text::draw`.
    board_lines: usize,
}

impl Drawing {
    pub fn new(scene: &dyn AnyScene, seat: Option<Seat>, look: &Look) -> Self {
        METRICS.dialects.boards_drawn.inc();
        let text = scene.draw(&Terminal {
            seat,
            names: Names::clone(&look.names),
            color: look.color,
            columns: look.size.0,
            rows: look.size.1,
            language: look.language,
        });
        let board = text.rsplit_once("\n\n").map_or(&*text, |(board, _)| board);
        Self {
            lines: text.split('\n').map(SharedLine::said).collect(),
            board_lines: board.split('\n').count(),
        }
    }

    pub fn rows(&self, columns: usize) -> usize {
        self.lines.iter().map(|line| line.rows(columns)).sum()
    }

    pub fn show(&self, out: &mut Out) {
        self.lines.iter().for_each(|line| line.show(out));
    }

    /// Whether they differ at most in their scoreboards.
    pub fn has_same_board(&self, other: &Self) -> bool {
        self.board().eq(other.board())
    }

    fn board(&self) -> impl Iterator<Item = &str> {
        self.lines[..self.board_lines].iter().map(SharedLine::text)
    }
}
