//! Scores positions with the net, and caches what one position has in common with the next.

use std::rc::Rc;

use super::board_summary::{BoardSummary, ReachableSites, Yields};
use super::features::PlayerSummary;
use super::memo::{Key, Memo};
use super::net::{FirstLayer, Inputs, NO_SUMS, Net};
use crate::games::ai::{Budget, BudgetTracker};
use crate::games::catan::{Catan, Hand};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// The cap on an estimate, so that a real win always scores higher.
pub const ALMOST_CERTAIN: f32 = 0.999;

/// A number for each seat, which is 0 for an empty one.
pub type PerSeat = [f32; MAX_SEATS];

/// Turns strengths into probabilities of winning.
pub fn shares(strengths: PerSeat) -> PerSeat {
    let scale = strengths.iter().sum::<f32>().recip();
    strengths.map(|strength| strength * scale)
}

/// Scores positions on one map.
pub struct PositionScorer<'a> {
    net: &'a Net,
    pub yields: Yields,
    pub budget: BudgetTracker,
    /// The largest random error that is added to a value, as a share of it.
    noise: f32,
    chance: FastChance,
    /// By the pieces on the island.
    boards: Memo<Rc<Boards>, 512>,
    /// The sums of the first layer, by a player's board summary.
    board_sums: Memo<Box<FirstLayer>, 512>,
    /// By both of a player's summaries.
    strengths: Memo<f32, 4096>,
    inputs: Inputs,
}

type Boards = [Option<(Key, BoardSummary)>; MAX_SEATS];

/// One player's position, in which `PositionScorer::rate_hand` tries other hands.
pub struct HandRater((Key, BoardSummary), PlayerSummary);

impl<'a> PositionScorer<'a> {
    pub fn new(net: &'a Net, game: &Catan, budget: Budget) -> Self {
        Self {
            net,
            budget: BudgetTracker::start(budget),
            yields: Yields::of(&game.map),
            noise: 0.0,
            chance: FastChance::new(0),
            boards: Memo::new(),
            board_sums: Memo::new(),
            strengths: Memo::new(),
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
    pub fn win_probabilities(&mut self, game: &Catan) -> PerSeat {
        self.budget.count_node();
        let mut strengths = [0.0; MAX_SEATS];
        if let Some(outcome) = game.outcome {
            for seat in outcome.winners.iter() {
                strengths[seat.index()] = 1.0;
            }
        } else {
            let boards = self.boards(game);
            for (seat, player_summary) in PlayerSummary::of_all(game) {
                if let Some(board) = &boards[seat.index()] {
                    strengths[seat.index()] = self.strength(board, &player_summary);
                }
            }
        }
        shares(strengths)
    }

    /// For rating other hands of `seat`. The player on turn is about to spend them, which the net
    /// sees best in the next player to roll.
    pub fn hand_rater(&mut self, game: &Catan, seat: Seat) -> Option<HandRater> {
        let mut game = *game;
        game.rolled &= seat != game.on_turn;
        let (_, summary) = PlayerSummary::of_all(&game).find(|(other, _)| *other == seat)?;
        Some(HandRater(self.boards(&game)[seat.index()]?, summary))
    }

    /// The player's strength with `hand`, to which their odds of winning are proportional. A hand
    /// changes nobody else's strength. A new one counts as one node of the budget.
    pub fn rate_hand(&mut self, HandRater(board, held): &HandRater, hand: Hand) -> f32 {
        let player_summary = held.with_hand(hand);
        if player_summary != *held {
            self.budget.count_node();
        }
        self.strength(board, &player_summary)
    }

    /// The exponential of a player's score.
    fn strength(&mut self, (key, board): &(Key, BoardSummary), player: &PlayerSummary) -> f32 {
        *self.strengths.get(Key::of(&(key, player)), || {
            let board_sums = self.board_sums.get(*key, || {
                board.encode(&mut self.inputs);
                Box::new(self.net.add(&NO_SUMS, self.inputs.entries()))
            });
            player.encode(board, &mut self.inputs);
            let sums = self.net.add(board_sums, self.inputs.entries());
            self.net.score(&sums).clamp(-40.0, 40.0).exp()
        })
    }

    fn boards(&mut self, game: &Catan) -> Rc<Boards> {
        let key = game.seats.iter().fold(Key::of(&0), |key, seat| {
            let pieces = game.pieces(seat);
            Key::of(&(key, pieces.roads, pieces.settlements, pieces.cities))
        });
        Rc::clone(self.boards.get(key, || {
            let (reachable, mut boards) = (ReachableSites::of(game), Boards::default());
            for seat in game.seats.iter() {
                let summary = BoardSummary::of(game, seat, &self.yields, &reachable);
                boards[seat.index()] = Some((Key::of(&summary), summary));
            }
            Rc::new(boards)
        }))
    }
}
