//! The levels `medium` and `hard`.

use super::counting::CardCounter;
use super::easy;
use super::scoring::PositionScorer;
use super::scoring::net::Net;
use super::search::{ActionList, candidates, lookahead};
use super::settings::Settings;
use super::trading::history::TradeHistory;
use super::trading::rater::TradeRater;
use super::trading::trader::{self, Trader};
use crate::games::ai::{Brain, Budget};
use crate::games::catan::{Action, Card, Catan, EdgeSet, Event, Hand, NodeSet, Phase, Setup, View};
use crate::games::chance::{FastChance, NoChance};
use crate::games::seat::Seat;

/// Enough of a position to find the next action of a plan, and to notice that the plan is stale.
#[derive(PartialEq)]
struct PositionKey {
    turn: (u16, bool, Phase, bool),
    hand: Hand,
    bank: Hand,
    pieces: (EdgeSet, NodeSet),
}

impl PositionKey {
    fn of(game: &Catan, seat: Seat) -> Self {
        Self {
            turn: (game.turn, game.short_turn, game.phase, game.card_played),
            hand: game.hand(seat),
            bank: game.bank,
            pieces: (game.board.roads, game.board.buildings),
        }
    }
}

pub struct NetBrain {
    settings: Settings,
    net: &'static Net,
    seat: Seat,
    setup: Setup,
    chance: FastChance,
    counter: CardCounter,
    history: TradeHistory,
    /// The actions of the last plan, so that it is searched only once.
    plan: Vec<(PositionKey, Action)>,
}

impl Brain<Catan> for NetBrain {
    fn observe(&mut self, event: &Event) {
        self.counter.observe(*event);
        self.history.observe(*event);
    }

    fn decide(&mut self, view: &View, legal: &[Action], budget: Budget) -> Action {
        if let ([only], false) = (legal, matches!(view.phase, Phase::Main | Phase::Discard)) {
            return *only;
        }
        let Ok(game) = Catan::from_view(&self.setup, view, &mut self.chance) else {
            return legal[self.chance.index(legal.len())];
        };
        let decision = self.planned_action(&game, legal);
        let decision = decision.or_else(|| self.search(&game, view, legal, budget));
        decision.unwrap_or_else(|| easy::choose(&game, self.seat, legal, &mut self.chance))
    }

    fn plan(&mut self, view: &View, legal: &[Action], budget: Budget) -> Vec<Action> {
        self.plan.clear();
        let first = self.decide(view, legal, budget);
        let rest = self.plan.iter().skip(1).map(|(_, action)| *action);
        std::iter::once(first).chain(rest).collect()
    }
}

impl NetBrain {
    pub fn new(
        settings: Settings,
        net: &'static Net,
        seat: Seat,
        setup: &Setup,
        seed: u64,
    ) -> Self {
        Self {
            settings,
            net,
            seat,
            setup: setup.clone(),
            chance: FastChance::new(seed),
            counter: CardCounter::default(),
            history: TradeHistory::new(seat, setup.order.len()),
            plan: Vec::new(),
        }
    }

    fn planned_action(&self, game: &Catan, legal: &[Action]) -> Option<Action> {
        let key = PositionKey::of(game, self.seat);
        let (_, action) = self.plan.iter().find(|(expected, _)| *expected == key)?;
        (game.offers.is_empty() && legal.contains(action)).then_some(*action)
    }

    fn search(
        &mut self,
        game: &Catan,
        view: &View,
        legal: &[Action],
        budget: Budget,
    ) -> Option<Action> {
        let mut scorer = PositionScorer::new(self.net, game, budget);
        let guess = || Catan::from_view(&self.setup, view, &mut self.chance).ok();
        self.counter.resources.reconcile(game, view, guess);
        let mut states = Vec::new();
        for _ in 0..self.settings.samples {
            states.push(self.counter.sample(game, view, &mut self.chance));
        }
        if let Some(action) = self.trade(&mut scorer, &states, view, legal) {
            return Some(action);
        }
        if !hidden_cards_matter(game, self.seat) {
            states.truncate(1);
        }
        let actions = self.choose(&mut scorer, &states, view, legal)?;
        self.store_plan(*game, &actions);
        actions.first().copied()
    }

    /// Deals with the open offers, or else makes one that is worth making.
    fn trade(
        &self,
        scorer: &mut PositionScorer,
        states: &[Catan],
        view: &View,
        legal: &[Action],
    ) -> Option<Action> {
        let (game, seat) = (states.first()?, self.seat);
        let (settings, history) = (&self.settings, &self.history);
        let partners = trader::partners(game, seat, history, settings);
        let may_offer = view.phase == Phase::Main && view.player(seat)?.offers_left > 0;
        if game.offers.is_empty() && (partners.is_empty() || !may_offer) {
            return None;
        }
        let mut trader = Trader {
            rater: TradeRater::new(scorer, settings, seat, states, &self.counter.resources),
            settings,
            history,
            game,
            seat,
        };
        match game.offers.is_empty() {
            true => trader.offer(partners),
            false => trader.answer(legal),
        }
    }

    fn choose(
        &mut self,
        scorer: &mut PositionScorer,
        states: &[Catan],
        view: &View,
        legal: &[Action],
    ) -> Option<ActionList> {
        let (seat, count) = (self.seat, self.settings.candidates);
        scorer.set_noise(self.settings.noise, self.chance.next_u64());
        let mut candidates = candidates::best_moves(scorer, states, seat, count);
        candidates.retain(|candidate| match candidate.actions.first() {
            Some(Action::Discard { .. }) => true,
            first => first.is_some_and(|first| legal.contains(first)),
        });
        candidates.truncate(count);
        let best = candidates.first()?.prior;
        for candidate in &mut candidates {
            candidate.prior -= best;
        }
        lookahead::best(scorer, &self.settings, seat, candidates, || {
            let state = self.counter.sample(&states[0], view, &mut self.chance);
            (state, self.chance.next_u64())
        })
    }

    fn store_plan(&mut self, mut game: Catan, actions: &ActionList) {
        self.plan.clear();
        for action in actions {
            self.plan.push((PositionKey::of(&game, self.seat), *action));
            game.play_unchecked(self.seat, *action, &mut NoChance);
        }
    }
}

/// Whether `seat` may be about to take cards from the others.
fn hidden_cards_matter(game: &Catan, seat: Seat) -> bool {
    game.phase == Phase::Robber
        || game.can_play(seat, Card::Knight)
        || game.can_play(seat, Card::Monopoly)
}
