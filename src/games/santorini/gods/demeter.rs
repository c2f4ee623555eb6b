use super::{Position, Power, Square, Squares};

pub struct Demeter;

impl Power for Demeter {
    const NAME: &'static str = "Demeter";
    const TEXT: &'static str = "You may build a second time, on another square.";

    fn second_sites(_position: &Position, first: Square) -> Squares {
        Squares::ALL - first.only()
    }
}
