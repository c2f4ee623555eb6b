//! Trades between players.
//!
//! Whoever accepts or counters has shown the cards for it. Whatever could take those cards away
//! cancels that promise without looking at them. So a promise that stands can be kept, and neither
//! the legal actions nor the events depend on another player's hand.

use super::action::{Action, OfferId};
use super::event::Event;
use super::hand::Hand;
use super::play::Report;
use super::refusal::{Refusal, require};
use super::state::Catan;
use super::view::{Offer, Phase};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

pub(super) const OFFERS_PER_TURN: u8 = 10;
/// All those of the player on turn, and one counter-offer from each of the others.
const MOST_OPEN: usize = OFFERS_PER_TURN as usize + MAX_SEATS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Market {
    slots: [Offer; MOST_OPEN],
    open: u8,
    last_id: OfferId,
    pub offers_made: [u8; MAX_SEATS],
}

impl Market {
    const VACANT: Offer = Offer {
        id: OfferId(0),
        from: Seat::new(0),
        give: Hand::EMPTY,
        get: Hand::EMPTY,
        waiting: SeatSet::EMPTY,
        accepted: SeatSet::EMPTY,
        declined: SeatSet::EMPTY,
    };

    pub const NEW: Self = Self {
        slots: [Self::VACANT; MOST_OPEN],
        open: 0,
        last_id: OfferId(0),
        offers_made: [0; MAX_SEATS],
    };

    pub fn is_empty(&self) -> bool {
        self.open == 0
    }

    pub fn offers(&self) -> &[Offer] {
        &self.slots[..self.open.into()]
    }

    fn offers_mut(&mut self) -> &mut [Offer] {
        &mut self.slots[..self.open.into()]
    }

    pub fn find(&self, id: OfferId) -> Option<Offer> {
        self.offers().iter().find(|offer| offer.id == id).copied()
    }

    pub fn add(&mut self, offer: Offer) {
        if let Some(slot) = self.slots.get_mut(usize::from(self.open)) {
            *slot = offer;
            self.open += 1;
            self.last_id = self.last_id.max(offer.id);
        }
    }

    fn amend(&mut self, id: OfferId, change: impl FnOnce(&mut Offer)) {
        if let Some(offer) = self.offers_mut().iter_mut().find(|offer| offer.id == id) {
            change(offer);
        }
    }

    fn remove(&mut self, id: OfferId) {
        if let Some(position) = self.offers().iter().position(|offer| offer.id == id) {
            self.slots[position] = Self::VACANT;
            self.offers_mut()[position..].rotate_left(1);
            self.open -= 1;
        }
    }

    fn lapse(&mut self, which: impl Fn(&Offer) -> bool, report: &mut impl Report) {
        while let Some(offer) = self.offers().iter().find(|o| which(o)).map(|o| o.id) {
            self.remove(offer);
            report(Event::Lapsed { offer });
        }
    }

    /// Those who have an offer to answer or to withdraw.
    pub fn traders(&self) -> SeatSet {
        let involved = self.offers().iter().map(|o| o.waiting.with(o.from));
        involved.fold(SeatSet::EMPTY, SeatSet::union)
    }

    /// The least that `seat` holds, if it is not on turn, to judge by its standing promises.
    pub fn promised_by(&self, seat: Seat) -> Hand {
        let promises = self.offers().iter().map(|offer| {
            if offer.from == seat {
                offer.give
            } else if offer.accepted.contains(seat) {
                offer.get
            } else {
                Hand::EMPTY
            }
        });
        promises.fold(Hand::EMPTY, |all, next| all.plus(all.lacks(next)))
    }
}

impl Catan {
    pub(super) fn check_offer(
        &self,
        seat: Seat,
        give: Hand,
        get: Hand,
        to: Option<SeatSet>,
    ) -> Result<(), Refusal> {
        self.check_turn(seat, &[Phase::Main])?;
        let proper = |to: SeatSet| !to.is_empty() && to.minus(self.others(seat)).is_empty();
        require(to.is_none_or(proper), Refusal::WrongAddressees)?;
        self.check_terms(seat, give, get)
    }

    pub(super) fn check_counter(
        &self,
        seat: Seat,
        id: OfferId,
        give: Hand,
        get: Hand,
    ) -> Result<(), Refusal> {
        self.asked(seat, id)?;
        self.check_terms(seat, give, get)
    }

