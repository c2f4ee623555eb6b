//! The private server on which outside programs play.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::oneshot;

use super::Series;
use crate::config::Config;
use crate::games::{Budget, Registry};
use crate::server::Server;

/// It stops, and deletes any temporary database, when it is dropped.
pub struct ArenaServer {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    _folder: TempDir,
}

impl ArenaServer {
    pub fn start(series: &Series, games: Registry) -> Result<Self, String> {
        let folder = TempDir::with_prefix("parlor-arena-")
            .map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let temporary = || folder.path().join("arena.db").display().to_string();
        let config = config(series.db.clone().unwrap_or_else(temporary), series.budget);
        let (started, port) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            actix::System::new().block_on(async {
                match Server::start(config, games).await {
                    Ok(server) => {
                        let _ = started.send(Ok(server.config().tcp_port));
                        let _ = stopped.await;
                        server.stop().await;
                    }
                    Err(error) => drop(started.send(Err(error.to_string()))),
                }
            });
        });
        let port = port
            .recv()
            .map_err(|_| "the arena's server failed to start")??;
        Ok(Self {
            address: (Ipv4Addr::LOCALHOST, port).into(),
            running: Some((stop, thread)),
            _folder: folder,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

fn config(db: String, budget: Budget) -> Config {
    const NEVER: Duration = Duration::from_secs(365 * 86_400);
    let mut config = Config {
        host: vec![Ipv4Addr::LOCALHOST.to_string()],
        http_port: 0,
        tcp_port: 0,
        no_classic: true,
        no_hints: true,
        db,
        ..Config::default()
    };
    config.limits.rate_limit = 0;
    // The server's own bots only play on in seats that were forfeited.
    config.think_ms = match budget {
        Budget::Time(time) => time.as_millis() as u32,
        Budget::Nodes(_) => 1,
    };
    // No stand-in may win a game for a program that has gone.
    config.times.grace = NEVER;
    config.times.unload_after = Duration::from_secs(5);
    config
}

impl Drop for ArenaServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
