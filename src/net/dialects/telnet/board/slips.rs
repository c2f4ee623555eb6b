//! Catches a line whose meaning changed while it was being typed.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Position;
use crate::games::Json;
use crate::games::text::Terminal;

/// A line that comes sooner after a change was typed before the change was read.
const READING_TIME: Duration = Duration::from_secs(2);
/// More than the other players can replace in that time.
const MAX_STATES: usize = 64;

/// The states in which the player could act, and that somebody else has just replaced.
#[derive(Default)]
pub(super) struct JustReplaced(VecDeque<(Instant, Arc<Position>)>);

impl JustReplaced {
    pub fn add(&mut self, replaced: Arc<Position>) {
        self.0.retain(|(at, _)| at.elapsed() < READING_TIME);
        if replaced.state.may_act() {
            self.0.push_back((Instant::now(), replaced));
            self.0.drain(..self.0.len().saturating_sub(MAX_STATES));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether `line` meant something else than `actions` a moment ago, as `y` does when one offer
    /// has taken the place of another.
    pub fn meant_otherwise(&self, line: &str, actions: &Json, terminal: &Terminal) -> bool {
        self.0.iter().any(|(at, earlier)| {
            let meant = || earlier.scene.parse_move(terminal, line);
            at.elapsed() < READING_TIME
                && earlier.state.seat == terminal.seat
                && meant().is_ok_and(|meant| meant != *actions)
        })
    }
}
