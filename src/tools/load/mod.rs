//! Plays many real games against a server, as clients from outside, and measures it.

mod bystanders;
mod guest;
mod party;
mod plan;
mod probe;
mod report;
mod run;
mod turn;
mod wire;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

pub use plan::Plan;
use report::{Cost, Latency, Report};
use run::{Counts, Phase, Run};
pub use wire::Transport;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Target {
    pub address: SocketAddr,
    pub transport: Transport,
    /// Where `/metrics` is.
    pub metrics: Option<SocketAddr>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("cannot connect to {0}: {1}")]
    Connect(SocketAddr, std::io::Error),
    #[error("{0} speaks another transport: give the other port, or --transport {1}")]
    WrongPort(SocketAddr, &'static str),
    #[error("the server refused: {}", .0.replace(char::is_control, " "))]
    Refused(String),
    #[error("the server closed a connection")]
    Closed,
    #[error("the server did not answer for {0:?}")]
    Silent(Duration),
    #[error("the server sent {0}")]
    Unexpected(String),
    #[error("the server sent a message that cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a connection failed: {0}")]
    Io(#[from] std::io::Error),
    #[error("stopped before the measuring began")]
    Stopped,
}

/// Sets the games up, measures, and leaves. `stop` cuts the measuring short.
pub async fn drive(
    plan: Plan,
    target: Target,
    stop: impl Future<Output = ()>,
) -> Result<Report, Fault> {
    let mut stop = std::pin::pin!(stop);
    let empty = probe::read(target.metrics).await;
    let run = Run::start(plan, target);
    let arrived = tokio::select! {
        arrived = arrive(&run) => arrived,
        () = &mut stop => Err(Fault::Stopped),
    };
    if let Err(error) = arrived {
        leave(&run).await;
        return Err(error);
    }

    let warm = probe::read(target.metrics).await;
    let began = Instant::now();
    tokio::select! {
        () = measure(&run, began) => {}
        () = stop => {}
    }
    let mut report = sum_up(&run, began.elapsed());
    if let (Some(empty), Some(warm), Some(last)) = (empty, warm, probe::read(target.metrics).await)
    {
        report.server = Some(Cost::of(&report, [empty, warm, last]));
    }

    leave(&run).await;
    let counts = run.tally.counts();
    report.errors = counts.errors;
    report.first_error = counts.first_error.as_ref().map(Fault::to_string);
    Ok(report)
}

async fn arrive(run: &Run) -> Result<(), Fault> {
    let plan = &run.plan;
    let expected = u64::from(plan.games) + u64::from(plan.bot_tables);
    show_progress(run, "Setting up", expected, |counts, bar| {
        bar.set_position(counts.arrived);
        counts.arrived == expected || counts.errors > 0
    })
    .await;
    run.tally.counts().first_error.take().map_or(Ok(()), Err)
}

async fn measure(run: &Run, began: Instant) {
    run.enter(Phase::Measuring);
    let duration = run.plan.duration;
    let progress = show_progress(
        run,
        "Playing",
        duration.as_millis() as u64,
        |counts, bar| {
            let rate = counts.latencies.len() as f64 / began.elapsed().as_secs_f64().max(0.1);
            bar.set_message(format!(
                "{rate:.0} turns a second, {} errors",
                counts.errors
            ));
            bar.set_position(began.elapsed().as_millis() as u64);
            counts.running == 0
        },
    );
    let _ = tokio::time::timeout(duration, progress).await;
}

async fn leave(run: &Run) {
    run.enter(Phase::Leaving);
    let present = run.tally.counts().running;
    show_progress(run, "Leaving", present, |counts, bar| {
        bar.set_position(present.saturating_sub(counts.running));
        counts.running == 0
    })
    .await;
}

/// Shows a bar on a terminal, and otherwise a line, until `update` returns true.
async fn show_progress(
    run: &Run,
    title: &'static str,
    length: u64,
    update: impl Fn(&Counts, &ProgressBar) -> bool,
) {
    let style = ProgressStyle::with_template("{prefix:<10} {bar:30} {percent:>3}% {msg}");
    let bar = ProgressBar::new(length)
        .with_style(style.expect("the template is well formed"))
        .with_prefix(title);
    if bar.is_hidden() {
        eprintln!("{title}");
    }
    while !update(&run.tally.counts(), &bar) {
        tokio::time::sleep(PROGRESS_INTERVAL).await;
    }
}

fn sum_up(run: &Run, elapsed: Duration) -> Report {
    let (plan, counts) = (&run.plan, run.tally.counts());
    let (turns, seconds) = (counts.latencies.len(), elapsed.as_secs_f64());
    Report {
        game: plan.game,
        transport: plan.transport,
        games: plan.games,
        connections: plan.connections(),
        seconds,
        turns,
        turns_per_second: turns as f64 / seconds,
        finished_games: counts.finished_games,
        latency_ms: Latency::of(&counts.latencies),
        server: None,
        errors: 0,
        first_error: None,
    }
}