    fn check_terms(&self, seat: Seat, give: Hand, get: Hand) -> Result<(), Refusal> {
        let made = self.market.offers_made[seat.index()];
        require(made < OFFERS_PER_TURN, Refusal::TooManyOffers)?;
        require(!give.is_empty() && !get.is_empty(), Refusal::Gift)?;
        if let Some((resource, _)) = give.iter().find(|(resource, _)| get.count(*resource) > 0) {
            return Err(Refusal::SameResource { resource });
        }
        self.check_cost(seat, give)
    }

    pub(super) fn check_accept(&self, seat: Seat, id: OfferId) -> Result<(), Refusal> {
        let offer = self.asked(seat, id)?;
        self.check_cost(seat, offer.get)?;
        let binding = seat == self.on_turn;
        require(
            !binding || self.hand(offer.from).covers(offer.give),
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

    pub(super) fn asked(&self, seat: Seat, id: OfferId) -> Result<Offer, Refusal> {
        let offer = self
            .market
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
            .market
            .find(id)
            .ok_or(Refusal::NoSuchOffer { offer: id })?;
        require(offer.from == seat, Refusal::NotYourOffer { offer: id })?;
        Ok(offer)
    }

    pub(super) fn list_answers(&self, seat: Seat, actions: &mut Vec<Action>) {
        for open in self.market.offers() {
            let offer = open.id;
            let confirmations = open.accepted.iter();
            let confirmations = confirmations.map(|with| Action::Confirm { offer, with });
            let candidates = confirmations.chain([
                Action::Accept { offer },
                Action::Decline { offer },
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
        self.post(self.on_turn, to, [give, get], None, report);
    }

    pub(super) fn counter(
        &mut self,
        seat: Seat,
        id: OfferId,
        give: Hand,
        get: Hand,
        report: &mut impl Report,
    ) {
        let Some(original) = self.market.find(id) else {
            return;
        };
        if seat != self.on_turn {
            self.market.lapse(|offer| offer.from == seat, report);
        }
        self.decline(seat, id, report);
        let to = SeatSet::only(original.from);
        self.post(seat, to, [give, get], Some(id), report);
    }

    fn post(
        &mut self,
        seat: Seat,
        to: SeatSet,
        [give, get]: [Hand; 2],
        counters: Option<OfferId>,
        report: &mut impl Report,
    ) {
        let offer = OfferId(self.market.last_id.0.wrapping_add(1));
        self.market.offers_made[seat.index()] += 1;
        self.market.add(Offer {
            id: offer,
            from: seat,
            give,
            get,
            waiting: to,
            ..Market::VACANT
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
        match self.market.find(id) {
            Some(counter) if seat == self.on_turn => self.trade(id, counter.from, report),
            _ => {
                self.market.amend(id, |offer| {
                    offer.waiting = offer.waiting.without(seat);
                    offer.accepted = offer.accepted.with(seat);
                });
                report(Event::Accepted { seat, offer: id });
            }
        }
    }

    pub(super) fn decline(&mut self, seat: Seat, id: OfferId, report: &mut impl Report) {
        self.market.amend(id, |offer| {
            offer.waiting = offer.waiting.without(seat);
            offer.declined = offer.declined.with(seat);
        });
        report(Event::Declined { seat, offer: id });
        let unwanted = |offer: &Offer| offer.waiting.union(offer.accepted).is_empty();
        self.market.lapse(unwanted, report);
    }

    pub(super) fn withdraw(&mut self, seat: Seat, offer: OfferId, report: &mut impl Report) {
        self.market.remove(offer);
        report(Event::Withdrew { seat, offer });
    }

    pub(super) fn trade(&mut self, id: OfferId, with: Seat, report: &mut impl Report) {
        let seat = self.on_turn;
        let (give, get) = match self.market.find(id) {
            Some(offer) if offer.from == seat => (offer.give, offer.get),
            Some(counter) => (counter.get, counter.give),
            None => return,
        };
        self.hand_over(seat, with, give);
        self.hand_over(with, seat, get);
        self.market.remove(id);
        report(Event::Traded {
            seat,
            with,
            offer: id,
            give,
            get,
        });
        self.market.lapse(|offer| offer.from == with, report);
        for offer in self.market.offers_mut() {
            if offer.accepted.contains(with) {
                offer.accepted = offer.accepted.without(with);
                offer.waiting = offer.waiting.with(with);
            }
        }
    }

    #[inline]
    pub(super) fn close_market(&mut self, report: &mut impl Report) {
        if !self.market.is_empty() {
            self.market.lapse(|_| true, report);
        }
    }
}
