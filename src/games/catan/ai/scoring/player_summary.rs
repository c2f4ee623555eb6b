//! Summarises what a player has besides pieces and resource cards, and the rules of the game.

use super::turn_order::TurnOrder;
use crate::games::catan::development::Pile;
use crate::games::catan::{Card, Catan, Hand, Island};
use crate::games::seat::Seat;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerSummary {
    pub rates: Hand,
    /// The production that the robber takes.
    pub blocked: Hand,
    pub cards: Pile,
    pub knights: u8,
    pub rival_knights: u8,
    /// The most Knights of another player, played or not.
    pub rival_army: u8,
    pub holds_road: bool,
    pub holds_army: bool,
    pub points_needed: u8,
    pub rival_points_needed: u8,
    pub discard_limit: u8,
    pub deck: u8,
    pub deck_points: u8,
    /// How many others roll first.
    pub turns_until_roll: u8,
    pub rolls_until_short_turn: Option<u8>,
    pub rolls_without_sevens: u8,
    pub players: u8,
    pub in_setup: bool,
    pub on_large_island: bool,
    pub friendly_robber: bool,
    pub is_protected: bool,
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
}
