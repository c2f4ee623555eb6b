//! Iterative-deepening alpha-beta over whole turns.

use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::history::{Context, History};
use super::network::{Evaluator, MOST_SCORE, Network};
use super::table::{Bound, Finding, Table};
use super::turns::Turn;
use crate::games::Budget;
use crate::games::ai::Meter;
use crate::games::santorini::position::Position;
use crate::games::santorini::square::Squares;

/// The score of winning now. Each turn until the win takes 1 off.
const WIN: i32 = 10_000;
pub const MOST_DEPTH: i32 = 48;
const MOST_PLY: usize = 96;

pub fn is_decided(score: i32) -> bool {
    score.abs() > MOST_SCORE
}

/// What a search concluded.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The indices of the options, best first.
    pub ranking: Vec<usize>,
    /// The best option's worth to the player who chooses.
    pub score: i32,
    /// The turns ahead to which every option was searched.
    pub depth: i32,
    pub nodes: u64,
}

/// The memory of one thinking thread: about 4 MiB.
pub struct Engine<'a> {
    evaluator: Evaluator<'a>,
    table: Table,
    history: History,
    /// The last turn that refuted a line, at each ply.
    killers: [Turn; MOST_PLY],
    /// The untried turns of every position on the current line.
    turns: Vec<Turn>,
    /// Beside `turns`: each one's promise in the high bits, and its place in the low.
    order: Vec<i32>,
    meter: Meter,
    nodes: u64,
    pub p: [i32; 12],
}

/// A position in the search, in which the player to move has no winning move.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The turn that led here, or the default after a pass.
    previous: Turn,
    ply: usize,
}

impl Node {
    fn child(&self, position: Position, previous: Turn) -> Self {
        Self {
            position,
            previous,
            ply: self.ply + 1,
        }
    }
}

/// The state of the loop over one position's turns.
struct Trial {
    depth: i32,
    alpha: i32,
    beta: i32,
    threatened: bool,
    /// The most turns to try, unless all so far lose.
    patience: usize,
    best: Turn,
    score: i32,
    tried: usize,
    failures: ArrayVec<Turn, 16>,
}

