use super::{Position, Power, Square, Squares};

pub struct Ares;

impl Power for Ares {
    fn text(&self) -> &'static str {
        "After building, you may take the top block off a free square next to your worker that did not move."
    }

    fn removable_blocks(&self, position: &Position, idle: Square) -> Squares {
        position.sites(idle) & position.towers.above(0)
    }
}
