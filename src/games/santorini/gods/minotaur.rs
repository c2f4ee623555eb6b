use super::{Position, Power, Square};

pub struct Minotaur;

impl Power for Minotaur {
    const NAME: &'static str = "Minotaur";
    const TEXT: &'static str = "You may move onto an enemy worker if the next square in that line is free. The enemy is pushed there.";
    const FORCES: bool = true;

    fn force(position: &Position, from: Square, to: Square) -> Option<Square> {
        from.beyond(to)
            .filter(|landing| position.free().contains(*landing))
    }
}
