//! The inputs for a player's pieces.

use super::FIRST_PLAYER_INPUT;
use super::encoder::Encoder;
use crate::games::catan::ai::scoring::board_summary::{BoardSummary, trade_value};
use crate::games::catan::ai::scoring::net::Inputs;
use crate::games::catan::{Hand, Resource};

impl BoardSummary {
    pub fn encode(&self, inputs: &mut Inputs) {
        let mut encoder = Encoder::starting_at(0, inputs);
        encoder.flag(true);
        encoder.amounts(self.production, 8.0);
        for pips in self.production.counts() {
            encoder.amount(4u8.saturating_sub(pips), 4.0);
        }
        for resource in Resource::ALL {
            let cheap = self.rates.count(resource) == 2;
            encoder.amount(u8::from(cheap) * self.production.count(resource), 8.0);
        }
        encoder.amount(trade_value(self.production, self.rates), 100.0);
        encoder.flag(Hand::new([3; 5]).covers(self.rates));
        encoder.amount(self.coverage, 20.0);
        encoder.one_hot(self.left.settlements, 0, 5);
        encoder.one_hot(self.left.cities, 0, 4);
        encoder.amounts(self.upgrade, 8.0);
        encoder.amounts(self.next_site, 8.0);
        self.encode_roads(&mut encoder);
        for sites in self.sites {
            encoder.amount(sites.count.min(4), 2.0);
            encoder.amount(sites.safe.min(3), 2.0);
            encoder.flag(sites.count > 0);
            encoder.amount(sites.best_pips, 10.0);
            encoder.amount(sites.best_safe_pips, 10.0);
            encoder.amount(sites.best_variety, 6.0);
            encoder.amount(sites.best_harbour, 30.0);
        }
        encoder.amounts(self.island_shares, 20.0);
        encoder.amount(self.best_tile, 10.0);
        encoder.one_hot(self.open_ends, 0, 3);
        encoder.flag(self.gaps > 0);
        encoder.amounts(Hand::new([12; 5]).lacks(self.production), 8.0);
        let [brick, wood, wool, grain, ore] = self.production.counts();
        encoder.amount(brick.min(wood), 6.0);
        encoder.amount(brick.min(wood).min(wool).min(grain), 5.0);
        encoder.amount(wool.min(grain).min(ore), 6.0);
        encoder.amount((3 * u16::from(grain)).min(2 * u16::from(ore)), 16.0);
        let kinds = self.production.at_least(Hand::new([1; 5])).count();
        encoder.one_hot(kinds as u8, 2, 5);
        encoder.finish_at(FIRST_PLAYER_INPUT);
    }

    #[inline(always)]
    fn encode_roads(&self, encoder: &mut Encoder) {
        let lead = i16::from(self.road_length) - i16::from(self.rival_road_length);
        encoder.amount(self.road_length, 6.0);
        encoder.one_hot(self.road_length, 1, 6);
        encoder.one_hot(lead, -5, 4);
        encoder.amount(15 - self.left.roads, 8.0);
        encoder.one_hot(self.left.roads, 0, 3);
        encoder.flag(self.has_no_road_spot);
        encoder.amount(self.rival_road_length, 6.0);
        encoder.flag(self.rival_road_length < 5);
    }
}
