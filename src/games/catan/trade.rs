//! Trades between players.
//!
//! A player who accepts or counters an offer has shown that they hold the cards. Any action that
//! could take those cards away cancels the acceptance or counter-offer without looking at the hand.
//! So neither the legal actions nor the events depend on another player's hand.

use super::action::{Action, OfferId};
use super::decline::{DeclineReason, DeclineReasons};
use super::event::{Event, LapseReason};
use super::hand::Hand;
use super::offers::OFFERS_PER_TURN;
use super::play::Report;
use super::refusal::{Refusal, require};
use super::state::Catan;
use super::view::{Offer, Phase};
use crate::games::seat::{Seat, SeatSet};

impl Catan {
    pub(super) fn check_offer(
        &self,
        seat: Seat,
        give: Hand,
        get: Hand,
        to: Option<SeatSet>,
    ) -> Result<(), Refusal> {
        self.check_turn(seat, &[Phase::Main])?;
        require(!self.short_turn, Refusal::ShortTurnTrade)?;
        let is_valid = |to: SeatSet| !to.is_empty() && to.minus(self.others(seat)).is_empty();
        require(to.is_none_or(is_valid), Refusal::WrongAddressees)?;
        self.check_terms(seat, give, get)
    }

    pub(super) fn check_counter(
        &self,
        seat: Seat,
        id: OfferId,
        give: Hand,
        get: Hand,
    ) -> Result<(), Refusal> {
        self.offer_to_answer(seat, id)?;
        self.check_terms(seat, give, get)
    }

    fn check_terms(&self, seat: Seat, give: Hand, get: Hand) -> Result<(), Refusal> {
        let made = self.offers.offers_made[seat.index()];
        require(made < OFFERS_PER_TURN, Refusal::TooManyOffers)?;
        require(!give.is_empty() && !get.is_empty(), Refusal::Gift)?;
        if let Some((resource, _)) = give.iter().find(|(resource, _)| get.count(*resource) > 0) {
            return Err(Refusal::SameResource { resource });
        }
        if let Some((resource, _)) = self.island().full_bank().lacks(get).iter().next() {
            let supply = self.island().supply();
            return Err(Refusal::BeyondSupply { resource, supply });
        }
        self.check_cost(seat, give)
    }

    pub(super) fn check_accept(&self, seat: Seat, id: OfferId) -> Result<(), Refusal> {
        let offer = self.offer_to_answer(seat, id)?;
        self.check_cost(seat, offer.get)?;
        let trades_at_once = seat == self.on_turn;
        require(
            !trades_at_once || self.hand(offer.from).covers(offer.give),
            Refusal::PartnerCannotPay,
        )
    }

    pub(super) fn check_confirm(&self, seat: Seat, id: OfferId, with: Seat) -> Result<(), Refusal> {
        self.check_turn(seat, &[Phase::Main])?;
        let offer = self.own_offer(seat, id)?;
        require(
            offer.accepted.contains(with),
            Refusal::NotAccepted { offer: id },
        )?;
        self.check_cost(seat, offer.give)?;
        require(self.hand(with).covers(offer.get), Refusal::PartnerCannotPay)
    }

    pub(super) fn offer_to_answer(&self, seat: Seat, id: OfferId) -> Result<Offer, Refusal> {
        let offer = self
            .offers
            .find(id)
            .ok_or(Refusal::NoSuchOffer { offer: id })?;
        require(
            offer.waiting.contains(seat),
            Refusal::NotAsked { offer: id },
        )?;
        Ok(offer)
    }

    pub(super) fn own_offer(&self, seat: Seat, id: OfferId) -> Result<Offer, Refusal> {
        let offer = self
            .offers
            .find(id)
            .ok_or(Refusal::NoSuchOffer { offer: id })?;
        require(offer.from == seat, Refusal::NotYourOffer { offer: id })?;
        Ok(offer)
    }

    pub(super) fn list_answers(&self, seat: Seat, actions: &mut Vec<Action>) {
        for open in self.offers.iter() {
            let offer = open.id;
            let confirmations = open.accepted.iter();
            let confirmations = confirmations.map(|with| Action::Confirm { offer, with });
            let candidates = confirmations.chain([
                Action::Accept { offer },
                Action::Decline {
                    offer,
                    reason: None,
                },
                Action::Withdraw { offer },
            ]);
            actions.extend(candidates.filter(|action| self.check(seat, *action).is_ok()));
        }
    }

