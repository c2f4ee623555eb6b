//! Makes one frame again of those that another node sends once for each spectator, so that what is
//! decoded and drawn of it is shared here too.

use std::collections::VecDeque;

use crate::protocol::Frame;

/// More than a table's spectators are apart.
const MAX_FRAMES: usize = 128;
const MAX_BYTES: usize = 256 * 1024;

/// Of one table, the newest first.
#[derive(Default)]
pub struct RecentFrames {
    frames: VecDeque<Frame>,
    bytes: usize,
}

impl RecentFrames {
    /// Replaces each of `frames` by an equal one that came before. A first state may be too large
    /// to keep.
    pub fn share(&mut self, frames: &mut [Frame]) {
        for frame in frames.iter_mut().filter(|frame| !frame.has_history()) {
            match self.frames.iter().find(|old| old.json() == frame.json()) {
                Some(old) => *frame = old.clone(),
                None => self.keep(frame.clone()),
            }
        }
    }

    fn keep(&mut self, frame: Frame) {
        self.bytes += frame.json().len();
        self.frames.push_front(frame);
        while (self.frames.len() > MAX_FRAMES || self.bytes > MAX_BYTES)
            && let Some(oldest) = self.frames.pop_back()
        {
            self.bytes -= oldest.json().len();
        }
    }
}
