use super::{Position, Power, Square, Squares};

pub struct Selene;

impl Power for Selene {
    fn text(&self) -> &'static str {
        "Instead of your build, your female worker may put a dome next to her at any level, whichever worker moved."
    }

    fn needs_female(&self) -> bool {
        true
    }

    fn dome_builders(&self, position: &Position, _moved: Square) -> Squares {
        position.own & position.female
    }
}
