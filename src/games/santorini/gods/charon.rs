use super::{Position, Power, Square};

pub struct Charon;

impl Power for Charon {
    fn text(&self) -> &'static str {
        "Before moving, your worker may force an enemy next to it to the free square straight across from it."
    }

    fn forces_before_moving(&self) -> bool {
        true
    }

    fn early_force(&self, position: &Position, from: Square, enemy: Square) -> Option<Square> {
        enemy
            .beyond(from)
            .filter(|landing| position.free().contains(*landing))
    }

    fn hinders(&self) -> bool {
        true
    }
}
