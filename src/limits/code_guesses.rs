//! The limits on wrong link codes and join codes. No flag lifts them, because the codes are short.

use std::time::Duration;

use super::{Address, Guesses};

/// The burst allows for the typos of many people behind one address.
const ADDRESS_BURST: u32 = 30;
const ADDRESS_PERIOD: Duration = Duration::from_secs(30);
/// It takes over 30 addresses to use the burst up, and 60 to keep it so.
const SERVER_BURST: u32 = 1_000;
const SERVER_PERIOD: Duration = Duration::from_millis(500);

pub struct CodeGuesses {
    pub join_codes: Guesses<Address>,
    pub link_codes: Guesses<Address>,
    /// From all addresses together. A guess that its address may not make must not count here.
    pub short_link_codes: Guesses<()>,
}

impl Default for CodeGuesses {
    fn default() -> Self {
        Self {
            join_codes: Guesses::new(ADDRESS_PERIOD, ADDRESS_BURST),
            link_codes: Guesses::new(ADDRESS_PERIOD, ADDRESS_BURST),
            short_link_codes: Guesses::new(SERVER_PERIOD, SERVER_BURST),
        }
    }
}
