//! Plays many real games against a server, as clients from outside, and measures it.

mod bot_table;
mod client;
mod context;
mod counts;
mod error;
mod games;
mod plan;
mod players;
mod progress;
mod report;
mod server_process;
mod server_usage;
mod spectator;

use std::sync::Arc;
use std::time::{Duration, Instant};

use client::LoadClient;
use context::{Context, Phase};
use error::LoadError;
pub use games::DEFAULT_GAME;
pub use plan::{Plan, Target};
use report::{Latency, Report, ServerCost};
pub use server_process::{ServerProcess, end_of_the_parent_load};

pub use super::client::Transport;

/// Sets the games up, measures, and leaves. `stop` cuts the measuring short.
pub async fn run(
    plan: Plan,
    target: Target,
    stop: impl Future<Output = ()>,
) -> Result<Report, LoadError> {
    let mut stop = std::pin::pin!(stop);
    let empty = server_usage::read(target.metrics).await;
    let load = Context::new(plan, target);
    let ready = tokio::select! {
        ready = set_up(&load) => ready,
        () = &mut stop => Err(LoadError::Stopped),
    };
    if let Err(error) = ready {
        leave(&load).await;
        return Err(error);
    }

    let warm = server_usage::read(load.target.metrics).await;
    let began = Instant::now();
    tokio::select! {
        () = measure(&load, began) => {}
        () = stop => {}
    }
    let mut report = report(&load, began.elapsed());
    let last = server_usage::read(load.target.metrics).await;
    if let (Some(empty), Some(warm), Some(last)) = (empty, warm, last) {
        report.server = Some(ServerCost::of(&report, [empty, warm, last]));
    }

    leave(&load).await;
    let counts = load.counts();
    report.errors = counts.errors;
    report.first_error = counts.first_error.as_ref().map(LoadError::to_string);
    Ok(report)
}

async fn set_up(load: &Arc<Context>) -> Result<(), LoadError> {
    // If all clients gave a wrong join code at once, the server would lock their address out.
    if load.target.join_code.is_some() {
        LoadClient::connect(&load.target).await?;
    }
    for number in 0..load.plan.games {
        load.spawn(|load| async move { players::play(&load, number).await });
    }
    for _ in 0..load.plan.bot_tables {
        load.spawn_in_background(|load| async move { bot_table::keep_playing(&load).await });
    }
    let tables = u64::from(load.plan.games) + u64::from(load.plan.bot_tables);
    progress::show("Setting up", tables, |bar| {
        let counts = load.counts();
        bar.set_position(counts.ready_tables);
        counts.ready_tables == tables || counts.errors > 0
    })
    .await;
    load.counts().first_error.take().map_or(Ok(()), Err)
}

async fn measure(load: &Context, began: Instant) {
    load.set_phase(Phase::Measuring);
    let duration = load.plan.duration;
    let progress = progress::show("Playing", duration.as_millis() as u64, |bar| {
        let counts = load.counts();
        let rate = counts.latencies.len() as f64 / began.elapsed().as_secs_f64().max(0.1);
        let errors = counts.errors;
        bar.set_message(format!("{rate:.0} turns a second, {errors} errors"));
        bar.set_position(began.elapsed().as_millis() as u64);
        counts.running_tasks == 0
    });
    let _ = tokio::time::timeout(duration, progress).await;
}

async fn leave(load: &Context) {
    load.set_phase(Phase::Leaving);
    let tasks = load.counts().running_tasks;
    progress::show("Leaving", tasks, |bar| {
        let running = load.counts().running_tasks;
        bar.set_position(tasks.saturating_sub(running));
        running == 0
    })
    .await;
}

fn report(load: &Context, elapsed: Duration) -> Report {
    let (plan, counts) = (&load.plan, load.counts());
    let (turns, seconds) = (counts.latencies.len(), elapsed.as_secs_f64());
    Report {
        game: plan.game.id(),
        title: plan.game.title(),
        transport: load.target.transport,
        games: plan.games,
        connections: plan.connections(),
        seconds,
        turns,
        turns_per_second: turns as f64 / seconds,
        rate_asked_for: plan.rate,
        finished_games: counts.finished_games,
        latency_ms: Latency::of(&counts.latencies),
        server: None,
        errors: 0,
        first_error: None,
    }
}
