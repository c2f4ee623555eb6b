//! A beam search for the rest of a turn. It extends a plan by one whole purchase at a time,
//! with the bank trades that pay for it.

use arrayvec::ArrayVec;

use super::features::shortfall;
use super::scorer::{ALMOST_CERTAIN, PositionScorer};
use crate::games::catan::development::Pile;
use crate::games::catan::{Action, Card, Catan, Hand, Phase, Resource};
use crate::games::chance::NoChance;
use crate::games::seat::MAX_SEATS;

/// The most actions that one extension adds: six trades, a road and a settlement.
const MAX_EXTENSION: usize = 8;

pub type ActionList = ArrayVec<Action, 24>;

/// Actions for the player on turn, and where they lead.
#[derive(Clone)]
pub struct Plan {
    pub actions: ActionList,
    pub value: f32,
    game: Catan,
    /// `game` assumes one result of each draw and steal. This is how much better the mean is.
    correction: f32,
}

impl Plan {
    fn play(&mut self, action: Action) {
        self.actions.push(action);
        (self.game).play_unchecked(self.game.on_turn, action, &mut NoChance);
    }

    fn then(&self, action: Action) -> Self {
        let mut longer = self.clone();
        longer.play(action);
        longer
    }

    /// Everyone's win probability once the plan is carried out.
    pub fn win_probabilities(&self, scorer: &mut PositionScorer) -> [f32; MAX_SEATS] {
        let (assumed, own) = (
            scorer.win_probabilities(&self.game),
            self.game.on_turn.index(),
        );
        let mean = (assumed[own] + self.correction).clamp(0.0, 1.0);
        let rest = (1.0 - mean) / (1.0 - assumed[own]).max(f32::EPSILON);
        let mut win_probabilities = assumed.map(|probability| probability * rest);
        win_probabilities[own] = mean;
        win_probabilities
    }

    fn may_go_on(&self) -> bool {
        self.game.phase == Phase::Main && self.actions.remaining_capacity() > MAX_EXTENSION
    }

    /// The actions up to the first whose result is unknown, or else all and the end of the turn.
    /// A plan that ran out of room leaves the rest of the turn to the next search.
    pub fn committed_actions(&self) -> ActionList {
        let is_uncertain = |action: &Action| {
            use Action::{BuyCard, MoveRobber, PlayMonopoly};
            matches!(action, BuyCard {} | MoveRobber { .. } | PlayMonopoly { .. })
        };
        let mut actions = self.actions.clone();
        match actions.iter().position(is_uncertain) {
            Some(uncertain) => actions.truncate(uncertain + 1),
            None if self.may_go_on() => actions.push(Action::EndTurn {}),
            None => {}
        }
        actions
    }
}

/// The best few plans, in no order.
struct BestPlans {
    plans: Vec<Plan>,
    capacity: usize,
}

impl BestPlans {
    fn with_capacity(capacity: usize) -> Self {
        let plans = Vec::new();
        Self { plans, capacity }
    }

    /// Plans of equal value are taken to be the same actions in another order.
    fn consider(&mut self, plan: &Plan) {
        if self.plans.iter().any(|listed| listed.value == plan.value) {
            return;
        }
        if self.plans.len() < self.capacity {
            return self.plans.push(plan.clone());
        }
        let worst = (self.plans.iter_mut()).min_by(|a, b| a.value.total_cmp(&b.value));
        if let Some(worst) = worst.filter(|worst| worst.value < plan.value) {
            worst.clone_from(plan);
        }
    }
}

pub struct Planner<'a, 'net> {
    scorer: &'a mut PositionScorer<'net>,
    best: BestPlans,
    beam: BestPlans,
}

impl<'a, 'net> Planner<'a, 'net> {
    /// Up to `width` plans in the phase `Main`, the best first. There is at least one.
    pub fn search(scorer: &'a mut PositionScorer<'net>, game: &Catan, width: usize) -> Vec<Plan> {
        let mut planner = Self {
            scorer,
            best: BestPlans::with_capacity(width),
            beam: BestPlans::with_capacity(width),
        };
        let mut empty = Plan {
            actions: ActionList::new(),
            value: 0.0,
            game: *game,
            correction: 0.0,
        };
        planner.score(&mut empty);
        planner.best.consider(&empty);
        planner.play_cards(&empty);
        planner.extend(&empty);
        while !planner.beam.plans.is_empty() {
            if planner.scorer.budget.is_spent() {
                planner.beam.capacity = 1;
            }
            for plan in std::mem::take(&mut planner.beam.plans) {
                planner.extend(&plan);
            }
        }
        let mut plans = planner.best.plans;
        plans.sort_unstable_by(|a, b| b.value.total_cmp(&a.value));
        plans
    }

    fn score(&mut self, plan: &mut Plan) {
        let value = self.scorer.value(&plan.game, plan.game.on_turn);
        plan.value = match plan.game.phase {
            // A win that needs a lucky draw keeps its correction, which is then negative.
            Phase::Over => value + plan.correction.min(0.0),
            _ => (value + plan.correction).min(ALMOST_CERTAIN),
        };
    }

    fn propose(&mut self, mut plan: Plan) {
        self.score(&mut plan);
        self.keep(&plan);
    }

