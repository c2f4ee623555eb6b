//! Test support, and the tests that need the whole library. Only tests import it.

#[cfg(any(test, feature = "unstable-internals"))]
pub mod fuzzing;
#[cfg(test)]
mod layout;
#[cfg(test)]
mod other_games;
#[cfg(test)]
mod panics;
#[cfg(test)]
pub mod race;
#[cfg(test)]
mod server;
