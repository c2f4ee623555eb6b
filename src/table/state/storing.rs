//! What the store must have of a table.

use std::time::Duration;

use super::{Decision, Now, TableState};
use crate::games::{Json, Match, SeatSet};
use crate::referee::GameLog;
use crate::store::{Change, ChatLine, StoredClock, TableMeta, Unloading};

impl TableState {
    /// What must be stored before `decision` is applied, if anything. It moves the step's JSON
    /// out of the decision.
    pub fn take_change(&self, decision: &mut Decision, now: Now) -> Option<Change> {
        let changes_meta = decision.changes_meta();
        let notes = (decision.notes.iter()).map(|note| Json::of(note).into_text());
        let step = (decision.step.as_mut()).map(|step| std::mem::take(&mut step.json));
        let first_number = self.log.as_ref().map_or(0, GameLog::entries) + 1;
        let entries: Vec<_> = (first_number..).zip(notes.chain(step)).collect();
        (changes_meta || !entries.is_empty()).then(|| Change {
            table: self.id,
            entries,
            meta: changes_meta.then(|| Box::new(self.meta_after(decision))),
            rematch: decision.new_table.clone(),
            clock: self.slow_clock_after(decision, now),
        })
    }

    /// A broken game cannot time out, and would otherwise be loaded again and again to do so.
    pub fn stop_clock_if_broken(&self) -> Option<Change> {
        self.is_broken().then_some(Change {
            table: self.id,
            entries: Vec::new(),
            meta: None,
            rematch: None,
            clock: Some(StoredClock::new(Duration::MAX, false)),
        })
    }

    /// If a player or the host speaks in `decision`: that line, and any unsaved ones before it.
    pub fn take_chat_to_store_first(&mut self, decision: &Decision) -> Vec<ChatLine> {
        let is_awaited = |player| {
            self.seats.is_host(player) || !self.seats.occupants().held_by(player).is_empty()
        };
        match decision.chat.as_deref() {
            Some(line) if is_awaited(line.player) && !self.status().is_over() => {
                self.chat.take_unsaved(Some(line))
            }
            _ => Vec::new(),
        }
    }

    /// Chat is stored only until the game is over.
    pub fn take_unsaved_chat(&mut self) -> Vec<ChatLine> {
        let is_stored = !self.status().is_over();
        let chat = self.chat.if_allocated().filter(|_| is_stored);
        chat.map_or_else(Vec::new, |chat| chat.take_unsaved(None))
    }

    /// `None` unless the table is unfinished and deserted.
    pub fn unloading(&self, now: Now) -> Option<Unloading> {
        Some(Unloading {
            deserted_for: now.instant - self.timers.deserted_since()?,
            extra_wait: self.extra_wait(),
            turn: self.turn(),
        })
    }

    pub(super) fn meta_after(&self, decision: &Decision) -> TableMeta {
        let seats = decision.seats.as_ref().unwrap_or(&self.seats);
        let result = decision.result.as_ref().unwrap_or(&self.result);
        let opening = decision.start.as_ref().map(|start| &start.1);
        TableMeta {
            table: self.id,
            settings: (decision.settings.as_deref())
                .unwrap_or(&self.settings)
                .clone(),
            host: seats.host(),
            seats: seats.occupants().clone(),
            created_at: self.created_at,
            opening: opening.or(self.opening.as_ref()).cloned(),
            ending: result.ending().cloned(),
            rematch: result.rematch(),
            owner: seats.owner(),
            rematch_offer: result.offer(),
            rematch_of: seats.rematch_of().cloned().map(Box::new),
            tournament: self.tournament.clone(),
            former_players: seats.former_players().to_vec(),
            controls: (decision.controls.as_deref())
                .unwrap_or(&self.controls)
                .clone(),
            revision: self.revision + u64::from(decision.changes_meta()),
        }
    }

    /// The deadline is stored with the step that sets it, so that no crash comes between them.
    fn slow_clock_after(&self, decision: &Decision, now: Now) -> Option<StoredClock> {
        if !self.settings.is_slow() {
            return None;
        }
        let game = self.game_after(decision)?;
        let controls = decision.controls.as_deref().unwrap_or(&self.controls);
        let (mut clock, running) = (self.clock.clone(), controls.pause.is_none());
        clock.update(
            (game.turn(), game.due()),
            decision.clock_event(),
            running,
            now.instant,
        );
        clock.to_store(&self.clock, now.instant)
    }

    fn game_after<'a>(&'a self, decision: &'a Decision) -> Option<&'a dyn Match> {
        if let Some(start) = &decision.start {
            return Some(start.0.game());
        }
        let log = self.running_log()?;
        match (&decision.step, decision.undoing()) {
            (Some(step), _) => Some(step.game()),
            (_, Some(seat)) => Some(
                log.try_undo(SeatSet::only(seat), self.seats.seats_of_people())
                    .ok()?
                    .1,
            ),
            _ => Some(log.game()),
        }
    }
}