    pub(super) fn offer(
        &mut self,
        give: Hand,
        get: Hand,
        to: Option<SeatSet>,
        report: &mut impl Report,
    ) {
        let to = to.unwrap_or(self.others(self.on_turn));
        self.add_offer(self.on_turn, to, [give, get], None, report);
    }

    pub(super) fn counter(
        &mut self,
        seat: Seat,
        id: OfferId,
        give: Hand,
        get: Hand,
        report: &mut impl Report,
    ) {
        let Some(original) = self.offers.find(id) else {
            return;
        };
        if seat != self.on_turn {
            self.offers
                .lapse(|offer| offer.from == seat, LapseReason::Replaced, report);
        }
        self.decline(seat, id, None, true, report);
        let to = SeatSet::only(original.from);
        self.add_offer(seat, to, [give, get], Some(id), report);
    }

    fn add_offer(
        &mut self,
        seat: Seat,
        to: SeatSet,
        [give, get]: [Hand; 2],
        counters: Option<OfferId>,
        report: &mut impl Report,
    ) {
        let offer = self.offers.next_id();
        self.offers.offers_made[seat.index()] += 1;
        self.offers.add(Offer {
            id: offer,
            from: seat,
            give,
            get,
            waiting: to,
            accepted: SeatSet::EMPTY,
            declined: SeatSet::EMPTY,
            countered: SeatSet::EMPTY,
            reasons: DeclineReasons::NONE,
        });
        report(Event::Offered {
            seat,
            offer,
            to,
            give,
            get,
            counters,
        });
    }

    pub(super) fn accept(&mut self, seat: Seat, id: OfferId, report: &mut impl Report) {
        match self.offers.find(id) {
            Some(counter) if seat == self.on_turn => self.trade(id, counter.from, report),
            _ => {
                self.offers.update(
                    |offer| offer.id == id,
                    |offer| {
                        offer.waiting = offer.waiting.without(seat);
                        offer.accepted = offer.accepted.with(seat);
                    },
                );
                report(Event::Accepted { seat, offer: id });
            }
        }
    }

    pub(super) fn decline(
        &mut self,
        seat: Seat,
        id: OfferId,
        reason: Option<DeclineReason>,
        countered: bool,
        report: &mut impl Report,
    ) {
        self.offers.update(
            |offer| offer.id == id,
            |offer| {
                offer.waiting = offer.waiting.without(seat);
                offer.declined = offer.declined.with(seat);
                if countered {
                    offer.countered = offer.countered.with(seat);
                }
                if let Some(reason) = reason {
                    offer.reasons = offer.reasons.with(seat, reason);
                }
            },
        );
        report(Event::Declined {
            seat,
            offer: id,
            countered,
            reason,
        });
        let unwanted = |offer: &Offer| offer.waiting.union(offer.accepted).is_empty();
        if let Some(offer) = self.offers.find(id).filter(unwanted) {
            let why = if offer.countered.is_empty() {
                LapseReason::Declined
            } else {
                LapseReason::Countered
            };
            self.offers.lapse(unwanted, why, report);
        }
    }

    pub(super) fn withdraw(&mut self, seat: Seat, offer: OfferId, report: &mut impl Report) {
        self.offers.remove(offer);
        report(Event::Withdrew { seat, offer });
    }

    pub(super) fn trade(&mut self, id: OfferId, with: Seat, report: &mut impl Report) {
        let seat = self.on_turn;
        let (give, get) = match self.offers.find(id) {
            Some(offer) if offer.from == seat => (offer.give, offer.get),
            Some(counter) => (counter.get, counter.give),
            None => return,
        };
        self.transfer(seat, with, give);
        self.transfer(with, seat, get);
        self.offers.remove(id);
        report(Event::Traded {
            seat,
            with,
            offer: id,
            give,
            get,
        });
        self.offers
            .lapse(|offer| offer.from == with, LapseReason::Traded, report);
        let accepted = |offer: &Offer| offer.accepted.contains(with);
        self.offers.update(accepted, |offer| {
            offer.accepted = offer.accepted.without(with);
            offer.waiting = offer.waiting.with(with);
        });
    }

    #[inline]
    pub(super) fn close_offers(&mut self, why: LapseReason, report: &mut impl Report) {
        if !self.offers.is_empty() {
            self.offers.lapse(|_| true, why, report);
        }
    }
}
