//! Iterative deepening: ranks a player's options one turn deeper at a time.

use super::history::History;
use super::network::{Evaluator, Network};
use super::queue::TurnQueue;
use super::score_cache::ScoreCache;
use super::search::{MAX_PLY, Node, WIN, Window, is_decided, reduction};
use super::transposition::TranspositionTable;
use super::turns::Turn;
use crate::games::Budget;
use crate::games::ai::BudgetTracker;
use crate::games::santorini::position::Position;

/// An iteration searches this many options for each turn of its depth, and more only if all lose.
/// That matters for the gods that have thousands.
const OPTIONS_PER_DEPTH: usize = 48;

/// How far a search may look.
#[derive(Clone, Copy)]
pub struct Reach {
    /// In turns. Threats are followed further.
    pub depth: i32,
    /// The turns until both players share the win, with the one that is being chosen.
    pub turns_left: usize,
}

impl Reach {
    pub const UNLIMITED: Self = Self {
        depth: 48,
        turns_left: usize::MAX,
    };
}

/// What a search concluded.
#[derive(Clone, Debug)]
pub struct SearchResult {
    /// The indices of the options, best first.
    pub ranking: Vec<usize>,
    /// The best option's score for the player who chooses.
    pub score: i32,
    /// The depth, in turns, of the last iteration that was completed.
    pub depth: i32,
}

/// The memory of one searching thread: about 3 MiB.
pub struct Engine<'a> {
    pub(super) evaluator: Evaluator<'a>,
    pub(super) scores: ScoreCache,
    pub(super) table: TranspositionTable,
    pub(super) history: History,
    /// The last turn that refuted a line, at each ply.
    pub(super) killers: [Option<Turn>; MAX_PLY],
    pub(super) queue: TurnQueue,
    pub(super) budget: BudgetTracker,
    pub(super) turns_left: usize,
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            scores: ScoreCache::default(),
            table: TranspositionTable::default(),
            history: History::default(),
            killers: [None; MAX_PLY],
            queue: TurnQueue::default(),
            budget: BudgetTracker::start(Budget::Nodes(0)),
            turns_left: 0,
        }
    }

    /// Makes the next search independent of all before it.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history.clear();
        self.killers.fill(None);
    }

    /// The score of `position` for the player to move, without any search.
    pub fn static_score(&mut self, position: &Position) -> i32 {
        if position.can_win() {
            WIN - 1
        } else if position.own.is_empty() {
            -WIN
        } else {
            self.scores.score(&mut self.evaluator, position)
        }
    }

    /// Ranks `options`, which are positions with the enemy to move. There is at least one.
    pub fn rank(&mut self, options: &[Position], budget: Budget, reach: Reach) -> SearchResult {
        self.budget = BudgetTracker::start(budget);
        self.turns_left = reach.turns_left;
        let mut ranking: Vec<_> = (0..options.len()).collect();
        let mut score = -WIN;
        let scores = Vec::from_iter(options.iter().map(|option| {
            let option_score = self.shallow_score(option, score);
            score = score.max(option_score);
            option_score
        }));
        ranking.sort_by_key(|index| -scores[*index]);
        let safe = ranking
            .iter()
            .take_while(|index| !options[**index].can_win())
            .count();
        let mut result = SearchResult {
            ranking,
            score,
            depth: 1,
        };
        while result.depth < reach.depth && !self.budget.is_spent() && !is_decided(result.score) {
            self.deepen(options, safe, &mut result);
        }
        result
    }

    /// An option's score one turn deep, or its static score once the budget is spent.
    fn shallow_score(&mut self, position: &Position, best_so_far: i32) -> i32 {
        if !position.can_win() && !self.budget.is_spent() {
            let window = Window {
                alpha: best_so_far,
                beta: WIN,
            };
            let score = -self.search(&Node::first(*position), 0, window.flipped());
            if !self.budget.is_spent() {
                return score;
            }
        }
        -self.static_score(position)
    }

    /// Searches the first `safe` options one turn deeper, and moves each new best to the front.
    fn deepen(&mut self, options: &[Position], safe: usize, result: &mut SearchResult) {
        let depth = result.depth + 1;
        let mut window = Window {
            alpha: -WIN,
            beta: WIN,
        };
        for index in 0..safe {
            if index >= OPTIONS_PER_DEPTH * depth as usize && !is_decided(window.alpha) {
                break;
            }
            let child = Node::first(options[result.ranking[index]]);
            let score =
                self.search_child(&child, depth - 1, reduction(depth, index, window), window);
            if self.budget.is_spent() {
                return;
            }
            if score > window.alpha {
                window.alpha = score;
                result.score = score;
                result.ranking[..=index].rotate_right(1);
            }
        }
        result.depth = depth;
    }
}
