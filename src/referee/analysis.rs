//! Plays a record again for its game's analysis, and puts the findings in the protocol's form.

use super::chance::Replaying;
use super::journal::is_note;
use super::log::BrokenRecord;
use super::replay::FinishedGame;
use crate::games::ai::PerSeat;
use crate::games::dynamic::{Analyst, Findings};
use crate::games::{Json, Seat};
use crate::protocol::ErrorReason;
use crate::protocol::analysis::{AnalysedPosition, Analysis, AnalysisSummary, Mistake};
use crate::protocol::record::{Author, Step};

/// The game before each action is kept in memory.
const MAX_ACTIONS: usize = 20_000;

#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error(transparent)]
    Broken(#[from] BrokenRecord),
    #[error(transparent)]
    Refused(#[from] ErrorReason),
}

impl FinishedGame<'_> {
    pub fn analyse(&self, progress: &mut dyn FnMut(f32)) -> Result<Analysis, AnalysisError> {
        let findings = self.replay_for_analysis()?.analyse(progress);
        Ok(self.in_protocol(findings.ok_or(ErrorReason::NoAnalysis)?))
    }

    fn replay_for_analysis(&self) -> Result<Box<dyn Analyst>, AnalysisError> {
        let (settings, seats) = (&self.meta.settings, self.meta.seats.taken());
        let module = self.games.get(settings.game).map_err(BrokenRecord::from)?;
        let (rules, chance) = (
            self.opening.rules_version,
            &mut Replaying::new(&self.opening.chance),
        );
        let analyst = module.analyst(rules, &settings.options, seats, chance);
        let mut analyst = analyst.map_err(BrokenRecord::from)?;
        let steps = self.entries().into_iter().filter(|entry| !is_note(entry));
        for (seq, step) in (1..).zip(steps) {
            let broken = |cause| BrokenRecord::Step { seq, cause };
            let step: Step =
                serde_json::from_str(step).map_err(|error| broken(error.to_string()))?;
            let (is_own, chance) = (step.by == Author::Seat, &mut Replaying::new(&step.chance));
            (analyst.add_step(step.seat, &step.actions, is_own, chance)).map_err(broken)?;
            if analyst.action_count() > MAX_ACTIONS {
                return Err(ErrorReason::TooLongToAnalyse { limit: MAX_ACTIONS }.into());
            }
        }
        Ok(analyst)
    }

    fn in_protocol(&self, mut findings: Findings) -> Analysis {
        let info = self.meta.info();
        // The result has the last word, because a forfeit can overrule the board.
        let winners = info.result.map(|result| result.winners).unwrap_or_default();
        if let Some(last) = findings.chances.last_mut().filter(|_| !winners.is_empty()) {
            let share = |seat| f32::from(winners.contains(Seat::new(seat))) / winners.len() as f32;
            *last = std::array::from_fn(share);
        }
        let by_seat = |values: Option<&PerSeat>| {
            let values = values.into_iter().flatten().take(info.seats.len());
            Vec::from_iter(values.copied().map(rounded))
        };
        let positions = (0..findings.chances.len()).map(|seq| AnalysedPosition {
            seq: seq as u64,
            chances: by_seat(findings.chances.get(seq)),
            luck: by_seat(findings.luck.get(seq)),
        });
        let mistakes = findings.mistakes.iter().map(|found| Mistake {
            seq: found.seq as u64,
            seat: found.seat,
            loss: rounded(found.loss),
            played: serde_json::json!(found.played.actions),
            better: serde_json::json!(found.better.actions),
            played_text: found.played.text.clone(),
            better_text: found.better.text.clone(),
        });
        let name = |seat| Some(self.meta.seats.get(Seat::new(seat))?.name().clone());
        Analysis {
            positions: Json::of(&Vec::from_iter(positions)),
            summary: AnalysisSummary {
                names: (0..info.seats.len()).map(name).collect(),
                mistakes: mistakes.collect(),
                luck: by_seat(findings.luck.last()),
            },
        }
    }
}

fn rounded(probability: f32) -> f32 {
    (probability * 1000.0).round() / 1000.0
}
