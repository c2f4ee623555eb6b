//! Answers `parlor inspect santorini`.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::gods::God;
use super::position::{Position, TOP, Towers};
use super::square::{SQUARES, Square, Squares};
use super::state::Santorini;
use crate::games::{Inspect, Seat};

/// A count that is expected to pass this many lines is refused, because it would run for minutes.
const MAX_PERFT_LINES: u64 = 2_000_000_000;
const MAX_PERFT_DEPTH: usize = 12;

/// A position at the start of a turn.
#[derive(Clone, Debug, Deserialize)]
pub struct PositionInput {
    /// 25 digits from A1 to E5, with 4 for any dome.
    heights: String,
    workers: [[Square; 2]; 2],
    #[serde(default)]
    gods: [God; 2],
    #[serde(default)]
    to_move: u8,
    /// Whether Athena bars the mover.
    #[serde(default)]
    no_climb: bool,
    perft: Option<PerftDepth>,
}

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
    /// The distinct positions after a whole turn that does not win by its move.
    pub outcomes: usize,
    pub can_win: bool,
    /// The lines of 1, 2, … turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub perft: Option<Vec<u64>>,
}

impl PositionInput {
    pub fn game(&self) -> Result<Santorini, String> {
        let side = usize::from(self.to_move);
        if side > 1 {
            return Err(format!("to_move is {side}, and must be 0 or 1"));
        }
        let towers = self.towers()?;
        let mut taken = Squares::NONE;
        for &at in self.workers.as_flattened() {
            if towers.domes().contains(at) {
                return Err(format!(
                    "a worker stands on the dome on {at}: workers need free squares"
                ));
            }
            if taken.contains(at) {
                return Err(format!(
                    "two workers stand on {at}: each needs its own square"
                ));
            }
            taken |= at.only();
        }
        let position = Position {
            towers,
            own: self.workers[side].into_iter().collect(),
            enemy: self.workers[1 - side].into_iter().collect(),
            god: self.gods[side],
            enemy_god: self.gods[1 - side],
            barred: self.no_climb,
        };
        Ok(Santorini::at(position, Seat::new(side)))
    }

    fn towers(&self) -> Result<Towers, String> {
        let digits = self.heights.chars().filter(|digit| !digit.is_whitespace());
        let heights = digits.map(|digit| match digit.to_digit(5) {
            Some(height) => Ok(height as u8),
            None => Err(format!(
                "heights holds {digit:?}: use 0 to 3, and 4 for a dome"
            )),
        });
        let heights = heights.collect::<Result<Vec<_>, _>>()?;
        if heights.len() != SQUARES {
            let count = heights.len();
            return Err(format!(
                "heights has {count} digits, and needs 25: A1 to E1, then A2 to E5"
            ));
        }
        let domes = Squares::ALL.iter().filter(|at| heights[at.index()] > TOP);
        Ok(Towers::new(|at| heights[at.index()], domes.collect()))
    }
}

fn perft_counts(game: &Santorini, depth: &PerftDepth) -> Result<Vec<u64>, String> {
    let deepest = match depth {
        PerftDepth::Depth(depth) => *depth,
        PerftDepth::Counts(counts) => counts.len(),
    };
    let mut counts: Vec<u64> = Vec::new();
    for depth in 1..=deepest {
        let expected = match counts[..] {
            [.., before, last] => last.saturating_mul(last / before.max(1)),
            _ => 0,
        };
        if expected > MAX_PERFT_LINES || deepest > MAX_PERFT_DEPTH {
            let max = if expected == 0 {
                MAX_PERFT_DEPTH
            } else {
                depth - 1
            };
            return Err(format!(
                "perft to depth {deepest} would take too long: ask for {max} or less"
            ));
        }
        counts.push(game.perft(depth));
    }
    Ok(counts)
}

impl Inspect for Santorini {
    type Position = PositionInput;
    type Answer = Answer;

    fn inspect(input: PositionInput) -> Result<Answer, String> {
        let game = input.game()?;
        let mut outcomes = HashSet::new();
        let mut can_win = false;
        game.each_whole_turn(&mut |_, next| {
            if next.was_won_by_a_move() {
                can_win = true;
            } else {
                let Position {
                    towers,
                    own,
                    enemy,
                    barred,
                    ..
                } = next.position;
                outcomes.insert((towers.layers(), own, enemy, barred));
            }
        });
        let perft = input.perft.map(|depth| perft_counts(&game, &depth));
        Ok(Answer {
            outcomes: outcomes.len(),
            can_win,
            perft: perft.transpose()?,
        })
    }
}
