//! How each pairing of gods fares in self-play. The web app reads the same file.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::gods::God;

const TABLE: &str = include_str!("../../../web/src/games/santorini/pairings.json");
/// The most points of percent by which a fair pairing misses 50, and the fewest for a lopsided one.
const FAIR_WITHIN: u8 = 10;
pub const LOPSIDED_FROM: u8 = 25;

/// The percent of games that seat 0 wins with `first` against `second`, if that was measured.
pub fn first_seat_wins(first: God, second: God) -> Option<u8> {
    static PERCENTS: LazyLock<HashMap<God, HashMap<God, u8>>> =
        LazyLock::new(|| serde_json::from_str(TABLE).expect("a test reads the table"));
    PERCENTS.get(&first)?.get(&second).copied()
}

pub fn is_fair(first: God, second: God) -> bool {
    first_seat_wins(first, second).is_some_and(|percent| percent.abs_diff(50) <= FAIR_WITHIN)
}

pub fn is_lopsided(first: God, second: God) -> bool {
    first_seat_wins(first, second).is_some_and(|percent| percent.abs_diff(50) >= LOPSIDED_FROM)
}
