//! Which resource cards the others may hold.

use super::draw_weighted;
use crate::games::catan::{Catan, Event, Hand, Island, Resource, View};
use crate::games::chance::FastChance;
use crate::games::seat::{MAX_SEATS, Seat};

/// Only the likeliest deals are kept beyond this number.
const MAX_DEALS: usize = 128;

type Hands = [Hand; MAX_SEATS];

pub struct ResourceCounter {
    /// Every way in which the resources may be spread, with its probability. Only unseen steals
    /// make more than one.
    deals: Vec<(Hands, f32)>,
}

impl Default for ResourceCounter {
    fn default() -> Self {
        let deals = vec![(Hands::default(), 1.0)];
        Self { deals }
    }
}

impl ResourceCounter {
    pub fn observe(&mut self, event: Event) {
        let nothing = Hand::EMPTY;
        match event {
            Event::Produced { seat, cards } | Event::TookPlenty { seat, cards } => {
                self.exchange(seat, nothing, cards);
            }
            Event::Discarded { seat, cards } => self.exchange(seat, cards, nothing),
            Event::BuiltRoad { seat, free, .. } if !free => {
                self.exchange(seat, Hand::ROAD, nothing)
            }
            Event::BuiltSettlement { seat, free, .. } if !free => {
                self.exchange(seat, Hand::SETTLEMENT, nothing);
            }
            Event::BuiltCity { seat, .. } => self.exchange(seat, Hand::CITY, nothing),
            Event::BoughtCard { seat, .. } => self.exchange(seat, Hand::DEVELOPMENT_CARD, nothing),
            Event::TradedBank { seat, give, get } => self.exchange(seat, give, get),
            Event::Offered { seat, give, .. } => self.exchange(seat, give, give),
            Event::Traded {
                seat,
                with,
                give,
                get,
                ..
            } => {
                self.exchange(seat, give, get);
                self.exchange(with, get, give);
            }
            Event::Monopolised {
                seat,
                from,
                resource,
                count,
            } => {
                (self.deals).retain(|(hands, _)| hands[from.index()].count(resource) == count);
                self.transfer(from, seat, Hand::of(resource, count));
            }
            Event::Stole {
                seat,
                from,
                resource,
            } => self.steal(seat, from, resource),
            _ => {}
        }
    }

    /// Deals in which `seat` could not have paid are ruled out.
    fn exchange(&mut self, seat: Seat, give: Hand, get: Hand) {
        self.deals.retain_mut(|(hands, _)| {
            let hand = &mut hands[seat.index()];
            let possible = hand.covers(give);
            if possible {
                *hand = hand.minus(give).plus(get);
            }
            possible && Island::Large.full_bank().covers(*hand)
        });
    }

    fn transfer(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.exchange(from, cards, Hand::EMPTY);
        self.exchange(to, Hand::EMPTY, cards);
    }

    fn steal(&mut self, thief: Seat, victim: Seat, seen: Option<Resource>) {
        let mut deals: Vec<(Hands, f32)> = Vec::new();
        for (before, probability) in &self.deals {
            let hand = before[victim.index()];
            for (resource, count) in hand.iter().filter(|(r, _)| seen.is_none_or(|s| s == *r)) {
                let mut after = *before;
                after[victim.index()] = hand.minus(Hand::one(resource));
                after[thief.index()] = after[thief.index()].with(resource, 1);
                let share = probability * f32::from(count);
                match deals.iter_mut().find(|(hands, _)| *hands == after) {
                    Some((_, sum)) => *sum += share,
                    None => deals.push((after, share)),
                }
            }
        }
        deals.sort_by(|a, b| b.1.total_cmp(&a.1));
        deals.truncate(MAX_DEALS);
        let total: f32 = deals.iter().map(|(_, probability)| probability).sum();
        self.deals = deals.iter().map(|(h, p)| (*h, p / total)).collect();
    }

    /// Drops the deals that `view` rules out, and starts again from `guess` if none is left.
    pub fn reconcile(
        &mut self,
        game: &Catan,
        view: &View,
        mut guess: impl FnMut() -> Option<Catan>,
    ) {
        self.deals.retain(|(hands, _)| {
            let fits = view.players.iter().all(|player| {
                let hand = hands[player.seat.index()];
                let promised = game.offers.promised_by(player.seat);
                hand.total() == player.hand_size
                    && player.hand.is_none_or(|seen| seen == hand)
                    && (player.seat == view.on_turn || hand.covers(promised))
            });
            fits && hands.iter().copied().fold(view.bank, Hand::plus) == game.island().full_bank()
        });
        if self.deals.is_empty() {
            let games = (0..MAX_DEALS / 8).filter_map(|_| guess());
            let deals = games.map(|game| (game.players.map(|player| player.hand), 1.0));
            self.deals = deals.collect();
        }
    }

    /// Up to `count` hands that `seat` may hold, each with its probability.
    pub fn likeliest_hands(&self, seat: Seat, count: usize) -> Vec<(Hand, f32)> {
        let mut likeliest: Vec<(Hand, f32)> = Vec::new();
        for (hands, probability) in &self.deals {
            let hand = hands[seat.index()];
            match likeliest.iter_mut().find(|(listed, _)| *listed == hand) {
                Some((_, sum)) => *sum += probability,
                None => likeliest.push((hand, *probability)),
            }
        }
        likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
        likeliest.truncate(count);
        let total: f32 = likeliest.iter().map(|(_, probability)| probability).sum();
        likeliest.iter().map(|(h, p)| (*h, p / total)).collect()
    }

    /// Gives everyone the hands of one deal, drawn by its probability.
    pub fn deal(&self, state: &mut Catan, chance: &mut FastChance) {
        if let Some(hands) = draw_weighted(self.deals.iter().copied(), chance) {
            for (player, hand) in state.players.iter_mut().zip(hands) {
                player.hand = hand;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::catan::tests::playout;
    use crate::games::game::{Game, Viewer};

    #[test]
    fn the_true_hands_are_nearly_always_among_the_deals() {
        let (mut positions, mut found, mut in_doubt) = (0, 0, 0);
        for seed in 0..10 {
            let mut counter = ResourceCounter::default();
            playout(seed, |game, facts| {
                for fact in facts {
                    counter.observe(game.event(*fact, Viewer::Seat(Seat::new(0))));
                }
                let truth = game.players.map(|player| player.hand);
                positions += 1;
                found += usize::from(counter.deals.iter().any(|(hands, _)| *hands == truth));
                in_doubt += usize::from(counter.deals.len() > 1);
            });
        }
        assert!(found * 100 >= positions * 95, "{found} of {positions}");
        assert!(in_doubt > 0);
    }
}
