use super::{Position, Power, Square, Squares};

pub struct Artemis;

impl Power for Artemis {
    const NAME: &'static str = "Artemis";
    const TEXT: &'static str =
        "You may move the same worker a second time, but not back to where it began.";
    const LEVEL_TO_WIN_FROM: u8 = 1;

    fn second_moves(_position: &Position, began: Square) -> Squares {
        Squares::ALL - began.only()
    }
}
