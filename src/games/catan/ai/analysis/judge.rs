//! Compares a played action with the net's choice, by playing both on with the same dice. It is
//! given only a seat's view and what that seat has counted.

use super::{scorer_for, without_offers};
use crate::games::catan::ai::counting::CardCounter;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::search::{ActionList, candidates, rollout};
use crate::games::catan::ai::settings::Settings;
use crate::games::catan::ai::trading::terms::Terms;
use crate::games::catan::{Action, Catan, Setup, View};
use crate::games::chance::FastChance;
use crate::games::{Game, Seat};

const SMALLEST_MISTAKE: f32 = 0.015;
/// A move that seems fine after this share of the rollouts gets no more.
const FIRST_LOOK_ONE_IN: u32 = 8;
/// A loss must be this many standard errors, so that no move is blamed for the rollouts' dice.
const CONFIDENCE: f32 = 2.0;

pub struct Judge {
    scorer: PositionScorer<'static>,
    setup: Setup,
    rollouts: u32,
    chance: FastChance,
}

/// What is done to a sample of the hidden cards before it is played on.
#[expect(clippy::large_enum_variant, reason = "only two exist at once")]
enum Choice {
    Play(ActionList),
    Trade { partner: Seat, terms: Terms },
}

impl Judge {
    pub fn new(game: &Catan, rollouts: u32) -> Self {
        Self {
            scorer: scorer_for(game),
            setup: game.setup(),
            rollouts: rollouts.max(2),
            chance: FastChance::new(0),
        }
    }

    /// What `action` lost and the better actions, if it was a mistake.
    pub fn mistake(
        &mut self,
        view: &View,
        counter: &mut CardCounter,
        seat: Seat,
        action: Action,
    ) -> Option<(f32, Vec<Action>)> {
        let game = Catan::from_view(&self.setup, view, &mut self.chance).ok()?;
        let guess = || Catan::from_view(&self.setup, view, &mut self.chance).ok();
        counter.resources.reconcile(&game, view, guess);
        let sample = |chance: &mut FastChance| without_offers(&counter.sample(&game, view, chance));
        let no_trade = || Choice::Play(ActionList::new());
        let trade = |offer, partner: Option<Seat>| {
            let offer = game.offers.find(offer)?;
            let (partner, terms) = (partner.unwrap_or(offer.from), Terms::of(&offer, seat));
            Some(Choice::Trade { partner, terms })
        };
        let (played, best, better) = match action {
            Action::Accept { offer } => {
                let decline = Action::Decline {
                    offer,
                    reason: None,
                };
                (trade(offer, None)?, no_trade(), vec![decline])
            }
            Action::Confirm { offer, with } => {
                let withdraw = Action::Withdraw { offer };
                (trade(offer, Some(with))?, no_trade(), vec![withdraw])
            }
            // What follows from these depends on how other people answer.
            Action::Offer { .. }
            | Action::Counter { .. }
            | Action::Decline { .. }
            | Action::Withdraw { .. } => return None,
            _ => {
                let best = self.best_move(seat, sample)?;
                let (played, better) = (ActionList::from_iter([action]), best.to_vec());
                best.first().filter(|first| **first != action)?;
                (Choice::Play(played), Choice::Play(best), better)
            }
        };
        Some((self.loss(seat, [played, best], sample)?, better))
    }

    fn best_move(
        &mut self,
        seat: Seat,
        sample: impl Fn(&mut FastChance) -> Catan,
    ) -> Option<ActionList> {
        let Settings {
            samples,
            candidates,
            ..
        } = Settings::HARD;
        let states = Vec::from_iter((0..samples).map(|_| sample(&mut self.chance)));
        self.scorer.set_noise(0.0, 0);
        let moves = candidates::best_moves(&mut self.scorer, &states, seat, candidates);
        moves.into_iter().next().map(|best| best.actions)
    }

    /// By how much the second choice is better than the first, if that is clear and not small.
    fn loss(
        &mut self,
        seat: Seat,
        choices: [Choice; 2],
        sample: impl Fn(&mut FastChance) -> Catan,
    ) -> Option<f32> {
        let mut losses = Vec::new();
        let mean = |losses: &[f32]| losses.iter().sum::<f32>() / losses.len() as f32;
        for done in 1..=self.rollouts {
            let (state, seed) = (sample(&mut self.chance), self.chance.next_u64());
            let [played, best] = choices
                .each_ref()
                .map(|choice| self.value(state, seat, choice, seed));
            losses.extend(best.zip(played).map(|(best, played)| best - played));
            let is_first_look = done == self.rollouts.div_ceil(FIRST_LOOK_ONE_IN);
            if is_first_look && mean(&losses) < SMALLEST_MISTAKE / 3.0 {
                return None;
            }
        }
        let (loss, count) = (mean(&losses), losses.len() as f32);
        let squares: f32 = losses.iter().map(|each| (each - loss).powi(2)).sum();
        let standard_error = (squares / (count - 1.0) / count).sqrt();
        (loss >= SMALLEST_MISTAKE && loss > CONFIDENCE * standard_error).then_some(loss.min(1.0))
    }

    /// `None` if the partner of a trade cannot pay in this sample.
    fn value(&mut self, mut state: Catan, seat: Seat, choice: &Choice, seed: u64) -> Option<f32> {
        let actions = match choice {
            Choice::Play(actions) => actions,
            Choice::Trade { partner, terms } => {
                state.player_mut(seat).hand = terms.applied_to(state.hand(seat))?;
                state.player_mut(*partner).hand =
                    terms.reversed().applied_to(state.hand(*partner))?;
                &ActionList::new()
            }
        };
        rollout::value(
            &mut self.scorer,
            &Settings::HARD,
            state,
            seat,
            actions,
            seed,
        )
    }
}
