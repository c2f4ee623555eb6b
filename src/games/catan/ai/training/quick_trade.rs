//! Trades for self-play, found with open cards and in a small part of the time that a bot takes.

use arrayvec::ArrayVec;

use crate::games::catan::ai::scoring::{HandRater, PerSeat, PositionScorer, shares};
use crate::games::catan::{Catan, Hand, Resource};
use crate::games::seat::Seat;

/// Neither side agrees if the other gains this many times more.
const MAX_GAIN_RATIO: f32 = 4.0;
/// The least factor by which a trade must raise the odds of the player on turn.
const MIN_FACTOR: f32 = 1.02;
const MAX_TERMS: usize = 4;

/// What the player on turn gives and gets, and the factor by which that raises their odds.
type RatedTerms = (Hand, Hand, f32);

impl PositionScorer<'_> {
    /// Makes the best trade to which another player agrees. Returns whether there was one.
    pub fn trade_quickly(&mut self, game: &mut Catan) -> bool {
        let seat = game.on_turn;
        let rater = self.hand_rater(game);
        let wishes = self.wishes(&rater, game);
        if wishes.is_empty() {
            return false;
        }
        let standings = self.win_probabilities(game);
        let mut best: Option<(f32, Seat, Hand, Hand)> = None;
        for partner in game.others(seat).iter() {
            let hand = game.hand(partner);
            for &(give, get, factor) in wishes.iter().filter(|(_, get, _)| hand.covers(*get)) {
                let hands = [hand, hand.minus(get).plus(give)];
                let partners_factor = self.compare_hands(&rater, partner, hands);
                let factors = [(seat, factor), (partner, partners_factor)];
                let [own, partners] = gains(standings, factors);
                if own.min(partners) * MAX_GAIN_RATIO > own.max(partners).max(0.0)
                    && best.is_none_or(|(most, ..)| own > most)
                {
                    best = Some((own, partner, give, get));
                }
            }
        }
        if let Some((_, partner, give, get)) = best {
            game.transfer(seat, partner, give);
            game.transfer(partner, seat, get);
        }
        best.is_some()
    }

    /// A few good ways to pay one or two cards for the card that helps most.
    fn wishes(&mut self, rater: &HandRater, game: &Catan) -> ArrayVec<RatedTerms, MAX_TERMS> {
        let (seat, hand) = (game.on_turn, game.hand(game.on_turn));
        let others = game.others(seat).iter().map(|other| game.hand(other));
        let on_offer = others.fold(Hand::EMPTY, Hand::plus);
        let mut rate = |other| self.compare_hands(rater, seat, [hand, other]);
        let wanted = on_offer.iter().filter(|_| !hand.is_empty());
        let wanted = wanted.map(|(resource, _)| (resource, rate(hand.with(resource, 1))));
        let Some((wanted, _)) = wanted.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return ArrayVec::new();
        };
        let get = Hand::one(wanted);
        let mut rated = |give: Hand| (give, get, rate(hand.minus(give).plus(get)));
        let spare = hand.minus(hand.only(wanted));
        let singles = spare.iter().map(|(resource, _)| rated(Hand::one(resource)));
        let mut wishes: ArrayVec<RatedTerms, { Resource::ALL.len() }> = singles.collect();
        wishes.retain(|(.., factor)| *factor > MIN_FACTOR);
        wishes.sort_unstable_by(|a, b| b.2.total_cmp(&a.2));
        wishes.truncate(MAX_TERMS / 2);
        for index in 0..wishes.len() {
            let pair = wishes[0].0.plus(wishes[index].0);
            wishes.extend(spare.covers(pair).then(|| rated(pair)));
        }
        let good = wishes
            .into_iter()
            .filter(|(.., factor)| *factor > MIN_FACTOR);
        good.collect()
    }
}

/// What two players gain in win probability when their odds are multiplied by these factors.
fn gains(standings: PerSeat, factors: [(Seat, f32); 2]) -> [f32; 2] {
    let mut strengths = standings;
    for (seat, factor) in factors {
        strengths[seat.index()] *= factor;
    }
    let after = shares(strengths);
    factors.map(|(seat, _)| after[seat.index()] - standings[seat.index()])
}
