//! The figures of a load, for people and as JSON.

use std::fmt;

use hdrhistogram::Histogram;
use serde::Serialize;

use super::Transport;
use super::server_usage::Usage;
use crate::games::GameId;

const CLOSE_TO_THE_RATE: f64 = 0.9;

#[derive(Serialize)]
pub struct Report {
    pub game: GameId,
    #[serde(skip)]
    pub title: &'static str,
    pub transport: Transport,
    pub games: u32,
    pub connections: u64,
    pub seconds: f64,
    pub turns: u64,
    pub turns_per_second: f64,
    #[serde(skip)]
    pub rate_asked_for: Option<u32>,
    /// Including those of the warm-up.
    pub finished_games: u64,
    /// Null without a turn.
    pub latency_ms: Option<Latency>,
    /// Null if the server's `/metrics` gave no figures.
    pub server: Option<ServerCost>,
    pub errors: u64,
    pub first_error: Option<String>,
}

#[derive(Serialize)]
pub struct Latency {
    p50: f64,
    p99: f64,
    max: f64,
}

impl Latency {
    pub fn of(microseconds: &Histogram<u64>) -> Option<Self> {
        let at = |quantile| microseconds.value_at_quantile(quantile) as f64 / 1000.0;
        (!microseconds.is_empty()).then(|| Self {
            p50: at(0.5),
            p99: at(0.99),
            max: at(1.0),
        })
    }
}

#[derive(Serialize)]
pub struct ServerCost {
    cpu_seconds: f64,
    /// Of one core.
    cpu_percent: f64,
    turns_per_cpu_second: Option<f64>,
    memory_mib: f64,
    /// The growth from before the first connection to the end of the warm-up.
    kib_per_game: f64,
}

impl ServerCost {
    /// The usage is from before the first connection, after the warm-up, and at the end.
    pub fn of(report: &Report, [empty, warm, last]: [Usage; 3]) -> Self {
        let cpu_seconds = last.cpu_seconds - warm.cpu_seconds;
        let growth = warm.resident_bytes - empty.resident_bytes;
        Self {
            cpu_seconds,
            cpu_percent: 100.0 * cpu_seconds / report.seconds,
            turns_per_cpu_second: (report.turns > 0 && cpu_seconds > 0.0)
                .then(|| report.turns as f64 / cpu_seconds),
            memory_mib: last.resident_bytes / 1024.0 / 1024.0,
            kib_per_game: growth / 1024.0 / f64::from(report.games),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |label: &str, text: fmt::Arguments| writeln!(f, "{label:<14} {text}");
        let Self {
            games,
            connections,
            finished_games,
            turns,
            turns_per_second,
            seconds,
            ..
        } = self;
        let finished = format_args!("{finished_games} finished since the set-up");
        line(
            self.title,
            format_args!("{games} at once on {connections} connections, {finished}"),
        )?;
        let missed = (self.rate_asked_for)
            .filter(|rate| *turns_per_second < CLOSE_TO_THE_RATE * f64::from(*rate))
            .map(|rate| format!(", which falls short of --rate {rate}"))
            .unwrap_or_default();
        line(
            "Turns",
            format_args!("{turns_per_second:.0} a second, {turns} in {seconds:.1} s{missed}"),
        )?;
        if let Some(Latency { p50, p99, max }) = self.latency_ms {
            let text = format_args!("p50 {p50:.2} ms, p99 {p99:.2} ms, max {max:.2} ms");
            line("Latency", text)?;
        }
        if let Some(cost) = &self.server {
            let (percent, mib, kib) = (cost.cpu_percent, cost.memory_mib, cost.kib_per_game);
            let efficiency = cost.turns_per_cpu_second;
            let efficiency = efficiency.map(|turns| format!(", {turns:.0} turns a CPU-second"));
            let efficiency = efficiency.unwrap_or_default();
            line(
                "Server CPU",
                format_args!("{percent:.1}% of a core{efficiency}"),
            )?;
            let text = format_args!("{mib:.1} MiB, {kib:.1} KiB a game after the warm-up");
            line("Server memory", text)?;
        } else {
            let text = format_args!(
                "CPU and memory unknown: its /metrics did not answer (see --metrics), or it is not on Linux"
            );
            line("Server", text)?;
        }
        line("Errors", format_args!("{}", self.errors))
    }
}
