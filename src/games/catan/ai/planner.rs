//! A beam search for the rest of a turn. One step is a whole purchase with the bank trades for it.

use arrayvec::ArrayVec;

use super::appraiser::{ALMOST_CERTAIN, Appraiser};
use super::features::shortfall;
use crate::games::catan::development::Pile;
use crate::games::catan::{Action, Card, Catan, Hand, Phase, Resource};
use crate::games::chance::NoChance;
use crate::games::seat::MAX_SEATS;

/// Six trades, a road and a settlement.
const LONGEST_STEP: usize = 8;

pub type Steps = ArrayVec<Action, 24>;

/// Actions for the player on turn, and where they lead.
#[derive(Clone)]
pub struct Plan {
    pub steps: Steps,
    pub value: f32,
    game: Catan,
    /// `game` assumes one result of each draw and steal. This is how much better the mean is.
    allowance: f32,
}

impl Plan {
    fn play(&mut self, action: Action) {
        self.steps.push(action);
        (self.game).play_unchecked(self.game.on_turn, action, &mut NoChance);
    }

    fn then(&self, action: Action) -> Self {
        let mut longer = self.clone();
        longer.play(action);
        longer
    }

    /// Everyone's chances once the plan is carried out.
    pub fn chances(&self, appraiser: &mut Appraiser) -> [f32; MAX_SEATS] {
        let (assumed, own) = (appraiser.chances(&self.game), self.game.on_turn.index());
        let mean = (assumed[own] + self.allowance).clamp(0.0, 1.0);
        let rest = (1.0 - mean) / (1.0 - assumed[own]).max(f32::EPSILON);
        let mut chances = assumed.map(|chance| chance * rest);
        chances[own] = mean;
        chances
    }

    /// The steps up to the first whose result is unknown, or else all and the end of the turn.
    pub fn commitment(&self) -> Steps {
        let is_gamble = |action: &Action| {
            use Action::{BuyCard, MoveRobber, PlayMonopoly};
            matches!(action, BuyCard {} | MoveRobber { .. } | PlayMonopoly { .. })
        };
        let mut steps = self.steps.clone();
        match steps.iter().position(is_gamble) {
            Some(gamble) => steps.truncate(gamble + 1),
            None if self.game.phase == Phase::Main => steps.push(Action::EndTurn {}),
            None => {}
        }
        steps
    }
}

/// The best few plans, in no order.
struct Shortlist {
    plans: Vec<Plan>,
    room: usize,
}

impl Shortlist {
    fn with_room(room: usize) -> Self {
        let plans = Vec::new();
        Self { plans, room }
    }

    /// Plans of equal value are taken to be the same steps in another order.
    fn consider(&mut self, plan: &Plan) {
        if self.plans.iter().any(|listed| listed.value == plan.value) {
            return;
        }
        if self.plans.len() < self.room {
            return self.plans.push(plan.clone());
        }
        let worst = (self.plans.iter_mut()).min_by(|a, b| a.value.total_cmp(&b.value));
        if let Some(worst) = worst.filter(|worst| worst.value < plan.value) {
            worst.clone_from(plan);
        }
    }
}

pub struct Planner<'a, 'net> {
    appraiser: &'a mut Appraiser<'net>,
    best: Shortlist,
    beam: Shortlist,
}

impl<'a, 'net> Planner<'a, 'net> {
    /// Up to `width` plans in the phase `Main`, the best first. There is at least one.
    pub fn search(appraiser: &'a mut Appraiser<'net>, game: &Catan, width: usize) -> Vec<Plan> {
        let mut planner = Self {
            appraiser,
            best: Shortlist::with_room(width),
            beam: Shortlist::with_room(width),
        };
        let mut idle = Plan {
            steps: Steps::new(),
            value: 0.0,
            game: *game,
            allowance: 0.0,
        };
        planner.appraise(&mut idle);
        planner.best.consider(&idle);
        planner.play_cards(&idle);
        planner.extend(&idle);
        while !planner.beam.plans.is_empty() {
            if planner.appraiser.meter.is_spent() {
                planner.beam.room = 1;
            }
            for plan in std::mem::take(&mut planner.beam.plans) {
                planner.extend(&plan);
            }
        }
        let mut plans = planner.best.plans;
        plans.sort_unstable_by(|a, b| b.value.total_cmp(&a.value));
        plans
    }

    fn appraise(&mut self, plan: &mut Plan) {
        let value = self.appraiser.value(&plan.game, plan.game.on_turn);
        plan.value = match plan.game.phase {
            // A win that rests on a lucky draw keeps its allowance, which is then negative.
            Phase::Over => value + plan.allowance.min(0.0),
            _ => (value + plan.allowance).min(ALMOST_CERTAIN),
        };
    }

    fn propose(&mut self, mut plan: Plan) {
        self.appraise(&mut plan);
        self.keep(&plan);
    }

