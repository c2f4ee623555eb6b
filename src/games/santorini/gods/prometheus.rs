use super::{Position, Power, Square, Squares};

pub struct Prometheus;

impl Power for Prometheus {
    fn text(&self) -> &'static str {
        "You may build before moving as well as after. That worker then cannot move up."
    }

    fn early_sites(&self, _position: &Position) -> Squares {
        Squares::ALL
    }

    fn moves_after_early_build(&self, position: &Position, from: Square) -> Squares {
        Squares::ALL - position.towers.above(position.towers.level(from))
    }
}
