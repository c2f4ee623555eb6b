use super::{Position, Power, Square, Squares};

pub struct Medusa;

impl Power for Medusa {
    fn text(&self) -> &'static str {
        "As your turn ends, each enemy worker next to one of yours and lower than it is replaced by a block."
    }

    fn removed_at_end(&self, position: &Position) -> Squares {
        let below = |at: Square| match position.towers.level(at).checked_sub(1) {
            Some(highest) => at.neighbours() - position.towers.above(highest),
            None => Squares::NONE,
        };
        position.own.iter().map(below).collect::<Squares>() & position.enemy
    }

    fn hinders(&self) -> bool {
        true
    }
}
