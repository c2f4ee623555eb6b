//! Scores positions with the net, and caches what one position has in common with the next.

use super::board_summary::{BoardSummary, ReachableSites, Yields};
use super::features::PlayerSummary;
use super::net::{FIRST_UNITS, Inputs, Net, Sums};
use crate::games::ai::{Budget, BudgetTracker};
use crate::games::catan::{Catan, EdgeSet, NodeSet};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// The cap on an estimate, so that a real win always scores higher.
pub const ALMOST_CERTAIN: f32 = 0.999;

/// Scores positions on one map.
pub struct PositionScorer<'a> {
    net: &'a Net,
    pub yields: Yields,
    pub budget: BudgetTracker,
    /// The largest random error that is added to a value, as a share of it.
    noise: f32,
    chance: FastChance,
    /// The pieces for which `caches` holds its board summaries.
    cached_pieces: Option<[(EdgeSet, NodeSet, NodeSet); MAX_SEATS]>,
    caches: [SeatCache; MAX_SEATS],
    inputs: Inputs,
}

#[derive(Clone, Copy)]
struct SeatCache {
    board_summary: Option<BoardSummary>,
    board_sums: Sums,
    player_summary: Option<PlayerSummary>,
    /// The exponential of the score.
    strength: f32,
}

impl<'a> PositionScorer<'a> {
    pub fn new(net: &'a Net, game: &Catan, budget: Budget) -> Self {
        let blank = SeatCache {
            board_summary: None,
            board_sums: [0.0; FIRST_UNITS],
            player_summary: None,
            strength: 0.0,
        };
        Self {
            net,
            budget: BudgetTracker::start(budget),
            yields: Yields::of(&game.map),
            noise: 0.0,
            chance: FastChance::new(0),
            cached_pieces: None,
            caches: [blank; MAX_SEATS],
            inputs: Inputs::new(),
        }
    }

    pub fn set_noise(&mut self, noise: f32, seed: u64) {
        (self.noise, self.chance) = (noise, FastChance::new(seed));
    }

    /// The probability that `seat` wins if the player on turn does nothing more.
    pub fn value(&mut self, game: &Catan, seat: Seat) -> f32 {
        let probability = self.win_probabilities(game)[seat.index()];
        if game.outcome.is_some() {
            return probability;
        }
        let error = self.noise * (2.0 * self.chance.fraction() - 1.0);
        probability * (1.0 + error * (1.0 - probability)) * ALMOST_CERTAIN
    }

    /// Each seat's probability of winning. It counts as one node of the budget.
    pub fn win_probabilities(&mut self, game: &Catan) -> [f32; MAX_SEATS] {
        self.budget.count_node();
        let mut strengths = [0.0; MAX_SEATS];
        if let Some(outcome) = game.outcome {
            for seat in outcome.winners.iter() {
                strengths[seat.index()] = 1.0;
            }
        } else {
            self.update_board_summaries(game);
            for (seat, player_summary) in PlayerSummary::of_all(game) {
                strengths[seat.index()] = self.strength(seat, player_summary);
            }
        }
        let scale = strengths.iter().sum::<f32>().recip();
        strengths.map(|strength| strength * scale)
    }

    fn strength(&mut self, seat: Seat, player_summary: PlayerSummary) -> f32 {
        let cache = &mut self.caches[seat.index()];
        if cache.player_summary != Some(player_summary) {
            player_summary.encode(&mut self.inputs);
            let sums = self.net.add(&cache.board_sums, self.inputs.entries());
            cache.strength = self.net.score(&sums).clamp(-40.0, 40.0).exp();
            cache.player_summary = Some(player_summary);
        }
        cache.strength
    }

    fn update_board_summaries(&mut self, game: &Catan) {
        let all_pieces = Some(std::array::from_fn(|index| {
            let pieces = game.pieces(Seat::new(index));
            (pieces.roads, pieces.settlements, pieces.cities)
        }));
        if all_pieces == self.cached_pieces {
            return;
        }
        self.cached_pieces = all_pieces;
        let reachable = ReachableSites::of(game);
        for seat in game.seats.iter() {
            let board_summary = BoardSummary::of(game, seat, &self.yields, &reachable);
            let cache = &mut self.caches[seat.index()];
            if cache.board_summary != Some(board_summary) {
                cache.board_summary = Some(board_summary);
                board_summary.encode(&mut self.inputs);
                cache.board_sums = self.net.add(&[0.0; FIRST_UNITS], self.inputs.entries());
                cache.player_summary = None;
            }
        }
    }
}
