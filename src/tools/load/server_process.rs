//! The server that a load starts when it is given none.

use std::io::{self, BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;
use tokio::sync::oneshot;

use super::{Plan, Target, Transport};

/// Set for a server that a load has started.
const STARTED_BY_A_LOAD: &str = "STARTED_BY_PARLOR_LOAD";

/// A separate process, so that its CPU and memory can be measured. It is killed when dropped.
pub struct ServerProcess {
    process: Child,
    /// Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    _folder: TempDir,
}

impl ServerProcess {
    pub fn start(plan: &Plan) -> io::Result<Self> {
        const NO_LIMIT: u64 = 1_000_000_000;
        let folder = TempDir::with_prefix_in("parlor-load-", ".")?;
        let mut command = Command::new(std::env::current_exe()?);
        // These variables may name a database or a cluster that is in real use.
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PARLOR_") {
                command.env_remove(name);
            }
        }
        // Ctrl-C goes to a whole group, and the load still needs the server after it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let process = command
            .args(["serve", "--host=127.0.0.1", "--http-port=0", "--tcp-port=0"])
            .args(["--no-classic", "--rate-limit=0"])
            .arg(format!("--max-connections={NO_LIMIT}"))
            .arg(format!("--max-tables={NO_LIMIT}"))
            .arg(format!("--max-spectators={}", plan.spectators + 1))
            .current_dir(&folder)
            .env("RUST_LOG", "parlor=warn")
            .env(STARTED_BY_A_LOAD, "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self {
            process,
            _folder: folder,
        })
    }

    /// Waits for the server to print its ports.
    pub fn target(&mut self, transport: Transport) -> Result<Target, &'static str> {
        const NOT_STARTED: &str = "the server did not start";
        let output = self.process.stdout.as_mut().ok_or(NOT_STARTED)?;
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        let mut address_of = |label: &str| {
            let line = lines.find(|line| line.trim_start().starts_with(label))?;
            let port: u16 = line.rsplit([' ', ':']).next()?.parse().ok()?;
            Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port)))
        };
        let http = address_of("Browser").ok_or(NOT_STARTED)?;
        let address = match transport {
            Transport::WebSocket => http,
            Transport::Tcp => address_of("Terminal").ok_or(NOT_STARTED)?,
        };
        Ok(Target {
            address,
            transport,
            metrics: Some(http),
            join_code: None,
        })
    }
}

/// In a load's server, it ends when the load does, even one that is killed. In any other, never.
pub async fn end_of_the_parent_load() {
    if std::env::var_os(STARTED_BY_A_LOAD).is_none() {
        return std::future::pending().await;
    }
    let (sender, input_ended) = oneshot::channel();
    // Tokio's own standard input would hold up a stop by a signal.
    std::thread::spawn(|| sender.send(io::copy(&mut io::stdin(), &mut io::sink())));
    let _ = input_ended.await;
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        // It may have stopped already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