const PLACE_BITS: u32 = 13;

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            table: Table::default(),
            history: History::default(),
            killers: [Turn::default(); MOST_PLY],
            turns: Vec::new(),
            order: Vec::new(),
            meter: Meter::start(Budget::Nodes(0)),
            nodes: 0,
            p: [80, 60, 6, 4, 150, 150, 7, 40, 1, 0, 0, 0],
        }
    }

    /// Makes the next search independent of all before it.
    pub fn forget(&mut self) {
        self.table.forget();
        self.history.forget();
        self.killers.fill(Turn::default());
    }

    /// What `position` is worth to the player to move, without any search.
    pub fn glance(&mut self, position: &Position) -> i32 {
        if position.can_win() {
            WIN - 1
        } else {
            self.evaluator.score(position)
        }
    }

    /// Ranks `options`, which are positions with the enemy to move. There is at least one.
    pub fn rank(&mut self, options: &[Position], budget: Budget, most_depth: i32) -> Verdict {
        self.meter = Meter::start(budget);
        self.nodes = 0;
        let mut ranking: Vec<_> = (0..options.len()).collect();
        let mut score = -WIN;
        ranking.sort_by_cached_key(|index| {
            let worth = self.first_look(&options[*index], score);
            score = score.max(worth);
            -worth
        });
        let safe = ranking
            .iter()
            .take_while(|index| !options[**index].can_win())
            .count();
        let mut verdict = Verdict {
            ranking,
            score,
            depth: 1,
            nodes: 0,
        };
        while verdict.depth < most_depth && !self.meter.is_spent() && !is_decided(verdict.score) {
            self.deepen(options, safe, &mut verdict);
        }
        verdict.nodes = self.nodes;
        verdict
    }

    /// An option's worth one turn deep. Every option gets this much, whatever the budget.
    fn first_look(&mut self, position: &Position, best_so_far: i32) -> i32 {
        if !position.can_win() && !self.meter.is_spent() {
            let child = Node {
                position: *position,
                previous: Turn::default(),
                ply: 1,
            };
            let score = -self.search(&child, 0, -WIN, -best_so_far);
            if !self.meter.is_spent() {
                return score;
            }
        }
        -self.glance(position)
    }

    /// Searches the first `safe` options one turn deeper, and moves each new best to the front.
    fn deepen(&mut self, options: &[Position], safe: usize, verdict: &mut Verdict) {
        let depth = verdict.depth + 1;
        let mut alpha = -WIN;
        for place in 0..safe {
            let position = options[verdict.ranking[place]];
            let child = Node {
                position,
                previous: Turn::default(),
                ply: 1,
            };
            let reduction = (self.reduction(depth, place) - 1).max(0);
            let score = self.probe(&child, depth - 1, reduction, alpha, WIN, place == 0);
            if self.meter.is_spent() {
                return;
            }
            if score > alpha {
                alpha = score;
                verdict.score = score;
                verdict.ranking[..=place].rotate_right(1);
            }
        }
        verdict.depth = depth;
    }

    /// A child's worth to its parent. All but the first are expected to fail, so they get a
    /// cheap search first.
    #[inline(always)]
    fn probe(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
        first: bool,
    ) -> i32 {
        if !first && depth > 0 {
            let mut score = -self.search(child, depth - reduction, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 {
                score = -self.search(child, depth, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search(child, depth, -beta, -alpha)
    }

    /// The result means nothing once the meter is spent.
    #[inline(always)]
    fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.meter.count_node();
        self.nodes += 1;
        let threatened = node.position.passed(false).can_win();
        if (depth <= 0 && !threatened) || node.ply >= MOST_PLY {
            return self.evaluator.score(&node.position);
        }
        self.expand(node, depth.max(0), alpha, beta, threatened)
    }

    fn expand(
        &mut self,
        node: &Node,
        mut depth: i32,
        alpha: i32,
        beta: i32,
        threatened: bool,
    ) -> i32 {
        let on_main_line = beta - alpha > 1;
        let estimate = (!threatened && !on_main_line).then(|| self.evaluator.score(&node.position));
        if let Some(estimate) = estimate
            && !is_decided(beta)
            && estimate - self.p[0] * depth - self.p[1] * (depth - 1) >= beta
        {
            return (estimate + beta) / 2;
        }
        let key = node.position.key();
        let known = if depth > self.p[11] {
            self.table.get(key)
        } else {
            None
        };
        if let Some(finding) = known
            && !on_main_line
            && i32::from(finding.depth) >= depth
        {
            let score = shift_win(finding.score.into(), -(node.ply as i32));
            if finding.settles(score, alpha, beta) {
                return score;
            }
        }
        let mut patience = if on_main_line && depth > 0 {
            usize::MAX
        } else {
            (self.p[2] + self.p[3] * depth * depth) as usize
        };
        if let Some(estimate) = estimate {
            if let Some(score) = self.shortcut(node, depth, estimate, beta) {
                return score;
            }
            if estimate + self.p[4] + self.p[5] * depth <= alpha {
                patience /= 2;
            }
        }
        if known.is_none() && depth >= 4 {
            depth -= 1;
        }
        let mut trial = Trial {
            depth,
            alpha,
            beta,
            threatened,
            patience,
            best: Turn::default(),
            score: -WIN + node.ply as i32 + 1,
            tried: 0,
            failures: ArrayVec::new(),
        };
        self.try_turns(node, known.map(|finding| finding.best), &mut trial);
        if depth > self.p[11] && !self.meter.is_spent() {
            let bound = match trial.score {
                score if score >= beta => Bound::AtLeast,
                score if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let score = shift_win(trial.score, node.ply as i32) as i16;
            self.table.put(
                key,
                Finding {
                    best: trial.best,
                    score,
                    depth: depth as u8,
                    bound,
                },
            );
        }
        trial.score
    }

    /// A score of at least `beta`, if the position is so good that its turns need no search.
    #[inline(always)]
    fn shortcut(&mut self, node: &Node, depth: i32, estimate: i32, beta: i32) -> Option<i32> {
        if estimate < beta || is_decided(beta) {
            return None;
        }
        if depth < 3 || node.previous == Turn::default() {
            return None;
        }
        let passed = node.child(node.position.passed(false), Turn::default());
        let score = -self.search(&passed, depth - 3 - depth / 4, -beta, 1 - beta);
        (score >= beta).then_some(if is_decided(score) { beta } else { score })
    }

    #[inline(always)]
    fn try_turns(&mut self, node: &Node, known: Option<Turn>, trial: &mut Trial) {
        let known = known.filter(|turn| *turn != Turn::default());
        if let Some(turn) = known {
            self.try_turn(node, turn, trial);
        }
        let killer = Some(self.killers[node.ply]).filter(|turn| {
            trial.score < trial.beta
                && !trial.threatened
                && Some(*turn) != known
                && node.position.allows_plain(*turn)
        });
        if let Some(turn) = killer {
            self.try_turn(node, turn, trial);
        }
        let context = Context::new(&node.position, node.previous);
        if trial.score < trial.beta {
            let (first_turn, first_rank) = (self.turns.len(), self.order.len());
            self.list_turns(node, &context, trial);
            while !self.is_done(trial)
                && let Some(place) = self.take_most_promising(first_rank)
            {
                let turn = self.turns[first_turn + place];
                if Some(turn) != known && Some(turn) != killer {
                    self.try_turn(node, turn, trial);
                }
            }
            self.turns.truncate(first_turn);
            self.order.truncate(first_rank);
        }
        if trial.score >= trial.beta && !trial.threatened {
            self.killers[node.ply] = trial.best;
            let reward = (self.p[7] * trial.depth * trial.depth).min(1000);
            self.history.learn(&context, trial.best, reward);
            for failure in &trial.failures {
                self.history.learn(&context, *failure, -reward);
            }
        }
    }

    #[inline(always)]
    fn is_done(&self, trial: &Trial) -> bool {
        let gives_up = trial.tried >= trial.patience && !is_decided(trial.score);
        trial.score >= trial.beta || gives_up || self.meter.is_spent()
    }

    fn list_turns(&mut self, node: &Node, context: &Context, trial: &Trial) {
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
        let first = self.turns.len();
        let mut turns = std::mem::take(&mut self.turns);
        let _ = position.each_turn_touching(needed, |turn| {
            turns.push(turn);
            Continue(())
        });
        self.turns = turns;
        let worth_a_look = trial.depth >= self.p[6];
        let (history, evaluator) = (&self.history, &mut self.evaluator);
        let ranks = self.turns[first..]
            .iter()
            .enumerate()
            .map(|(place, &turn)| {
                let mut promise = history.promise(context, turn);
                if worth_a_look {
                    promise -= 16 * evaluator.score(&position.after(turn)).clamp(-4000, 4000);
                }
                promise << PLACE_BITS | place as i32
            });
        self.order.extend(ranks);
    }

    #[inline(always)]
    fn take_most_promising(&mut self, first: usize) -> Option<usize> {
        let ranks = &mut self.order[first..];
        let best = ranks
            .iter()
            .copied()
            .max()
            .filter(|best| *best != i32::MIN)?;
        let place = (best & ((1 << PLACE_BITS) - 1)) as usize;
        ranks[place] = i32::MIN;
        Some(place)
    }

    #[inline(always)]
    fn try_turn(&mut self, node: &Node, turn: Turn, trial: &mut Trial) {
        let child = node.child(node.position.after(turn), turn);
        if child.position.can_win() {
            return;
        }
        // Answering a threat is forced, so it costs no depth.
        let depth = trial.depth - i32::from(!trial.threatened || self.p[8] == 0);
        let on_main_line = trial.beta - trial.alpha > 1;
        let reduction = (self.reduction(trial.depth, trial.tried) - i32::from(on_main_line))
            .clamp(0, (depth - self.p[9]).max(0));
        let score = self.probe(
            &child,
            depth,
            reduction,
            trial.alpha,
            trial.beta,
            trial.tried == 0,
        );
        trial.tried += 1;
        if score > trial.score {
            (trial.score, trial.best) = (score, turn);
            trial.alpha = trial.alpha.max(score);
        }
        if score < trial.beta {
            let _ = trial.failures.try_push(turn);
        }
    }

    /// How much less deeply a turn is searched after `tried` others.
    #[inline(always)]
    fn reduction(&self, depth: i32, tried: usize) -> i32 {
        let bits = |number: usize| number.max(1).ilog2() as i32;
        (bits((depth * depth) as usize) * bits(tried * tried) + 4) / (14 + self.p[10])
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
