//! Making and answering offers. A trade is good if the turn then ends better for the trader.

use super::offer_limiter::{OfferLimiter, Terms};
use super::planner::Planner;
use super::scorer::PositionScorer;
use crate::games::catan::{Action, Catan, Hand, Resource};
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

/// Nobody this close to winning is traded with.
const CLOSE_TO_WINNING: u8 = 2;
/// The least gain in win probability for which a trade is accepted, and one proposed.
const MIN_GAIN_TO_ACCEPT: f32 = 0.001;
const MIN_GAIN_TO_PROPOSE: f32 = 0.006;
/// A trade is refused if the partner gains this many times more.
const MAX_GAIN_RATIO: f32 = 6.0;
/// How many of the best offers are checked for whether a partner would accept them.
const MAX_TERMS_CHECKED: usize = 4;

type WinProbabilities = [f32; MAX_SEATS];

pub struct Trader<'a, 'net> {
    scorer: &'a mut PositionScorer<'net>,
    seat: Seat,
    /// Sampled states, each with everyone's win probability after a turn without a trade.
    states: Vec<(&'a Catan, WinProbabilities)>,
}

impl<'a, 'net> Trader<'a, 'net> {
    pub fn new(scorer: &'a mut PositionScorer<'net>, states: &'a [Catan], seat: Seat) -> Self {
        let mut scored = Vec::new();
        for state in states {
            if scored.is_empty() || !scorer.budget.is_spent() {
                scored.push((state, after_turn(scorer, state)));
            }
        }
        Self {
            scorer,
            seat,
            states: scored,
        }
    }

    /// The best acceptance or confirmation in `legal` that is good enough, or else a way to say no.
    pub fn answer(&mut self, legal: &[Action]) -> Option<Action> {
        let acceptable = legal
            .iter()
            .filter_map(|a| Some((*a, self.acceptable_gain(*a)?)));
        let best = acceptable.max_by(|a, b| a.1.total_cmp(&b.1));
        let is_no = |a: &Action| matches!(a, Action::Decline { .. } | Action::Withdraw { .. });
        best.map(|(action, _)| action)
            .or_else(|| legal.iter().copied().find(is_no))
    }

    fn acceptable_gain(&mut self, action: Action) -> Option<f32> {
        let game = self.states.first()?.0;
        let (offer, partner) = match action {
            Action::Confirm { offer, with } => (game.offers.find(offer)?, with),
            Action::Accept { offer } => game.offers.find(offer).map(|o| (o, o.from))?,
            _ => return None,
        };
        let (give, get) = if offer.from == game.on_turn {
            (offer.give, offer.get)
        } else {
            (offer.get, offer.give)
        };
        let off_turn = if partner == game.on_turn {
            self.seat
        } else {
            partner
        };
        let gains = self.gains(Terms { give, get }, off_turn);
        let mean = |seat: Seat| {
            let sum: f32 = gains.iter().map(|gain| gain[seat.index()]).sum();
            sum / gains.len().max(1) as f32
        };
        let is_safe = !is_close_to_winning(game, partner);
        (is_safe && is_fair(mean(self.seat), mean(partner))).then(|| mean(self.seat))
    }

    /// The offer with the best product of gain and likelihood of being accepted.
    pub fn propose(&mut self, offer_limiter: &OfferLimiter) -> Option<Action> {
        let game = self.states.first()?.0;
        let others = game.others(self.seat).iter();
        let to: SeatSet = others
            .filter(|seat| !is_close_to_winning(game, *seat))
            .collect();
        let mut promising: Vec<(Terms, f32)> = simple_terms(game.hand(self.seat))
            .filter(|terms| !offer_limiter.was_proposed(*terms))
            .filter_map(|terms| Some((terms, self.estimate_gain(terms, to)?)))
            .filter(|(_, gain)| *gain >= MIN_GAIN_TO_PROPOSE)
            .collect();
        promising.sort_by(|a, b| b.1.total_cmp(&a.1));
        let scored = promising.into_iter().take(MAX_TERMS_CHECKED);
        let (Terms { give, get }, _) = scored
            .map(|(terms, gain)| (terms, gain * self.acceptance_rate(terms, to)))
            .filter(|(_, expected)| *expected >= MIN_GAIN_TO_PROPOSE / 2.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        let to = (to != game.others(self.seat)).then_some(to);
        Some(Action::Offer { give, get, to })
    }

    /// The gain with the first partner who could pay.
    fn estimate_gain(&mut self, terms: Terms, partners: SeatSet) -> Option<f32> {
        if self.scorer.budget.is_spent() {
            return None;
        }
        let gain = self.states.iter().find_map(|state| {
            (partners.iter()).find_map(|off_turn| gain(self.scorer, state, terms, off_turn))
        });
        gain.map(|gain| gain[self.seat.index()])
    }

    /// The largest share of the states in which one partner and this bot would both agree.
    fn acceptance_rate(&mut self, terms: Terms, partners: SeatSet) -> f32 {
        let on_turn = self.seat.index();
        let agreements = partners.iter().map(|off_turn| {
            let gains = self.gains(terms, off_turn).into_iter();
            let both_like = |gain: &WinProbabilities| {
                is_fair(gain[off_turn.index()], gain[on_turn])
                    && is_fair(gain[on_turn], gain[off_turn.index()])
            };
            gains.filter(both_like).count()
        });
        agreements.max().unwrap_or(0) as f32 / self.states.len() as f32
    }

    /// One entry for each state in which both sides can pay, as far as the budget goes.
    fn gains(&mut self, terms: Terms, off_turn: Seat) -> Vec<WinProbabilities> {
        let mut gains = Vec::new();
        for state in &self.states {
            if gains.is_empty() || !self.scorer.budget.is_spent() {
                gains.extend(gain(self.scorer, state, terms, off_turn));
            }
        }
        gains
    }
}

/// What a trade between the player on turn and `off_turn` adds to everyone's win probability.
fn gain(
    scorer: &mut PositionScorer,
    (state, without): &(&Catan, WinProbabilities),
    Terms { give, get }: Terms,
    off_turn: Seat,
) -> Option<WinProbabilities> {
    let on_turn = state.on_turn;
    (state.hand(on_turn).covers(give) && state.hand(off_turn).covers(get)).then(|| {
        let mut traded = **state;
        traded.transfer(on_turn, off_turn, give);
        traded.transfer(off_turn, on_turn, get);
        let with = after_turn(scorer, &traded);
        std::array::from_fn(|index| with[index] - without[index])
    })
}

fn after_turn(scorer: &mut PositionScorer, state: &Catan) -> WinProbabilities {
    Planner::search(scorer, state, 1)[0].win_probabilities(scorer)
}

fn is_fair(own_gain: f32, partners_gain: f32) -> bool {
    own_gain >= MIN_GAIN_TO_ACCEPT && own_gain * MAX_GAIN_RATIO >= partners_gain
}

fn is_close_to_winning(game: &Catan, seat: Seat) -> bool {
    game.public_points(seat) + CLOSE_TO_WINNING >= game.options.points_to_win
}

/// One or two cards of a resource for one of another.
fn simple_terms(hand: Hand) -> impl Iterator<Item = Terms> {
    let gives = hand.iter().flat_map(|(given, held)| {
        (1..=held.min(2)).map(move |count| (given, Hand::of(given, count)))
    });
    gives.flat_map(|(given, give)| {
        let gets = Resource::ALL.into_iter().filter(move |r| *r != given);
        gets.map(Hand::one).map(move |get| Terms { give, get })
    })
}
