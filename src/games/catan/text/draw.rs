//! The island and the scoreboard.

use super::Scene;
use super::canvas::{Canvas, Style};
use super::words::{self, Labelled};
use crate::games::catan::geometry::Point;
use crate::games::catan::map::pips;
use crate::games::catan::{
    Card, Catan, Edge, EdgeSet, Harbour, MapTile, Node, NodeSet, Phase, PlayerView, Terrain,
};
use crate::games::chance::NoChance;
use crate::games::seat::{MAX_SEATS, Seat};
use crate::games::text::fit_to_width;

const LINES: usize = 25;
const FAINT: Style = "2";
const LABEL: Style = "1;32";
const WATER: Style = "36";
const PLAYER_STYLES: [Style; MAX_SEATS] = ["1;97;41", "1;97;44", "30;107", "30;43"];

pub fn draw(scene: &Scene) -> String {
    let mut canvas = Canvas::new(LINES);
    for tile in scene.setup.tiles.iter().filter(|tile| tile.at.is_land()) {
        draw_tile(&mut canvas, tile, tile.at == scene.view.robber);
    }
    draw_outlines(&mut canvas);
    for harbour in &scene.setup.harbours {
        draw_harbour(&mut canvas, harbour);
    }
    draw_labels(&mut canvas, scene);
    for player in &scene.view.players {
        draw_pieces(
            &mut canvas,
            player,
            scene.terminal.seat == Some(player.seat),
        );
    }
    let mut lines: Vec<String> = canvas.lines(scene.terminal).collect();
    lines.push("(R) settlement  [R] city  rrr road  @ harbour  <8> roll  #7 tile".to_owned());
    if scene.terminal.seat.is_some() {
        lines.push("Yours to build on: (23) is a corner, and a bare 14 an edge.".to_owned());
    }
    lines.push(String::new());
    lines.extend(scoreboard(scene));
    lines.join("\n")
}

/// The column and line of a point of the island's grid.
fn cell(Point { x, y }: Point) -> (i32, i32) {
    (6 * x + 3, y / 3 * 4 + [0, 1, 3][y as usize % 3])
}

fn middle(edge: Edge) -> (i32, i32) {
    let [a, b] = edge.nodes().map(|node| cell(node.point()));
    ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
}

fn draw_tile(canvas: &mut Canvas, tile: &MapTile, has_robber: bool) {
    let (column, line) = cell(tile.at.centre());
    let style = match tile.terrain {
        Terrain::Brick => "31",
        Terrain::Wood => "32",
        Terrain::Wool => "92",
        Terrain::Grain => "33",
        Terrain::Ore => "35",
        Terrain::Desert | Terrain::Sea => FAINT,
    };
    let resource = tile.terrain.resource();
    let name = resource.map_or("desert".to_owned(), |resource| resource.to_string());
    canvas.centre((column, line - 1), &name, style);
    if let Some(number) = tile.number {
        let style = if pips(number) == 5 { "1;31" } else { "1" };
        canvas.centre((column, line), &format!("<{number}>"), style);
    }
    if has_robber {
        canvas.centre((column, line + 1), "ROBBER", "1;7");
    } else {
        canvas.centre((column, line + 1), &format!("#{}", tile.at.label()), FAINT);
    }
}

fn draw_outlines(canvas: &mut Canvas) {
    for edge in Edge::all() {
        let [upper, lower] = edge.nodes().map(Node::point);
        let stroke = match lower.x - upper.x {
            0 => "|",
            1 => "'-.",
            _ => ".-'",
        };
        canvas.centre(middle(edge), stroke, FAINT);
    }
    for node in Node::all() {
        canvas.centre(cell(node.point()), "+", FAINT);
    }
}

fn draw_harbour(canvas: &mut Canvas, harbour: &Harbour) {
    let (goods, rate) = match harbour.resource {
        Some(resource) => (resource.name(), "2:1"),
        None => ("any", "3:1"),
    };
    if let Some(sea) = harbour.at.tiles().into_iter().find(|tile| !tile.is_land()) {
        let (column, line) = cell(sea.centre());
        let top = line - i32::from(line > middle(harbour.at).1);
        canvas.centre((column, top), goods, WATER);
        canvas.centre((column, top + 1), rate, WATER);
    }
    for node in harbour.nodes {
        canvas.centre(cell(node.point()), "@", WATER);
    }
}

