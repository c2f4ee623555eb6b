//! A player's position as inputs for the net. Any change here needs new weights.

use super::board_summary::{BoardSummary, trade_value};
use super::encoder::Encoder;
use super::net::{INPUTS, Inputs};
use super::turn_order::TurnOrder;
use crate::games::catan::development::Pile;
use crate::games::catan::{Card, Catan, Hand, Island, Resource};
use crate::games::seat::Seat;

const BOARD_INPUTS: u16 = 110;
const EXPANSION: Hand = Hand::ROAD.plus(Hand::SETTLEMENT);
/// About how long a card takes to come, by the pips of its resource. Trades cap the wait.
const ROLLS_FOR_A_CARD: [u16; 16] = [14, 12, 10, 8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 3, 2, 2];

/// The part of a player's position that changes from action to action.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerSummary {
    hand: Hand,
    rates: Hand,
    /// The production that the robber takes.
    blocked: Hand,
    cards: Pile,
    knights: u8,
    rival_knights: u8,
    /// The most Knights of another player, played or not.
    rival_army: u8,
    holds_road: bool,
    holds_army: bool,
    points_needed: u8,
    rival_points_needed: u8,
    discard_limit: u8,
    deck: u8,
    deck_points: u8,
    /// How many others roll first.
    turns_until_roll: u8,
    rolls_until_short_turn: Option<u8>,
    rolls_without_sevens: u8,
    players: u8,
    in_setup: bool,
    on_large_island: bool,
    friendly_robber: bool,
    is_protected: bool,
}

/// The two highest of the players' counts.
#[derive(Clone, Copy, Default)]
struct TopTwo(u8, u8);

impl TopTwo {
    fn add(&mut self, count: u8) {
        *self = Self(self.0.max(count), self.1.max(self.0.min(count)));
    }

    fn best_besides(self, own: u8) -> u8 {
        if own == self.0 { self.1 } else { self.0 }
    }
}

impl PlayerSummary {
    /// Everyone's summary, as it will be if the turn ends now.
    pub fn of_all(game: &Catan) -> impl Iterator<Item = (Seat, Self)> {
        let order = TurnOrder::after(game);
        let [mut points, mut knights, mut armies] = [TopTwo::default(); 3];
        for seat in game.seats.iter() {
            let unplayed = game.player(seat).cards.count(Card::Knight);
            points.add(game.points(seat));
            knights.add(game.knights(seat));
            armies.add(game.knights(seat) + unplayed);
        }
        let (robbed, payouts) = (
            game.map.resource(game.robber),
            game.board.payouts(game.robber),
        );
        let blocked = robbed.map_or(Hand::EMPTY, |r| Hand::of(r, game.map.pips(game.robber)));
        let (goal, players) = (game.options.points_to_win, game.seats.len() as u8);
        let deck = game.deck.total();
        game.round_from(order.next_to_roll)
            .zip(0..)
            .map(move |(seat, turns_until_roll)| {
                let (player, own_knights) = (game.player(seat), game.knights(seat));
                let army = own_knights + player.cards.count(Card::Knight);
                let player_summary = Self {
                    hand: player.hand,
                    rates: player.rates,
                    blocked: blocked.times(payouts[seat.index()]),
                    cards: player.cards,
                    knights: own_knights,
                    rival_knights: knights.best_besides(own_knights),
                    rival_army: armies.best_besides(army),
                    holds_road: game.longest_road == Some(seat),
                    holds_army: game.largest_army == Some(seat),
                    points_needed: goal.saturating_sub(game.points(seat)),
                    rival_points_needed: goal
                        .saturating_sub(points.best_besides(game.points(seat))),
                    discard_limit: game.options.discard_limit,
                    deck,
                    deck_points: game.deck.count(Card::VictoryPoint),
                    turns_until_roll,
                    rolls_until_short_turn: order.rolls_until_short_turn(turns_until_roll),
                    rolls_without_sevens: order.rolls_without_sevens,
                    players,
                    in_setup: game.turn == 0,
                    on_large_island: game.island() == Island::Large,
                    friendly_robber: game.options.friendly_robber,
                    is_protected: game.is_protected(seat),
                };
                (seat, player_summary)
            })
    }

    pub fn with_hand(self, hand: Hand) -> Self {
        Self { hand, ..self }
    }

    pub fn encode(&self, board: &BoardSummary, inputs: &mut Inputs) {
        let mut encoder = Encoder::starting_at(BOARD_INPUTS, inputs);
        self.encode_hand(&mut encoder);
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
        self.encode_purchases(board, &mut encoder);
        self.encode_rules(&mut encoder);
        encoder.finish_at(INPUTS as u16);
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

    /// How near the purchases are for which there is room on the board.
    #[inline(always)]
    fn encode_purchases(&self, board: &BoardSummary, encoder: &mut Encoder) {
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
            let missing = self.hand.lacks(cost);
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

    #[inline(always)]
    fn encode_rules(&self, encoder: &mut Encoder) {
        encoder.one_hot(self.rolls_until_short_turn.map_or(-1, i16::from), -1, 6);
        encoder.amount(self.rolls_without_sevens.min(24), 12.0);
        encoder.flag(self.rolls_without_sevens > self.turns_until_roll);
        encoder.flag(self.on_large_island);
        encoder.flag(self.friendly_robber);
        encoder.flag(self.is_protected);
    }

    #[inline(always)]
    fn encode_hand(&self, encoder: &mut Encoder) {
        for count in self.hand.counts() {
            encoder.one_hot(count, 0, 6);
        }
        encoder.amount(self.hand.total(), 6.0);
        let excess = i16::from(self.hand.total()) - i16::from(self.discard_limit);
        encoder.one_hot(excess, -3, 3);
        for (cost, max) in [
            (Hand::CITY, 4),
            (Hand::SETTLEMENT, 3),
            (Hand::DEVELOPMENT_CARD, 2),
            (Hand::ROAD, 2),
            (EXPANSION, 4),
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
