use super::{Position, Power, Square, Squares};

pub struct Bia;

impl Power for Bia {
    fn text(&self) -> &'static str {
        "You place first, on the rim. After your move, an enemy worker on the next square in that line is removed."
    }

    fn places_first(&self) -> bool {
        true
    }

    fn placements(&self, _position: &Position) -> Squares {
        Squares::RIM
    }

    fn removed_by_move(&self, position: &Position, from: Square, to: Square) -> Option<Square> {
        from.beyond(to)
            .filter(|next| position.enemy.contains(*next))
    }

    fn hinders(&self) -> bool {
        true
    }
}
