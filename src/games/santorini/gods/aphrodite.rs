use super::{Limits, Position, Power};

pub struct Aphrodite;

impl Power for Aphrodite {
    fn text(&self) -> &'static str {
        "An enemy worker that begins its turn next to one of yours must end its move next to one of yours."
    }

    fn limits(&self, position: &Position) -> Limits {
        let near = position.enemy.neighbours();
        Limits {
            bound: position.own & near,
            bound_to: near,
            ..Limits::NONE
        }
    }

    fn hinders(&self) -> bool {
        true
    }
}
