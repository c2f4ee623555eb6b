//! The results of a series, for people and as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::Series;
use super::game::GameResult;
use super::game_report::GameReport;
use super::win_rate::WinRate;
use crate::games::{Budget, GameId, Json};
use crate::protocol::TableId;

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
    /// The games that were not unfinished.
    played: Vec<u64>,
    wins: Vec<u64>,
    forfeits: Vec<u64>,
    think_seconds: Vec<f64>,
    /// Games that the rules ended with no winner.
    draws: u64,
    /// Games that ran out of turns, which count as nobody's win.
    turn_limit: u64,
    unfinished: u64,
    /// Of the games `played`. Null if there are none.
    win_rates: Vec<Option<WinRate>>,
    wins_by_seat: Vec<u64>,
    seconds: f64,
    results: Vec<GameReport>,
    /// Those of the games that are kept.
    tables: Vec<TableId>,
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
            played: vec![0; count],
            wins: vec![0; count],
            forfeits: vec![0; count],
            think_seconds: vec![0.0; count],
            draws: 0,
            turn_limit: 0,
            unfinished: 0,
            win_rates: vec![None; count],
            wins_by_seat: vec![0; series.seats()],
            seconds: 0.0,
            results: Vec::new(),
            tables: Vec::new(),
        }
    }

    /// Returns what went wrong in the game.
    pub(super) fn add(&mut self, result: &GameResult, elapsed: Duration) -> Vec<String> {
        let (game, line) = (&result.game, GameReport::new(result));
        self.games += 1;
        self.actions += result.progress.actions;
        self.seconds = elapsed.as_secs_f64();
        match line.reason {
            None => self.unfinished += 1,
            Some(reason) if reason.is_draw() => self.draws += 1,
            Some(reason) => self.turn_limit += u64::from(game.series.game.is_turn_limit(reason)),
        }
        for seat in game.seats().iter() {
            let (player, won) = (game.player_index(seat), line.winners.contains(seat));
            let forfeited = line.forfeits.contains(seat);
            self.played[player] += u64::from(line.reason.is_some() || forfeited);
            self.wins[player] += u64::from(won);
            self.wins_by_seat[seat.index()] += u64::from(won);
            self.forfeits[player] += u64::from(forfeited);
            self.think_seconds[player] += result.progress.thinking[seat.index()].as_secs_f64();
            self.win_rates[player] = WinRate::new(self.wins[player], self.played[player]);
        }
        let errors = line
            .errors
            .iter()
            .map(|error| format!("game {}: {error}", line.number));
        let errors = errors.collect();
        self.results.push(line);
        errors
    }

    /// Games end in any order.
    pub(super) fn sort_games(&mut self) {
        self.results.sort_by_key(|game| game.number);
        self.tables = self.results.iter().filter_map(|game| game.table).collect();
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
        for game in &self.results {
            writeln!(f, "{game}")?;
        }
        writeln!(f, "\n{}, seed {seed}, {budget} a decision", self.title)?;
        writeln!(f, "Options: {}\n", self.options.text())?;
        let width = self
            .players
            .iter()
            .map(|name| name.chars().count())
            .fold("Player".len(), usize::max);
        let headings = "   Wins    Rate  95% interval       Games  Forfeits  Thinking a game";
        writeln!(f, "{:width$}  {headings}", "Player")?;
        for (index, name) in self.players.iter().enumerate() {
            let rate = self.win_rates[index]
                .as_ref()
                .map(|WinRate { rate, low, high }| {
                    let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
                    format!("{rate:>5.1}%  {low:.1}% to {high:.1}%")
                });
            let (wins, played) = (self.wins[index], self.played[index]);
            let (rate, forfeits) = (rate.unwrap_or_default(), self.forfeits[index]);
            let thinking = self.think_seconds[index] / played.max(1) as f64;
            writeln!(
                f,
                "{name:width$}  {wins:>7}  {rate:24}  {played:>6}  {forfeits:>8}  {thinking:>13.3} s"
            )?;
        }
        writeln!(
            f,
            "\nGames: {games}, with {actions} actions, in {seconds:.1} s"
        )?;
        if self.draws > 0 {
            write!(f, "Drawn: {}. ", self.draws)?;
        }
        write!(
            f,
            "Cut off by the turn limit: {turn_limit}. Unfinished: {unfinished}."
        )?;
        if !self.tables.is_empty() {
            write!(
                f,
                "\nTo see the replays, run the server with the same --db."
            )?;
        }
        Ok(())
    }
}
