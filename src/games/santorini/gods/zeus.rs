use super::{Position, Power, Square, Squares};
use crate::games::santorini::position::TOP;

pub struct Zeus;

impl Power for Zeus {
    fn text(&self) -> &'static str {
        "You may build a block under your worker. Rising to level 3 that way does not win."
    }

    fn extra_sites(&self, position: &Position, at: Square) -> Squares {
        at.only() - position.towers.above(TOP - 1)
    }
}
