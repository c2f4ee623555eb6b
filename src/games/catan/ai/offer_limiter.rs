//! Keeps a bot from making too many offers, or the same one twice in a turn.

use arrayvec::ArrayVec;

use crate::games::catan::{Event, Hand};
use crate::games::seat::Seat;

const MAX_QUIET_TURNS: u8 = 4;

/// What the player on turn gives and gets.
#[derive(Clone, Copy, PartialEq)]
pub struct Terms {
    pub give: Hand,
    pub get: Hand,
}

#[derive(Default)]
pub struct OfferLimiter {
    proposed: ArrayVec<Terms, 2>,
    /// Own offers since the last that led to a trade.
    failed_offers: u8,
    /// Own turns that must still pass before the next offer.
    quiet_turns: u8,
}

impl OfferLimiter {
    pub fn observe(&mut self, me: Seat, event: Event) {
        match event {
            Event::TurnStarted { seat, .. } if seat == me => {
                self.quiet_turns = if self.proposed.take().is_empty() {
                    self.quiet_turns.saturating_sub(1)
                } else {
                    (self.failed_offers / 2).min(MAX_QUIET_TURNS)
                };
            }
            Event::Offered {
                seat, give, get, ..
            } if seat == me => {
                let _ = self.proposed.try_push(Terms { give, get });
                self.failed_offers = self.failed_offers.saturating_add(1);
            }
            Event::Traded { seat, .. } if seat == me => self.failed_offers = 0,
            _ => {}
        }
    }

    pub fn was_proposed(&self, terms: Terms) -> bool {
        self.proposed.contains(&terms)
    }

    pub fn allows_offer(&self, per_turn: usize) -> bool {
        self.quiet_turns == 0 && self.proposed.len() < per_turn
    }
}
