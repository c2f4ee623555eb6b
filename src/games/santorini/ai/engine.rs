//! Iterative deepening: ranks a player's options one turn deeper at a time.

use super::history::History;
use super::network::{Evaluator, Network};
use super::queue::Queue;
use super::search::{MOST_PLY, Node, WIN, Window, is_decided, reduction};
use super::table::Table;
use super::turns::Turn;
use crate::games::Budget;
use crate::games::ai::Meter;
use crate::games::santorini::position::Position;

pub const MOST_DEPTH: i32 = 48;

/// What a search concluded.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The indices of the options, best first.
    pub ranking: Vec<usize>,
    /// The best option's worth to the player who chooses.
    pub score: i32,
    /// The turns ahead of the last pass that was completed.
    pub depth: i32,
}

/// The memory of one thinking thread: about 3 MiB.
pub struct Engine<'a> {
    pub(super) evaluator: Evaluator<'a>,
    pub(super) table: Table,
    pub(super) history: History,
    /// The last turn that refuted a line, at each ply.
    pub(super) killers: [Option<Turn>; MOST_PLY],
    pub(super) queue: Queue,
    pub(super) meter: Meter,
}

impl<'a> Engine<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            table: Table::default(),
            history: History::default(),
            killers: [None; MOST_PLY],
            queue: Queue::default(),
            meter: Meter::start(Budget::Nodes(0)),
        }
    }

    /// Makes the next search independent of all before it.
    pub fn forget(&mut self) {
        self.table.forget();
        self.history.forget();
        self.killers.fill(None);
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
        };
        while verdict.depth < most_depth && !self.meter.is_spent() && !is_decided(verdict.score) {
            self.deepen(options, safe, &mut verdict);
        }
        verdict
    }

    /// An option's worth one turn deep. Once the budget is spent, it gets a glance.
    fn first_look(&mut self, position: &Position, best_so_far: i32) -> i32 {
        if !position.can_win() && !self.meter.is_spent() {
            let window = Window {
                alpha: best_so_far,
                beta: WIN,
            };
            let score = -self.search(&Node::first(*position), 0, window.flipped());
            if !self.meter.is_spent() {
                return score;
            }
        }
        -self.glance(position)
    }

    /// Searches the first `safe` options one turn deeper, and moves each new best to the front.
    fn deepen(&mut self, options: &[Position], safe: usize, verdict: &mut Verdict) {
        let depth = verdict.depth + 1;
        let mut window = Window {
            alpha: -WIN,
            beta: WIN,
        };
        for place in 0..safe {
            let child = Node::first(options[verdict.ranking[place]]);
            let score = self.probe(&child, depth - 1, reduction(depth, place, window), window);
            if self.meter.is_spent() {
                return;
            }
            if score > window.alpha {
                window.alpha = score;
                verdict.score = score;
                verdict.ranking[..=place].rotate_right(1);
            }
        }
        verdict.depth = depth;
    }
}
