//! The actions that a seat may take, and the one that is taken for it when time runs out.

use super::action::Action;
use super::development::{Card, Pile};
use super::hand::Hand;
use super::resource::Resource;
use super::state::Catan;
use super::view::Phase;
use crate::games::seat::Seat;

impl Catan {
    #[inline]
    pub(super) fn list_actions(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.offers.is_empty() {
            self.list_answers(seat, actions);
        }
        if self.discarding.contains(seat) {
            let cards = self.hand(seat).largest_piles(self.discard_due(seat));
            actions.push(Action::Discard { cards });
        }
        if seat != self.on_turn {
            return;
        }
        match self.phase {
            Phase::Roll => {
                actions.push(Action::Roll {});
                self.list_cards(actions);
            }
            Phase::Main => {
                self.list_purchases(actions);
                self.list_cards(actions);
                self.list_bank_trades(actions);
                actions.push(Action::EndTurn {});
            }
            Phase::SetupSettlement => {
                let nodes = self.board.open_nodes().iter();
                actions.extend(nodes.map(|at| Action::BuildSettlement { at }));
            }
            Phase::SetupRoad | Phase::FreeRoads => self.list_roads(actions),
            Phase::Robber => self.list_robberies(actions),
            Phase::Discard | Phase::Over => {}
        }
    }

    fn list_roads(&self, actions: &mut Vec<Action>) {
        for at in self.open_roads().iter() {
            actions.push(Action::BuildRoad { at });
        }
    }

    #[inline]
    pub(super) fn list_purchases(&self, actions: &mut Vec<Action>) {
        let (hand, pieces) = (self.hand(self.on_turn), self.pieces(self.on_turn));
        if hand.covers(Hand::CITY) && pieces.left.cities > 0 {
            actions.extend(pieces.settlements.iter().map(|at| Action::BuildCity { at }));
        }
        if hand.covers(Hand::SETTLEMENT) && pieces.left.settlements > 0 {
            let nodes = self.settlement_spots(self.on_turn).iter();
            actions.extend(nodes.map(|at| Action::BuildSettlement { at }));
        }
        if hand.covers(Hand::ROAD) {
            self.list_roads(actions);
        }
        if hand.covers(Hand::DEVELOPMENT_CARD) && self.deck != Pile::EMPTY {
            actions.push(Action::BuyCard {});
        }
    }

    #[inline]
    pub(super) fn list_cards(&self, actions: &mut Vec<Action>) {
        let seat = self.on_turn;
        if self.card_played || !self.player(seat).cards.has_playable_kinds() {
            return;
        }
        if self.can_play(seat, Card::Knight) {
            actions.push(Action::PlayKnight {});
        }
        if self.can_play(seat, Card::RoadBuilding) {
            actions.push(Action::PlayRoadBuilding {});
        }
        if self.can_play(seat, Card::YearOfPlenty) {
            self.list_plenty(actions);
        }
        if self.can_play(seat, Card::Monopoly) {
            actions.extend(Resource::ALL.map(|resource| Action::PlayMonopoly { resource }));
        }
    }

    fn list_plenty(&self, actions: &mut Vec<Action>) {
        if self.year_of_plenty_count() < 2 {
            return actions.push(Action::PlayYearOfPlenty { take: self.bank });
        }
        for (position, first) in Resource::ALL.into_iter().enumerate() {
            for second in &Resource::ALL[position..] {
                let take = Hand::one(first).plus(Hand::one(*second));
                if self.bank.covers(take) {
                    actions.push(Action::PlayYearOfPlenty { take });
                }
            }
        }
    }

    #[inline]
    fn list_bank_trades(&self, actions: &mut Vec<Action>) {
        let player = self.player(self.on_turn);
        for give in player.hand.at_least(player.rates) {
            for get in Resource::ALL {
                if give == get || self.bank.count(get) > 0 {
                    actions.push(Action::TradeBank { give, get });
                }
            }
        }
    }

    fn list_robberies(&self, actions: &mut Vec<Action>) {
        let robbable = self.robbable();
        for to in self.robber_tiles().iter() {
            let victims = self.seats_with_buildings(to).intersection(robbable);
            if victims.is_empty() {
                actions.push(Action::MoveRobber { to, rob: None });
            }
            for victim in victims.iter() {
                let rob = Some(victim);
                actions.push(Action::MoveRobber { to, rob });
            }
        }
    }

    /// What is played for a seat whose time is up: the action that harms it least.
    pub(super) fn timeout_action(&self, seat: Seat) -> Option<Action> {
        let mut actions = Vec::new();
        self.list_actions(seat, &mut actions);
        let preference = |action: &Action| match *action {
            Action::Roll {} | Action::EndTurn {} => u8::MAX,
            Action::Decline { .. } => 2,
            Action::Withdraw { .. } => 1,
            Action::BuildSettlement { at } => self.map.node_pips(at),
            Action::MoveRobber { to, .. } => {
                u8::from(!self.seats_with_buildings(to).contains(seat))
            }
            _ => 0,
        };
        actions.into_iter().rev().max_by_key(preference)
    }
}
