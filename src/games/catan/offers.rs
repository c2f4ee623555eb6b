//! The list of open offers and counter-offers.

use super::action::OfferId;
use super::event::Event;
use super::hand::Hand;
use super::play::Report;
use super::view::Offer;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

pub(super) const OFFERS_PER_TURN: u8 = 10;
/// All those of the player on turn, and one counter-offer from each of the others.
const MAX_OPEN: usize = OFFERS_PER_TURN as usize + MAX_SEATS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpenOffers {
    slots: [Offer; MAX_OPEN],
    len: u8,
    last_id: OfferId,
    pub offers_made: [u8; MAX_SEATS],
}

impl OpenOffers {
    pub const EMPTY_SLOT: Offer = Offer {
        id: OfferId(0),
        from: Seat::new(0),
        give: Hand::EMPTY,
        get: Hand::EMPTY,
        waiting: SeatSet::EMPTY,
        accepted: SeatSet::EMPTY,
        declined: SeatSet::EMPTY,
    };

    pub const NEW: Self = Self {
        slots: [Self::EMPTY_SLOT; MAX_OPEN],
        len: 0,
        last_id: OfferId(0),
        offers_made: [0; MAX_SEATS],
    };

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn as_slice(&self) -> &[Offer] {
        &self.slots[..self.len.into()]
    }

    pub fn as_mut_slice(&mut self) -> &mut [Offer] {
        &mut self.slots[..self.len.into()]
    }

    pub fn find(&self, id: OfferId) -> Option<Offer> {
        self.as_slice().iter().find(|offer| offer.id == id).copied()
    }

    pub fn next_id(&self) -> OfferId {
        OfferId(self.last_id.0.wrapping_add(1))
    }

    pub fn add(&mut self, offer: Offer) {
        if let Some(slot) = self.slots.get_mut(usize::from(self.len)) {
            *slot = offer;
            self.len += 1;
            self.last_id = self.last_id.max(offer.id);
        }
    }

    pub fn update(&mut self, id: OfferId, change: impl FnOnce(&mut Offer)) {
        if let Some(offer) = self.as_mut_slice().iter_mut().find(|offer| offer.id == id) {
            change(offer);
        }
    }

    pub fn remove(&mut self, id: OfferId) {
        if let Some(position) = self.as_slice().iter().position(|offer| offer.id == id) {
            self.slots[position] = Self::EMPTY_SLOT;
            self.as_mut_slice()[position..].rotate_left(1);
            self.len -= 1;
        }
    }

    /// Closes the offers that `which` picks, with no trade.
    pub fn lapse(&mut self, which: impl Fn(&Offer) -> bool, report: &mut impl Report) {
        while let Some(offer) = self.as_slice().iter().find(|o| which(o)).map(|o| o.id) {
            self.remove(offer);
            report(Event::Lapsed { offer });
        }
    }

    /// Those who have an offer to answer or to withdraw.
    pub fn traders(&self) -> SeatSet {
        let involved = self.as_slice().iter().map(|o| o.waiting.with(o.from));
        involved.fold(SeatSet::EMPTY, SeatSet::union)
    }

    /// The cards that `seat`, which is not on turn, has shown by accepting or countering.
    pub fn promised_by(&self, seat: Seat) -> Hand {
        let promises = self.as_slice().iter().map(|offer| {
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
