use super::{Position, Power, Square};

pub struct Apollo;

impl Power for Apollo {
    const NAME: &'static str = "Apollo";
    const TEXT: &'static str =
        "You may move onto an enemy worker, which is forced to the square you left.";
    const FORCES: bool = true;

    fn force(_position: &Position, from: Square, _to: Square) -> Option<Square> {
        Some(from)
    }
}
