//! Alpha-beta over whole turns.
//!
//! Turns are left out only while there is one that does not lose, so a win that it finds is real.

use arrayvec::ArrayVec;

use super::engine::Engine;
use super::history::Context;
use super::network::MOST_SCORE;
use super::table::{Bound, Finding};
use super::turns::Turn;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::Squares;

/// The score of winning now. Each turn until the win takes 1 off.
pub const WIN: i32 = 10_000;
pub const MOST_PLY: usize = 96;

/// How far one turn of search is taken to move a score.
const SWING_PER_TURN: i32 = 90;
/// A position this far below `alpha` for each turn of depth gets half the usual turns.
const HOPELESS_PER_TURN: i32 = 150;
/// From this depth on, turns are ordered by the network as well as by their history.
const DEPTH_TO_WEIGH_TURNS: i32 = 6;

pub fn is_decided(score: i32) -> bool {
    score.abs() > MOST_SCORE
}

/// A position in the search, in which the player to move has no winning move.
#[derive(Clone, Copy)]
pub struct Node {
    position: Position,
    /// The turn that led here. There is none at the start or after a pass.
    previous: Option<Turn>,
    ply: usize,
}

impl Node {
    pub fn first(position: Position) -> Self {
        Self {
            position,
            previous: None,
            ply: 1,
        }
    }

    fn child(&self, position: Position, previous: Option<Turn>) -> Self {
        Self {
            position,
            previous,
            ply: self.ply + 1,
        }
    }
}

