//! The inputs for a player's points, development cards and place in the order of play.

use super::encoder::Encoder;
use super::{FIRST_HAND_INPUT, FIRST_PLAYER_INPUT};
use crate::games::catan::Card;
use crate::games::catan::ai::scoring::net::Inputs;
use crate::games::catan::ai::scoring::player_summary::PlayerSummary;

impl PlayerSummary {
    pub fn encode(&self, inputs: &mut Inputs) {
        let mut encoder = Encoder::starting_at(FIRST_PLAYER_INPUT, inputs);
        self.encode_cards(&mut encoder);
        encoder.amount(self.points_needed, 5.0);
        encoder.one_hot(self.points_needed, 0, 11);
        encoder.amount(self.rival_points_needed, 5.0);
        encoder.one_hot(self.rival_points_needed, 1, 9);
        encoder.amounts(self.blocked, 6.0);
        encoder.flag(self.holds_road);
        encoder.one_hot(self.turns_until_roll, 0, 5);
        encoder.one_hot(self.players, 2, 6);
        encoder.flag(self.in_setup);
        self.encode_races(&mut encoder);
        self.encode_rules(&mut encoder);
        encoder.finish_at(FIRST_HAND_INPUT);
    }

    #[inline(always)]
    fn encode_cards(&self, encoder: &mut Encoder) {
        let unplayed = self.cards.count(Card::Knight);
        let lead = i16::from(self.knights) - i16::from(self.rival_knights);
        encoder.one_hot(unplayed, 0, 3);
        encoder.one_hot(self.knights + unplayed, 0, 4);
        encoder.one_hot(lead, -3, 2);
        encoder.one_hot(lead + i16::from(unplayed), -3, 3);
        encoder.amount(self.knights, 3.0);
        encoder.flag(self.holds_army);
        for card in &Card::ALL[1..] {
            encoder.amount(self.cards.count(*card), 1.0);
        }
        encoder.amount(self.deck, 20.0);
        encoder.flag(self.deck == 0);
    }

    #[inline(always)]
    fn encode_races(&self, encoder: &mut Encoder) {
        let army = self.knights + self.cards.count(Card::Knight);
        encoder.one_hot(i16::from(army) - i16::from(self.rival_army), -3, 3);
        let lead = i16::from(self.rival_points_needed) - i16::from(self.points_needed);
        encoder.one_hot(lead, -4, 3);
        let points_share = 100 * u16::from(self.deck_points) / u16::from(self.deck.max(1));
        encoder.amount(points_share, 30.0);
    }

    #[inline(always)]
    fn encode_rules(&self, encoder: &mut Encoder) {
        encoder.one_hot(self.rolls_until_short_turn.map_or(-1, i16::from), -1, 6);
        encoder.amount(self.rolls_without_sevens.min(24), 12.0);
        encoder.flag(self.rolls_without_sevens > self.turns_until_roll);
        encoder.flag(self.on_large_island);
        encoder.flag(self.friendly_robber);
        encoder.flag(self.is_protected);
    }
}
