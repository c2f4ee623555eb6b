//! The terms of a trade, and the terms that a bot thinks of.

use crate::games::catan::{Hand, Offer, Resource};
use crate::games::seat::Seat;

/// What one side gives and gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub give: Hand,
    pub get: Hand,
}

impl Terms {
    /// As `seat` sees them, whether it made the offer or was asked.
    pub fn of(offer: &Offer, seat: Seat) -> Self {
        let (give, get) = (offer.give, offer.get);
        let terms = Self { give, get };
        if offer.from == seat {
            terms
        } else {
            terms.reversed()
        }
    }

    /// As the other side sees them.
    pub fn reversed(self) -> Self {
        let (get, give) = (self.give, self.get);
        Self { give, get }
    }

    /// `hand` after the trade, if it can pay.
    pub fn applied_to(self, hand: Hand) -> Option<Hand> {
        (hand.covers(self.give)).then(|| hand.minus(self.give).plus(self.get))
    }

    pub fn loses_cards(self) -> bool {
        self.give.total() > self.get.total()
    }

    fn is_allowed(self, hand: Hand) -> bool {
        let is_gift = self.give.is_empty() || self.get.is_empty();
        !is_gift && hand.covers(self.give) && !share_a_resource(self.give, self.get)
    }

    /// One or two cards of `hand` for one or two others.
    pub fn all_simple(hand: Hand) -> impl Iterator<Item = Self> {
        let gives = one_or_two_cards().filter(move |give| hand.covers(*give));
        let all = gives.flat_map(|give| one_or_two_cards().map(move |get| Self { give, get }));
        all.filter(move |terms| terms.is_allowed(hand))
    }

    /// Those that differ in one card: one more or another to get, or one fewer or another to give.
    pub fn similar(self, hand: Hand) -> impl Iterator<Item = Self> {
        let Self { give, get } = self;
        let gets = with_one_more(get).chain(with_one_fewer(get).flat_map(with_one_more));
        let gives = with_one_fewer(give).chain(with_one_fewer(give).flat_map(with_one_more));
        let all = (gets.map(move |get| Self { give, get }))
            .chain(gives.map(move |give| Self { give, get }));
        all.filter(move |terms| *terms != self && terms.is_allowed(hand))
    }
}

pub fn share_a_resource(a: Hand, b: Hand) -> bool {
    a.lacks(b) != b
}

fn with_one_more(cards: Hand) -> impl Iterator<Item = Hand> {
    (Resource::ALL.into_iter()).map(move |resource| cards.with(resource, 1))
}

fn with_one_fewer(cards: Hand) -> impl Iterator<Item = Hand> {
    (cards.iter()).map(move |(resource, _)| cards.minus(Hand::one(resource)))
}

fn one_or_two_cards() -> impl Iterator<Item = Hand> {
    Resource::ALL.into_iter().flat_map(|first| {
        let one = Hand::one(first);
        let pairs = with_one_more(one).skip(first.index());
        [one].into_iter().chain(pairs)
    })
}
