use super::{Position, Power, Square};

pub struct Athena;

impl Power for Athena {
    fn text(&self) -> &'static str {
        "After you move up, the enemy cannot move up until your next turn."
    }

    fn bars_enemy(&self, position: &Position, from: Square, to: Square) -> bool {
        position.towers.level(to) > position.towers.level(from)
    }
}
