//! Recent scores of the network. A search meets many positions again, and looking one up is much
//! cheaper than scoring it.

use super::network::Evaluator;
use crate::games::santorini::position::Position;

const SLOTS: usize = 1 << 13;
const SCORE_BITS: u64 = 0xffff;

/// Each slot has a score in its low bits, and the rest of its position's key above them.
pub struct ScoreCache(Box<[u64]>);

impl Default for ScoreCache {
    fn default() -> Self {
        Self(vec![0; SLOTS].into())
    }
}

impl ScoreCache {
    #[inline(always)]
    pub fn score(&mut self, evaluator: &mut Evaluator, position: &Position) -> i32 {
        let key = position.key();
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) & !SCORE_BITS != 0 {
            *slot = key & !SCORE_BITS | evaluator.score(position) as u64 & SCORE_BITS;
        }
        i32::from(*slot as i16)
    }
}
