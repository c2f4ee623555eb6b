//! Alpha-beta over whole turns.
//!
//! Turns are left out only while there is one that does not lose, so a win that it finds is real.
//! The exceptions are the turns that `each_narrow_turn` leaves out, and Chaos's unknown card.
//! Nothing repeats, because blocks, domes and tokens together keep growing.

use arrayvec::ArrayVec;

use super::engine::Engine;
use super::history::Context;
use super::network::MAX_SCORE;
use super::transposition::{Bound, Entry};
use super::turns::Turn;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::Position;

/// The score of winning now. Each turn until the win takes 1 off.
pub const WIN: i32 = 10_000;
pub const MAX_PLY: usize = 96;

/// The score of a win that Chaos's next card might prevent.
const LIKELY_WIN: i32 = 1000;

/// Futility pruning assumes that one turn of search changes a score by at most this.
const FUTILITY_MARGIN: i32 = 90;
/// A position this far below `alpha` for each turn of depth gets half the usual turns.
const HOPELESS_PER_TURN: i32 = 150;
/// From this depth on, turns are ordered by the network as well as by their history.
const MIN_DEPTH_FOR_NETWORK_ORDER: i32 = 6;
const PRIORITY_PER_SCORE: i32 = 16;
/// Listing this many turns costs about as much as a node.
const TURNS_PER_NODE: usize = 64;

