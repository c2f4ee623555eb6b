//! The inputs for a player's resource cards, and for what they can buy.

use super::FIRST_HAND_INPUT;
use super::encoder::Encoder;
use crate::games::catan::Hand;
use crate::games::catan::ai::scoring::board_summary::BoardSummary;
use crate::games::catan::ai::scoring::net::{INPUTS, Inputs};
use crate::games::catan::ai::scoring::player_summary::PlayerSummary;

const EXPANSION: Hand = Hand::ROAD.plus(Hand::SETTLEMENT);
/// About how long a card takes to come, by the pips of its resource. Trades cap the wait.
const ROLLS_FOR_A_CARD: [u16; 16] = [14, 12, 10, 8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 3, 2, 2];

impl PlayerSummary {
    pub fn encode_hand(&self, hand: Hand, board: &BoardSummary, inputs: &mut Inputs) {
        let mut encoder = Encoder::starting_at(FIRST_HAND_INPUT, inputs);
        self.encode_counts(hand, &mut encoder);
        self.encode_purchases(hand, board, &mut encoder);
        encoder.finish_at(INPUTS as u16);
    }

    #[inline(always)]
    fn encode_counts(&self, hand: Hand, encoder: &mut Encoder) {
        for count in hand.counts() {
            encoder.one_hot(count, 0, 6);
        }
        encoder.amount(hand.total(), 6.0);
        let excess = i16::from(hand.total()) - i16::from(self.discard_limit);
        encoder.one_hot(excess, -3, 3);
        for (cost, max) in [
            (Hand::CITY, 4),
            (Hand::SETTLEMENT, 3),
            (Hand::DEVELOPMENT_CARD, 2),
            (Hand::ROAD, 2),
            (EXPANSION, 4),
        ] {
            encoder.one_hot(shortfall(hand, self.rates, cost), 0, max);
        }
    }

    /// How near the purchases are for which there is room on the board.
    #[inline(always)]
    fn encode_purchases(&self, hand: Hand, board: &BoardSummary, encoder: &mut Encoder) {
        let can_settle =
            |distance: usize| board.left.settlements > 0 && board.sites[distance].count > 0;
        let purchases = [
            (
                Hand::CITY,
                board.left.cities > 0 && !board.upgrade.is_empty(),
            ),
            (Hand::SETTLEMENT, can_settle(0)),
            (EXPANSION, can_settle(1)),
            (Hand::DEVELOPMENT_CARD, self.deck > 0),
        ];
        let production = self.blocked.lacks(board.production).counts();
        for (cost, has_room) in purchases {
            let missing = hand.lacks(cost);
            let mut wait = 0;
            for (count, pips) in missing.counts().into_iter().zip(production) {
                wait += u16::from(count) * ROLLS_FOR_A_CARD[usize::from(pips.min(15))];
            }
            encoder.amount(u16::from(has_room) * 40u16.saturating_sub(wait), 25.0);
            encoder.flag(has_room && missing.is_empty());
            encoder.flag(has_room && missing.total() == 1);
            encoder.flag(has_room);
        }
    }
}

/// How many cards are missing for `cost` after every useful trade with the bank.
pub fn shortfall(hand: Hand, rates: Hand, cost: Hand) -> u8 {
    let spare = cost.lacks(hand);
    let trades = spare
        .at_least(rates)
        .map(|r| spare.count(r) / rates.count(r));
    hand.lacks(cost).total().saturating_sub(trades.sum())
}
