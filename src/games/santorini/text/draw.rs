//! The board, with the players beside it.

use crate::games::santorini::gods::God;
use crate::games::santorini::square::{Square, WIDTH};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{COLUMNS, ROWS, Scene, wrap};

/// Each side's letter and ANSI style.
pub const SIDES: [(char, &str); 2] = [('X', "1;36"), ('O', "1;33")];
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
const PANEL_WIDTH: usize = 33;
const ROWS_FOR_BOARD_AND_GODS: usize = 40;

pub fn size(rows: usize) -> (usize, usize) {
    match rows {
        ROWS_FOR_BOARD_AND_GODS.. => (COLUMNS, ROWS_FOR_BOARD_AND_GODS),
        _ => (COLUMNS, ROWS),
    }
}

pub fn board(scene: &Scene<Santorini>) -> String {
    if scene.view.step == TurnStep::Choose && scene.terminal.rows < ROWS_FOR_BOARD_AND_GODS {
        return [0, 1].map(|side| choice(scene, side)).join("\n");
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
    let panel = panel(scene, grid.len());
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
    if view.domes.contains(at) {
        return DOME.map(|line| terminal.paint(DOME_STYLE, line));
    }
    let worker = match view.workers.iter().position(|workers| workers.contains(at)) {
        Some(side) => {
            let (letter, style) = SIDES[side];
            let mark = if view.active.contains(at) {
                format!(">({letter})<")
            } else {
                format!("({letter})")
            };
            terminal.paint(style, &format!("{mark:^7}"))
        }
        None => " ".repeat(7),
    };
    let (tower, style) = LEVELS[usize::from(view.heights.level(at))];
    [worker, terminal.paint(style, tower)]
}

/// A player and their god, in place of the empty board.
fn choice(scene: &Scene<Santorini>, side: usize) -> String {
    let (letter, style) = SIDES[side];
    let name = scene.terminal.name(scene.setup.seats[side]);
    let god = scene.view.gods[side].map_or("has not chosen".to_owned(), |god| {
        format!("chose {}", god.key())
    });
    format!(
        "{} {name} {god}",
        scene.terminal.paint(style, &letter.to_string())
    )
}

/// The players, and a legend if `height` has room for it.
fn panel(scene: &Scene<Santorini>, height: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for side in 0..SIDES.len() {
        lines.push(String::new());
        lines.extend(player(scene, side));
    }
    let legend = [
        "",
        "=1= ==2== ===3=== are levels.",
        "Move up onto level 3 to win.",
    ];
    if lines.len() + legend.len() <= height {
        lines.extend(legend.map(str::to_owned));
    }
    lines
}

fn player(scene: &Scene<Santorini>, side: usize) -> Vec<String> {
    let (view, terminal) = (scene.view, scene.terminal);
    let seat = scene.setup.seats[side];
    let (letter, style) = SIDES[side];
    let you = if terminal.seat == Some(seat) {
        " (you)"
    } else {
        ""
    };
    let to_play = if view.mover == seat && view.step != TurnStep::Over {
        ", to play"
    } else {
        ""
    };
    let heading = format!("{}{you}{to_play}", terminal.name(seat));
    let mut text = wrap(&heading, PANEL_WIDTH, "");
    if let Some(god) = view.gods[side].filter(|god| *god != God::None) {
        text += "\n";
        text += &wrap(&format!("{god}: {}", god.power()), PANEL_WIDTH, "");
    }
    if view.barred == Some(seat) {
        text += "\n";
        text += &terminal.paint("1;31", "Barred from moving up.");
    }
    let letter = terminal.paint(style, &letter.to_string());
    let marks = std::iter::once(letter.as_str()).chain(std::iter::repeat(" "));
    let lines = marks.zip(text.lines());
    lines.map(|(mark, line)| format!("{mark} {line}")).collect()
}
