//! Games that are written outside Parlor.
//!
//! `api` is what their authors see, and is promised for good. `Adapter` turns such a game into one
//! of the internal kind, so that the internal traits stay free to change.

mod adapter;
pub mod api;
mod conformance;
mod definition;
mod game_list;
mod inspect;
mod opponents;
mod options;
mod search;
#[cfg(test)]
mod tests;
mod text;
mod wire;
mod words;

pub use conformance::check;
pub use game_list::Games;

/// The message of a panic in an author's code, as an error.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").to_owned()
    })
}
