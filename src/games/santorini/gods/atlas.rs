use super::{Position, Power, Squares};
use crate::games::santorini::position::TOP;

pub struct Atlas;

impl Power for Atlas {
    const NAME: &'static str = "Atlas";
    const TEXT: &'static str = "You may build a dome at any level.";

    fn dome_sites(position: &Position) -> Squares {
        // On the top level a dome is the ordinary build.
        Squares::ALL - position.towers.above(TOP - 1)
    }
}
