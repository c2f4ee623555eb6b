use super::{Position, Power, Square};

pub struct Minotaur;

impl Power for Minotaur {
    fn text(&self) -> &'static str {
        "You may move onto an enemy worker if the next square in that line is free. The enemy is pushed there."
    }

    fn moves_onto_enemies(&self) -> bool {
        true
    }

    fn force(&self, position: &Position, from: Square, to: Square) -> Option<Square> {
        from.beyond(to)
            .filter(|landing| position.free().contains(*landing))
    }

    fn hinders(&self) -> bool {
        true
    }
}