    /// For a plan that ends with a draw or a steal, whose `mean` value is known.
    fn propose_uncertain(&mut self, mut plan: Plan, mean: f32) {
        plan.value = (mean + plan.correction).min(ALMOST_CERTAIN);
        plan.correction += mean - self.scorer.value(&plan.game, plan.game.on_turn);
        self.keep(&plan);
    }

    fn keep(&mut self, plan: &Plan) {
        self.best.consider(plan);
        if plan.may_go_on() {
            self.beam.consider(plan);
        }
    }

    fn extend(&mut self, plan: &Plan) {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        let pieces = game.pieces(seat);
        self.trade_for_later(plan);
        if let Some(affordable) =
            self.trade_to_afford(plan, Hand::DEVELOPMENT_CARD, game.deck != Pile::EMPTY)
        {
            self.buy_card(affordable);
        }
        let can_upgrade = pieces.left.cities > 0 && !pieces.settlements.is_empty();
        if let Some(affordable) = self.trade_to_afford(plan, Hand::CITY, can_upgrade) {
            for at in pieces.settlements.iter() {
                self.propose(affordable.then(Action::BuildCity { at }));
            }
        }
        let (can_settle, roads) = (pieces.left.settlements > 0, game.open_roads());
        let sites = game.settlement_spots(seat);
        if let Some(affordable) =
            self.trade_to_afford(plan, Hand::SETTLEMENT, can_settle && !sites.is_empty())
        {
            for at in sites.iter() {
                self.propose(affordable.then(Action::BuildSettlement { at }));
            }
        }
        if let Some(affordable) = self.trade_to_afford(plan, Hand::ROAD, !roads.is_empty()) {
            for at in roads.iter() {
                self.propose(affordable.then(Action::BuildRoad { at }));
            }
            if can_settle {
                self.build_road_and_settlement(plan);
            }
        }
    }

    /// A road and a settlement at its end.
    fn build_road_and_settlement(&mut self, plan: &Plan) {
        let game = &plan.game;
        let Some(affordable) = self.trade_to_afford(plan, Hand::ROAD.plus(Hand::SETTLEMENT), true)
        else {
            return;
        };
        let new_sites = game.board.open_nodes() - game.pieces(game.on_turn).road_nodes;
        for road in game.open_roads().iter() {
            for at in (road.ends() & new_sites).iter() {
                let mut longer = affordable.then(Action::BuildRoad { at: road });
                if longer.game.phase == Phase::Main {
                    longer.play(Action::BuildSettlement { at });
                    self.propose(longer);
                }
            }
        }
    }

    /// `plan` plus the bank trades that make `cost` affordable, if it is `wanted` and possible.
    fn trade_to_afford(&mut self, plan: &Plan, cost: Hand, wanted: bool) -> Option<Plan> {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        let (hand, rates) = (game.hand(seat), game.rates(seat));
        let missing = hand.lacks(cost);
        if !wanted || shortfall(hand, rates, cost) > 0 || !game.bank.covers(missing) {
            return None;
        }
        let (mut affordable, mut spare) = (plan.clone(), cost.lacks(hand));
        for position in 0..missing.total() {
            let rests = spare.at_least(rates).map(|r| spare.minus(rates.only(r)));
            let rest = self.scorer.best_hand(&mut { *game }, seat, rests)?;
            let (give, get) = (spare.minus(rest).nth(0), missing.nth(position));
            affordable.play(Action::TradeBank { give, get });
            spare = rest;
        }
        Some(affordable)
    }

    /// Trades that buy nothing yet are followed up only if they help by themselves.
    fn trade_for_later(&mut self, plan: &Plan) {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        for give in game.hand(seat).at_least(game.rates(seat)) {
            let stocked = |get: &Resource| *get != give && game.bank.count(*get) > 0;
            for get in Resource::ALL.into_iter().filter(stocked) {
                let mut traded = plan.then(Action::TradeBank { give, get });
                self.score(&mut traded);
                if traded.value > plan.value {
                    self.keep(&traded);
                }
            }
        }
    }

    fn buy_card(&mut self, affordable: Plan) {
        let (deck, seat) = (affordable.game.deck, affordable.game.on_turn);
        let mut sum = 0.0;
        for card in Card::ALL.into_iter().filter(|card| deck.count(*card) > 0) {
            let mut drawn = affordable.game;
            drawn.buy_card(card, &mut |_| ());
            sum += f32::from(deck.count(card)) * self.scorer.value(&drawn, seat);
        }
        let mean = sum / f32::from(deck.total());
        self.propose_uncertain(affordable.then(Action::BuyCard {}), mean);
    }

    /// Cards are tried only as the first action, where they leave the most options.
    fn play_cards(&mut self, empty: &Plan) {
        let mut cards = Vec::new();
        empty.game.list_cards(&mut cards);
        for card in cards {
            let mut plan = empty.then(card);
            while plan.game.phase == Phase::FreeRoads {
                match self.scorer.best_choice(&plan.game) {
                    Some((road, _)) => plan.play(road),
                    None => return,
                }
            }
            match self.scorer.best_choice(&plan.game) {
                Some((robbery, mean)) => self.propose_uncertain(plan.then(robbery), mean),
                None => self.propose(plan),
            }
        }
    }
}
