use super::{Position, Power, Square, Squares};

pub struct Demeter;

impl Power for Demeter {
    fn text(&self) -> &'static str {
        "You may build a second time, on another square."
    }

    fn second_sites(&self, _position: &Position, first: Square) -> Squares {
        Squares::ALL - first.only()
    }
}
