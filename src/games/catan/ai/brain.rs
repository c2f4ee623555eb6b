//! The levels `medium` and `hard`.

use super::card_counter::CardCounter;
use super::net::Net;
use super::offer_limiter::OfferLimiter;
use super::planner::ActionList;
use super::scorer::PositionScorer;
use super::trader::Trader;
use super::{candidates, easy, lookahead};
use crate::games::ai::{Brain, Budget};
use crate::games::catan::{Action, Card, Catan, EdgeSet, Event, Hand, NodeSet, Phase, Setup, View};
use crate::games::chance::{FastChance, NoChance};
use crate::games::seat::Seat;

/// What sets the two levels apart.
#[derive(Clone, Copy)]
pub struct Skill {
    /// Over how many samples of the hidden cards the net's first estimate is averaged.
    states: usize,
    /// How many moves are compared by looking ahead, and the width of the search for them.
    candidates: usize,
    /// The largest random error in a score, as a share of it.
    noise: f32,
    offers_per_turn: usize,
}

impl Skill {
    pub const MEDIUM: Self = Self {
        states: 1,
        candidates: 1,
        noise: 0.24,
        offers_per_turn: 1,
    };

    pub const HARD: Self = Self {
        states: 4,
        candidates: 6,
        noise: 0.0,
        offers_per_turn: 2,
    };
}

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
    skill: Skill,
    seat: Seat,
    setup: Setup,
    chance: FastChance,
    counter: CardCounter,
    offer_limiter: OfferLimiter,
    /// The actions of the last plan, so that it is searched only once.
    plan: Vec<(PositionKey, Action)>,
}

impl Brain<Catan> for NetBrain {
    fn observe(&mut self, event: &Event) {
        self.counter.observe(*event);
        self.offer_limiter.observe(self.seat, *event);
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
}

impl NetBrain {
    pub fn new(skill: Skill, seat: Seat, setup: &Setup, seed: u64) -> Self {
        Self {
            skill,
            seat,
            setup: setup.clone(),
            chance: FastChance::new(seed),
            counter: CardCounter::new(),
            offer_limiter: OfferLimiter::default(),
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
        let mut scorer = PositionScorer::new(Net::trained(), game, budget);
        let guess = || Catan::from_view(&self.setup, view, &mut self.chance).ok();
        self.counter.reconcile(game.island(), view, guess);
        let mut states = Vec::new();
        for _ in 0..self.skill.states {
            states.push(self.counter.sample(game, view, &mut self.chance));
        }
        if !game.offers.is_empty() {
            return Trader::new(&mut scorer, &states, self.seat).answer(legal);
        }
        if self.may_offer(view) {
            let offer = Trader::new(&mut scorer, &states, self.seat).propose(&self.offer_limiter);
            if offer.is_some() {
                return offer;
            }
        }
        if !hidden_cards_matter(game, self.seat) {
            states.truncate(1);
        }
        let actions = self.choose(&mut scorer, &states, view, legal)?;
        self.store_plan(*game, &actions);
        actions.first().copied()
    }

    fn may_offer(&self, view: &View) -> bool {
        view.phase == Phase::Main
            && view.player(self.seat).is_some_and(|me| me.offers_left > 0)
            && self.offer_limiter.allows_offer(self.skill.offers_per_turn)
    }

    fn choose(
        &mut self,
        scorer: &mut PositionScorer,
        states: &[Catan],
        view: &View,
        legal: &[Action],
    ) -> Option<ActionList> {
        let (seat, count) = (self.seat, self.skill.candidates);
        scorer.set_noise(self.skill.noise, self.chance.next_u64());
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
        lookahead::best(scorer, seat, candidates, || {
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
