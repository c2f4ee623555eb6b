use super::{Position, Power, Square, Squares};

pub struct Prometheus;

impl Power for Prometheus {
    const NAME: &'static str = "Prometheus";
    const TEXT: &'static str =
        "You may build before moving as well as after. That worker then cannot move up.";

    fn early_sites(_position: &Position) -> Squares {
        Squares::ALL
    }

    fn moves_after_early_build(position: &Position, from: Square) -> Squares {
        Squares::ALL - position.towers.above(position.towers.level(from))
    }
}
