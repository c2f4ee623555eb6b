use super::{Position, Power, Square, Squares};

pub struct Atlas;

impl Power for Atlas {
    fn text(&self) -> &'static str {
        "You may build a dome at any level."
    }

    fn dome_builders(&self, _position: &Position, moved: Square) -> Squares {
        moved.only()
    }
}
