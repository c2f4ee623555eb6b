use super::{Position, Power, Square, Squares};

pub struct Pan;

impl Power for Pan {
    const NAME: &'static str = "Pan";
    const TEXT: &'static str = "You also win by moving down two levels or more.";

    fn extra_winning_squares(position: &Position, from: Square) -> Squares {
        match position.towers.level(from).checked_sub(2) {
            Some(highest) => Squares::ALL - position.towers.above(highest),
            None => Squares::NONE,
        }
    }
}
