use super::{Limits, Position, Power};

pub struct Persephone;

impl Power for Persephone {
    fn text(&self) -> &'static str {
        "If the enemy can move up in a turn, it must."
    }

    fn limits(&self, _position: &Position) -> Limits {
        Limits {
            must_climb: true,
            ..Limits::NONE
        }
    }

    fn hinders(&self) -> bool {
        true
    }
}
