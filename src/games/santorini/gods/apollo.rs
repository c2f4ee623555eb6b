use super::{Position, Power, Square};

pub struct Apollo;

impl Power for Apollo {
    fn text(&self) -> &'static str {
        "You may move onto an enemy worker, which is forced to the square you left."
    }

    fn moves_onto_enemies(&self) -> bool {
        true
    }

    fn force(&self, _position: &Position, from: Square, _to: Square) -> Option<Square> {
        Some(from)
    }

    fn hinders(&self) -> bool {
        true
    }
}
