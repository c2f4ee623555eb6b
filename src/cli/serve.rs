//! `parlor serve`

use std::io::{self, Write};
use std::num::NonZero;

use super::Outcome;
use crate::config::{Config, Limits};
use crate::games::Registry;
use crate::server::Server;

pub fn run(mut config: Config) -> Outcome {
    if let Some(files) = raise_descriptor_limit() {
        fit_connections(&mut config.limits, files);
    }
    actix::System::new().block_on(async {
        let stop_signal = stop_signal()?;
        let server = Server::start(config, Registry::built_in()).await?;
        // The server is no less up if nobody reads its output.
        let _ = io::stdout().write_all(directions(server.config()).as_bytes());
        stop_signal.await;
        log::info!("stopping");
        server.stop().await;
        Ok(())
    })
}

fn directions(config: &Config) -> String {
    let named = config
        .host
        .first()
        .map(|host| host.trim().trim_matches(['[', ']']));
    let host = named
        .filter(|host| !matches!(*host, "" | "0.0.0.0" | "::"))
        .unwrap_or("localhost");
    let in_url = if host.contains(':') {
        format!("[{host}]")
    } else {
        host.to_owned()
    };
    let mut text = format!("Parlor {} is open.\n", env!("CARGO_PKG_VERSION"));
    let mut line = |label: &str, way: String| text += &format!("  {label:<9} {way}\n");
    line("Browser", format!("http://{in_url}:{}", config.http_port));
    line("Terminal", format!("telnet {host} {}", config.tcp_port));
    line(
        "Bots",
        format!(
            "JSON lines on port {}, or ws://{in_url}:{}/ws",
            config.tcp_port, config.http_port
        ),
    );
    if !config.no_classic {
        line(
            "Classic",
            format!(
                "port {}, or ws://{in_url}:{}",
                config.tcp_port, config.classic_port
            ),
        );
    }
    if let Some(url) = &config.public_url {
        line("Public", url.clone());
    }
    text + "Press Ctrl-C to stop. Games are kept.\n"
}

/// Keeps descriptors for the database, the listeners and each core's event loop.
fn fit_connections(limits: &mut Limits, files: u64) {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let files = usize::try_from(files).unwrap_or(usize::MAX);
    let fitting = files.saturating_sub(48 + 4 * cores).max(files / 4);
    if fitting < limits.max_connections {
        log::info!("the limit on open files is {files}, so only {fitting} connections fit");
        limits.max_connections = fitting;
    } else {
        log::info!("the limit on open files is {files}");
    }
}

/// Returns the limit that is then in force, if there is one.
#[cfg(unix)]
pub fn raise_descriptor_limit() -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// What macOS allows when it calls the limit infinite.
    const OPEN_MAX: u64 = 10_240;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raise_to = |wanted| {
        setrlimit(
            Resource::Nofile,
            Rlimit {
                current: wanted,
                maximum,
            },
        )
    };
    if raise_to(maximum).is_err() && current < Some(OPEN_MAX) {
        let _ = raise_to(Some(OPEN_MAX));
    }
    getrlimit(Resource::Nofile).current
}

#[cfg(not(unix))]
pub fn raise_descriptor_limit() -> Option<u64> {
    None
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Unhandled, a write past a file size limit would kill the server instead of failing.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
