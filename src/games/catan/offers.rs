//! The list of open offers and counter-offers.

use super::action::OfferId;
use super::decline::DeclineReasons;
use super::event::{Event, LapseReason};
use super::hand::Hand;
use super::play::Report;
use super::view::Offer;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

pub(super) const OFFERS_PER_TURN: u8 = 10;
/// All those of the player on turn, and one counter-offer from each of the others.
const MAX_OPEN: usize = OFFERS_PER_TURN as usize + MAX_SEATS - 1;

/// An `Offer` without the padding of its hands, because every copy of the state copies all slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    id: OfferId,
    from: Seat,
    give: [u8; 5],
    get: [u8; 5],
    answers: [SeatSet; 4],
    reasons: DeclineReasons,
}

impl Slot {
    const EMPTY: Self = Self {
        id: OfferId(0),
        from: Seat::new(0),
        give: [0; 5],
        get: [0; 5],
        answers: [SeatSet::EMPTY; 4],
        reasons: DeclineReasons::NONE,
    };

    fn pack(offer: Offer) -> Self {
        Self {
            id: offer.id,
            from: offer.from,
            give: offer.give.counts(),
            get: offer.get.counts(),
            answers: [
                offer.waiting,
                offer.accepted,
                offer.declined,
                offer.countered,
            ],
            reasons: offer.reasons,
        }
    }

    fn unpack(&self) -> Offer {
        let [waiting, accepted, declined, countered] = self.answers;
        Offer {
            id: self.id,
            from: self.from,
            give: Hand::new(self.give),
            get: Hand::new(self.get),
            waiting,
            accepted,
            declined,
            countered,
            reasons: self.reasons,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpenOffers {
    slots: [Slot; MAX_OPEN],
    len: u8,
    last_id: OfferId,
    pub offers_made: [u8; MAX_SEATS],
}

impl OpenOffers {
    pub const NEW: Self = Self {
        slots: [Slot::EMPTY; MAX_OPEN],
        len: 0,
        last_id: OfferId(0),
        offers_made: [0; MAX_SEATS],
    };

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Offer> {
        self.slots[..self.len.into()].iter().map(Slot::unpack)
    }

    pub fn find(&self, id: OfferId) -> Option<Offer> {
        self.iter().find(|offer| offer.id == id)
    }

    pub fn next_id(&self) -> OfferId {
        OfferId(self.last_id.0.wrapping_add(1))
    }

    pub fn add(&mut self, offer: Offer) {
        if let Some(slot) = self.slots.get_mut(usize::from(self.len)) {
            *slot = Slot::pack(offer);
            self.len += 1;
            self.last_id = self.last_id.max(offer.id);
        }
    }

    /// Changes the offers that `which` picks.
    pub fn update(&mut self, which: impl Fn(&Offer) -> bool, change: impl Fn(&mut Offer)) {
        for slot in &mut self.slots[..self.len.into()] {
            let mut offer = slot.unpack();
            if which(&offer) {
                change(&mut offer);
                *slot = Slot::pack(offer);
            }
        }
    }

    pub fn remove(&mut self, id: OfferId) {
        let open = &mut self.slots[..self.len.into()];
        if let Some(position) = open.iter().position(|slot| slot.id == id) {
            open[position] = Slot::EMPTY;
            open[position..].rotate_left(1);
            self.len -= 1;
        }
    }

    /// Closes the offers that `which` picks, with no trade.
    pub fn lapse(
        &mut self,
        which: impl Fn(&Offer) -> bool,
        why: LapseReason,
        report: &mut impl Report,
    ) {
        let before = *self;
        for Offer { id: offer, .. } in before.iter().filter(which) {
            self.remove(offer);
            report(Event::Lapsed { offer, why });
        }
    }

    /// Those who have an offer to answer or to withdraw.
    pub fn traders(&self) -> SeatSet {
        let involved = self.iter().map(|o| o.waiting.with(o.from));
        involved.fold(SeatSet::EMPTY, SeatSet::union)
    }

    /// The cards that `seat`, which is not on turn, has shown by accepting or countering.
    pub fn promised_by(&self, seat: Seat) -> Hand {
        let promises = self.iter().map(|offer| {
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
