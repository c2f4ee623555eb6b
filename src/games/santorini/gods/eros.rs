use super::{Position, Power, Square, Squares};
use crate::games::santorini::view::WinReason;

pub struct Eros;

impl Power for Eros {
    fn text(&self) -> &'static str {
        "You place on opposite edges. You also win by moving next to your other worker when both are then on level 1."
    }

    fn placements(&self, position: &Position) -> Squares {
        position
            .own
            .first()
            .map_or(Squares::RIM, Squares::opposite_edges)
    }

    fn extra_winning_squares(&self, position: &Position, from: Square) -> Squares {
        let first_level = position.towers.at_level(1);
        ((position.own - from.only()) & first_level).neighbours() & first_level
    }

    fn win_reason(&self) -> WinReason {
        WinReason::Meeting
    }

    fn level_to_win_from(&self) -> u8 {
        1
    }
}