fn draw_labels(canvas: &mut Canvas, scene: &Scene) {
    let (nodes, edges) = open_places(scene).unwrap_or_default();
    for node in nodes.iter() {
        canvas.centre(cell(node.point()), &format!("({})", node.label()), LABEL);
    }
    for edge in edges.iter() {
        canvas.centre(middle(edge), "   ", "");
        canvas.centre(middle(edge), &edge.label().to_string(), LABEL);
    }
}

/// Where the player could build if they had the cards.
fn open_places(scene: &Scene) -> Option<(NodeSet, EdgeSet)> {
    let seat = scene.terminal.seat?;
    let game = Catan::from_view(scene.setup, scene.view, &mut NoChance).ok()?;
    match game.phase {
        Phase::Over => None,
        Phase::SetupRoad if seat == game.on_turn => Some((NodeSet::EMPTY, game.open_roads())),
        Phase::SetupSettlement | Phase::SetupRoad => {
            Some((game.board.open_nodes(), EdgeSet::EMPTY))
        }
        _ => Some((game.settlement_spots(seat), game.road_spots(seat))),
    }
}

fn initial(seat: Seat) -> String {
    words::colour(seat)[..1].to_uppercase()
}

fn draw_pieces(canvas: &mut Canvas, player: &PlayerView, own: bool) {
    let (letter, style) = (initial(player.seat), PLAYER_STYLES[player.seat.index()]);
    for edge in &player.roads {
        canvas.centre(middle(*edge), &letter.to_lowercase().repeat(3), style);
    }
    for node in &player.settlements {
        let piece = if own {
            format!("({letter}{})", node.label())
        } else {
            format!("({letter})")
        };
        canvas.centre(cell(node.point()), &piece, style);
    }
    for node in &player.cities {
        canvas.centre(cell(node.point()), &format!("[{letter}]"), style);
    }
}

fn scoreboard(scene: &Scene) -> Vec<String> {
    let view = scene.view;
    let heading = format!("{:26}points  hand  cards  knights  road", "");
    let seats = scene.setup.order.iter();
    let players: Vec<_> = seats.filter_map(|seat| view.player(*seat)).collect();
    let mut lines = vec![heading];
    lines.extend(players.iter().map(|player| scoreboard_row(scene, player)));
    for player in players {
        if let Some(hand) = player
            .hand
            .filter(|_| scene.terminal.seat != Some(player.seat))
        {
            let colour = words::colour(player.seat);
            lines.push(format!("In {colour}'s hand: {hand}."));
        }
    }
    let (bank, deck, goal) = (view.bank, view.deck, scene.setup.options.points_to_win);
    lines.push(format!("Bank: {bank}, {deck} development cards."));
    let roll = view.dice.map(|[a, b]| format!(" Last roll: {}.", a + b));
    lines.push(format!("{goal} points win.{}", roll.unwrap_or_default()));
    lines
}

fn scoreboard_row(scene: &Scene, player: &PlayerView) -> String {
    let (view, seat) = (scene.view, player.seat);
    let marker = if view.on_turn == seat { '>' } else { ' ' };
    let colour = format!("{:6}", words::colour(seat));
    let knights = player.played.iter().filter(|card| **card == Card::Knight);
    let awards = match [view.longest_road, view.largest_army].map(|holder| holder == Some(seat)) {
        [true, true] => "  both awards",
        [true, false] => "  Longest Road",
        [false, true] => "  Largest Army",
        [false, false] => "",
    };
    format!(
        "{marker} {} {} {:6}{:6}{:7}{:9}{:6}{awards}",
        scene.terminal.paint(PLAYER_STYLES[seat.index()], &colour),
        fit_to_width(words::subject(scene, seat), 16),
        player.points,
        player.hand_size,
        player.card_count,
        knights.count(),
        player.road_length,
    )
}
