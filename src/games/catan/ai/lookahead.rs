//! Chooses among the net's best moves by rollouts of a few turns, with the same dice for each.

use super::planner::ActionList;
use super::policy::play_actions;
use super::scorer::PositionScorer;
use crate::games::catan::{Catan, Phase};
use crate::games::chance::FastChance;
use crate::games::seat::Seat;

/// How many times everyone moves in a rollout.
const ROUNDS: u16 = 2;
/// The typical error of the net's estimate of how much better one move is than another.
const NET_ERROR: f32 = 0.01;
/// The standard deviation of the difference between two rollouts, until enough are measured.
const ASSUMED_DEVIATION: f32 = 0.06;
/// A move is dropped when it trails by this many standard errors.
const CONFIDENCE: f32 = 2.5;
const MAX_ROLLOUTS: u32 = 2000;
/// Setup has no dice, so its rollouts differ only in the noise on the scores.
const MAX_SETUP_ROLLOUTS: u32 = 64;
const SETUP_NOISE: f32 = 0.06;

/// A move, and how it compares with the net's best move.
pub struct Candidate {
    pub actions: ActionList,
    /// The net's estimate of the difference, which is 0 or less.
    pub prior: f32,
    sum: f32,
    sum_of_squares: f32,
}

impl Candidate {
    pub fn new(actions: ActionList, prior: f32) -> Self {
        Self {
            actions,
            prior,
            sum: 0.0,
            sum_of_squares: 0.0,
        }
    }

    /// The difference and its variance, from the net's estimate and the rollouts together.
    fn estimate(&self, rollouts: u32) -> (f32, f32) {
        const ASSUMED_ROLLOUTS: f32 = 2.0;
        let rollouts = rollouts as f32;
        let squared_deviations =
            (self.sum_of_squares - self.sum.powi(2) / rollouts.max(1.0)).max(0.0);
        let sample_variance = (squared_deviations + ASSUMED_ROLLOUTS * ASSUMED_DEVIATION.powi(2))
            / (rollouts + ASSUMED_ROLLOUTS);
        let variance = (NET_ERROR.powi(-2) + rollouts / sample_variance).recip();
        let evidence = self.prior * NET_ERROR.powi(-2) + self.sum / sample_variance;
        (evidence * variance, variance)
    }
}

/// `candidates` has the net's best move first. It is the baseline, and so is never dropped.
pub fn best(
    scorer: &mut PositionScorer,
    seat: Seat,
    mut candidates: Vec<Candidate>,
    mut sample: impl FnMut() -> (Catan, u64),
) -> Option<ActionList> {
    let mut rollouts = 0;
    'rollouts: while needs_more_rollouts(&mut candidates, rollouts) {
        let (state, seed) = sample();
        let mut results = Vec::with_capacity(candidates.len());
        for candidate in &candidates {
            match rollout(scorer, state, seat, &candidate.actions, seed) {
                Some(result) => results.push(result),
                None => break 'rollouts,
            }
        }
        for (candidate, result) in candidates.iter_mut().zip(&results) {
            candidate.sum += result - results[0];
            candidate.sum_of_squares += (result - results[0]).powi(2);
        }
        rollouts += 1;
        if state.turn == 0 && rollouts >= MAX_SETUP_ROLLOUTS {
            break;
        }
    }
    let estimated = candidates
        .into_iter()
        .rev()
        .map(|c| (c.estimate(rollouts).0, c));
    let best = estimated.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, candidate)| candidate.actions)
}

/// Drops the hopeless candidates, and says whether more rollouts could still change the choice.
fn needs_more_rollouts(candidates: &mut Vec<Candidate>, rollouts: u32) -> bool {
    let estimates = candidates.iter().map(|c| c.estimate(rollouts));
    let (lead, lead_variance) = estimates.fold((0.0, 0.0), |a, b| if b.0 > a.0 { b } else { a });
    let mut position = 0;
    candidates.retain(|candidate| {
        let (mean, variance) = candidate.estimate(rollouts);
        position += 1;
        position == 1 || mean + CONFIDENCE * (variance + lead_variance).sqrt() > lead
    });
    let baseline_is_beaten = lead > CONFIDENCE * lead_variance.sqrt();
    candidates.len() > 1 + usize::from(baseline_is_beaten) && rollouts < MAX_ROLLOUTS
}

/// The win probability of `seat` a few turns after `actions`, unless the budget runs out first.
fn rollout(
    scorer: &mut PositionScorer,
    mut state: Catan,
    seat: Seat,
    actions: &ActionList,
    seed: u64,
) -> Option<f32> {
    let (horizon, noise) = match state.turn {
        0 => (1, SETUP_NOISE),
        turn => (
            turn.saturating_add(1 + ROUNDS * state.seats.len() as u16),
            0.0,
        ),
    };
    scorer.set_noise(noise, seed);
    let mut chance = SharedChance::new(seed, &state);
    let draws = chance.for_next(&state);
    play_actions(&mut state, seat, actions, draws);
    while state.turn < horizon && state.phase != Phase::Over {
        if scorer.budget.is_spent() {
            return None;
        }
        let draws = chance.for_next(&state);
        scorer.advance(&mut state, draws);
    }
    Some(scorer.win_probabilities(&state)[seat.index()])
}

/// Gives each turn the same dice in every candidate's rollout, whatever else was drawn before.
struct SharedChance {
    seed: u64,
    turn: u16,
    dice: FastChance,
    cards: FastChance,
}

impl SharedChance {
    fn new(seed: u64, state: &Catan) -> Self {
        let mut source = FastChance::new(seed.wrapping_add(state.turn.into()));
        Self {
            seed,
            turn: state.turn,
            dice: FastChance::new(source.next_u64()),
            cards: FastChance::new(source.next_u64()),
        }
    }

    fn for_next(&mut self, state: &Catan) -> &mut FastChance {
        if state.turn != self.turn {
            *self = Self::new(self.seed, state);
        }
        match state.phase {
            Phase::Roll => &mut self.dice,
            _ => &mut self.cards,
        }
    }
}
