//! `parlor serve`

use std::io::{self, Write};

use super::signals::stop_signal;
use super::{CommandResult, open_files, variables};
use crate::config::Config;
use crate::games::Registry;
use crate::server::Server;
use crate::store::Location;
use crate::tools::load::end_of_the_parent_load;

const DISPLACED: &str = "another Parlor server took the database while this one was frozen or \
    cut off from it. Run only one, or give every server --nats";

pub fn run(mut config: Config, games: &Registry) -> CommandResult {
    if let Some(files) = open_files::raise_limit() {
        open_files::fit_connections(&mut config.limits, files);
    }
    actix::System::new().block_on(async {
        let stop_signal = stop_signal()?;
        let server = Server::start(config, games.clone()).await?;
        log_database_file(server.config());
        log_likely_mistakes(server.config());
        // A closed standard output must not stop the server.
        let _ = io::stdout().write_all(startup_message(server.config()).as_bytes());
        let outcome = tokio::select! {
            () = stop_signal => Ok(()),
            () = end_of_the_parent_load() => Ok(()),
            () = server.displaced() => Err(DISPLACED.into()),
        };
        log::info!("stopping");
        server.stop().await;
        outcome
    })
}

fn log_database_file(config: &Config) {
    if let Ok(Location::Sqlite(path)) = Location::of(&config.db) {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        log::info!("games are kept in {}", path.display());
    }
}

fn log_likely_mistakes(config: &Config) {
    if !config.is_members_only() && variables::is_empty("PARLOR_JOIN_CODE") {
        log::warn!(
            "PARLOR_JOIN_CODE is empty, so this server lets everybody in, and whoever comes now \
             stays a member"
        );
    }
    if config.telnet_address().is_none() && config.tcp_is_local() {
        log::info!(
            "invitations leave telnet out, because its port is on loopback only: open it with \
             --host, or name a proxy's port with --public-tcp-port"
        );
    }
    if config.public_url.is_none()
        && config.listens_beyond_loopback
        && config.listening_host() == "localhost"
    {
        log::info!("links in telnet name localhost: give --public-url an address for others");
    }
}

/// `parlor load` and the tests read the ports from this.
fn startup_message(config: &Config) -> String {
    let host = config.listening_host();
    let http = config.listening_authority(config.http_port);
    let mut text = format!("Parlor {} is open.\n", env!("CARGO_PKG_VERSION"));
    let mut line = |label: &str, address: String| text += &format!("  {label:<9} {address}\n");
    line("Browser", format!("http://{http}"));
    line("Terminal", format!("telnet {host} {}", config.tcp_port));
    line(
        "Bots",
        format!("JSON lines on port {}, or ws://{http}/ws", config.tcp_port),
    );
    if !config.no_classic {
        line(
            "Classic",
            format!(
                "port {}, or ws://{}",
                config.tcp_port,
                config.listening_authority(config.classic_port)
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
        line("Public", url.to_string());
    }
    text + "Press Ctrl-C to stop. Games are kept.\n"
}
