//! Chooses among the net's favourite moves by playing each a few turns on, with the same dice.

use super::appraiser::Appraiser;
use super::planner::Steps;
use super::policy::follow;
use crate::games::catan::{Catan, Phase};
use crate::games::chance::FastChance;
use crate::games::seat::Seat;

/// How many times everyone moves in a trial.
const ROUNDS: u16 = 2;
/// The typical error of the net's estimate of how much better one move is than another.
const NET_ERROR: f32 = 0.01;
/// The spread of a difference between two trials, assumed until enough are measured.
const ASSUMED_SPREAD: f32 = 0.06;
/// A move is dropped when it trails by this many standard errors.
const CONFIDENCE: f32 = 2.5;
const MOST_TRIALS: u32 = 2000;
/// Setup has no dice, so its trials differ only in how the players misjudge sites.
const MOST_SETUP_TRIALS: u32 = 64;
const SETUP_BLUR: f32 = 0.06;

/// A move, and how it compares with the net's favourite.
pub struct Candidate {
    pub steps: Steps,
    /// The net's estimate of the difference, which is 0 or less.
    pub prior: f32,
    sum: f32,
    sum_of_squares: f32,
}

impl Candidate {
    pub fn new(steps: Steps, prior: f32) -> Self {
        Self {
            steps,
            prior,
            sum: 0.0,
            sum_of_squares: 0.0,
        }
    }

    /// The difference and its variance, from the net's estimate and the trials together.
    fn estimate(&self, trials: u32) -> (f32, f32) {
        const ASSUMED_TRIALS: f32 = 2.0;
        let trials = trials as f32;
        let scatter = (self.sum_of_squares - self.sum.powi(2) / trials.max(1.0)).max(0.0);
        let spread =
            (scatter + ASSUMED_TRIALS * ASSUMED_SPREAD.powi(2)) / (trials + ASSUMED_TRIALS);
        let variance = (NET_ERROR.powi(-2) + trials / spread).recip();
        let evidence = self.prior * NET_ERROR.powi(-2) + self.sum / spread;
        (evidence * variance, variance)
    }
}

/// `candidates` has the net's favourite first. It is the yardstick, and so is always tried.
pub fn best(
    appraiser: &mut Appraiser,
    seat: Seat,
    mut candidates: Vec<Candidate>,
    mut sample: impl FnMut() -> (Catan, u64),
) -> Option<Steps> {
    let mut trials = 0;
    'trials: while is_open(&mut candidates, trials) {
        let (world, seed) = sample();
        let mut results = Vec::with_capacity(candidates.len());
        for candidate in &candidates {
            match trial(appraiser, world, seat, &candidate.steps, seed) {
                Some(result) => results.push(result),
                None => break 'trials,
            }
        }
        for (candidate, result) in candidates.iter_mut().zip(&results) {
            candidate.sum += result - results[0];
            candidate.sum_of_squares += (result - results[0]).powi(2);
        }
        trials += 1;
        if world.turn == 0 && trials >= MOST_SETUP_TRIALS {
            break;
        }
    }
    let estimated = candidates
        .into_iter()
        .rev()
        .map(|c| (c.estimate(trials).0, c));
    let best = estimated.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, candidate)| candidate.steps)
}

/// Drops the hopeless candidates, and says whether more trials could still change the choice.
fn is_open(candidates: &mut Vec<Candidate>, trials: u32) -> bool {
    let estimates = candidates.iter().map(|c| c.estimate(trials));
    let (lead, lead_variance) = estimates.fold((0.0, 0.0), |a, b| if b.0 > a.0 { b } else { a });
    let mut position = 0;
    candidates.retain(|candidate| {
        let (mean, variance) = candidate.estimate(trials);
        position += 1;
        position == 1 || mean + CONFIDENCE * (variance + lead_variance).sqrt() > lead
    });
    let yardstick_is_beaten = lead > CONFIDENCE * lead_variance.sqrt();
    candidates.len() > 1 + usize::from(yardstick_is_beaten) && trials < MOST_TRIALS
}

/// The chances of `seat` a few turns after `steps`, unless the budget runs out first.
fn trial(
    appraiser: &mut Appraiser,
    mut world: Catan,
    seat: Seat,
    steps: &Steps,
    seed: u64,
) -> Option<f32> {
    let (horizon, blur) = match world.turn {
        0 => (1, SETUP_BLUR),
        turn => (
            turn.saturating_add(1 + ROUNDS * world.seats.len() as u16),
            0.0,
        ),
    };
    appraiser.set_blur(blur, seed);
    let mut luck = SharedLuck::new(seed, &world);
    let chance = luck.for_next(&world);
    follow(&mut world, seat, steps, chance);
    while world.turn < horizon && world.phase != Phase::Over {
        if appraiser.meter.is_spent() {
            return None;
        }
        let chance = luck.for_next(&world);
        appraiser.advance(&mut world, chance);
    }
    Some(appraiser.chances(&world)[seat.index()])
}

/// Gives each turn the same dice in every candidate's trial, whatever else was drawn before.
struct SharedLuck {
    seed: u64,
    turn: u16,
    dice: FastChance,
    cards: FastChance,
}

impl SharedLuck {
    fn new(seed: u64, world: &Catan) -> Self {
        let mut source = FastChance::new(seed.wrapping_add(world.turn.into()));
        Self {
            seed,
            turn: world.turn,
            dice: FastChance::new(source.next_u64()),
            cards: FastChance::new(source.next_u64()),
        }
    }

    fn for_next(&mut self, world: &Catan) -> &mut FastChance {
        if world.turn != self.turn {
            *self = Self::new(self.seed, world);
        }
        match world.phase {
            Phase::Roll => &mut self.dice,
            _ => &mut self.cards,
        }
    }
}
