//! One game and the steps that led to its state.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::chance::{Recording, Replaying};
use super::notes::Notes;
use crate::games::dynamic::{Actions, SetUpError, Trial};
use crate::games::{
    GameModule, Json, MAX_SEATS, Match, Outcome, Registry, Seat, SeatSet, UnknownGame,
};
use crate::protocol::record::{Author, Step};
use crate::protocol::{ErrorReason, Failure, Note, PlayedFor, Settings};
use crate::store::{Opening, TableMeta};

/// A stored game that this server cannot play again.
#[derive(Debug, thiserror::Error)]
pub enum BrokenRecord {
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    #[error(transparent)]
    SetUp(#[from] SetUpError),
    #[error("the draws of its set-up do not fit")]
    SetUpDraws,
    #[error("step {seq} does not replay: {cause}")]
    Step { seq: u64, cause: String },
    #[error("its rules panicked")]
    Panicked,
}

impl BrokenRecord {
    /// Logs the cause, which is for the operator, and returns what clients are told.
    pub fn report(self, table: impl std::fmt::Display) -> Failure {
        log::error!("table {table} cannot be opened: {self}");
        ErrorReason::BrokenGame.into()
    }
}

/// What a game is set up from, apart from chance.
#[derive(Clone, Copy)]
pub struct GameSetup<'a> {
    pub module: &'static dyn GameModule,
    pub options: &'a Json,
    pub seats: SeatSet,
    pub seed: Option<u64>,
}

impl<'a> GameSetup<'a> {
    pub fn new(
        games: &Registry,
        settings: &'a Settings,
        seats: SeatSet,
    ) -> Result<Self, UnknownGame> {
        Ok(Self {
            module: games.get(settings.game)?,
            options: &settings.options,
            seats,
            seed: settings.seed,
        })
    }
}

