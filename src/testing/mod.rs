//! Test support, and the tests that need the whole library. Only tests import it.

#[cfg(feature = "unstable-internals")]
pub mod fuzzing;
#[cfg(test)]
mod panics;
