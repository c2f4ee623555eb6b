//! The standings of a tournament.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::{Played, Tournament};
use crate::games::{Budget, GameId, Outcome};
use crate::protocol::Json;

/// Its JSON is what `--json` prints. Lists are in the order of the players.
#[derive(Serialize)]
pub struct Report {
    game: GameId,
    options: Json,
    players: Vec<String>,
    seed: u64,
    think_ms: Option<u128>,
    nodes: Option<u64>,
    pub games: u64,
    actions: u64,
    wins: Vec<u64>,
    /// Games that it cut off, which count as nobody's win.
    turn_limit: u64,
    pub unfinished: u64,
    /// Of the games that were not unfinished. Null if there are none.
    win_rates: Vec<Option<WinRate>>,
    wins_by_seat: Vec<u64>,
    seconds: f64,
}

/// A share of wins with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct WinRate {
    rate: f64,
    low: f64,
    high: f64,
}

impl WinRate {
    fn new(wins: u64, games: u64) -> Option<Self> {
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

impl Report {
    pub(super) fn new(tournament: &Tournament, options: Json) -> Self {
        let count = tournament.players.len();
        let (think_ms, nodes) = match tournament.budget {
            Budget::Time(time) => (Some(time.as_millis()), None),
            Budget::Nodes(nodes) => (None, Some(nodes)),
        };
        Self {
            game: tournament.game,
            options,
            players: tournament
                .players
                .iter()
                .map(|player| player.name().to_owned())
                .collect(),
            seed: tournament.seed,
            think_ms,
            nodes,
            games: 0,
            actions: 0,
            wins: vec![0; count],
            turn_limit: 0,
            unfinished: 0,
            win_rates: vec![None; count],
            wins_by_seat: vec![0; count],
            seconds: 0.0,
        }
    }

    pub(super) fn add(&mut self, played: &Played, elapsed: Duration) {
        self.games += 1;
        self.actions += played.actions;
        self.seconds = elapsed.as_secs_f64();
        match played.ending {
            Ok(Outcome { reason, .. })
                if reason == crate::games::EndReason::from_win_reason("turn_limit") =>
            {
                self.turn_limit += 1
            }
            Ok(Outcome { winners, .. }) if !winners.is_empty() => {
                for seat in winners.iter() {
                    self.wins[played.fixture.entrant(seat)] += 1;
                    self.wins_by_seat[seat.index()] += 1;
                }
            }
            _ => self.unfinished += 1,
        }
        for (rate, wins) in self.win_rates.iter_mut().zip(&self.wins) {
            *rate = WinRate::new(*wins, self.games - self.unfinished);
        }
    }

    /// Such as `hard 12, easy 3`.
    pub fn score(&self) -> String {
        let scores = self
            .players
            .iter()
            .zip(&self.wins)
            .map(|(name, wins)| format!("{name} {wins}"));
        scores.collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            games,
            actions,
            seed,
            seconds,
            turn_limit,
            unfinished,
            ..
        } = self;
        let budget = match self.nodes {
            Some(nodes) => format!("{nodes} nodes"),
            None => format!("{} ms", self.think_ms.unwrap_or_default()),
        };
        writeln!(f, "{}, seed {seed}, {budget} a decision", self.game.title())?;
        writeln!(f, "Options: {}\n", self.options.text())?;
        let width = self
            .players
            .iter()
            .map(|name| name.chars().count())
            .fold("Player".len(), usize::max);
        writeln!(
            f,
            "{:width$}  {:>7}  {:>6}  95% interval",
            "Player", "Wins", "Rate"
        )?;
        for ((name, wins), rate) in self.players.iter().zip(&self.wins).zip(&self.win_rates) {
            write!(f, "{name:width$}  {wins:>7}")?;
            if let Some(WinRate { rate, low, high }) = rate {
                let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
                write!(f, "  {rate:>5.1}%  {low:.1}% to {high:.1}%")?;
            }
            writeln!(f)?;
        }
        writeln!(
            f,
            "\nGames: {games}, with {actions} actions, in {seconds:.1} s"
        )?;
        write!(
            f,
            "Cut off by the turn limit: {turn_limit}. Unfinished: {unfinished}."
        )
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
