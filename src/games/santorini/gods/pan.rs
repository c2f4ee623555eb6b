use super::{Position, Power, Square, Squares};
use crate::games::santorini::view::WinReason;

pub struct Pan;

impl Power for Pan {
    fn text(&self) -> &'static str {
        "You also win by moving down two levels or more."
    }

    fn extra_winning_squares(&self, position: &Position, from: Square) -> Squares {
        match position.towers.level(from).checked_sub(2) {
            Some(highest) => Squares::ALL - position.towers.above(highest),
            None => Squares::NONE,
        }
    }

    fn win_reason(&self) -> WinReason {
        WinReason::Drop
    }
}
