use super::{Position, Power, Square, Squares};

pub struct Hermes;

impl Power for Hermes {
    fn text(&self) -> &'static str {
        "Instead of moving, both your workers may walk any distance, even none, each on its own level. Then either builds."
    }

    fn walk_range(&self, position: &Position, from: Square) -> Squares {
        // His other worker blocks nothing, because it can walk first and the two are alike.
        let floor = position.towers.at_level(position.towers.level(from));
        from.only().flood(floor & (position.free() | position.own))
    }
}
