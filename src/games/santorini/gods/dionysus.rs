use super::Power;

pub struct Dionysus;

impl Power for Dionysus {
    fn text(&self) -> &'static str {
        "Each time you put a dome on level 3, you may move and build with an enemy worker. Nobody wins by that move."
    }

    fn earns_extra_turns(&self) -> bool {
        true
    }

    fn hinders(&self) -> bool {
        true
    }

    fn repeats_steps(&self) -> bool {
        true
    }
}
