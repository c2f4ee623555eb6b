//! Caps on how many of something exist at once, and on how fast a client may ask.

mod pacer;
mod quota;

pub use pacer::Pacer;
pub use quota::{Address, Permit, Quota, Rate};