/// Only scores between these two need to be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }

    /// As the other player sees it.
    pub fn flipped(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Whether it belongs to the line that both players are expected to take.
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn bound(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// The state of the loop over one position's turns.
struct Trial {
    depth: i32,
    window: Window,
    threatened: bool,
    /// The most turns to try, unless all so far lose.
    patience: usize,
    best: Option<Turn>,
    score: i32,
    tried: usize,
    failures: ArrayVec<Turn, 16>,
}

impl Trial {
    fn is_refuted(&self) -> bool {
        self.score >= self.window.beta
    }

    fn is_done(&self) -> bool {
        self.is_refuted() || (self.tried >= self.patience && !is_decided(self.score))
    }
}

/// How much less deeply a turn is searched at first, after `tried` others. The first is searched
/// in full at once.
#[inline(always)]
pub fn reduction(depth: i32, tried: usize, window: Window) -> Option<i32> {
    let half_bits = |number: usize| (number * number).max(1).ilog2() as i32;
    let turns = (half_bits(depth as usize) * half_bits(tried) + 4) / 14;
    (tried > 0).then(|| (turns - i32::from(window.is_open())).max(0))
}

fn patience(depth: i32, window: Window, estimate: Option<i32>) -> usize {
    let usual = (5 + 2 * depth * depth) as usize;
    match estimate {
        _ if window.is_open() && depth > 0 => usize::MAX,
        Some(estimate) if estimate + HOPELESS_PER_TURN * (depth + 1) <= window.alpha => usual / 2,
        _ => usual,
    }
}

/// Wins are stored as turns from the position, and searched as turns from the root.
fn shift_win(score: i32, turns: i32) -> i32 {
    if is_decided(score) {
        score + score.signum() * turns
    } else {
        score
    }
}

impl Engine<'_> {
    /// A child's worth to its parent. With a `reduction` it is expected to fail, and gets cheap
    /// searches first.
    #[inline(always)]
    pub(super) fn probe(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> i32 {
        if let Some(reduction) = reduction.filter(|_| depth > 0) {
            let test = Window::above(window.alpha).flipped();
            let mut score = -self.search(child, depth - reduction, test);
            if score > window.alpha && reduction > 0 {
                score = -self.search(child, depth, test);
            }
            if window.bound(score) != Bound::Exact {
                return score;
            }
        }
        -self.search(child, depth, window.flipped())
    }

    /// A threat to win is searched past any depth. The result means nothing once the meter is spent.
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.meter.count_node();
        let threatened = node.position.passed(false).can_win();
        if (depth <= 0 && !threatened) || node.ply >= MOST_PLY {
            return self.evaluator.score(&node.position);
        }
        self.expand(node, depth.max(0), window, threatened)
    }

    fn expand(&mut self, node: &Node, depth: i32, window: Window, threatened: bool) -> i32 {
        let estimate =
            (!threatened && !window.is_open()).then(|| self.evaluator.score(&node.position));
        let lead = estimate
            .filter(|_| !is_decided(window.beta))
            .map(|estimate| estimate - window.beta);
        if let Some(lead) = lead.filter(|lead| *lead >= SWING_PER_TURN * depth - SWING_PER_TURN / 3)
        {
            return window.beta + lead / 2;
        }
        let known = if depth > 0 {
            self.table.get(node.position.key())
        } else {
            None
        };
        if let Some(score) = known.and_then(|finding| recalled_score(finding, node, depth, window))
        {
            return score;
        }
        if lead.is_some_and(|lead| lead >= 0) && self.wins_by_passing(node, depth, window) {
            return window.beta;
        }
        let mut trial = Trial {
            // A position that is new at this depth is unlikely to matter.
            depth: depth - i32::from(known.is_none() && depth >= 4),
            window,
            threatened,
            patience: patience(depth, window, estimate),
            best: None,
            score: -WIN + node.ply as i32 + 1,
            tried: 0,
            failures: ArrayVec::new(),
        };
        self.try_turns(node, known.and_then(|finding| finding.best), &mut trial);
        if depth > 0 && !self.meter.is_spent() {
            let finding = Finding {
                best: trial.best,
                score: shift_win(trial.score, node.ply as i32) as i16,
                depth: trial.depth as u8,
                bound: window.bound(trial.score),
            };
            self.table.put(node.position.key(), finding);
        }
        trial.score
    }

    /// Whether a shallow search reaches `beta` even if the enemy moves twice.
    #[inline(always)]
    fn wins_by_passing(&mut self, node: &Node, depth: i32, window: Window) -> bool {
        let passed = node.child(node.position.passed(false), None);
        depth >= 3
            && node.previous.is_some()
            && -self.search(&passed, depth - 3 - depth / 4, window.flipped()) >= window.beta
    }

    /// The table's turn and the killer go first, for either may spare listing the rest.
    #[inline(always)]
    fn try_turns(&mut self, node: &Node, known: Option<Turn>, trial: &mut Trial) {
        if let Some(turn) = known {
            self.try_turn(node, turn, trial);
        }
        let killer = self.killers[node.ply].filter(|turn| {
            !trial.is_refuted()
                && !trial.threatened
                && Some(*turn) != known
                && node.position.allows_plain(*turn)
        });
        if let Some(turn) = killer {
            self.try_turn(node, turn, trial);
        }
        let context = Context::new(&node.position, node.previous.unwrap_or_default());
        if !trial.is_refuted() {
            self.try_the_rest(node, &context, [known, killer], trial);
        }
        if let Some(best) = trial
            .best
            .filter(|_| trial.is_refuted() && !trial.threatened)
        {
            self.killers[node.ply] = Some(best);
            self.history
                .learn(&context, best, &trial.failures, trial.depth);
        }
    }

    #[inline(always)]
    fn try_the_rest(
        &mut self,
        node: &Node,
        context: &Context,
        tried: [Option<Turn>; 2],
        trial: &mut Trial,
    ) {
        let position = &node.position;
        let goals = if trial.threatened {
            position.passed(false).plain_wins()
        } else {
            Squares::NONE
        };
        let needed = if goals.is_empty() {
            Squares::ALL
        } else {
            goals
        };
        let weighs = trial.depth >= DEPTH_TO_WEIGH_TURNS;
        let batch = self.queue.push(position, needed, |turn| {
            let enemy_score = if weighs {
                self.evaluator.score(&position.after(turn))
            } else {
                0
            };
            self.history.promise(context, turn) - 16 * enemy_score
        });
        while !trial.is_done()
            && !self.meter.is_spent()
            && let Some(turn) = self.queue.take_best(&batch)
        {
            if !tried.contains(&Some(turn)) {
                self.try_turn(node, turn, trial);
            }
        }
        self.queue.pop(batch);
    }

    #[inline(always)]
    fn try_turn(&mut self, node: &Node, turn: Turn, trial: &mut Trial) {
        let child = node.child(node.position.after(turn), Some(turn));
        if child.position.can_win() {
            return;
        }
        // Answering a threat is forced, so it costs no depth.
        let depth = trial.depth - i32::from(!trial.threatened);
        let score = self.probe(
            &child,
            depth,
            reduction(trial.depth, trial.tried, trial.window),
            trial.window,
        );
        trial.tried += 1;
        if score > trial.score {
            (trial.score, trial.best) = (score, Some(turn));
            trial.window.alpha = trial.window.alpha.max(score);
        }
        if !trial.is_refuted() {
            let _ = trial.failures.try_push(turn);
        }
    }
}

/// The score that the table holds, if it answers this search.
#[inline(always)]
fn recalled_score(finding: Finding, node: &Node, depth: i32, window: Window) -> Option<i32> {
    let score = shift_win(finding.score.into(), -(node.ply as i32));
    let answers = finding.bound == Bound::Exact || finding.bound == window.bound(score);
    (answers && i32::from(finding.depth) >= depth && !window.is_open()).then_some(score)
}
