//! `parlor serve`

use std::io::{self, Write};

use super::signals::stop_signal;
use super::{CommandResult, open_files};
use crate::config::Config;
use crate::games::Registry;
use crate::server::Server;

pub fn run(mut config: Config, games: &Registry) -> CommandResult {
    if let Some(files) = open_files::raise_limit() {
        open_files::fit_connections(&mut config.limits, files);
    }
    actix::System::new().block_on(async {
        let stop_signal = stop_signal()?;
        let server = Server::start(config, games.clone()).await?;
        // A closed standard output must not stop the server.
        let _ = io::stdout().write_all(startup_message(server.config()).as_bytes());
        stop_signal.await;
        log::info!("stopping");
        server.stop().await;
        Ok(())
    })
}

/// `parlor load` and the tests read the ports from this.
fn startup_message(config: &Config) -> String {
    let first_host = config
        .host
        .first()
        .map(|host| host.trim().trim_matches(['[', ']']));
    let host = first_host
        .filter(|host| !matches!(*host, "" | "0.0.0.0" | "::"))
        .unwrap_or("localhost");
    let url_host = if host.contains(':') {
        format!("[{host}]")
    } else {
        host.to_owned()
    };
    let mut text = format!("Parlor {} is open.\n", env!("CARGO_PKG_VERSION"));
    let mut line = |label: &str, address: String| text += &format!("  {label:<9} {address}\n");
    line("Browser", format!("http://{url_host}:{}", config.http_port));
    line("Terminal", format!("telnet {host} {}", config.tcp_port));
    line(
        "Bots",
        format!(
            "JSON lines on port {}, or ws://{url_host}:{}/ws",
            config.tcp_port, config.http_port
        ),
    );
    if !config.no_classic {
        line(
            "Classic",
            format!(
                "port {}, or ws://{url_host}:{}",
                config.tcp_port, config.classic_port
            ),
        );
    }
    if config.is_members_only() {
        line(
            "Members",
            "new players need the join code, and classic clients are refused".to_owned(),
        );
    }
    if let Some(url) = &config.public_url {
        line("Public", url.clone());
    }
    text + "Press Ctrl-C to stop. Games are kept.\n"
}
