//! The island in hexagons, above a full scoreboard.

use super::canvas::Canvas;
use super::layout::{LARGE_ISLAND_LEFT, Layout};
use super::{FAINT, LABEL, PLAYER_STYLES, ROBBER, WATER};
use super::{initial, roll_mark, short_name, terrain_name};
use crate::games::catan::geometry::Point;
use crate::games::catan::text::Scene;
use crate::games::catan::text::places::Places;
use crate::games::catan::text::words::{self, Labelled};
use crate::games::catan::{Harbour, Island, MapTile, Node, PlayerView, Tile};
use crate::games::text::{fit_name, message};

struct Tall<'a> {
    scene: &'a Scene<'a>,
    places: &'a Places,
}

pub fn draw(scene: &Scene) -> String {
    let places = &Places::of(scene);
    let canvas = Tall { scene, places }.draw_island(scene, places);
    let mut lines: Vec<String> = canvas.lines(scene.terminal).collect();
    lines.push(message!(scene, "catan-tall-legend"));
    if scene.terminal.seat.is_some() {
        lines.push(message!(scene, "catan-tall-labels"));
    }
    lines.push(String::new());
    lines.extend(scoreboard(scene));
    lines.join("\n")
}

impl Layout for Tall<'_> {
    fn lines(&self) -> i32 {
        match words::island(self.scene) {
            Island::Standard => 25,
            Island::Large => 33,
        }
    }

    fn cell(&self, Point { x, y }: Point) -> (i32, i32) {
        let left = match words::island(self.scene) {
            Island::Standard => 3,
            Island::Large => LARGE_ISLAND_LEFT,
        };
        (6 * x + left, y / 3 * 4 + [0, 1, 3][y as usize % 3])
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &MapTile) {
        let (column, line) = self.cell(tile.at.centre());
        let (name, style) = terrain_name(self.scene, tile);
        canvas.centre((column, line - 1), &name, style);
        let (roll, style) = roll_mark(self.scene, tile);
        canvas.centre((column, line), &roll, style);
        if tile.at == self.scene.view.robber {
            canvas.centre(
                (column, line + 1),
                &short_name(self.scene, "robber"),
                ROBBER,
            );
        }
    }

    fn draw_harbour(&self, canvas: &mut Canvas, harbour: &Harbour, sea: Tile) {
        let (goods, rate) = match harbour.resource {
            Some(resource) => (resource.name(), "2:1"),
            None => ("any", "3:1"),
        };
        let (column, line) = self.cell(sea.centre());
        let top = line - i32::from(line > self.middle(harbour.at).1);
        canvas.centre((column, top), &short_name(self.scene, goods), WATER);
        canvas.centre((column, top + 1), rate, WATER);
    }

    fn draw_edges(&self, canvas: &mut Canvas) {
        let scene = self.scene;
        for &edge in &scene.setup.edges {
            let [upper, lower] = edge.nodes().map(Node::point);
            let stroke = match lower.x - upper.x {
                0 => "|",
                1 => "'-.",
                _ => ".-'",
            };
            canvas.centre(self.middle(edge), stroke, FAINT);
        }
        for edge in self.places.edges.iter() {
            canvas.centre(self.middle(edge), "   ", "");
            canvas.centre(self.middle(edge), &edge.label(scene).to_string(), LABEL);
        }
        for player in &scene.view.players {
            let road = initial(scene, player.seat).to_lowercase().repeat(3);
            for &edge in &player.roads {
                canvas.centre(self.middle(edge), &road, PLAYER_STYLES[player.seat.index()]);
            }
        }
    }
}

fn scoreboard(scene: &Scene) -> Vec<String> {
    let view = scene.view;
    let heading = format!("{:26}{}", "", message!(scene, "catan-scoreboard"));
    let players: Vec<_> = words::players_in_order(scene).collect();
    let mut lines = vec![heading];
    lines.extend(players.iter().map(|player| scoreboard_row(scene, player)));
    for player in players {
        if let Some(hand) = player
            .hand
            .filter(|_| scene.terminal.seat != Some(player.seat))
        {
            let (colour, hand) = (
                words::colour(scene, player.seat),
                words::cards(scene.language(), hand),
            );
            lines.push(message!(scene, "catan-open-hand", colour, hand));
        }
    }
    let (bank, deck, goal) = (
        words::cards(scene.language(), view.bank),
        view.deck,
        scene.setup.options.points_to_win,
    );
    lines.push(message!(scene, "catan-tall-bank", bank, deck));
    lines.push(match view.dice {
        Some([a, b]) => message!(scene, "catan-goal-and-roll", goal, roll = a + b),
        None => message!(scene, "catan-goal", goal),
    });
    lines
}

fn scoreboard_row(scene: &Scene, player: &PlayerView) -> String {
    let (view, seat) = (scene.view, player.seat);
    let marker = if view.on_turn == seat { '>' } else { ' ' };
    let colour = format!("{:6}", words::colour(scene, seat));
    let awards = match [view.longest_road, view.largest_army].map(|holder| holder == Some(seat)) {
        [true, true] => message!(scene, "catan-both-awards"),
        [true, false] => message!(scene, "catan-road-award"),
        [false, true] => message!(scene, "catan-army-award"),
        [false, false] => String::new(),
    };
    let gap = if awards.is_empty() { "" } else { "  " };
    format!(
        "{marker} {} {} {:6}{:6}{:7}{:9}{:6}{gap}{awards}",
        scene.terminal.paint(PLAYER_STYLES[seat.index()], &colour),
        fit_name(&words::heading(scene, seat), 22 - colour.chars().count()),
        player.points,
        player.hand_size,
        player.card_count,
        words::knights(player),
        player.road_length,
    )
}
