use super::{Position, Power, Square, Squares};
use crate::games::santorini::position::TOP;

pub struct Hephaestus;

impl Power for Hephaestus {
    const NAME: &'static str = "Hephaestus";
    const TEXT: &'static str =
        "You may add a second block, never a dome, on the square you built on.";

    fn second_sites(position: &Position, first: Square) -> Squares {
        first.only() - position.towers.above(TOP - 1)
    }
}
