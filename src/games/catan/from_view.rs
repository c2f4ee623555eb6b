//! From a view to a full state that agrees with it, for bots and for checking lists of actions.

use super::board::PieceLists;
use super::development::Pile;
use super::hand::Hand;
use super::island::Island;
use super::map::Map;
use super::offers::OFFERS_PER_TURN;
use super::state::Catan;
use super::view::{Phase, PlayerView, Setup, View, WinReason};
use crate::games::Outcome;
use crate::games::chance::Chance;
use crate::games::seat::SeatSet;

const WRONG_CARD_COUNT: &str = "the cards in this view do not add up";

impl Catan {
    /// A state that gives this view, with the cards that it hides dealt by `chance`. The viewer's
    /// legal actions, and what they may do in a list of actions, are those of the true state.
    pub fn from_view(setup: &Setup, view: &View, chance: &mut impl Chance) -> Result<Self, String> {
        let seats: SeatSet = view.players.iter().map(|player| player.seat).collect();
        let first = setup.order.first().copied();
        let first = first.filter(|first| seats.contains(*first) && seats.contains(view.on_turn));
        let first = first.filter(|_| seats.len() == view.players.len());
        let first = first.ok_or("the seats in this view do not match the setup")?;
        if !setup.options.island().is_land(view.robber) {
            return Err("the robber in this view is at sea".to_owned());
        }
        if view.short_turn && seats.len() <= Island::STANDARD_PLAYERS {
            return Err("this view has a short turn, but too few players for one".to_owned());
        }
        let mut game = Self::on_map(setup.options, Map::from_setup(setup)?, seats, first);
        game.load_turn(view);
        for player in &view.players {
            game.load_player(player)?;
        }
        game.setup_turns = game.board.roads.len().min(2 * seats.len()) as u8;
        game.deal_hidden_hands(view, chance)?;
        game.deal_hidden_cards(view, chance)?;
        game.outcome = (view.phase == Phase::Over).then(|| game.infer_outcome());
        Ok(game)
    }

    fn load_turn(&mut self, view: &View) {
        self.phase = view.phase;
        self.turn = view.turn;
        self.on_turn = view.on_turn;
        self.short_turn = view.short_turn;
        self.dice = view.dice;
        self.rolled = view.rolled;
        self.card_played = view.card_played;
        self.free_roads = view.free_roads;
        self.robber = view.robber;
        self.bank = view.bank;
        self.longest_road = view.longest_road;
        self.largest_army = view.largest_army;
        for offer in &view.offers {
            self.offers.add(*offer);
        }
    }

    fn load_player(&mut self, seen: &PlayerView) -> Result<(), String> {
        let seat = seen.seat;
        self.board.place(&PieceLists {
            seat,
            roads: &seen.roads,
            settlements: &seen.settlements,
            cities: &seen.cities,
        })?;
        let held = seen.cards.iter().flat_map(|cards| &cards.held);
        for &card in held.chain(&seen.played) {
            if self.deck.count(card) == 0 {
                return Err(WRONG_CARD_COUNT.to_owned());
            }
            self.deck.remove(card);
        }
        let player = self.player_mut(seat);
        player.hand = seen.hand.unwrap_or_default();
        player.rates = Hand::new(seen.rates.counts().map(|rate| rate.clamp(2, 4)));
        player.played = seen.played.iter().copied().collect();
        if let Some(cards) = &seen.cards {
            player.cards = cards.held.iter().copied().collect();
            if seat == self.on_turn {
                self.new_cards = cards.new.iter().copied().take(cards.held.len()).collect();
            }
        }
        if seen.discard > 0 {
            self.discarding = self.discarding.with(seat);
        }
        self.offers.offers_made[seat.index()] = OFFERS_PER_TURN.saturating_sub(seen.offers_left);
        Ok(())
    }

    fn deal_hidden_hands(&mut self, view: &View, chance: &mut impl Chance) -> Result<(), String> {
        let hidden = || view.players.iter().filter(|player| player.hand.is_none());
        for seat in hidden().map(|player| player.seat) {
            if seat != self.on_turn {
                self.player_mut(seat).hand = self.offers.promised_by(seat);
            }
        }
        let mut unseen = self.island().full_bank();
        for placed in self.players.iter().map(|p| p.hand).chain([self.bank]) {
            if !unseen.covers(placed) {
                return Err(WRONG_CARD_COUNT.to_owned());
            }
            unseen = unseen.minus(placed);
        }
        for player in hidden() {
            while self.hand(player.seat).total() < player.hand_size {
                if unseen.is_empty() {
                    return Err(WRONG_CARD_COUNT.to_owned());
                }
                let card = Hand::one(unseen.nth(chance.below(unseen.total())));
                unseen = unseen.minus(card);
                self.player_mut(player.seat).hand = self.hand(player.seat).plus(card);
            }
        }
        Ok(())
    }

    fn deal_hidden_cards(&mut self, view: &View, chance: &mut impl Chance) -> Result<(), String> {
        for player in view.players.iter().filter(|player| player.cards.is_none()) {
            for _ in 0..player.card_count {
                if self.deck == Pile::EMPTY {
                    return Err(WRONG_CARD_COUNT.to_owned());
                }
                let card = self.deck.nth(chance.below(self.deck.total()));
                self.deck.remove(card);
                self.player_mut(player.seat).cards.add(card);
            }
        }
        Ok(())
    }

    fn infer_outcome(&self) -> Outcome<WinReason> {
        if self.points(self.on_turn) >= self.options.points_to_win {
            Outcome {
                winners: SeatSet::only(self.on_turn),
                reason: WinReason::Points,
            }
        } else {
            Outcome {
                winners: self.leaders(),
                reason: WinReason::TurnLimit,
            }
        }
    }
}