    /// For a plan that ends with a gamble, whose `mean` value is known.
    fn propose_gamble(&mut self, mut plan: Plan, mean: f32) {
        plan.value = (mean + plan.allowance).min(ALMOST_CERTAIN);
        plan.allowance += mean - self.appraiser.value(&plan.game, plan.game.on_turn);
        self.keep(&plan);
    }

    fn keep(&mut self, plan: &Plan) {
        self.best.consider(plan);
        if plan.game.phase == Phase::Main && plan.steps.remaining_capacity() > LONGEST_STEP {
            self.beam.consider(plan);
        }
    }

    fn extend(&mut self, plan: &Plan) {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        let estate = game.estate(seat);
        self.trade_for_later(plan);
        if let Some(funded) = self.fund(plan, Hand::DEVELOPMENT_CARD, game.deck != Pile::EMPTY) {
            self.buy_card(funded);
        }
        let can_upgrade = estate.left.cities > 0 && !estate.settlements.is_empty();
        if let Some(funded) = self.fund(plan, Hand::CITY, can_upgrade) {
            for at in estate.settlements.iter() {
                self.propose(funded.then(Action::BuildCity { at }));
            }
        }
        let (can_settle, roads) = (estate.left.settlements > 0, game.open_roads());
        let sites = game.settlement_spots(seat);
        if let Some(funded) = self.fund(plan, Hand::SETTLEMENT, can_settle && !sites.is_empty()) {
            for at in sites.iter() {
                self.propose(funded.then(Action::BuildSettlement { at }));
            }
        }
        if let Some(funded) = self.fund(plan, Hand::ROAD, !roads.is_empty()) {
            for at in roads.iter() {
                self.propose(funded.then(Action::BuildRoad { at }));
            }
            if can_settle {
                self.expand(plan);
            }
        }
    }

    /// A road and a settlement at its end.
    fn expand(&mut self, plan: &Plan) {
        let game = &plan.game;
        let Some(funded) = self.fund(plan, Hand::ROAD.plus(Hand::SETTLEMENT), true) else {
            return;
        };
        let new_sites = game.board.open_nodes() - game.estate(game.on_turn).reach;
        for road in game.open_roads().iter() {
            for at in (road.ends() & new_sites).iter() {
                let mut longer = funded.then(Action::BuildRoad { at: road });
                if longer.game.phase == Phase::Main {
                    longer.play(Action::BuildSettlement { at });
                    self.propose(longer);
                }
            }
        }
    }

    /// `plan` and then the trades that make `cost` affordable, if it is `wanted` and there are such.
    fn fund(&mut self, plan: &Plan, cost: Hand, wanted: bool) -> Option<Plan> {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        let (hand, rates) = (game.hand(seat), game.rates(seat));
        let missing = hand.lacks(cost);
        if !wanted || shortfall(hand, rates, cost) > 0 || !game.bank.covers(missing) {
            return None;
        }
        let (mut funded, mut spare) = (plan.clone(), cost.lacks(hand));
        for position in 0..missing.total() {
            let rests = spare.reaching(rates).map(|r| spare.minus(rates.only(r)));
            let rest = self.appraiser.best_hand(&mut { *game }, seat, rests)?;
            let (give, get) = (spare.minus(rest).nth(0), missing.nth(position));
            funded.play(Action::TradeBank { give, get });
            spare = rest;
        }
        Some(funded)
    }

    /// Trades that buy nothing yet are followed up only if they help by themselves.
    fn trade_for_later(&mut self, plan: &Plan) {
        let (game, seat) = (&plan.game, plan.game.on_turn);
        for give in game.hand(seat).reaching(game.rates(seat)) {
            let stocked = |get: &Resource| *get != give && game.bank.count(*get) > 0;
            for get in Resource::ALL.into_iter().filter(stocked) {
                let mut traded = plan.then(Action::TradeBank { give, get });
                self.appraise(&mut traded);
                if traded.value > plan.value {
                    self.keep(&traded);
                }
            }
        }
    }

    fn buy_card(&mut self, funded: Plan) {
        let (deck, seat) = (funded.game.deck, funded.game.on_turn);
        let mut sum = 0.0;
        for card in Card::ALL.into_iter().filter(|card| deck.count(*card) > 0) {
            let mut drawn = funded.game;
            drawn.buy_card(card, &mut |_| ());
            sum += f32::from(deck.count(card)) * self.appraiser.value(&drawn, seat);
        }
        let mean = sum / f32::from(deck.total());
        self.propose_gamble(funded.then(Action::BuyCard {}), mean);
    }

    /// Cards are tried only as the first step, where they leave the most options.
    fn play_cards(&mut self, idle: &Plan) {
        let mut cards = Vec::new();
        idle.game.list_cards(&mut cards);
        for card in cards {
            let mut plan = idle.then(card);
            while plan.game.phase == Phase::FreeRoads {
                match self.appraiser.best_choice(&plan.game) {
                    Some((road, _)) => plan.play(road),
                    None => return,
                }
            }
            match self.appraiser.best_choice(&plan.game) {
                Some((robbery, mean)) => self.propose_gamble(plan.then(robbery), mean),
                None => self.propose(plan),
            }
        }
    }
}
