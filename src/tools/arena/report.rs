//! The results of a series, for people and as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::Series;
use super::game::GameResult;
use super::win_rate::WinRate;
use crate::games::{Budget, GameId, Json, Outcome};

/// Its JSON is what `--json` prints. Lists are in the order of the players.
#[derive(Serialize)]
pub struct Report {
    game: GameId,
    #[serde(skip)]
    title: &'static str,
    options: Json,
    players: Vec<String>,
    seed: u64,
    think_ms: Option<u128>,
    nodes: Option<u64>,
    pub games: u64,
    actions: u64,
    wins: Vec<u64>,
    /// Games that ran out of turns, which count as nobody's win.
    turn_limit: u64,
    pub unfinished: u64,
    /// Of the games that were not unfinished. Null if there are none.
    win_rates: Vec<Option<WinRate>>,
    wins_by_seat: Vec<u64>,
    seconds: f64,
}

impl Report {
    pub(super) fn new(series: &Series) -> Self {
        let count = series.players.len();
        let (think_ms, nodes) = match series.budget {
            Budget::Time(time) => (Some(time.as_millis()), None),
            Budget::Nodes(nodes) => (None, Some(nodes)),
        };
        Self {
            game: series.game.id(),
            title: series.game.title(),
            options: series.options.clone(),
            players: series
                .players
                .iter()
                .map(|player| player.name().to_owned())
                .collect(),
            seed: series.seed,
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

    pub(super) fn add(&mut self, result: &GameResult, elapsed: Duration) {
        self.games += 1;
        self.actions += result.actions;
        self.seconds = elapsed.as_secs_f64();
        match result.outcome {
            Ok(Outcome { reason, .. }) if result.game.series.game.is_turn_limit(reason) => {
                self.turn_limit += 1
            }
            Ok(Outcome { winners, .. }) if !winners.is_empty() => {
                for seat in winners.iter() {
                    self.wins[result.game.player_index(seat)] += 1;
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
        writeln!(f, "{}, seed {seed}, {budget} a decision", self.title)?;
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
