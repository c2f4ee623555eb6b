//! From the state to what a viewer may know, and back to a state that agrees with a view.

use super::board::Placement;
use super::development::{Card, Pile};
use super::geometry::{Edge, Node};
use super::hand::Hand;
use super::map::Map;
use super::market::OFFERS_PER_TURN;
use super::state::Catan;
use super::view::WinReason;
use super::view::{HeldCards, Phase, PlayerView, Setup, View};
use crate::games::chance::Chance;
use crate::games::seat::{Seat, SeatSet};
use crate::games::{Outcome, Viewer};

const MISCOUNTED: &str = "the cards in this view do not add up";

impl Catan {
    pub(super) fn describe_setup(&self) -> Setup {
        Setup {
            options: self.options,
            order: self.round_from(self.first).collect(),
            tiles: self.map.tiles().collect(),
            harbours: self.map.harbours().collect(),
            nodes: Node::all().collect(),
            edges: Edge::all().collect(),
        }
    }

    pub(super) fn describe(&self, viewer: Viewer) -> View {
        let players = self.seats.iter();
        View {
            phase: self.phase,
            turn: self.turn,
            on_turn: self.on_turn,
            dice: self.dice,
            rolled: self.rolled,
            card_played: self.card_played,
            free_roads: self.free_roads,
            robber: self.robber,
            bank: self.bank,
            deck: self.deck.total(),
            longest_road: self.longest_road,
            largest_army: self.largest_army,
            players: players.map(|s| self.describe_player(s, viewer)).collect(),
            offers: self.market.offers().to_vec(),
        }
    }

    pub(super) fn shows_cards(&self, seat: Seat, viewer: Viewer) -> bool {
        viewer == Viewer::Seat(seat) || viewer == Viewer::Hindsight || self.phase == Phase::Over
    }

    pub(super) fn shows_hand(&self, seat: Seat, viewer: Viewer) -> bool {
        self.options.open_hands || self.shows_cards(seat, viewer)
    }

    fn describe_player(&self, seat: Seat, viewer: Viewer) -> PlayerView {
        let (player, estate) = (self.player(seat), self.estate(seat));
        let shows_cards = self.shows_cards(seat, viewer);
        PlayerView {
            seat,
            points: if shows_cards {
                self.points(seat)
            } else {
                self.public_points(seat)
            },
            hand_size: player.hand.total(),
            hand: self.shows_hand(seat, viewer).then_some(player.hand),
            card_count: player.cards.total(),
            cards: shows_cards.then(|| self.describe_cards(seat)),
            played: player.played.iter().collect(),
            roads: estate.roads.iter().collect(),
            settlements: estate.settlements.iter().collect(),
            cities: estate.cities.iter().collect(),
            pieces_left: estate.left,
            road_length: estate.road_length,
            rates: player.rates,
            discard: self.discard_due(seat),
            offers_left: OFFERS_PER_TURN - self.market.offers_made[seat.index()],
        }
    }

    fn describe_cards(&self, seat: Seat) -> HeldCards {
        let kinds = Card::ALL.into_iter();
        HeldCards {
            held: self.player(seat).cards.iter().collect(),
            new: (self.new_cards.iter().filter(|_| seat == self.on_turn)).collect(),
            playable: kinds.filter(|card| self.can_play(seat, *card)).collect(),
        }
    }

    /// A state that gives this view, with the cards that it hides dealt by `chance`. The viewer's
    /// legal actions, and what they may do in a list of actions, are those of the true state.
    pub fn from_view(setup: &Setup, view: &View, chance: &mut impl Chance) -> Result<Self, String> {
        let seats: SeatSet = view.players.iter().map(|player| player.seat).collect();
        let first = setup.order.first().copied();
        let first = first.filter(|first| seats.contains(*first) && seats.contains(view.on_turn));
        let first = first.filter(|_| seats.len() == view.players.len());
        let first = first.ok_or("the seats in this view do not match the setup")?;
        if !view.robber.is_land() {
            return Err("the robber in this view is at sea".to_owned());
        }
        let mut game = Self::on_map(setup.options, Map::from_setup(setup)?, seats, first);
        game.adopt_turn(view);
        for player in &view.players {
            game.adopt_player(player)?;
        }
        game.setup_turns = game.board.roads.len().min(2 * seats.len()) as u8;
        game.deal_hidden_hands(view, chance)?;
        game.deal_hidden_cards(view, chance)?;
        game.outcome = (view.phase == Phase::Over).then(|| game.infer_outcome());
        Ok(game)
    }

    fn adopt_turn(&mut self, view: &View) {
        self.phase = view.phase;
        self.turn = view.turn;
        self.on_turn = view.on_turn;
        self.dice = view.dice;
        self.rolled = view.rolled;
        self.card_played = view.card_played;
        self.free_roads = view.free_roads;
        self.robber = view.robber;
        self.bank = view.bank;
        self.longest_road = view.longest_road;
        self.largest_army = view.largest_army;
        for offer in &view.offers {
            self.market.add(*offer);
        }
    }

    fn adopt_player(&mut self, seen: &PlayerView) -> Result<(), String> {
        let seat = seen.seat;
        self.board.place(&Placement {
            seat,
            roads: &seen.roads,
            settlements: &seen.settlements,
            cities: &seen.cities,
        })?;
        let player = self.player_mut(seat);
        player.hand = seen.hand.unwrap_or_default();
        player.rates = Hand::new(seen.rates.counts().map(|rate| rate.clamp(2, 4)));
        player.played = seen.played.iter().copied().collect();
        if let Some(cards) = &seen.cards {
            player.cards = cards.held.iter().copied().collect();
            if seat == self.on_turn {
                self.new_cards = cards.new.iter().copied().collect();
            }
        }
        let player = *self.player(seat);
        for card in player.cards.iter().chain(player.played.iter()) {
            self.deck.remove(card);
        }
        if seen.discard > 0 {
            self.discarding = self.discarding.with(seat);
        }
        self.market.offers_made[seat.index()] = OFFERS_PER_TURN.saturating_sub(seen.offers_left);
        Ok(())
    }

    fn deal_hidden_hands(&mut self, view: &View, chance: &mut impl Chance) -> Result<(), String> {
        let hidden = || view.players.iter().filter(|player| player.hand.is_none());
        for seat in hidden().map(|player| player.seat) {
            if seat != self.on_turn {
                self.player_mut(seat).hand = self.market.promised_by(seat);
            }
        }
        let hands = self.players.iter().map(|player| player.hand);
        let placed = hands.fold(self.bank, Hand::plus);
        if !Hand::FULL_BANK.covers(placed) {
            return Err(MISCOUNTED.to_owned());
        }
        let mut unseen = Hand::FULL_BANK.minus(placed);
        for player in hidden() {
            while self.hand(player.seat).total() < player.hand_size {
                if unseen.is_empty() {
                    return Err(MISCOUNTED.to_owned());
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
                    return Err(MISCOUNTED.to_owned());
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
