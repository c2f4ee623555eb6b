use super::{Position, Power, Square};

pub struct Athena;

impl Power for Athena {
    const NAME: &'static str = "Athena";
    const TEXT: &'static str = "After you move up, the enemy cannot move up until your next turn.";

    fn bars_enemy(position: &Position, from: Square, to: Square) -> bool {
        position.towers.level(to) > position.towers.level(from)
    }
}
