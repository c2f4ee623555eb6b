use super::{Position, Power, Square};

pub struct Poseidon;

impl Power for Poseidon {
    fn text(&self) -> &'static str {
        "After your build, your worker that did not move may build up to three times if it is on the ground."
    }

    fn idle_builds(&self, position: &Position, idle: Square) -> u8 {
        if position.towers.level(idle) == 0 {
            3
        } else {
            0
        }
    }

    fn repeats_steps(&self) -> bool {
        true
    }
}
