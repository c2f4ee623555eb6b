//! The board, with the players beside it.

use super::players;
use crate::games::santorini::square::{Square, WIDTH};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::View;
use crate::games::text::{COLUMNS, ROWS, Scene};

/// Each side's letter and ANSI style.
pub const SIDES: [(char, &str); 2] = [('X', "1;36"), ('O', "1;33")];
/// The marks of what a power is doing, which the players' panel explains.
pub const FEMALE: char = 'f';
pub const FROZEN: char = '#';
pub const BOUND: char = '~';
pub const DOMES_ONLY: char = '^';
/// A tower's line and ANSI style at each level. It widens as it grows.
const LEVELS: [(&str, &str); 4] = [
    ("   .   ", "2"),
    ("  =1=  ", "0"),
    (" ==2== ", "1"),
    ("===3===", "1;31"),
];
const DOME: [&str; 2] = [" .---. ", "/_____\\"];
const DOME_STYLE: &str = "1;34";
const HEADER: &str = "      A       B       C       D       E    ";
const GRID_LINE: &str = "  +-------+-------+-------+-------+-------+";
const ROWS_FOR_BOARD_AND_GODS: usize = 40;

pub fn size(rows: usize) -> (usize, usize) {
    match rows {
        ROWS_FOR_BOARD_AND_GODS.. => (COLUMNS, ROWS_FOR_BOARD_AND_GODS),
        _ => (COLUMNS, ROWS),
    }
}

pub fn board(scene: &Scene<Santorini>) -> String {
    if scene.view.step.is_dealing() && scene.terminal.rows < ROWS_FOR_BOARD_AND_GODS {
        return players::while_dealing(scene);
    }
    let mut grid = vec![HEADER.to_owned(), GRID_LINE.to_owned()];
    for row in (0..WIDTH).rev() {
        let cells: Vec<_> = (0..WIDTH)
            .map(|column| cell(scene, Square::at(column, row)))
            .collect();
        let line = |half: usize| {
            cells
                .iter()
                .map(|cell| format!("{}|", cell[half]))
                .collect::<String>()
        };
        grid.push(format!("  |{}", line(0)));
        grid.push(format!("{} |{}", row + 1, line(1)));
        grid.push(GRID_LINE.to_owned());
    }
    let panel = players::panel(scene, grid.len());
    grid.resize(grid.len().max(panel.len()), " ".repeat(GRID_LINE.len()));
    let beside = panel
        .iter()
        .map(String::as_str)
        .chain(std::iter::repeat(""));
    let lines = grid
        .iter()
        .zip(beside)
        .map(|(left, right)| format!("{left}  {right}").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

/// What stands on a square, above its tower.
fn cell(scene: &Scene<Santorini>, at: Square) -> [String; 2] {
    let (view, terminal) = (scene.view, scene.terminal);
    let level = view.heights.level(at);
    if view.domes.contains(at) {
        let mut cards = view.gods.iter().flatten();
        let levels_count = cards.any(|god| god.hooks().towers_to_win().is_some());
        let base = match levels_count {
            true => format!("/__{level}__\\"),
            false => DOME[1].to_owned(),
        };
        return [DOME[0], &base].map(|line| terminal.paint(DOME_STYLE, line));
    }
    let (mark, style) = match view.workers.iter().position(|workers| workers.contains(at)) {
        Some(side) => (worker(view, at, SIDES[side].0), SIDES[side].1),
        None if view.domes_only.contains(at) => (DOMES_ONLY.to_string(), DOME_STYLE),
        None => (String::new(), "0"),
    };
    let (tower, tower_style) = LEVELS[usize::from(level)];
    let above = match &*mark {
        "" => " ".repeat(7),
        _ => terminal.paint(style, &format!("{mark:^7}")),
    };
    [above, terminal.paint(tower_style, tower)]
}

fn worker(view: &View, at: Square, letter: char) -> String {
    let body = match view.female.contains(at) {
        true => format!("({letter}{FEMALE})"),
        false => format!("({letter})"),
    };
    if view.active.contains(at) {
        format!(">{body}<")
    } else if view.frozen.contains(at) {
        format!("{FROZEN}{body}{FROZEN}")
    } else if view.bound.contains(at) {
        format!("{BOUND}{body}{BOUND}")
    } else {
        body
    }
}
