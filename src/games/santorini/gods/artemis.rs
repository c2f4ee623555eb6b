use super::{Power, Square, Squares};

pub struct Artemis;

impl Power for Artemis {
    fn text(&self) -> &'static str {
        "You may move the same worker a second time, but not back to where it began."
    }

    fn level_to_win_from(&self) -> u8 {
        1
    }

    fn max_moves(&self) -> u8 {
        2
    }

    fn further_moves(&self, began: Square, _at: Square) -> Squares {
        Squares::ALL - began.only()
    }
}
