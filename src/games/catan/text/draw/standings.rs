//! Everyone's points and cards, in the room that the compact drawing leaves.

use super::{PLAYER_STYLES, initial};
use crate::games::catan::text::{Scene, words};
use crate::games::catan::{Island, PlayerView};
use crate::games::text::{COLUMNS, fit_name, fit_to_width, message};

const SIDE_COLUMN: usize = 65;
/// Where each player's three lines begin. The middle line is left to a harbour.
const SIDE_LINES: [usize; 4] = [0, 3, 7, 10];
const CORNER_WIDTH: usize = 18;

/// `lines` are those of the island.
pub fn add(scene: &Scene, lines: &mut [String]) {
    match words::island(scene) {
        _ if scene.terminal.columns < COLUMNS => {}
        Island::Standard => add_beside(scene, lines),
        Island::Large => add_in_corners(scene, lines),
    }
}

fn add_beside(scene: &Scene, lines: &mut [String]) {
    for (player, first) in words::players_in_order(scene).zip(SIDE_LINES) {
        let texts = [
            heading(scene, player, COLUMNS - SIDE_COLUMN),
            format!(
                "   {}",
                message!(scene, "catan-points", count = player.points)
            ),
            format!(
                "   {}",
                message!(scene, "catan-cards", count = player.hand_size)
            ),
        ];
        for (line, text) in lines[first..].iter_mut().zip(texts) {
            *line = fit_to_width(line, SIDE_COLUMN) + text.trim_end();
        }
    }
}

/// Clockwise from the top left, two players in each corner.
fn add_in_corners(scene: &Scene, lines: &mut [String]) {
    let last = lines.len() - 1;
    let slots = [0, 1, 0, 1, last - 1, last];
    for (position, (player, line)) in words::players_in_order(scene).zip(slots).enumerate() {
        let figures = message!(
            scene,
            "catan-figures",
            points = format!("{:3}", player.points),
            cards = format!("{:3}", player.hand_size)
        );
        let text = heading(scene, player, CORNER_WIDTH - figures.chars().count()) + &figures;
        if position < 2 {
            lines[line].replace_range(..CORNER_WIDTH, &text);
        } else {
            lines[line] = fit_to_width(&lines[line], COLUMNS - CORNER_WIDTH) + &text;
        }
    }
    let key = message!(scene, "catan-figures-key");
    for (line, key) in lines[2..].iter_mut().zip(key.lines()) {
        line.replace_range(..key.chars().count(), key);
    }
}

/// Such as `>R Ada`, in `width` columns.
fn heading(scene: &Scene, player: &PlayerView, width: usize) -> String {
    let seat = player.seat;
    let marker = if scene.view.on_turn == seat { '>' } else { ' ' };
    let letter = (scene.terminal).paint(PLAYER_STYLES[seat.index()], &initial(scene, seat));
    let name = fit_name(&words::heading(scene, seat), width - 3);
    format!("{marker}{letter} {name}")
}
