//! Caps on how many of something exist at once, and on how fast a client may ask.

mod address;
mod pacer;
mod quota;
mod rate;

pub use address::Address;
pub use pacer::Pacer;
pub use quota::{Permit, Quota};
pub use rate::Rate;
