//! One game and the steps that led to its state.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::chance::{Recording, Replaying};
use super::journal::{self, is_note};
use super::notes::Notes;
use super::undo::{Barrier, Checkpoint, Checkpoints};
use crate::games::dynamic::{Actions, SetUpError, Trial};
use crate::games::{
    GameModule, Json, MAX_SEATS, Match, Outcome, Registry, Seat, SeatSet, UnknownGame,
};
use crate::lazy_box::LazyBox;
use crate::protocol::record::{Author, Step};
use crate::protocol::{ErrorReason, Failure, Note, NoteKind, PlayedFor, Settings};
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
    /// Whether a server with other games, or a later version of this one, can play it.
    pub fn needs_another_server(&self) -> bool {
        matches!(
            self,
            Self::UnknownGame(_) | Self::SetUp(SetUpError::UnknownRules { .. })
        )
    }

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
    /// Whether steps may be taken back.
    pub undo: bool,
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
            undo: settings.undo,
        })
    }
}

pub struct GameLog {
    game: Box<dyn Match>,
    seq: u64,
    /// The number of steps and notes in the journal.
    entries: u64,
    notes: LazyBox<Notes>,
    /// The last step, unless its seat made it.
    latest_played_for: Option<Box<PlayedFor>>,
    /// For each seat, the `seq` that its last step led to.
    last_acted: [u64; MAX_SEATS],
    /// The `seq` that the last undo or rollback led to.
    last_undone: u64,
    /// `None` unless steps may be taken back.
    checkpoints: Option<Box<Checkpoints>>,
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
    drew_chance: bool,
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
            ..
        } = setup;
        let (rules_version, mut chance) = (module.newest_rules(), Recording::new(seed, 0));
        // Quick match and tournaments call this outside any table, and must outlive a panic.
        let set_up = AssertUnwindSafe(|| module.set_up(rules_version, options, seats, &mut chance));
        let game = catch_unwind(set_up).map_err(|_| BrokenRecord::Panicked)??;
        let opening = Opening {
            rules_version,
            chance: chance.into_draws(),
        };
        Ok((Self::new(game, setup), opening))
    }

    /// A stored game before its first step, under the rules that it began with.
    pub fn open(setup: GameSetup, opening: &Opening) -> Result<Self, BrokenRecord> {
        let GameSetup {
            module,
            options,
            seats,
            ..
        } = setup;
        let mut chance = Replaying::new(&opening.chance);
        let game = module.set_up(opening.rules_version, options, seats, &mut chance)?;
        if !chance.matched() {
            return Err(BrokenRecord::SetUpDraws);
        }
        Ok(Self::new(game, setup))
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
            for entry in journal::as_finally_played(steps) {
                log.replay_entry(entry.json)?;
                if entry.steps_undone > 0 {
                    log.count_undone_steps(entry.steps_undone);
                }
            }
            Ok(log)
        };
        catch_unwind(AssertUnwindSafe(|| {
            meta.opening.as_ref().map(replay).transpose()
        }))
        .unwrap_or(Err(BrokenRecord::Panicked))
    }

    fn new(game: Box<dyn Match>, setup: GameSetup) -> Self {
        Self {
            game,
            seq: 0,
            entries: 0,
            notes: LazyBox::default(),
            latest_played_for: None,
            last_acted: [0; MAX_SEATS],
            last_undone: 0,
            checkpoints: setup.undo.then(Box::default),
            actions_played: 0,
            seed: setup.seed,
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
        self.latest_played_for.as_deref().copied()
    }

    /// For a note that is stored.
    pub fn add_note(&mut self, note: Note) {
        self.entries += 1;
        if let Some(skipped) = note.seqs_skipped {
            self.seq += skipped;
            self.last_undone = self.seq;
        }
        // The new holder of a seat cannot take back what the one before did.
        if let Some(checkpoints) = &mut self.checkpoints
            && note.note == NoteKind::SeatGiven
        {
            checkpoints.clear(Barrier::SeatGiven);
        }
        self.notes.add(note, self.game.event_count());
    }

    /// Which of `own` may take its last step back, and the game as it would then be. `people` are
    /// all seats that are not a built-in bot's.
    pub fn try_undo(&self, own: SeatSet, people: SeatSet) -> Result<(Seat, &dyn Match), Barrier> {
        let checkpoints = self.checkpoints.as_ref().ok_or(Barrier::NoStep)?;
        let step = checkpoints.last_of(own, people)?;
        Ok((step.seat, step.game.game()))
    }

    /// For an undo that `try_undo` allowed, and whose note is stored. Add that note afterwards.
    pub fn undo(&mut self, seat: Seat) {
        let Some(before) = self
            .checkpoints
            .as_mut()
            .and_then(|all| all.take_back(seat))
        else {
            return;
        };
        self.game.restore(before.game);
        self.actions_played = before.actions_played;
        self.notes.rewind_to(self.game.event_count());
        self.latest_played_for = None;
        self.count_undone_steps(0);
    }

    /// `seq` never falls, so it counts each undo, and the steps that were skipped in loading.
    fn count_undone_steps(&mut self, skipped: u64) {
        self.entries += skipped;
        self.seq += skipped + 1;
        self.last_undone = self.seq;
    }

    pub fn has_undone_since(&self, seq: u64) -> bool {
        self.last_undone > seq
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
            drew_chance: !step.chance.is_empty(),
            json: Json::of(&step).into_text(),
            trial,
        })
    }

    pub fn commit(&mut self, step: PendingStep) {
        #[cfg(test)]
        crate::fault_injection::maybe_panic(
            self.seed,
            crate::fault_injection::PanicPoint::ApplyingMove,
        );
        self.keep_checkpoint(step.seat, step.by, step.drew_chance, &step.trial);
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
        self.keep_checkpoint(step.seat, step.by, !step.chance.is_empty(), &trial);
        self.advance(step.seat, step.by, trial);
        Ok(())
    }

    fn keep_checkpoint(&mut self, seat: Seat, by: Author, drew_chance: bool, trial: &Trial) {
        let Some(checkpoints) = &mut self.checkpoints else {
            return;
        };
        if by == Author::Clock {
            checkpoints.clear(Barrier::Timeout);
        } else if drew_chance {
            checkpoints.clear(Barrier::Chance);
        } else if trial.shows_secret {
            checkpoints.clear(Barrier::Secret);
        } else {
            checkpoints.push(Checkpoint {
                seat,
                by,
                game: self.game.snapshot(),
                actions_played: self.actions_played,
            });
        }
    }

    fn advance(&mut self, seat: Seat, by: Author, trial: Trial) {
        let (from, count) = (self.game.event_count(), trial.game().event_count());
        let step = PlayedFor {
            seat,
            by,
            from,
            to: from + count,
        };
        // A seat's own step only ends its timeouts.
        if by != Author::Seat || self.notes.if_allocated().is_some() {
            self.notes.on_step(step, self.game.turn());
        }
        self.latest_played_for = (by != Author::Seat).then(|| {
            Box::new(PlayedFor {
                from: 0,
                to: count,
                ..step
            })
        });
        self.entries += 1;
        self.seq += 1;
        self.last_acted[seat.index()] = self.seq;
        self.actions_played += trial.action_count as u64;
        self.game.commit(trial);
    }
}
