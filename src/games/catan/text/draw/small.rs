//! The island in 13 lines, with its tiles laid like bricks and the standings beside it.

use super::canvas::{Canvas, Style};
use super::layout::Layout;
use super::{FAINT, LABEL, PLAYER_STYLES, ROBBER, WATER};
use super::{initial, roll_mark, terrain_name};
use crate::games::catan::geometry::Point;
use crate::games::catan::text::Scene;
use crate::games::catan::text::places::Places;
use crate::games::catan::text::words::{self, Labelled};
use crate::games::catan::{Edge, Harbour, MapTile, PlayerView, Tile};
use crate::games::text::{COLUMNS, fit_to_width};

const LAYOUT: Layout = Layout {
    lines: 13,
    cell,
    draw_tile,
    draw_harbour,
    draw_edges,
};
const LAST_LINE: i32 = LAYOUT.lines as i32 - 1;
const STANDINGS_COLUMN: usize = 65;
/// Where each player's three lines begin. The middle line is left to a harbour.
const STANDINGS_LINES: [usize; 4] = [0, 3, 7, 10];
const LEGEND: &str = "(23) corner  14 edge  (R) settlement  [R] city  rr road  @ harbour  <8> roll";

pub fn draw(scene: &Scene) -> String {
    let mut canvas = LAYOUT.draw_island(scene);
    draw_margin(&mut canvas, scene);

    let mut lines: Vec<String> = canvas.lines(scene.terminal).collect();
    if scene.terminal.columns >= COLUMNS {
        for (player, first) in words::players_in_order(scene).zip(STANDINGS_LINES) {
            for (line, text) in lines[first..].iter_mut().zip(standing(scene, player)) {
                *line = fit_to_width(line, STANDINGS_COLUMN) + text.trim_end();
            }
        }
    }
    lines.push(LEGEND.to_owned());
    lines.join("\n")
}

/// The zigzag between two rows of tiles is one straight line.
fn cell(Point { x, y }: Point) -> (i32, i32) {
    (6 * x - 4, y / 3 * 2 + i32::from(y % 3 != 0))
}

fn is_upright(edge: Edge) -> bool {
    let [a, b] = edge.nodes().map(|node| node.point().x);
    a == b
}

fn draw_tile(canvas: &mut Canvas, scene: &Scene, tile: &MapTile) {
    let (mut roll, roll_style) = roll_mark(scene, tile);
    let mut name: (&str, Style) = terrain_name(tile);
    if tile.at == scene.view.robber {
        name = ("ROBBER", ROBBER);
        // The margin names this tile in full.
        roll.retain(|character| !character.is_alphabetic());
    }
    let (centre, line) = cell(tile.at.centre());
    let column = centre - (name.0.len() + roll.len()) as i32 / 2;
    canvas.write((column, line), name.0, name.1);
    canvas.write((column + name.0.len() as i32, line), &roll, roll_style);
}

fn draw_harbour(canvas: &mut Canvas, harbour: &Harbour, sea: Tile) {
    let (column, line) = match cell(sea.centre()) {
        (_, line @ (0 | LAST_LINE)) => (LAYOUT.middle(harbour.at).0, line),
        (column, line) => (column.max(3), line),
    };
    let goods = harbour.resource.map_or("3:1", |resource| resource.name());
    canvas.centre((column, line), &format!("@{goods}"), WATER);
}

fn draw_edges(canvas: &mut Canvas, scene: &Scene, places: &Places) {
    for edge in Edge::all() {
        let stroke = if is_upright(edge) { "|" } else { "-----" };
        canvas.centre(LAYOUT.middle(edge), stroke, FAINT);
    }
    for player in &scene.view.players {
        let letter = initial(player.seat).to_lowercase();
        for &edge in &player.roads {
            let road = letter.repeat(if is_upright(edge) { 2 } else { 3 });
            canvas.centre(
                LAYOUT.middle(edge),
                &road,
                PLAYER_STYLES[player.seat.index()],
            );
        }
    }
    for edge in places.edges.iter() {
        let (column, line) = LAYOUT.middle(edge);
        // A numbered settlement is wide, and would cover the first digit on its right.
        let is_covered = (edge.ends() & places.settlements)
            .iter()
            .any(|node| cell(node.point()).0 < column);
        let at = (column + i32::from(is_covered), line);
        canvas.centre(at, &edge.label().to_string(), LABEL);
    }
}

fn draw_margin(canvas: &mut Canvas, scene: &Scene) {
    canvas.write((0, 0), "Robber on", "");
    canvas.write((0, 1), &words::tile_words(scene, scene.view.robber), "");
    if let Some([a, b]) = scene.view.dice {
        canvas.write((0, LAST_LINE - 1), &format!("Rolled {}", a + b), "");
    }
    let goal = scene.setup.options.points_to_win;
    canvas.write((0, LAST_LINE), &format!("{goal} to win"), "");
}

fn standing(scene: &Scene, player: &PlayerView) -> [String; 3] {
    let seat = player.seat;
    let marker = if scene.view.on_turn == seat { '>' } else { ' ' };
    let letter = (scene.terminal).paint(PLAYER_STYLES[seat.index()], &initial(seat));
    let name = fit_to_width(words::subject(scene, seat), COLUMNS - STANDINGS_COLUMN - 3);
    [
        format!("{marker}{letter} {name}"),
        format!("   {}", words::count(player.points, "point")),
        format!("   {}", words::count(player.hand_size, "card")),
    ]
}
