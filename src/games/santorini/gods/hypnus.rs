use super::{Limits, Position, Power, Squares};

pub struct Hypnus;

impl Power for Hypnus {
    fn text(&self) -> &'static str {
        "An enemy worker that is higher than its partner as its turn begins cannot move."
    }

    fn limits(&self, position: &Position) -> Limits {
        let levels = position.own.iter().map(|at| position.towers.level(at));
        let higher = levels
            .min()
            .map_or(Squares::NONE, |lowest| position.towers.above(lowest));
        Limits {
            frozen: position.own & higher,
            ..Limits::NONE
        }
    }

    fn hinders(&self) -> bool {
        true
    }
}
