//! How a connection passes pushes to its dialect and writes to its socket, within its limits.

use std::collections::VecDeque;
use std::task::Context;
use std::time::{Duration, Instant};

use super::{Connection, End, has_fired, timer};
use crate::metrics::DropReason;
use crate::protocol::Frame;

const MAX_UNSENT_BYTES: usize = 384 * 1024;
/// Past this no request is read, so that a client's own replies cannot take it over the limit.
const BACKLOG_BYTES: usize = 128 * 1024;
const MAX_LONG_MESSAGES: usize = 32;
/// Past this a burst of pushes is written before the mailbox is empty.
const BURST_BYTES: usize = 32 * 1024;
/// After so many parts of a long message the arbiter's other actors get their turn.
const PARTS_PER_POLL: usize = 4;
/// Waking at once would keep the arbiter from looking at its other sockets.
const PAUSE_BETWEEN_PARTS: Duration = Duration::from_millis(1);

impl Connection {
    /// Passes a push on, or holds it until the client has caught up.
    pub(super) fn push(&mut self, frame: &Frame) {
        let must_wait = self.socket_is_full || self.held.is_some() || !self.out.long.is_empty();
        if must_wait && self.held.get_or_insert_default().hold(frame) {
            return;
        }
        self.release_table_pushes();
        let Some(table) = frame.table_of_first_state() else {
            return self.dialect.on_push(frame, &mut self.out);
        };
        let (purpose, before) = (self.session.purpose_at(table), self.out.unsent_bytes());
        self.out.purpose = purpose;
        self.dialect.on_push(frame, &mut self.out);
        let size = self.out.unsent_bytes().saturating_sub(before);
        self.extra_unsent_bytes = self.extra_unsent_bytes.max(size);
        (self.session.account()).spend_game_bytes(purpose, frame.encoded_bytes());
    }

    /// Replies and states keep their order with `table` pushes.
    pub(super) fn release_table_pushes(&mut self) {
        while let Some(frame) = self.held.as_mut().and_then(|held| held.next_table()) {
            self.dialect.on_push(&frame, &mut self.out);
        }
    }

    /// Between two polls. An error shows in the next.
    pub(super) fn write_burst(&mut self) -> Result<(), End> {
        if self.out.unsent.len() > BURST_BYTES && self.out.long.is_empty() {
            let before = self.out.unsent.len();
            self.socket.try_write(&mut self.out.unsent);
            self.socket_is_full = !self.out.unsent.is_empty();
            (self.session.account()).spend_sent_bytes(before - self.out.unsent.len());
        }
        self.check_unsent()
    }

    pub(super) fn write(&mut self, cx: &mut Context) -> Result<(), End> {
        let had_backlog = self.has_backlog();
        if self.write_long_messages(cx)? {
            while self.flush(cx)? && self.release_a_push(cx) {}
        }
        if !self.has_backlog() {
            self.extra_unsent_bytes = 0;
            if had_backlog {
                cx.waker().wake_by_ref();
            }
        }
        self.check_unsent()?;
        let held = self.held.as_ref().map_or(0, |held| held.bytes());
        let unread = self.socket.unfinished_bytes();
        let bytes = self.out.unsent_bytes() + self.out.encoded_long_bytes() + held + unread;
        (self.buffered.set(bytes)).map_err(|_| End::Abruptly(Some(DropReason::NotReading)))
    }

    pub(super) fn has_backlog(&self) -> bool {
        self.out.unsent.len() > BACKLOG_BYTES || !self.out.long.is_empty()
    }

    fn check_unsent(&self) -> Result<(), End> {
        if self.out.unsent_bytes() > MAX_UNSENT_BYTES + self.extra_unsent_bytes
            || self.out.long.len() > MAX_LONG_MESSAGES
        {
            return Err(End::Abruptly(Some(DropReason::NotReading)));
        }
        Ok(())
    }

    /// Returns whether all is written.
    fn flush(&mut self, cx: &mut Context) -> Result<bool, End> {
        let (before, unsent) = (self.out.unsent.len(), &mut self.out.unsent);
        (self.socket.flush(cx, unsent)).map_err(|_| End::Abruptly(None))?;
        (self.session.account()).spend_sent_bytes(before - unsent.len());
        self.socket_is_full = !unsent.is_empty();
        Ok(unsent.is_empty())
    }

    /// Returns whether there may be more to write.
    fn release_a_push(&mut self, cx: &mut Context) -> bool {
        let Some(held) = &mut self.held else {
            return false;
        };
        let now = Instant::now();
        if let Some(frame) = held.next(now, |table| self.session.is_at(table)) {
            self.dialect.on_push(&frame, &mut self.out);
            return true;
        }
        let Some(at) = held.next_list_at() else {
            (self.held, self.list_timer) = (None, None);
            return false;
        };
        self.list_timer.get_or_insert_with(|| timer(at - now));
        has_fired(&mut self.list_timer, cx)
    }

    /// Returns whether all are written.
    fn write_long_messages(&mut self, cx: &mut Context) -> Result<bool, End> {
        let mut parts = 0;
        while let Some(message) = self.out.long.if_allocated().and_then(VecDeque::front_mut) {
            (self.socket.flush(cx, &mut message.unsent)).map_err(|_| End::Abruptly(None))?;
            let is_paused = self.paused_until.is_some() && !has_fired(&mut self.paused_until, cx);
            if is_paused || !message.unsent.is_empty() {
                return Ok(false);
            }
            // A ping waits behind the message, and a client that takes its parts is alive.
            self.awaiting_pong = false;
            let purpose = message.purpose;
            let Some(size) = message.add_part(self.out.framing) else {
                self.out.long.pop_front();
                continue;
            };
            parts += 1;
            let pause = (parts >= PARTS_PER_POLL).then_some(PAUSE_BETWEEN_PARTS);
            let wait = self.session.account().spend_game_bytes(purpose, size);
            self.paused_until = wait.max(pause).map(timer);
        }
        Ok(true)
    }
}