/// Whether a line of the journal is a note, and not a step.
pub(super) fn is_note(entry: &str) -> bool {
    entry.starts_with(r#"{"note""#)
}

pub struct GameLog {
    game: Box<dyn Match>,
    seq: u64,
    /// The number of steps and notes in the journal.
    entries: u64,
    notes: Notes,
    /// The last step, unless its seat made it.
    latest_played_for: Option<PlayedFor>,
    /// For each seat, the `seq` that its last step led to.
    last_acted: [u64; MAX_SEATS],
    actions_played: u64,
    seed: Option<u64>,
}

/// A legal step, which is not part of the game until it is committed.
pub struct PendingStep {
    pub seat: Seat,
    pub by: Author,
    /// The `seq` that it leads to.
    pub seq: u64,
    /// The step as the journal stores it.
    pub json: String,
    trial: Trial,
}

impl PendingStep {
    pub fn outcome(&self) -> Option<Outcome> {
        self.trial.outcome
    }

    /// The game as it will be.
    pub fn game(&self) -> &dyn Match {
        self.trial.game()
    }
}

impl GameLog {
    /// Sets a new game up under the newest rules. `open` sets the same game up from the `Opening`.
    pub fn start(setup: GameSetup) -> Result<(Self, Opening), BrokenRecord> {
        let GameSetup {
            module,
            options,
            seats,
            seed,
        } = setup;
        let (rules_version, mut chance) = (module.newest_rules(), Recording::new(seed, 0));
        let game = module.set_up(rules_version, options, seats, &mut chance)?;
        let opening = Opening {
            rules_version,
            chance: chance.into_draws(),
        };
        Ok((Self::new(game, seed), opening))
    }

    /// A stored game before its first step, under the rules that it began with.
    pub fn open(setup: GameSetup, opening: &Opening) -> Result<Self, BrokenRecord> {
        let GameSetup {
            module,
            options,
            seats,
            seed,
        } = setup;
        let mut chance = Replaying::new(&opening.chance);
        let game = module.set_up(opening.rules_version, options, seats, &mut chance)?;
        if !chance.matched() {
            return Err(BrokenRecord::SetUpDraws);
        }
        Ok(Self::new(game, seed))
    }

    /// A stored table's game after `steps`, one to a line, or `None` if it has not started.
    pub fn load(
        games: &Registry,
        meta: &TableMeta,
        steps: &str,
    ) -> Result<Option<Self>, BrokenRecord> {
        let setup = GameSetup::new(games, &meta.settings, meta.seats.taken())?;
        let replay = |opening| {
            let mut log = Self::open(setup, opening)?;
            steps.lines().try_for_each(|step| log.replay_entry(step))?;
            Ok(log)
        };
        catch_unwind(AssertUnwindSafe(|| {
            meta.opening.as_ref().map(replay).transpose()
        }))
        .unwrap_or(Err(BrokenRecord::Panicked))
    }

    fn new(game: Box<dyn Match>, seed: Option<u64>) -> Self {
        Self {
            game,
            seq: 0,
            entries: 0,
            notes: Notes::default(),
            latest_played_for: None,
            last_acted: [0; MAX_SEATS],
            actions_played: 0,
            seed,
        }
    }

    pub fn game(&self) -> &dyn Match {
        self.game.as_ref()
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn entries(&self) -> u64 {
        self.entries
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Its range counts from the first event of the last step.
    pub fn latest_played_for(&self) -> Option<PlayedFor> {
        self.latest_played_for
    }

    /// For a note that is stored.
    pub fn add_note(&mut self, note: Note) {
        self.entries += 1;
        self.notes.add(note, self.game.event_count());
    }

    pub fn has_acted_since(&self, seat: Seat, seq: u64) -> bool {
        self.last_acted[seat.index()] > seq
    }

    /// Checks a step and draws its chance. Nothing changes until `commit`.
    pub fn try_step(
        &self,
        seat: Seat,
        actions: Actions,
        by: Author,
    ) -> Result<PendingStep, Failure> {
        #[cfg(test)]
        crate::fault_injection::maybe_panic(
            self.seed,
            crate::fault_injection::PanicPoint::CheckingMove,
        );
        let mut chance = Recording::new(self.seed, self.actions_played);
        let (actions, trial) = self.game.try_actions(seat, actions, &mut chance)?;
        let step = Step {
            seat,
            actions,
            chance: chance.into_draws(),
            by,
        };
        Ok(PendingStep {
            seat,
            by,
            seq: self.seq + 1,
            json: serde_json::to_string(&step).expect("wire types have string keys"),
            trial,
        })
    }

    pub fn commit(&mut self, step: PendingStep) {
        #[cfg(test)]
        crate::fault_injection::maybe_panic(
            self.seed,
            crate::fault_injection::PanicPoint::ApplyingMove,
        );
        self.advance(step.seat, step.by, step.trial);
    }

    /// Takes one line of the journal. A step is played again with the chance that it had.
    pub fn replay_entry(&mut self, json: &str) -> Result<(), BrokenRecord> {
        let seq = self.seq + 1;
        let broken = |cause: &dyn ToString| BrokenRecord::Step {
            seq,
            cause: cause.to_string(),
        };
        if is_note(json) {
            self.add_note(serde_json::from_str(json).map_err(|error| broken(&error))?);
            return Ok(());
        }
        let step: Step = serde_json::from_str(json).map_err(|error| broken(&error))?;
        let mut chance = Replaying::new(&step.chance);
        let trial = (self.game.try_stored(step.seat, &step.actions, &mut chance))
            .map_err(|error| broken(&error))?;
        if !chance.matched() {
            return Err(broken(&"its draws do not fit"));
        }
        self.advance(step.seat, step.by, trial);
        Ok(())
    }

    fn advance(&mut self, seat: Seat, by: Author, trial: Trial) {
        let (from, count) = (self.game.event_count(), trial.game().event_count());
        let step = PlayedFor {
            seat,
            by,
            from,
            to: from + count,
        };
        self.notes.on_step(step, self.game.turn());
        self.latest_played_for = (by != Author::Seat).then_some(PlayedFor {
            from: 0,
            to: count,
            ..step
        });
        self.entries += 1;
        self.seq += 1;
        self.last_acted[seat.index()] = self.seq;
        self.actions_played += trial.action_count as u64;
        self.game.commit(trial);
    }
}
