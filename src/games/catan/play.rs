//! What actions do, once they are known to be allowed.

use super::action::Action;
use super::development::{Card, Pile};
use super::event::{Event, LapseReason};
use super::geometry::{Edge, Node, Tile};
use super::hand::Hand;
use super::resource::Resource;
use super::state::Catan;
use super::view::{Phase, WinReason};
use crate::games::Outcome;
use crate::games::chance::Chance;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

pub(super) const MIN_LONGEST_ROAD: u8 = 5;
pub(super) const MIN_LARGEST_ARMY: u8 = 3;

/// Receives events, secrets included.
pub(super) trait Report: FnMut(Event) {}

impl<F: FnMut(Event)> Report for F {}

impl Catan {
    /// Plays a legal action without checking it, for searches. An illegal one corrupts the state.
    #[inline]
    pub fn play_unchecked(&mut self, seat: Seat, action: Action, chance: &mut impl Chance) {
        debug_assert_eq!(self.check(seat, action), Ok(()), "{action:?}");
        self.play(seat, action, chance, &mut |_| ());
    }

    #[inline]
    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut impl Chance,
        report: &mut impl Report,
    ) {
        match action {
            Action::Roll {} => self.roll(self.draw_dice(chance), report),
            Action::EndTurn {} => self.end_turn(report),
            Action::BuildRoad { at } => self.build_road(at, report),
            Action::BuildSettlement { at } => self.build_settlement(at, report),
            Action::BuildCity { at } => self.build_city(at, report),
            Action::BuyCard {} => {
                let drawn = self.deck.nth(chance.below(self.deck.total()));
                self.buy_card(drawn, report);
            }
            Action::Discard { cards } => self.discard(seat, cards, report),
            Action::MoveRobber { to, rob } => self.move_robber(to, rob, chance, report),
            Action::PlayKnight {} => self.play_knight(report),
            Action::PlayRoadBuilding {} => self.play_road_building(report),
            Action::PlayYearOfPlenty { take } => self.play_year_of_plenty(take, report),
            Action::PlayMonopoly { resource } => self.play_monopoly(resource, report),
            Action::TradeBank { give, get } => self.trade_with_bank(give, get, report),
            Action::Offer { give, get, to } => self.offer(give, get, to, report),
            Action::Accept { offer } => self.accept(seat, offer, report),
            Action::Decline { offer, reason } => self.decline(seat, offer, reason, false, report),
            Action::Counter { offer, give, get } => self.counter(seat, offer, give, get, report),
            Action::Confirm { offer, with } => self.trade(offer, with, report),
            Action::Withdraw { offer } => self.withdraw(seat, offer, report),
        }
    }

    /// Where a 7 is rolled again, the second die skips the face that would make one. The odds are
    /// those of rolling again, and it never takes more than two draws.
    #[inline]
    fn draw_dice(&self, chance: &mut impl Chance) -> [u8; 2] {
        let first = chance.below(6) + 1;
        if self.sevens_are_rerolled() {
            let second = chance.below(5) + 1;
            [first, second + u8::from(first + second >= 7)]
        } else {
            [first, chance.below(6) + 1]
        }
    }

    pub(super) fn roll(&mut self, dice: [u8; 2], report: &mut impl Report) {
        let seat = self.on_turn;
        self.dice = Some(dice);
        self.rolled = true;
        report(Event::Rolled { seat, dice });
        let number = dice[0] + dice[1];
        if number == 7 {
            let limit = self.options.discard_limit;
            let over_limit = |seat: &Seat| self.hand(*seat).total() > limit;
            self.discarding = self.seats.iter().filter(over_limit).collect();
            self.await_discards();
        } else {
            self.produce(number, report);
            self.phase = Phase::Main;
        }
    }

    fn produce(&mut self, number: u8, report: &mut impl Report) {
        let mut claims = [Hand::EMPTY; MAX_SEATS];
        for tile in self.map.tiles_with(number).without(self.robber).iter() {
            if let Some(resource) = self.map.resource(tile) {
                for (claim, payout) in claims.iter_mut().zip(self.board.payouts(tile)) {
                    *claim = claim.plus(Hand::one(resource).times(payout));
                }
            }
        }
        let missing = self
            .bank
            .lacks(claims.into_iter().fold(Hand::EMPTY, Hand::plus));
        if !missing.is_empty() {
            self.apply_shortage(&mut claims, missing, report);
        }
        for (index, cards) in claims.into_iter().enumerate() {
            let seat = Seat::new(index);
            self.take_from_bank(seat, cards);
            if !cards.is_empty() {
                report(Event::Produced { seat, cards });
            }
        }
    }

    /// Nobody gets a resource that the bank is short of, but a sole claimant gets what is left.
    #[cold]
    fn apply_shortage(
        &self,
        claims: &mut [Hand; MAX_SEATS],
        missing: Hand,
        report: &mut impl Report,
    ) {
        for (resource, _) in missing.iter() {
            report(Event::Shortage { resource });
            let claims_it = |claim: &Hand| claim.count(resource) > 0;
            let share = match claims.iter().copied().filter(claims_it).count() {
                1 => self.bank.only(resource),
                _ => Hand::EMPTY,
            };
            for claim in claims.iter_mut().filter(|claim| claims_it(claim)) {
                *claim = claim.minus(claim.only(resource)).plus(share);
            }
        }
    }

    fn discard(&mut self, seat: Seat, cards: Hand, report: &mut impl Report) {
        self.pay_bank(seat, cards);
        self.discarding = self.discarding.without(seat);
        report(Event::Discarded { seat, cards });
        self.await_discards();
    }

    fn await_discards(&mut self) {
        self.phase = if self.discarding.is_empty() {
            Phase::Robber
        } else {
            Phase::Discard
        };
    }

    fn move_robber(
        &mut self,
        to: Tile,
        rob: Option<Seat>,
        chance: &mut impl Chance,
        report: &mut impl Report,
    ) {
        let seat = self.on_turn;
        self.robber = to;
        report(Event::RobberMoved { seat, to });
        if let Some(from) = rob.or_else(|| self.victims(to).first()) {
            let hand = self.hand(from);
            let stolen = hand.nth(chance.below(hand.total()));
            self.transfer(from, seat, Hand::one(stolen));
            let resource = Some(stolen);
            report(Event::Stole {
                seat,
                from,
                resource,
            });
        }
        self.resume_turn();
    }

    /// A card may interrupt the turn before or after the roll.
    pub(super) fn resume_turn(&mut self) {
        self.phase = if self.rolled {
            Phase::Main
        } else {
            Phase::Roll
        };
    }

    fn build_road(&mut self, at: Edge, report: &mut impl Report) {
        let (seat, free) = (self.on_turn, self.phase != Phase::Main);
        self.board.build_road(seat, at);
        report(Event::BuiltRoad { seat, at, free });
        match self.phase {
            Phase::SetupRoad => self.end_setup_turn(report),
            Phase::FreeRoads => self.grant_roads(self.free_roads.saturating_sub(1)),
            _ => self.pay_bank(seat, Hand::ROAD),
        }
        if self.pieces(seat).road_length >= MIN_LONGEST_ROAD {
            self.award_longest_road(report);
            self.check_win(report);
        }
    }

    fn grant_roads(&mut self, count: u8) {
        if count == 0 || self.open_roads().is_empty() {
            self.free_roads = 0;
            self.resume_turn();
        } else {
            self.free_roads = count.min(self.pieces(self.on_turn).left.roads);
            self.phase = Phase::FreeRoads;
        }
    }

    fn build_settlement(&mut self, at: Node, report: &mut impl Report) {
        let (seat, free) = (self.on_turn, self.phase == Phase::SetupSettlement);
        self.board.build_settlement(seat, at);
        self.player_mut(seat).rates = self.map.rates_with(self.rates(seat), at);
        report(Event::BuiltSettlement { seat, at, free });
        if free {
            self.phase = Phase::SetupRoad;
            if usize::from(self.setup_turns) >= self.seats.len() {
                self.deal_starting_cards(at, report);
            }
        } else {
            self.pay_bank(seat, Hand::SETTLEMENT);
            self.award_longest_road(report);
            self.check_win(report);
        }
    }

    fn deal_starting_cards(&mut self, at: Node, report: &mut impl Report) {
        let seat = self.on_turn;
        let resources = at.tiles().into_iter().filter_map(|t| self.map.resource(t));
        let due = resources.map(Hand::one).fold(Hand::EMPTY, Hand::plus);
        let cards = due.minus(self.bank.lacks(due));
        self.take_from_bank(seat, cards);
        if !cards.is_empty() {
            report(Event::Produced { seat, cards });
        }
    }

    fn build_city(&mut self, at: Node, report: &mut impl Report) {
        let seat = self.on_turn;
        self.pay_bank(seat, Hand::CITY);
        self.board.build_city(seat, at);
        report(Event::BuiltCity { seat, at });
        self.check_win(report);
    }

    fn trade_with_bank(&mut self, give: Resource, get: Resource, report: &mut impl Report) {
        let seat = self.on_turn;
        let (give, get) = (self.rates(seat).only(give), Hand::one(get));
        self.pay_bank(seat, give);
        self.take_from_bank(seat, get);
        report(Event::TradedBank { seat, give, get });
    }

    pub(super) fn buy_card(&mut self, drawn: Card, report: &mut impl Report) {
        let seat = self.on_turn;
        self.pay_for_card(drawn);
        self.player_mut(seat).cards.add(drawn);
        self.new_cards.add(drawn);
        let card = Some(drawn);
        report(Event::BoughtCard { seat, card });
        self.check_win(report);
    }

    pub(super) fn pay_for_card(&mut self, drawn: Card) {
        self.pay_bank(self.on_turn, Hand::DEVELOPMENT_CARD);
        self.deck.remove(drawn);
    }

    /// Closes every offer, because closing only the unpayable ones would show what a Knight stole.
    fn spend_card(&mut self, card: Card, report: &mut impl Report) {
        let seat = self.on_turn;
        self.close_offers(LapseReason::CardPlayed, report);
        let player = self.player_mut(seat);
        player.cards.remove(card);
        player.played.add(card);
        self.card_played = true;
        report(Event::PlayedCard { seat, card });
    }

    fn play_knight(&mut self, report: &mut impl Report) {
        self.spend_card(Card::Knight, report);
        self.phase = Phase::Robber;
        let (seat, knights) = (self.on_turn, self.knights(self.on_turn));
        let most_knights = self.largest_army.map_or(0, |holder| self.knights(holder));
        if knights >= MIN_LARGEST_ARMY && knights > most_knights {
            self.largest_army = Some(seat);
            report(Event::LargestArmy { seat, knights });
            self.check_win(report);
        }
    }

    fn play_road_building(&mut self, report: &mut impl Report) {
        self.spend_card(Card::RoadBuilding, report);
        self.grant_roads(2);
    }

    fn play_year_of_plenty(&mut self, cards: Hand, report: &mut impl Report) {
        let seat = self.on_turn;
        self.spend_card(Card::YearOfPlenty, report);
        self.take_from_bank(seat, cards);
        report(Event::TookPlenty { seat, cards });
    }

    fn play_monopoly(&mut self, resource: Resource, report: &mut impl Report) {
        let seat = self.on_turn;
        self.spend_card(Card::Monopoly, report);
        for from in self.others(seat).iter() {
            let cards = self.hand(from).only(resource);
            self.transfer(from, seat, cards);
            report(Event::Monopolised {
                seat,
                from,
                resource,
                count: cards.total(),
            });
        }
    }

    fn award_longest_road(&mut self, report: &mut impl Report) {
        let length_of = |seat| self.pieces(seat).road_length;
        let length = self.seats.iter().map(length_of).max().unwrap_or(0);
        let qualifies = |seat: &Seat| length_of(*seat) >= length.max(MIN_LONGEST_ROAD);
        if self.longest_road.as_ref().is_some_and(qualifies) {
            return;
        }
        let longest: SeatSet = self.seats.iter().filter(qualifies).collect();
        let seat = longest.first().filter(|_| longest.len() == 1);
        if seat != self.longest_road {
            self.longest_road = seat;
            report(Event::LongestRoad { seat, length });
        }
    }

    /// Setup goes round the table once, and then back in reverse order.
    fn end_setup_turn(&mut self, report: &mut impl Report) {
        self.setup_turns += 1;
        let (done, all) = (usize::from(self.setup_turns), 2 * self.seats.len());
        if done >= all {
            return self.start_turn(self.first, false, report);
        }
        let next = self.round_from(self.first).nth(done.min(all - 1 - done));
        self.on_turn = next.unwrap_or(self.first);
        self.phase = Phase::SetupSettlement;
    }

    #[inline]
    fn end_turn(&mut self, report: &mut impl Report) {
        self.close_offers(LapseReason::TurnEnded, report);
        if let Some(seat) = self.next_short_turn() {
            self.start_turn(seat, true, report);
        } else if self.turn >= self.options.max_turns {
            self.finish(self.leaders(), WinReason::TurnLimit, report);
        } else {
            self.start_turn(self.next_roller(), false, report);
        }
    }

    /// A short turn begins as if its player had rolled.
    #[inline]
    fn start_turn(&mut self, seat: Seat, short: bool, report: &mut impl Report) {
        self.turn += u16::from(!short);
        self.on_turn = seat;
        self.short_turn = short;
        self.rolled = short;
        self.resume_turn();
        self.card_played = false;
        self.new_cards = Pile::EMPTY;
        self.offers.offers_made = [0; MAX_SEATS];
        let turn = self.turn;
        report(Event::TurnStarted { seat, turn, short });
        self.check_win(report);
    }

    /// Only the player on turn can win.
    #[inline]
    fn check_win(&mut self, report: &mut impl Report) {
        if self.points(self.on_turn) >= self.options.points_to_win {
            self.finish(SeatSet::only(self.on_turn), WinReason::Points, report);
        }
    }

    #[cold]
    fn finish(&mut self, winners: SeatSet, reason: WinReason, report: &mut impl Report) {
        self.close_offers(LapseReason::GameOver, report);
        self.phase = Phase::Over;
        self.free_roads = 0;
        self.outcome = Some(Outcome { winners, reason });
        for seat in winners.iter() {
            let points = self.points(seat);
            report(Event::Won { seat, points });
        }
    }
}
