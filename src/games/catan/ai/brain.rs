//! The levels `medium` and `hard`.

use super::appraiser::Appraiser;
use super::counting::Tally;
use super::haggling::{Haggler, Manners};
use super::net::Net;
use super::planner::Steps;
use super::{candidates, easy, lookahead};
use crate::games::ai::{Brain, Budget};
use crate::games::catan::{Action, Card, Catan, EdgeSet, Event, Hand, NodeSet, Phase, Setup, View};
use crate::games::chance::{FastChance, NoChance};
use crate::games::seat::Seat;

/// What sets the two levels apart.
#[derive(Clone, Copy)]
pub struct Skill {
    /// How many deals of the hidden cards the net's first opinion rests on.
    worlds: usize,
    /// How many moves are compared by looking ahead, and the width of the search for them.
    candidates: usize,
    /// By what share it may misjudge a position.
    blur: f32,
    offers_per_turn: usize,
}

impl Skill {
    pub const MEDIUM: Self = Self {
        worlds: 1,
        candidates: 1,
        blur: 0.24,
        offers_per_turn: 1,
    };

    pub const HARD: Self = Self {
        worlds: 4,
        candidates: 6,
        blur: 0.0,
        offers_per_turn: 2,
    };
}

/// Enough of a position to tell the steps of one plan apart, and to notice a disturbance.
#[derive(PartialEq)]
struct Cue {
    turn: (u16, Phase, bool),
    hand: Hand,
    bank: Hand,
    pieces: (EdgeSet, NodeSet),
}

impl Cue {
    fn of(game: &Catan, seat: Seat) -> Self {
        Self {
            turn: (game.turn, game.phase, game.card_played),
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
    luck: FastChance,
    tally: Tally,
    manners: Manners,
    /// The steps of the last plan, so that it is thought out only once.
    script: Vec<(Cue, Action)>,
}

impl Brain<Catan> for NetBrain {
    fn observe(&mut self, event: &Event) {
        self.tally.observe(*event);
        self.manners.observe(self.seat, *event);
    }

    fn decide(&mut self, view: &View, legal: &[Action], budget: Budget) -> Action {
        if let ([only], false) = (legal, matches!(view.phase, Phase::Main | Phase::Discard)) {
            return *only;
        }
        let Ok(game) = Catan::from_view(&self.setup, view, &mut self.luck) else {
            return legal[self.luck.index(legal.len())];
        };
        let decision = self.recall(&game, legal);
        let decision = decision.or_else(|| self.think(&game, view, legal, budget));
        decision.unwrap_or_else(|| easy::choose(&game, self.seat, legal, &mut self.luck))
    }
}

impl NetBrain {
    pub fn new(skill: Skill, seat: Seat, setup: &Setup, seed: u64) -> Self {
        Self {
            skill,
            seat,
            setup: setup.clone(),
            luck: FastChance::new(seed),
            tally: Tally::new(),
            manners: Manners::default(),
            script: Vec::new(),
        }
    }

    fn recall(&self, game: &Catan, legal: &[Action]) -> Option<Action> {
        let cue = Cue::of(game, self.seat);
        let (_, action) = self.script.iter().find(|(expected, _)| *expected == cue)?;
        (game.market.is_empty() && legal.contains(action)).then_some(*action)
    }

    fn think(
        &mut self,
        game: &Catan,
        view: &View,
        legal: &[Action],
        budget: Budget,
    ) -> Option<Action> {
        let mut appraiser = Appraiser::new(Net::trained(), game, budget);
        let guess = || Catan::from_view(&self.setup, view, &mut self.luck).ok();
        self.tally.reconcile(view, guess);
        let mut worlds = Vec::new();
        for _ in 0..self.skill.worlds {
            worlds.push(self.tally.sample(game, view, &mut self.luck));
        }
        if !game.market.is_empty() {
            return Haggler::new(&mut appraiser, &worlds, self.seat).answer(legal);
        }
        if self.may_offer(view) {
            let offer = Haggler::new(&mut appraiser, &worlds, self.seat).propose(&self.manners);
            if offer.is_some() {
                return offer;
            }
        }
        if !hidden_cards_matter(game, self.seat) {
            worlds.truncate(1);
        }
        let steps = self.choose(&mut appraiser, &worlds, view, legal)?;
        self.memorise(*game, &steps);
        steps.first().copied()
    }

    fn may_offer(&self, view: &View) -> bool {
        view.phase == Phase::Main
            && view.player(self.seat).is_some_and(|me| me.offers_left > 0)
            && self.manners.allow_an_offer(self.skill.offers_per_turn)
    }

    fn choose(
        &mut self,
        appraiser: &mut Appraiser,
        worlds: &[Catan],
        view: &View,
        legal: &[Action],
    ) -> Option<Steps> {
        let (seat, count) = (self.seat, self.skill.candidates);
        appraiser.set_blur(self.skill.blur, self.luck.next_u64());
        let mut candidates = candidates::shortlist(appraiser, worlds, seat, count);
        candidates.retain(|candidate| match candidate.steps.first() {
            Some(Action::Discard { .. }) => true,
            first => first.is_some_and(|first| legal.contains(first)),
        });
        candidates.truncate(count);
        let best = candidates.first()?.prior;
        for candidate in &mut candidates {
            candidate.prior -= best;
        }
        lookahead::best(appraiser, seat, candidates, || {
            let world = self.tally.sample(&worlds[0], view, &mut self.luck);
            (world, self.luck.next_u64())
        })
    }

    fn memorise(&mut self, mut game: Catan, steps: &Steps) {
        self.script.clear();
        for action in steps {
            self.script.push((Cue::of(&game, self.seat), *action));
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
