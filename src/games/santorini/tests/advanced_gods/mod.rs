//! What is easy to get wrong about each advanced god.

mod building;
mod held_powers;
mod limits;
mod moving;

use super::*;

fn with(god: God, heights: &str, own: &str, enemy: &str) -> Santorini {
    game([god, God::None], heights, own, enemy)
}

fn place(name: &str) -> Action {
    Action::Place { at: at(name) }
}

impl Santorini {
    fn level(&self, name: &str) -> u8 {
        self.position.towers.level(at(name))
    }

    fn is_at(&self, mover: Seat, step: TurnStep) -> bool {
        (self.mover(), self.step) == (mover, step)
    }

    fn has_passed(&self) -> bool {
        self.is_at(SECOND, TurnStep::Move)
    }

    fn with_female(mut self, name: &str) -> Self {
        self.position.female |= squares(name);
        self
    }
}
