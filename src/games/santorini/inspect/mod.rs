//! Answers `parlor inspect santorini`.

mod input;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::state::Santorini;
use super::whole_turns::MAX_STATES;
use crate::games::Inspect;
#[cfg(feature = "unstable-internals")]
pub use input::PositionInput;

/// A count that is expected to pass this many lines is refused, because it would run for minutes.
const MAX_PERFT_LINES: u64 = 2_000_000_000;
/// The same with a god whose turns are compared with each other.
const MAX_COMPARED_LINES: u64 = 100_000_000;
const MAX_PERFT_DEPTH: usize = 12;

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "perft must be a depth such as 3, or a list with one count for each depth"
)]
enum PerftDepth {
    Depth(usize),
    /// Only its length matters.
    Counts(Vec<u64>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    /// The distinct positions after a whole turn that does not win by its move or build.
    pub outcomes: usize,
    pub can_win: bool,
    /// The lines of 1, 2, … turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub perft: Option<Vec<u64>>,
}

fn too_many_ways() -> String {
    format!("a turn has too many ways to count: the search stops at {MAX_STATES} positions")
}

fn perft_counts(game: &Santorini, depth: &PerftDepth) -> Result<Vec<u64>, String> {
    let deepest = match depth {
        PerftDepth::Depth(depth) => *depth,
        PerftDepth::Counts(counts) => counts.len(),
    };
    let gods = [game.position.god, game.position.enemy_god];
    let compares = gods.iter().any(|god| god.hooks().repeats_steps());
    let limit = if compares {
        MAX_COMPARED_LINES
    } else {
        MAX_PERFT_LINES
    };
    let mut counts: Vec<u64> = Vec::new();
    for depth in 1..=deepest {
        let expected = match counts[..] {
            // One side may have a hundred times the turns of the other, so this asks the same side.
            [first, last] if compares => last.saturating_mul(first),
            [.., earlier, before, last] if compares => last.saturating_mul(before / earlier.max(1)),
            [.., before, last] => last.saturating_mul(last / before.max(1)),
            _ => 0,
        };
        if expected > limit || deepest > MAX_PERFT_DEPTH {
            let max = if expected == 0 {
                MAX_PERFT_DEPTH
            } else {
                depth - 1
            };
            return Err(format!(
                "perft to depth {deepest} would take too long: ask for {max} or less"
            ));
        }
        counts.push(game.perft(depth).ok_or_else(too_many_ways)?);
    }
    Ok(counts)
}

impl Inspect for Santorini {
    type Position = input::Fields;
    type Answer = Answer;

    fn inspect(mut fields: input::Fields) -> Result<Answer, String> {
        let perft = fields.remove("perft").unwrap_or_default();
        let perft: Option<PerftDepth> = input::parse_value(&perft, "perft")?;
        let game = input::read(fields)?;
        let mut outcomes = HashSet::new();
        let mut can_win = game.was_won_by_a_move();
        let is_complete = game.each_whole_turn(&mut |_, next| {
            if next.was_won_by_a_move() {
                can_win = true;
            } else {
                outcomes.insert((next.position, next.offered));
            }
        });
        if !is_complete {
            return Err(too_many_ways());
        }
        let perft = perft.map(|depth| perft_counts(&game, &depth));
        Ok(Answer {
            outcomes: outcomes.len(),
            can_win,
            perft: perft.transpose()?,
        })
    }
}
