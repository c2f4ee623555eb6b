//! The island with two lines for each row, and its tiles laid like bricks.

use super::canvas::Canvas;
use super::layout::{LARGE_ISLAND_LEFT, Layout};
use super::{FAINT, LABEL, PLAYER_STYLES, ROBBER, WATER};
use super::{initial, roll_mark, short_name, standings, terrain_name};
use crate::games::catan::geometry::Point;
use crate::games::catan::text::Scene;
use crate::games::catan::text::places::Places;
use crate::games::catan::text::words::{self, Labelled};
use crate::games::catan::{Edge, EdgeSet, Harbour, Island, MapTile, Tile};
use crate::games::text::message;

/// The most characters that fit in a tile beside a label of three digits.
const NARROW_TILE: usize = 9;

struct Compact<'a> {
    scene: &'a Scene<'a>,
    places: &'a Places,
    /// The edges whose labels have three digits. They are all in the large island's last row.
    wide_labels: EdgeSet,
}

pub fn draw(scene: &Scene) -> String {
    let places = &Places::of(scene);
    let wide_labels = places.edges.iter().filter(|edge| edge.label(scene) >= 100);
    let layout = Compact {
        scene,
        places,
        wide_labels: wide_labels.collect(),
    };
    let mut canvas = layout.draw_island(scene, places);
    layout.draw_margin(&mut canvas);
    let mut lines: Vec<String> = canvas.lines(scene.terminal).collect();
    standings::add(scene, &mut lines);
    if !layout.has_line_of_labels() {
        lines.push(message!(scene, "catan-legend"));
    }
    lines.join("\n")
}

fn is_upright(edge: Edge) -> bool {
    let [a, b] = edge.nodes().map(|node| node.point().x);
    a == b
}

impl Compact<'_> {
    /// Three digits do not fit between two numbered corners, so they get a line below the coast.
    fn is_labelled_below(&self, edge: Edge) -> bool {
        self.wide_labels.contains(edge) && !is_upright(edge)
    }

    /// That line takes the legend's place, so that the board keeps its height.
    fn has_line_of_labels(&self) -> bool {
        self.wide_labels
            .iter()
            .any(|edge| self.is_labelled_below(edge))
    }

    fn draw_margin(&self, canvas: &mut Canvas) {
        let (scene, last) = (self.scene, self.lines() - 1);
        let (robber_line, roll_line) = match words::island(scene) {
            Island::Standard => (0, last - 1),
            Island::Large => (last - 1, last - 3),
        };
        let robber = words::tile_words(scene, scene.view.robber);
        canvas.write((0, robber_line), &message!(scene, "catan-robber-on"), "");
        canvas.write((0, robber_line + 1), &robber, "");
        if let Some([a, b]) = scene.view.dice {
            canvas.write(
                (0, roll_line),
                &message!(scene, "catan-board-roll", roll = a + b),
                "",
            );
        }
        let goal = scene.setup.options.points_to_win;
        canvas.write(
            (0, roll_line + 1),
            &message!(scene, "catan-board-goal", goal),
            "",
        );
    }
}

impl Layout for Compact<'_> {
    fn lines(&self) -> i32 {
        match words::island(self.scene) {
            Island::Standard => 13,
            Island::Large => 17 + i32::from(self.has_line_of_labels()),
        }
    }

    /// The zigzag between two rows of tiles is one straight line.
    fn cell(&self, Point { x, y }: Point) -> (i32, i32) {
        let left = match words::island(self.scene) {
            Island::Standard => -4,
            Island::Large => LARGE_ISLAND_LEFT,
        };
        (6 * x + left, y / 3 * 2 + i32::from(y % 3 != 0))
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &MapTile) {
        let (mut roll, roll_style) = roll_mark(self.scene, tile);
        let (mut name, mut style) = terrain_name(self.scene, tile);
        if tile.at == self.scene.view.robber {
            (name, style) = (short_name(self.scene, "robber"), ROBBER);
            // The margin names this tile in full.
            roll = (tile.number).map_or_else(String::new, |number| format!("<{number}>"));
        }
        let (centre, line) = self.cell(tile.at.centre());
        let is_narrowed = (self.wide_labels.iter()).any(|e| self.middle(e) == (centre - 6, line));
        let name_width = name.chars().count();
        if is_narrowed && name_width + roll.len() > NARROW_TILE {
            roll.retain(|character| character.is_alphanumeric());
        }
        let column = centre - (name_width + roll.len()) as i32 / 2;
        canvas.write((column, line), &name, style);
        canvas.write((column + name_width as i32, line), &roll, roll_style);
    }

    fn draw_harbour(&self, canvas: &mut Canvas, harbour: &Harbour, sea: Tile) {
        let (edge_column, last) = (self.middle(harbour.at).0, self.lines() - 1);
        let at = match self.cell(sea.centre()) {
            (_, 0) => (edge_column, 0),
            (_, line) if line >= last - 1 => (edge_column, last),
            (column, line) => (column.max(3), line),
        };
        let goods = harbour
            .resource
            .map(|kind| short_name(self.scene, kind.name()));
        let goods = goods.as_deref().unwrap_or("3:1");
        canvas.centre(at, &format!("@{goods}"), WATER);
    }

    fn draw_edges(&self, canvas: &mut Canvas) {
        let scene = self.scene;
        for &edge in &scene.setup.edges {
            let stroke = if is_upright(edge) { "|" } else { "-----" };
            canvas.centre(self.middle(edge), stroke, FAINT);
        }
        for player in &scene.view.players {
            let letter = initial(scene, player.seat).to_lowercase();
            for &edge in &player.roads {
                let road = letter.repeat(if is_upright(edge) { 2 } else { 3 });
                canvas.centre(self.middle(edge), &road, PLAYER_STYLES[player.seat.index()]);
            }
        }
        for edge in self.places.edges.iter() {
            let (column, line) = self.middle(edge);
            // A numbered settlement is wide, and would cover the first digit on its right.
            let is_covered = (edge.ends() & self.places.settlements)
                .iter()
                .any(|node| self.cell(node.point()).0 < column);
            let at = if self.is_labelled_below(edge) {
                (column, line + 1)
            } else {
                (column + i32::from(is_covered), line)
            };
            canvas.centre(at, &edge.label(scene).to_string(), LABEL);
        }
    }
}
