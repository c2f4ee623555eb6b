//! The island and the standings, in the size that the terminal has room for.

mod canvas;
mod compact;
mod layout;
mod standings;
mod tall;

use canvas::Style;

use super::places::Places;
use super::words::Labelled;
use super::{Scene, words};
use crate::games::catan::map::pips;
use crate::games::catan::{Island, MapTile, Node, Terrain};
use crate::games::seat::{MAX_SEATS, Seat};
use crate::games::text::{COLUMNS, ROWS, message};

const COLUMNS_WITHOUT_STANDINGS: usize = 71;
/// So many rows hold the large island in hexagons and the long prompt together.
const ROWS_FOR_LARGE_HEXAGONS: usize = 60;
const FAINT: Style = "2";
const LABEL: Style = "1;32";
const WATER: Style = "36";
const ROBBER: Style = "1;7";
const PLAYER_STYLES: [Style; MAX_SEATS] =
    ["1;97;41", "1;97;44", "30;107", "30;43", "1;97;45", "30;46"];

pub fn draw(scene: &Scene) -> String {
    let rows_for_hexagons = match words::island(scene) {
        Island::Standard => words::TALL_ROWS,
        Island::Large => ROWS_FOR_LARGE_HEXAGONS,
    };
    if scene.terminal.rows >= rows_for_hexagons {
        tall::draw(scene)
    } else {
        compact::draw(scene)
    }
}

pub fn size(columns: usize, rows: usize) -> (usize, usize) {
    match (columns, rows) {
        (_, ROWS_FOR_LARGE_HEXAGONS..) => (COLUMNS, ROWS_FOR_LARGE_HEXAGONS),
        (_, words::TALL_ROWS..) => (COLUMNS, words::TALL_ROWS),
        (COLUMNS.., _) => (COLUMNS, ROWS),
        _ => (COLUMNS_WITHOUT_STANDINGS, ROWS),
    }
}

fn initial(scene: &Scene, seat: Seat) -> String {
    format!("{:.1}", words::colour(scene, seat)).to_uppercase()
}

/// `name` is a resource's, `desert`, `robber` or `any`.
fn short_name(scene: &Scene, name: &str) -> String {
    message!(scene, "catan-board-name", name)
}

fn terrain_name(scene: &Scene, tile: &MapTile) -> (String, Style) {
    let style = match tile.terrain {
        Terrain::Brick => "31",
        Terrain::Wood => "32",
        Terrain::Wool => "92",
        Terrain::Grain => "33",
        Terrain::Ore => "35",
        Terrain::Desert | Terrain::Sea => FAINT,
    };
    let resource = tile.terrain.resource();
    let name = resource.map_or("desert", |resource| resource.name());
    (short_name(scene, name), style)
}

/// Such as `<8>`. A desert has only its letter, if there are two.
fn roll_mark(scene: &Scene, tile: &MapTile) -> (String, Style) {
    match (tile.number, words::tile_letter(scene, tile)) {
        (None, "") => (String::new(), ""),
        (None, letter) => (format!("<{letter}>"), FAINT),
        (Some(number), letter) => {
            let style = if pips(number) == 5 { "1;31" } else { "1" };
            (format!("<{number}{letter}>"), style)
        }
    }
}

/// What is drawn on the corners. A later mark covers an earlier one.
fn corner_marks(scene: &Scene, places: &Places) -> Vec<(Node, String, Style)> {
    let harbours = scene
        .setup
        .harbours
        .iter()
        .flat_map(|harbour| harbour.nodes);
    let corners = scene.setup.nodes.iter();
    let mut marks: Vec<_> = corners.map(|at| (*at, "+".to_owned(), FAINT)).collect();
    marks.extend(harbours.map(|at| (at, "@".to_owned(), WATER)));
    marks.extend((places.corners.iter()).map(|at| (at, format!("({})", at.label(scene)), LABEL)));
    for player in &scene.view.players {
        let (letter, style) = (
            initial(scene, player.seat),
            PLAYER_STYLES[player.seat.index()],
        );
        for &at in &player.settlements {
            let label = places
                .settlements
                .contains(at)
                .then(|| at.label(scene).to_string());
            marks.push((
                at,
                format!("({letter}{})", label.unwrap_or_default()),
                style,
            ));
        }
        marks.extend((player.cities.iter()).map(|at| (*at, format!("[{letter}]"), style)));
    }
    marks
}
