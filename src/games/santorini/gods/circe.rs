use super::{God, Position, Power};

pub struct Circe;

impl Power for Circe {
    fn text(&self) -> &'static str {
        "If the enemy's workers are not neighbours as your turn begins, you alone have their power until your next turn."
    }

    fn never_meets(&self, other: God) -> bool {
        other == God::Eros
    }

    fn takes_powers(&self) -> bool {
        true
    }

    fn takes_power_now(&self, position: &Position) -> bool {
        !position.enemy.neighbours().intersects(position.enemy)
    }
}
