use super::{Power, Square, Squares};

pub struct Triton;

impl Power for Triton {
    fn text(&self) -> &'static str {
        "Each time your worker moves onto the rim, it may move again."
    }

    fn level_to_win_from(&self) -> u8 {
        0
    }

    /// This keeps a turn finite and rules out no result: a shortest way visits each square of the
    /// rim at most once before it first moves up and once after, and then leaves the rim.
    fn max_moves(&self) -> u8 {
        2 * Squares::RIM.len() as u8 + 1
    }

    fn further_moves(&self, _began: Square, at: Square) -> Squares {
        if Squares::RIM.contains(at) {
            Squares::ALL
        } else {
            Squares::NONE
        }
    }

    fn repeats_steps(&self) -> bool {
        true
    }
}
