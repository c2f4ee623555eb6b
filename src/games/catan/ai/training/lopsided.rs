//! A scripted player who tries to milk the bots.
//!
//! It plays as `hard` does, but sees all cards and trades only on lopsided terms: it gains, and
//! either gets more cards than it gives or leaves its partner worse off. It uses all ten offers of
//! a turn, the most tempting first, counters every offer, and trades back what it got. It accepts
//! lopsided counter-offers, but no offer that a bot made unasked.

use super::table::{Bot, Player};
use crate::games::ai::Budget;
use crate::games::catan::ai::counting::ResourceCounter;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::scoring::net::Net;
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::ai::trading::rater::{Method, TradeRater};
use crate::games::catan::ai::trading::terms::Terms;
use crate::games::catan::{Action, Catan, Event, Hand, Phase};
use crate::games::game::{Game, Viewer};
use crate::games::seat::{Seat, SeatSet};

/// A rating's `hope` is then below a half exactly if the partner loses.
const SETTINGS: Settings = Settings {
    offers_per_turn: 0,
    assumed_share: 0.0,
    assumed_min_gain: 0.0,
    assumed_error: 0.1,
    ..Settings::HARD
};
const MAX_TERMS_PLANNED: usize = 12;

pub struct LopsidedTrader {
    bot: Bot,
    trades: bool,
    /// Since the last trade of this turn.
    tried: Vec<(Seat, Terms)>,
}

impl LopsidedTrader {
    /// Without `trades` it is the same player, who makes no offers and declines all.
    pub fn new(trades: bool, nodes: u64, game: &Catan, seat: Seat) -> Self {
        Self {
            bot: Bot::with(SETTINGS, Net::trained(), nodes, game, seat),
            trades,
            tried: Vec::new(),
        }
    }

    fn trade(&mut self, game: &Catan, seat: Seat, legal: &[Action]) -> Option<Action> {
        let mut scorer = PositionScorer::new(Net::trained(), game, Budget::Nodes(u64::MAX));
        let (mut counter, view) = (ResourceCounter::default(), game.view(Viewer::Hindsight));
        counter.reconcile(game, &view, || Some(*game));
        let states = [*game];
        let mut rater = TradeRater::new(&mut scorer, &SETTINGS, seat, &states, &counter);
        let may_propose = view.player(seat)?.offers_left > 0;
        if game.offers.is_empty() {
            let partners = game.others(seat).iter().filter(|_| may_propose).collect();
            let (partner, Terms { give, get }) =
                self.next_terms(&mut rater, game, seat, partners)?;
            let to = Some(SeatSet::only(partner));
            return Some(Action::Offer { give, get, to });
        }
        let Some(open) = game.offers.iter().find(|open| open.waiting.contains(seat)) else {
            return (legal.iter().copied()).find(|a| matches!(a, Action::Confirm { .. }));
        };
        let (offer, terms) = (open.id, Terms::of(&open, seat));
        let is_counter = seat == game.on_turn;
        if is_counter && hope_if_lopsided(&mut rater, open.from, terms, Method::Planned).is_some() {
            return Some(Action::Accept { offer });
        }
        let partner = [open.from].into_iter().filter(|_| may_propose).collect();
        let (_, Terms { give, get }) = self.next_terms(&mut rater, game, seat, partner)?;
        Some(Action::Counter { offer, give, get })
    }

    fn next_terms(
        &mut self,
        rater: &mut TradeRater,
        game: &Catan,
        seat: Seat,
        partners: SeatSet,
    ) -> Option<(Seat, Terms)> {
        let mut choices = Vec::new();
        for terms in Terms::all_simple(game.hand(seat)) {
            let can_pay = |partner: &Seat| game.hand(*partner).covers(terms.get);
            for partner in partners.iter().filter(can_pay) {
                if !self.tried.contains(&(partner, terms)) {
                    let hope = hope_if_lopsided(rater, partner, terms, Method::Quick);
                    choices.extend(hope.map(|hope| (hope, partner, terms)));
                }
            }
        }
        choices.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, partner, terms) in choices.into_iter().take(MAX_TERMS_PLANNED) {
            self.tried.push((partner, terms));
            if hope_if_lopsided(rater, partner, terms, Method::Planned).is_some() {
                return Some((partner, terms));
            }
        }
        None
    }
}

fn hope_if_lopsided(
    rater: &mut TradeRater,
    partner: Seat,
    terms: Terms,
    method: Method,
) -> Option<f32> {
    let rating = *rater.rate(terms, SeatSet::only(partner), method).first()?;
    let is_lopsided = terms.reversed().loses_cards() || rating.hope < 0.5;
    (is_lopsided && rating.gain > 0.0).then_some(rating.hope)
}

impl Player for LopsidedTrader {
    fn observe(&mut self, event: &Event) {
        self.bot.observe(event);
        if matches!(event, Event::TurnStarted { .. } | Event::Traded { .. }) {
            self.tried.clear();
        }
    }

    fn decide(&mut self, game: &Catan, seat: Seat, legal: &[Action]) -> Action {
        let may_trade = self.trades && game.phase == Phase::Main && game.hand(seat) != Hand::EMPTY;
        let is_no = |a: &Action| matches!(a, Action::Decline { .. } | Action::Withdraw { .. });
        (may_trade.then(|| self.trade(game, seat, legal)).flatten())
            .or_else(|| legal.iter().copied().find(is_no))
            .unwrap_or_else(|| self.bot.decide(game, seat, legal))
    }
}
