//! How `medium` and `hard` make, answer and counter offers.

use super::history::{TradeHistory, is_close_to_winning, reason_against};
use super::rater::{Method, Rating, TradeRater};
use super::terms::Terms;
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::{Action, Catan, Offer};
use crate::games::seat::{Seat, SeatSet};

/// An own offer that was accepted is kept to, unless it turns out to lose more than this.
const MAX_LOSS_TO_CONFIRM: f32 = 0.03;

pub struct Trader<'a, 'net> {
    pub rater: TradeRater<'a, 'net>,
    pub settings: &'a Settings,
    pub history: &'a TradeHistory,
    pub game: &'a Catan,
    pub seat: Seat,
}

/// Those to whom `seat` may make an offer now.
pub fn partners(game: &Catan, seat: Seat, history: &TradeHistory, settings: &Settings) -> SeatSet {
    let may_ask = |other: &Seat| {
        history.may_offer(settings.offers_per_turn)
            && history.may_ask(*other, settings.refusals_per_rest)
            && !is_close_to_winning(game, *other)
            && !game.hand(*other).is_empty()
            && !game.hand(seat).is_empty()
    };
    game.others(seat).iter().filter(may_ask).collect()
}

impl Trader<'_, '_> {
    /// The best acceptance or confirmation in `legal` that is good enough, or else a counter-offer,
    /// a refusal or a withdrawal.
    pub fn answer(&mut self, legal: &[Action]) -> Option<Action> {
        let good = legal.iter().filter_map(|a| Some((*a, self.gain_of(*a)?)));
        if let Some((action, _)) = good.max_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(action);
        }
        let mut offers = self.game.offers.iter();
        match offers.find(|offer| offer.waiting.contains(self.seat)) {
            Some(offer) => Some(self.turn_down(&offer)),
            None => (legal.iter().copied()).find(|a| matches!(a, Action::Withdraw { .. })),
        }
    }

    /// `None` unless `action` agrees to a trade that is good enough.
    fn gain_of(&mut self, action: Action) -> Option<f32> {
        let (offer, partner) = match action {
            Action::Confirm { offer, with } => (self.game.offers.find(offer)?, with),
            Action::Accept { offer } => self.game.offers.find(offer).map(|o| (o, o.from))?,
            _ => return None,
        };
        let (terms, is_own) = (Terms::of(&offer, self.seat), offer.from == self.seat);
        if is_close_to_winning(self.game, partner) || !(is_own || self.would_consider(terms)) {
            return None;
        }
        let ratings = (self.rater).rate(terms, SeatSet::only(partner), Method::Planned);
        let is_good = |rating: &&Rating| match is_own {
            true => rating.gain > -MAX_LOSS_TO_CONFIRM,
            false => rating.surplus >= self.settings.min_gain_to_accept,
        };
        ratings.first().filter(is_good).map(|rating| rating.gain)
    }

    fn would_consider(&self, terms: Terms) -> bool {
        !self.history.is_trade_back(terms)
            && (self.settings.accepts_fewer_cards || !terms.loses_cards())
    }

    fn turn_down(&mut self, offer: &Offer) -> Action {
        let objection = self.history.objection(self.game, offer);
        let (terms, hand) = (Terms::of(offer, self.seat), self.game.hand(self.seat));
        if objection.is_none()
            && self.history.may_counter(self.game, offer)
            && let Some(Terms { give, get }) = self.counter(terms, offer.from)
        {
            let offer = offer.id;
            return Action::Counter { offer, give, get };
        }
        Action::Decline {
            offer: offer.id,
            reason: objection.or(Some(reason_against(terms, hand))),
        }
    }

    /// Similar terms that the bot would accept, and its partner might.
    fn counter(&mut self, offered: Terms, partner: Seat) -> Option<Terms> {
        let similar = offered.similar(self.game.hand(self.seat));
        let choices = similar
            .filter(|terms| self.would_consider(*terms))
            .collect();
        let least = self.settings.min_gain_to_accept;
        let best = self.best_terms(choices, SeatSet::only(partner), |r| r.surplus >= least);
        best.map(|(terms, ..)| terms)
    }

    /// The most promising offer, to those of `partners` who may take it.
    pub fn offer(&mut self, partners: SeatSet) -> Option<Action> {
        let simple = Terms::all_simple(self.game.hand(self.seat));
        let choices =
            simple.filter(|terms| self.settings.asks_more || !terms.reversed().loses_cards());
        let best = self.best_terms(choices.collect(), partners, |rating| rating.gain > 0.0);
        let (Terms { give, get }, to, expected) = best?;
        let to = (to != self.game.others(self.seat)).then_some(to);
        (expected >= self.settings.min_gain_to_offer).then_some(Action::Offer { give, get, to })
    }

    /// The terms with the highest expected gain, whom to ask, and that gain.
    fn best_terms(
        &mut self,
        mut choices: Vec<Terms>,
        partners: SeatSet,
        is_good: impl Fn(&Rating) -> bool,
    ) -> Option<(Terms, SeatSet, f32)> {
        choices.retain(|terms| self.history.may_propose(*terms));
        let mut promising: Vec<(Terms, f32)> = Vec::new();
        for terms in choices {
            let mut ratings = self.rater.rate(terms, partners, Method::Quick);
            ratings.retain(|rating| rating.gain > 0.0);
            if !ratings.is_empty() {
                promising.push((terms, expected_gain(&mut ratings)));
            }
        }
        promising.sort_by(|a, b| b.1.total_cmp(&a.1));
        promising.truncate(self.settings.terms_planned);
        let mut best: Option<(Terms, SeatSet, f32)> = None;
        for (terms, _) in promising {
            let mut ratings = self.rater.rate(terms, partners, Method::Planned);
            ratings.retain(|rating| is_good(rating) && rating.hope >= self.settings.min_hope);
            let expected = expected_gain(&mut ratings);
            if expected > best.map_or(0.0, |(.., most)| most) {
                best = Some((terms, ratings.iter().map(|r| r.partner).collect(), expected));
            }
            if self.rater.is_out_of_time() {
                break;
            }
        }
        best
    }
}

/// The bot trades with the best of those who agree.
fn expected_gain(ratings: &mut [Rating]) -> f32 {
    ratings.sort_by(|a, b| a.gain.total_cmp(&b.gain));
    let with_better = |rest, rating: &Rating| rest + rating.hope * (rating.gain - rest);
    ratings.iter().fold(0.0, with_better)
}
