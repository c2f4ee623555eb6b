//! Caps on how many of something exist at once, and on how fast a client may ask.

mod address;
mod code_guesses;
mod guesses;
mod pacer;
mod quota;
mod rate;

pub use address::Address;
pub use code_guesses::CodeGuesses;
use guesses::Guesses;
pub use pacer::Pacer;
pub use quota::{Permit, Quota};
pub use rate::Rate;

/// With fewer addresses or players than this, forgetting some is not worth a scan.
const MIN_CLEANUP_SIZE: usize = 1024;
