use super::{Position, Power, Square, Squares};
use crate::games::santorini::position::TOP;

pub struct Hephaestus;

impl Power for Hephaestus {
    fn text(&self) -> &'static str {
        "You may add a second block, never a dome, on the square you built on."
    }

    fn second_sites(&self, position: &Position, first: Square) -> Squares {
        first.only() - position.towers.above(TOP - 1)
    }
}
