//! How often a player wins, and how certain that figure is.

use serde::Serialize;

/// A share of wins with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct WinRate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl WinRate {
    /// `None` without a game.
    pub fn new(wins: u64, games: u64) -> Option<Self> {
        const Z: f64 = 1.959_964;
        let (wins, count) = (wins as f64, games as f64);
        let centre = (wins + Z * Z / 2.0) / (count + Z * Z);
        let margin = Z * (wins * (count - wins) / count + Z * Z / 4.0).sqrt() / (count + Z * Z);
        let rate = wins / count;
        (games > 0).then(|| Self {
            rate,
            low: (centre - margin).clamp(0.0, rate),
            high: (centre + margin).clamp(rate, 1.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (wins, games, low, high) in [
            (50, 100, 0.4038, 0.5962),
            (0, 10, 0.0, 0.2775),
            (10, 10, 0.7225, 1.0),
        ] {
            let found = WinRate::new(wins, games).unwrap();
            assert!(
                (found.low - low).abs() < 1e-4 && (found.high - high).abs() < 1e-4,
                "{found:?}"
            );
        }
        assert_eq!(WinRate::new(0, 0), None);
    }
}
