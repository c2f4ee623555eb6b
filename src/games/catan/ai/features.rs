//! A player's position as inputs for the net. Any change here needs new weights.

use super::board_summary::{BoardSummary, trade_value};
use super::net::{INPUTS, Inputs};
use crate::games::catan::development::Pile;
use crate::games::catan::{Card, Catan, Hand, Resource};
use crate::games::seat::{MAX_SEATS, Seat};

const BOARD_INPUTS: u16 = 86;

/// The part of a player's position that changes from action to action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerSummary {
    hand: Hand,
    rates: Hand,
    /// The production that the robber takes.
    blocked: Hand,
    cards: Pile,
    knights: u8,
    rival_knights: u8,
    holds_road: bool,
    holds_army: bool,
    points_needed: u8,
    rival_points_needed: u8,
    discard_limit: u8,
    deck: u8,
    /// How many others roll first.
    turns_until_roll: u8,
    players: u8,
    in_setup: bool,
}

impl PlayerSummary {
    /// Everyone's summary, as it will be before the next roll if the turn ends now.
    pub fn of_all(game: &Catan) -> impl Iterator<Item = (Seat, Self)> {
        let next = match (game.turn, game.rolled) {
            (0, _) => game.first,
            (_, true) => game.next_roller(),
            (_, false) => game.on_turn,
        };
        let points = std::array::from_fn(|index| game.points(Seat::new(index)));
        let knights = std::array::from_fn(|index| game.knights(Seat::new(index)));
        let (robbed, payouts) = (
            game.map.resource(game.robber),
            game.board.payouts(game.robber),
        );
        let blocked = robbed.map_or(Hand::EMPTY, |r| Hand::of(r, game.map.pips(game.robber)));
        let (goal, players) = (game.options.points_to_win, game.seats.len() as u8);
        let deck = game.deck.total();
        game.round_from(next)
            .zip(0..)
            .map(move |(seat, turns_until_roll)| {
                let best_rival = |mut counts: [u8; MAX_SEATS]| {
                    counts[seat.index()] = 0;
                    counts.into_iter().fold(0, u8::max)
                };
                let player = game.player(seat);
                let player_summary = Self {
                    hand: player.hand,
                    rates: player.rates,
                    blocked: blocked.times(payouts[seat.index()]),
                    cards: player.cards,
                    knights: knights[seat.index()],
                    rival_knights: best_rival(knights),
                    holds_road: game.longest_road == Some(seat),
                    holds_army: game.largest_army == Some(seat),
                    points_needed: goal.saturating_sub(points[seat.index()]),
                    rival_points_needed: goal.saturating_sub(best_rival(points)),
                    discard_limit: game.options.discard_limit,
                    deck,
                    turns_until_roll,
                    players,
                    in_setup: game.turn == 0,
                };
                (seat, player_summary)
            })
    }

    pub fn encode(&self, inputs: &mut Inputs) {
        let mut encoder = Encoder::starting_at(BOARD_INPUTS, inputs);
        self.encode_hand(&mut encoder);
        self.encode_cards(&mut encoder);
        encoder.amount(self.points_needed, 5.0);
        encoder.one_hot(self.points_needed, 0, 11);
        encoder.amount(self.rival_points_needed, 5.0);
        encoder.one_hot(self.rival_points_needed, 1, 9);
        encoder.amounts(self.blocked, 6.0);
        encoder.flag(self.holds_road);
        encoder.one_hot(self.turns_until_roll, 0, 3);
        encoder.one_hot(self.players, 2, 4);
        encoder.flag(self.in_setup);
        encoder.finish_at(INPUTS as u16);
    }

    #[inline(always)]
    fn encode_hand(&self, encoder: &mut Encoder) {
        for count in self.hand.counts() {
            encoder.one_hot(count, 0, 6);
        }
        encoder.amount(self.hand.total(), 6.0);
        let excess = i16::from(self.hand.total()) - i16::from(self.discard_limit);
        encoder.one_hot(excess, -3, 3);
        let expansion = Hand::ROAD.plus(Hand::SETTLEMENT);
        for (cost, max) in [
            (Hand::CITY, 4),
            (Hand::SETTLEMENT, 3),
            (Hand::DEVELOPMENT_CARD, 2),
            (Hand::ROAD, 2),
            (expansion, 4),
        ] {
            encoder.one_hot(shortfall(self.hand, self.rates, cost), 0, max);
        }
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
}

/// How many cards are missing for `cost` after every useful trade with the bank.
pub fn shortfall(hand: Hand, rates: Hand, cost: Hand) -> u8 {
    let spare = cost.lacks(hand);
    let trades = spare
        .at_least(rates)
        .map(|r| spare.count(r) / rates.count(r));
    hand.lacks(cost).total().saturating_sub(trades.sum())
}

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
        encoder.finish_at(BOARD_INPUTS);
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

/// Numbers the inputs in the order of the calls.
struct Encoder<'a> {
    inputs: &'a mut Inputs,
    next: u16,
}

impl<'a> Encoder<'a> {
    fn starting_at(next: u16, inputs: &'a mut Inputs) -> Self {
        inputs.clear();
        Self { inputs, next }
    }

    /// One input, scaled so that `typical` becomes 1.
    #[inline(always)]
    fn amount(&mut self, amount: impl Into<u16>, typical: f32) {
        let amount = amount.into();
        let scaled = f32::from(amount) * typical.recip();
        self.inputs.push_if(amount > 0, self.next, scaled);
        self.next += 1;
    }

    #[inline(always)]
    fn amounts(&mut self, amounts: Hand, typical: f32) {
        for amount in amounts.counts() {
            self.amount(amount, typical);
        }
    }

    #[inline(always)]
    fn flag(&mut self, set: bool) {
        self.amount(set, 1.0);
    }

    /// One input for each value from `min` to `max`, to which other values are clamped.
    #[inline(always)]
    fn one_hot(&mut self, value: impl Into<i16>, min: i16, max: i16) {
        let offset = value.into().clamp(min, max) - min;
        self.inputs.push_if(true, self.next + offset as u16, 1.0);
        self.next += (max - min + 1) as u16;
    }

    fn finish_at(self, end: u16) {
        assert_eq!(self.next, end);
    }
}
