//! A beam search for the rest of a turn. It extends a plan by one whole purchase at a time,
//! with the bank trades that pay for it.

use super::plan::{ActionList, BestPlans, Plan};
use crate::games::catan::ai::scoring::{ALMOST_CERTAIN, PerSeat, PositionScorer, shortfall};
use crate::games::catan::development::Pile;
use crate::games::catan::{Action, Card, Catan, Hand, Phase, Resource};

/// Everyone's win probability after the best plan for the rest of the turn.
pub fn after_turn(scorer: &mut PositionScorer, game: &Catan) -> PerSeat {
    Planner::search(scorer, game, 1)[0].win_probabilities(scorer)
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
