//! Test support, and the tests that need the whole library. Only tests import it.

#[cfg(test)]
#[expect(dead_code, reason = "its `main`")]
#[path = "../../examples/connect_four.rs"]
pub mod connect_four;
#[cfg(test)]
mod custom_games;
#[cfg(test)]
#[expect(dead_code, reason = "its `main`")]
#[path = "../../examples/dice_race/main.rs"]
pub mod dice_race;
#[cfg(any(test, feature = "unstable-internals"))]
pub mod fuzzing;
#[cfg(test)]
pub mod guess;
#[cfg(test)]
mod guide;
#[cfg(test)]
mod layout;
#[cfg(test)]
mod other_games;
#[cfg(test)]
mod panics;
#[cfg(test)]
pub mod race;
#[cfg(test)]
mod relocation;
#[cfg(test)]
mod server;
#[cfg(test)]
mod untranslated_games;
#[cfg(feature = "unstable-internals")]
pub mod writer_load;
