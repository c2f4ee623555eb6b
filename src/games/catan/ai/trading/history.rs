//! What a bot remembers of trading, so that it does not nag and is not traded back and forth.

use super::terms::{Terms, share_a_resource};
use crate::games::catan::ai::settings::{
    CLOSE_TO_WINNING, COUNTERS_PER_TURN, FAILED_OFFERS_PER_TURN, MAX_OPEN_COUNTERS, MAX_REST,
    ROUNDS_BEFORE_REPEATING,
};
use crate::games::catan::{Catan, DeclineReason, Event, Hand, Offer, OfferId};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

pub struct TradeHistory {
    seat: Seat,
    players: u16,
    turn: u16,
    this_turn: TurnTrades,
    /// The own offers and counter-offers of the last rounds that led to no trade.
    proposals: Vec<Proposal>,
    partners: [Partner; MAX_SEATS],
}

#[derive(Default)]
struct TurnTrades {
    proposals: u8,
    trades: u8,
    given: Hand,
    taken: Hand,
    /// The others' counter-offers.
    counters: Vec<OfferId>,
    /// Those who have not answered an own offer.
    silent: SeatSet,
}

struct Proposal {
    id: OfferId,
    turn: u16,
    terms: Terms,
}

#[derive(Clone, Copy, Default)]
struct Partner {
    asked_in_turn: u16,
    /// Own offers since the last that they accepted or countered.
    refusals: u8,
}

impl TradeHistory {
    pub fn new(seat: Seat, players: usize) -> Self {
        Self {
            seat,
            players: players as u16,
            turn: 0,
            this_turn: TurnTrades::default(),
            proposals: Vec::new(),
            partners: Default::default(),
        }
    }

    pub fn observe(&mut self, event: Event) {
        match event {
            Event::TurnStarted { turn, .. } => self.start_turn(turn),
            Event::Offered {
                seat,
                offer,
                to,
                give,
                get,
                counters,
            } if seat == self.seat => {
                self.propose(offer, Terms { give, get });
                if counters.is_none() {
                    self.ask(to);
                }
            }
            Event::Offered {
                offer,
                counters: Some(_),
                ..
            } => self.this_turn.counters.push(offer),
            Event::Accepted { seat, offer } => self.note_answer(seat, offer, true),
            Event::Declined {
                seat,
                offer,
                countered,
                ..
            } => self.note_answer(seat, offer, countered),
            Event::Traded {
                seat,
                with,
                offer,
                give,
                get,
            } => {
                let terms = Terms { give, get };
                if seat == self.seat {
                    self.trade(offer, with, terms);
                } else if with == self.seat {
                    self.trade(offer, seat, terms.reversed());
                }
            }
            _ => {}
        }
    }

    fn start_turn(&mut self, turn: u16) {
        // An offer that is ignored holds the table up for longest.
        for seat in std::mem::take(&mut self.this_turn).silent.iter() {
            self.partners[seat.index()].refusals = u8::MAX;
        }
        self.turn = turn;
        let oldest = turn.saturating_sub(ROUNDS_BEFORE_REPEATING * self.players);
        self.proposals.retain(|proposal| proposal.turn >= oldest);
    }

    fn propose(&mut self, id: OfferId, terms: Terms) {
        let turn = self.turn;
        self.proposals.push(Proposal { id, turn, terms });
        self.this_turn.proposals = self.this_turn.proposals.saturating_add(1);
    }

    fn ask(&mut self, seats: SeatSet) {
        self.this_turn.silent = self.this_turn.silent.union(seats);
        for seat in seats.iter() {
            let partner = &mut self.partners[seat.index()];
            partner.asked_in_turn = self.turn;
            partner.refusals = partner.refusals.saturating_add(1);
        }
    }

    fn note_answer(&mut self, seat: Seat, id: OfferId, is_willing: bool) {
        if self.proposals.iter().any(|proposal| proposal.id == id) {
            self.this_turn.silent = self.this_turn.silent.without(seat);
            if is_willing {
                self.partners[seat.index()].refusals = 0;
            }
        }
    }

    fn trade(&mut self, id: OfferId, partner: Seat, Terms { give, get }: Terms) {
        self.proposals.retain(|proposal| proposal.id != id);
        self.partners[partner.index()].refusals = 0;
        self.this_turn.trades = self.this_turn.trades.saturating_add(1);
        // Only the kinds of card matter, and a sum could grow past what a hand holds.
        let add = |all: Hand, cards| all.plus(all.lacks(cards));
        self.this_turn.given = add(self.this_turn.given, give);
        self.this_turn.taken = add(self.this_turn.taken, get);
    }

    pub fn may_offer(&self, offers_per_turn: u8) -> bool {
        let (made, traded) = (self.this_turn.proposals, self.this_turn.trades);
        made < offers_per_turn && made.saturating_sub(traded) < FAILED_OFFERS_PER_TURN
    }

    pub fn may_ask(&self, seat: Seat, refusals_per_rest: u8) -> bool {
        let partner = self.partners[seat.index()];
        let rest = (partner.refusals / refusals_per_rest.max(1)).min(MAX_REST);
        let waited = self.turn.saturating_sub(partner.asked_in_turn);
        !self.this_turn.silent.contains(seat)
            && (waited == 0 || waited > u16::from(rest) * self.players || rest == 0)
    }

    pub fn may_propose(&self, terms: Terms) -> bool {
        !self.is_trade_back(terms) && self.proposals.iter().all(|made| made.terms != terms)
    }

    /// A counter-offer is never countered, and nor is an offer that has takers already.
    pub fn may_counter(&self, game: &Catan, offer: &Offer) -> bool {
        offer.from == game.on_turn
            && !self.this_turn.counters.contains(&offer.id)
            && offer.accepted.is_empty()
            && offer.countered.len() < MAX_OPEN_COUNTERS
            && self.this_turn.proposals < COUNTERS_PER_TURN
            && game.offers.iter().all(|open| open.from != self.seat)
    }

    /// Whether it would undo part of a trade of this turn.
    pub fn is_trade_back(&self, Terms { give, get }: Terms) -> bool {
        share_a_resource(give, self.this_turn.taken) || share_a_resource(get, self.this_turn.given)
    }

    /// Why `offer` is turned down at every level, with no counter-offer.
    pub fn objection(&self, game: &Catan, offer: &Offer) -> Option<DeclineReason> {
        let terms = Terms::of(offer, self.seat);
        let hand = game.hand(self.seat);
        if is_close_to_winning(game, offer.from) {
            Some(DeclineReason::TooCloseToWinning)
        } else if terms
            .give
            .iter()
            .any(|(resource, _)| hand.count(resource) == 0)
        {
            Some(DeclineReason::NoSuchCard)
        } else {
            (self.is_trade_back(terms)).then_some(DeclineReason::NotEnough)
        }
    }
}

pub fn is_close_to_winning(game: &Catan, seat: Seat) -> bool {
    game.public_points(seat) + CLOSE_TO_WINNING >= game.options.points_to_win
}

/// Why terms are declined to which there is no `objection`.
pub fn reason_against(terms: Terms, hand: Hand) -> DeclineReason {
    match terms.applied_to(hand) {
        Some(_) => DeclineReason::NotEnough,
        None => DeclineReason::NoSuchCard,
    }
}
