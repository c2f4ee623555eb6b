//! What is shown unasked: pushes and reminders.

use std::time::{Duration, Instant};

use super::replies::Purpose;
use super::room::Room;
use super::screen::Screen;
use super::{Telnet, board, wording};
use crate::games::GameId;
use crate::net::dialects::Out;
use crate::protocol::{Frame, Push, Pushed, Status, TableId, TableInfo};

const CLOCK_WARNING: Duration = Duration::from_secs(15);

impl Telnet {
    pub(super) fn take_push(&mut self, frame: &Frame, out: &mut Out) -> serde_json::Result<()> {
        let push = match frame.decode()? {
            Pushed::State { table, game } => return self.take_state(table, game, frame, out),
            Pushed::Other(push) => *push,
        };
        match push {
            Push::Table(info) => self.take_table(info, out),
            Push::Chat(chat) if self.is_at(chat.table) => self.ears.hear(&chat, out),
            Push::Replaced { table, .. } if self.is_at(table) => {
                out.say("You took your seat from another connection, so this one only watches.");
                out.say("Type `join` to play from here again.");
            }
            Push::Removed { table, .. } if self.is_at(table) => {
                out.say("The host has freed your seat.")
            }
            Push::Shutdown { message } => {
                out.say(wording::sentence(&message));
                self.show_token(out);
            }
            _ => {}
        }
        Ok(())
    }

    fn is_at(&self, table: TableId) -> bool {
        self.room.as_ref().is_some_and(|room| room.id == table)
    }

    fn take_table(&mut self, info: TableInfo, out: &mut Out) {
        if self.is_new_match(&info) {
            self.queue = None;
            out.say("Your quick match is ready.");
            self.enter(info.table, out);
        }
        let is_filling = self
            .awaited
            .iter()
            .any(|purpose| matches!(purpose, Purpose::Fill));
        let is_rematch = |purpose: &Purpose| matches!(purpose, Purpose::Enter(table) if info.rematch == Some(*table));
        let is_moving_on = self.awaited.iter().any(is_rematch);
        match &mut self.room {
            _ if is_moving_on => {}
            _ if is_filling && info.status == Status::Waiting => {}
            Some(room) if room.id == info.table => room.update(info, &self.site, out),
            _ if info.status.is_over() => self.kept.retain(|kept| *kept != info.table),
            _ => {}
        }
    }

    /// A match may be made just before its `cancel` arrives, so this does not ask for a queue.
    fn is_new_match(&self, info: &TableInfo) -> bool {
        let me = self.me.map(|me| me.player);
        let is_seated = info
            .occupants()
            .any(|seat| seat.player == me && !seat.resigned);
        let is_known = self.is_at(info.table) || self.kept.contains(&info.table);
        info.settings.rated && info.status == Status::Playing && is_seated && !is_known
    }

    fn take_state(
        &mut self,
        table: TableId,
        game: GameId,
        frame: &Frame,
        out: &mut Out,
    ) -> serde_json::Result<()> {
        let Some(room) = self.room.as_mut().filter(|room| room.id == table) else {
            return Ok(());
        };
        let (company, had_ended) = (room.company(self.color), room.has_ended());
        match &mut room.board {
            Some(board) => board.update(frame, &company, out)?,
            None => room.board = Some(board::open(game, frame, &company, out)?),
        }
        if room.has_ended() && !had_ended {
            self.site.replay(table, out);
            out.say(if room.has_played() {
                "Type `rematch`, `play`, `list` or `quit`."
            } else {
                "Type `play`, `list` or `quit`."
            });
        }
        self.alarm = None;
        let left = self
            .deadline()
            .map(|end| end.saturating_duration_since(Instant::now()));
        if let Some(left) = left.filter(|left| *left > CLOCK_WARNING) {
            self.set_alarm(left - CLOCK_WARNING, out);
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Instant> {
        let room: &Room = self.room.as_ref()?;
        room.board.as_ref()?.deadline()
    }

    pub(super) fn set_alarm(&mut self, after: Duration, out: &mut Out) {
        self.alarm = Some(Instant::now() + after);
        out.set_timer(after);
    }

    pub(super) fn remind(&self, out: &mut Out) {
        if self.queue.is_some() {
            out.say("Nobody has come yet. Keep waiting, or type `bots` to play against bots now.");
        } else if self.deadline().is_some() {
            out.say(format!(
                "You have {} seconds left.",
                CLOCK_WARNING.as_secs()
            ));
        }
    }
}
