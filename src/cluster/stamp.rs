//! A time on this node's clock, which another node sends back unchanged. So the age of a message is
//! known without comparing two machines' clocks.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stamp(u64);

impl Stamp {
    pub fn now() -> Self {
        Self(START.elapsed().as_millis() as u64)
    }

    /// Only the node that made the stamp may ask.
    pub fn instant(self) -> Instant {
        *START + Duration::from_millis(self.0).min(START.elapsed())
    }
}
