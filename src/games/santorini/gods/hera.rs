use super::{Limits, Position, Power, Squares};

pub struct Hera;

impl Power for Hera {
    fn text(&self) -> &'static str {
        "The enemy cannot win by moving onto the rim."
    }

    fn limits(&self, _position: &Position) -> Limits {
        Limits {
            no_wins: Squares::RIM,
            ..Limits::NONE
        }
    }
}
