//! Scores whole positions, and counts them against the budget.

use super::board_summary::BoardSummary;
use super::memo::{Key, Memo};
use super::net::Net;
use super::player_summary::PlayerSummary;
use super::reachable_sites::ReachableSites;
use super::strengths::{Strengths, Summaries};
use super::yields::Yields;
pub use crate::games::ai::PerSeat;
use crate::games::ai::{Budget, BudgetTracker};
use crate::games::catan::{Catan, Hand};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// The cap on an estimate, so that a real win always scores higher.
pub const ALMOST_CERTAIN: f32 = 0.999;

/// Turns strengths into probabilities of winning.
pub fn shares(strengths: PerSeat) -> PerSeat {
    let scale = strengths.iter().sum::<f32>().recip();
    strengths.map(|strength| strength * scale)
}

/// Scores positions on one map.
pub struct PositionScorer<'a> {
    pub yields: Yields,
    pub budget: BudgetTracker,
    /// The largest random error that is added to a value, as a share of it.
    noise: f32,
    chance: FastChance,
    boards: BoardMemo,
    strengths: Strengths<'a>,
}

/// A position in which only the hands vary. A hand changes nobody else's strength.
pub struct HandRater([Option<Summaries>; MAX_SEATS]);

impl<'a> PositionScorer<'a> {
    pub fn new(net: &'a Net, game: &Catan, budget: Budget) -> Self {
        Self {
            budget: BudgetTracker::start(budget),
            yields: Yields::of(&game.map),
            noise: 0.0,
            chance: FastChance::new(0),
            boards: BoardMemo(Memo::new()),
            strengths: Strengths::new(net),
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
            for (seat, summaries) in self.boards.summaries(game, &self.yields) {
                strengths[seat.index()] = self.strengths.of(&summaries, game.hand(seat));
            }
        }
        shares(strengths)
    }

    /// The player on turn is about to spend their cards, which the net sees best in the next
    /// player to roll.
    pub fn hand_rater(&mut self, game: &Catan) -> HandRater {
        let mut all = [None; MAX_SEATS];
        for (seat, summaries) in self.boards.summaries(game, &self.yields) {
            all[seat.index()] = Some(summaries);
        }
        if game.rolled {
            let (mut before_roll, spender) = (*game, game.on_turn.index());
            before_roll.rolled = false;
            all[spender] = self.hand_rater(&before_roll).0[spender];
        }
        HandRater(all)
    }

    /// Each seat's probability of winning, with the hands of `game`. It counts as one node.
    pub fn rate_hands(&mut self, rater: &HandRater, game: &Catan) -> PerSeat {
        self.budget.count_node();
        shares(std::array::from_fn(|index| {
            let hand = game.players[index].hand;
            (rater.0[index].as_ref()).map_or(0.0, |summaries| self.strengths.of(summaries, hand))
        }))
    }

    /// By what factor the odds of `seat` are higher with the second hand than with the first.
    /// It counts as one node.
    pub fn compare_hands(&mut self, rater: &HandRater, seat: Seat, hands: [Hand; 2]) -> f32 {
        self.budget.count_node();
        rater.0[seat.index()].as_ref().map_or(1.0, |summaries| {
            let [before, after] = hands.map(|hand| self.strengths.of(summaries, hand));
            after / before
        })
    }

    /// What the net is given for each player.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn inputs(&mut self, game: &Catan) -> Vec<(Seat, Vec<(u16, f32)>)> {
        let all = self.boards.summaries(game, &self.yields);
        (all.map(|(seat, summaries)| (seat, summaries.inputs(game.hand(seat))))).collect()
    }
}

/// Everyone's board summary, by the pieces on the island.
struct BoardMemo(Memo<[Option<(Key, BoardSummary)>; MAX_SEATS], 512>);

impl BoardMemo {
    #[inline]
    fn summaries(
        &mut self,
        game: &Catan,
        yields: &Yields,
    ) -> impl Iterator<Item = (Seat, Summaries)> {
        let key = game.seats.iter().fold(Key::of(&0), |key, seat| {
            let pieces = game.pieces(seat);
            Key::of(&(key, pieces.roads, pieces.settlements, pieces.cities))
        });
        let boards = self.0.get(key, || {
            let (reachable, mut boards) = (ReachableSites::of(game), [None; MAX_SEATS]);
            for seat in game.seats.iter() {
                let summary = BoardSummary::of(game, seat, yields, &reachable);
                boards[seat.index()] = Some((Key::of(&summary), summary));
            }
            boards
        });
        PlayerSummary::of_all(game).filter_map(|(seat, player)| {
            Some((seat, Summaries::new(boards[seat.index()].as_ref()?, player)))
        })
    }
}
