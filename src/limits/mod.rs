//! Caps on how many of something exist at once, on how fast a client may ask, and on what its
//! requests may cost.

mod account;
mod address;
mod allowances;
mod buffered;
mod code_guesses;
mod guesses;
mod pacer;
mod quota;
mod rate;
mod work_pool;

pub use account::{Account, Purpose};
pub use address::Address;
pub use allowances::{AllowanceConfig, Allowances};
pub use buffered::Buffered;
pub use code_guesses::CodeGuesses;
use guesses::Guesses;
pub use pacer::Pacer;
pub use quota::{Permit, Quota};
pub use rate::Rate;
pub use work_pool::{PoolSize, WorkPool};

/// With fewer addresses or players than this, forgetting some is not worth a scan.
const MIN_CLEANUP_SIZE: usize = 1024;