pub fn is_decided(score: i32) -> bool {
    score.abs() > MAX_SCORE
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
    /// The null window, which asks only whether the score is above `alpha`.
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

    /// Whether it is wider than a null window, as on the principal variation.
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
struct TurnLoop {
    depth: i32,
    window: Window,
    threatened: bool,
    /// The most turns to try, unless all so far lose.
    max_turns: usize,
    best: Option<Turn>,
    score: i32,
    tried: usize,
    failures: ArrayVec<Turn, 16>,
}

impl TurnLoop {
    fn is_cut_off(&self) -> bool {
        self.score >= self.window.beta
    }

    fn is_done(&self) -> bool {
        self.is_cut_off() || (self.tried >= self.max_turns && !is_decided(self.score))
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

fn max_turns(depth: i32, window: Window, estimate: Option<i32>) -> usize {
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
    /// A child's score for its parent. With a `reduction` it is expected to fail, and gets cheap
    /// searches first.
    #[inline(always)]
    pub(super) fn search_child(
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

    /// A threat to win is searched past any depth. The result is invalid once the budget is spent.
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.budget.count_node();
        if node.position.own.is_empty() {
            return -WIN + node.ply as i32;
        } else if node.ply >= self.turns_left {
            return 0;
        }
        if depth > 0 {
            self.table.prefetch(node.position.key());
        }
        let threatened = node.position.passed(false).can_win();
        if (depth <= 0 && !threatened) || node.ply >= MAX_PLY {
            return self.scores.score(&mut self.evaluator, &node.position);
        }
        let score = self.expand(node, depth.max(0), window, threatened);
        // Chaos has been searched with no power, and will have one.
        if node.position.god == God::Chaos && is_decided(score) {
            score.max(-LIKELY_WIN)
        } else {
            score
        }
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, depth: i32, window: Window, threatened: bool) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.evaluator.avx2 {
            return avx2.run(
                #[inline(always)]
                || self.expand_inline(node, depth, window, threatened),
            );
        }
        self.expand_portably(node, depth, window, threatened)
    }

    #[inline(never)]
    fn expand_portably(
        &mut self,
        node: &Node,
        depth: i32,
        window: Window,
        threatened: bool,
    ) -> i32 {
        self.expand_inline(node, depth, window, threatened)
    }

    #[inline(always)]
    fn expand_inline(&mut self, node: &Node, depth: i32, window: Window, threatened: bool) -> i32 {
        let estimate = (!threatened && !window.is_open())
            .then(|| self.scores.score(&mut self.evaluator, &node.position));
        let lead = estimate
            .filter(|_| !is_decided(window.beta))
            .map(|estimate| estimate - window.beta);
        if let Some(lead) =
            lead.filter(|lead| *lead >= FUTILITY_MARGIN * depth - FUTILITY_MARGIN / 3)
        {
            return window.beta + lead / 2;
        }
        let stored = if depth > 0 {
            self.table.get(node.position.key())
        } else {
            None
        };
        if let Some(score) = stored.and_then(|entry| stored_score(entry, node, depth, window)) {
            return score;
        }
        if lead.is_some_and(|lead| lead >= 0) && self.null_move_cuts_off(node, depth, window) {
            return window.beta;
        }
        let mut turn_loop = TurnLoop {
            // A position that is not in the table at this depth is unlikely to matter.
            depth: depth - i32::from(stored.is_none() && depth >= 4),
            window,
            threatened,
            max_turns: max_turns(depth, window, estimate),
            best: None,
            score: -WIN + node.ply as i32 + 1,
            tried: 0,
            failures: ArrayVec::new(),
        };
        self.try_turns(node, stored.and_then(|entry| entry.best), &mut turn_loop);
        if depth > 0 && !self.budget.is_spent() {
            let entry = Entry {
                best: turn_loop.best,
                score: shift_win(turn_loop.score, node.ply as i32) as i16,
                depth: turn_loop.depth as u8,
                bound: window.bound(turn_loop.score),
            };
            self.table.put(node.position.key(), entry);
        }
        turn_loop.score
    }

    /// Null move pruning: whether a shallow search reaches `beta` even if the enemy moves twice.
    #[inline(always)]
    fn null_move_cuts_off(&mut self, node: &Node, depth: i32, window: Window) -> bool {
        let passed = node.child(node.position.passed(false), None);
        depth >= 3
            && node.previous.is_some()
            && -self.search(&passed, depth - 3 - depth / 4, window.flipped()) >= window.beta
    }

    /// The table's turn and the killer go first, because a cutoff saves generating the rest.
    #[inline(always)]
    fn try_turns(&mut self, node: &Node, stored: Option<Turn>, turn_loop: &mut TurnLoop) {
        if let Some(turn) = stored {
            self.try_turn(node, turn, turn_loop);
        }
        let killer = self.killers[node.ply].filter(|turn| {
            !turn_loop.is_cut_off()
                && !turn_loop.threatened
                && Some(*turn) != stored
                && node.position.allows_plain(*turn)
        });
        if let Some(turn) = killer {
            self.try_turn(node, turn, turn_loop);
        }
        let context = Context::new(&node.position, node.previous.unwrap_or_default());
        if !turn_loop.is_cut_off() {
            self.try_remaining_turns(node, &context, [stored, killer], turn_loop);
        }
        if let Some(best) = turn_loop
            .best
            .filter(|_| turn_loop.is_cut_off() && !turn_loop.threatened)
        {
            self.killers[node.ply] = Some(best);
            self.history
                .learn(&context, best, &turn_loop.failures, turn_loop.depth);
        }
    }

    #[inline(always)]
    fn try_remaining_turns(
        &mut self,
        node: &Node,
        context: &Context,
        tried: [Option<Turn>; 2],
        turn_loop: &mut TurnLoop,
    ) {
        let position = &node.position;
        let uses_network = turn_loop.depth >= MIN_DEPTH_FOR_NETWORK_ORDER;
        let batch = self.queue.push(position, turn_loop.threatened);
        self.queue.rank(
            &batch,
            #[inline(always)]
            |turn| self.history.priority(context, turn),
        );
        if uses_network {
            self.queue.raise(&batch, |turn| {
                let next = position.before_draw(turn);
                let enemy_score = if next.own.is_empty() {
                    -MAX_SCORE
                } else {
                    self.scores.score(&mut self.evaluator, &next)
                };
                -PRIORITY_PER_SCORE * enemy_score
            });
        }
        for _ in 0..batch.listed / TURNS_PER_NODE * if uses_network { 16 } else { 1 } {
            self.budget.count_node();
        }
        while !turn_loop.is_done()
            && !self.budget.is_spent()
            && let Some(turn) = self.queue.take_best(&batch)
        {
            if !tried
                .iter()
                .flatten()
                .any(|other| other.to == turn.to && other.build == turn.build && *other == turn)
            {
                self.try_turn(node, turn, turn_loop);
            }
        }
        self.queue.pop(batch);
    }

    #[inline(always)]
    fn try_turn(&mut self, node: &Node, turn: Turn, turn_loop: &mut TurnLoop) {
        let child = node.child(node.position.before_draw(turn), Some(turn));
        if child.position.can_win() {
            return;
        }
        // Answering a threat is forced, so it costs no depth.
        let depth = turn_loop.depth - i32::from(!turn_loop.threatened);
        let score = self.search_child(
            &child,
            depth,
            reduction(turn_loop.depth, turn_loop.tried, turn_loop.window),
            turn_loop.window,
        );
        turn_loop.tried += 1;
        if score > turn_loop.score {
            (turn_loop.score, turn_loop.best) = (score, Some(turn));
            turn_loop.window.alpha = turn_loop.window.alpha.max(score);
        }
        if !turn_loop.is_cut_off() {
            let _ = turn_loop.failures.try_push(turn);
        }
    }
}

/// The score that the table holds, if it answers this search.
#[inline(always)]
fn stored_score(entry: Entry, node: &Node, depth: i32, window: Window) -> Option<i32> {
    let score = shift_win(entry.score.into(), -(node.ply as i32));
    let answers = entry.bound == Bound::Exact || entry.bound == window.bound(score);
    (answers && i32::from(entry.depth) >= depth && !window.is_open()).then_some(score)
}
