use super::{Limits, Position, Power};

pub struct Limus;

impl Power for Limus {
    fn text(&self) -> &'static str {
        "Next to your workers, the enemy may build only domes."
    }

    fn limits(&self, position: &Position) -> Limits {
        Limits {
            no_blocks: position.enemy.neighbours(),
            ..Limits::NONE
        }
    }

    fn hinders(&self) -> bool {
        true
    }
}
