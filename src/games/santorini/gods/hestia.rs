use super::{Position, Power, Square, Squares};

pub struct Hestia;

impl Power for Hestia {
    fn text(&self) -> &'static str {
        "You may build a second time, but not on the rim."
    }

    fn second_sites(&self, _position: &Position, _first: Square) -> Squares {
        Squares::ALL - Squares::RIM
    }
}
