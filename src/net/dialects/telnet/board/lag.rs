//! A watcher who reads more slowly than the game goes skips boards, and then events too.

use std::time::Duration;

use super::{Board, BoardContext};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::Screen;

/// The unsent bytes past which a watcher is shown no board.
const SKIP_BOARDS_PAST: usize = 8 * 1024;
/// The same for events. It is more than a burst of pushes leaves unsent.
const SKIP_EVENTS_PAST: usize = 64 * 1024;
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// What a watcher has not been shown.
#[derive(Default)]
pub(super) struct Skipped {
    board: bool,
    events: usize,
}

impl Board {
    /// Returns whether the board is put off until the watcher has caught up.
    pub(super) fn skips_board(&mut self, out: &mut Out) -> bool {
        let skips = self.seat().is_none() && out.unsent_bytes() > SKIP_BOARDS_PAST;
        if skips && !std::mem::replace(&mut self.skipped.board, true) {
            out.set_timer(CHECK_INTERVAL);
        }
        skips
    }

    /// Once begun, this goes on until the next board, so that there is one gap and not many.
    pub(super) fn skips_events(&mut self, events: usize, out: &mut Out) -> bool {
        let is_far_behind = out.unsent_bytes() > SKIP_EVENTS_PAST && self.skips_board(out);
        let skips = is_far_behind || self.skipped.events > 0;
        if skips {
            self.skipped.events += events;
        }
        skips
    }

    pub(super) fn has_skipped(&self) -> bool {
        self.skipped.board
    }

    /// Comes before each board that is shown.
    pub(super) fn end_skipping(&mut self, out: &mut Out) {
        let events = std::mem::take(&mut self.skipped).events;
        if events > 0 {
            out.say(message!(out, "fell-behind", events));
        }
    }

    /// The game may have stopped moving, and so a timer shows where it stands.
    pub fn catch_up(&mut self, context: &BoardContext, out: &mut Out) {
        if !self.has_skipped() {
            return;
        }
        match self.skips_board(out) {
            true => out.set_timer(CHECK_INTERVAL),
            false => self.show(context, out),
        }
    }
}
