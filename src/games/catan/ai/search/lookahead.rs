//! Chooses among the net's best moves by rollouts of a few turns, with the same dice for each.

use super::plan::ActionList;
use super::rollout;
use crate::games::catan::Catan;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::settings::Settings;
use crate::games::seat::Seat;

const MAX_ROLLOUTS: u32 = 2000;
/// Setup has no dice, so its rollouts soon repeat.
const MAX_SETUP_ROLLOUTS: u32 = 64;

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
    fn estimate(&self, settings: &Settings, rollouts: u32) -> (f32, f32) {
        const ASSUMED_ROLLOUTS: f32 = 2.0;
        let rollouts = rollouts as f32;
        let squared_deviations =
            (self.sum_of_squares - self.sum.powi(2) / rollouts.max(1.0)).max(0.0);
        let sample_variance = (squared_deviations
            + ASSUMED_ROLLOUTS * settings.rollout_deviation.powi(2))
            / (rollouts + ASSUMED_ROLLOUTS);
        let weight = settings.net_weight + rollouts;
        let mean = (settings.net_weight * self.prior + self.sum) / weight;
        (mean, sample_variance / weight)
    }
}

/// `candidates` has the net's best move first. It is the baseline, and so is never dropped.
pub fn best(
    scorer: &mut PositionScorer,
    settings: &Settings,
    seat: Seat,
    mut candidates: Vec<Candidate>,
    mut sample: impl FnMut() -> (Catan, u64),
) -> Option<ActionList> {
    let mut rollouts = 0;
    'rollouts: while needs_more_rollouts(settings, &mut candidates, rollouts) {
        let (state, seed) = sample();
        let mut results = Vec::with_capacity(candidates.len());
        for candidate in &candidates {
            match rollout::value(scorer, settings, state, seat, &candidate.actions, seed) {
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
        .map(|c| (c.estimate(settings, rollouts).0, c));
    let best = estimated.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, candidate)| candidate.actions)
}

/// Drops the hopeless candidates, and says whether more rollouts could still change the choice.
fn needs_more_rollouts(
    settings: &Settings,
    candidates: &mut Vec<Candidate>,
    rollouts: u32,
) -> bool {
    let estimates = candidates.iter().map(|c| c.estimate(settings, rollouts));
    let (lead, lead_variance) = estimates.fold((0.0, 0.0), |a, b| if b.0 > a.0 { b } else { a });
    let mut position = 0;
    candidates.retain(|candidate| {
        let (mean, variance) = candidate.estimate(settings, rollouts);
        position += 1;
        position == 1 || mean + settings.confidence * (variance + lead_variance).sqrt() > lead
    });
    let baseline_is_beaten = lead > settings.confidence * lead_variance.sqrt();
    candidates.len() > 1 + usize::from(baseline_is_beaten) && rollouts < MAX_ROLLOUTS
}
