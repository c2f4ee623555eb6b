//! Training the net, and measuring the bots. `examples/tune_catan` is the command line for it.

mod learner;
mod lopsided;
mod matches;
mod move_judge;
mod offer_sample;
mod quick_trade;
mod self_play;
mod table;

pub use super::scoring::net::Net;
pub use super::settings::Settings;
pub use learner::Learner;
pub use lopsided::LopsidedTrader;
pub use matches::{GameResult, Mean, Series};
pub use offer_sample::{Answers, answers_to_two_for_one};
pub use self_play::{Example, Policy, compare, play};
pub use table::{Bot, Player, Table};
