//! `parlor load`

use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::Outcome;
use super::serve::{raise_descriptor_limit, stop_signal};
use crate::tools::load::{self, Plan, Target, Transport};

const OTHER_FILES: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A server of yours that runs with --rate-limit 0, with the port of the transport
    /// [default: one that is started for the load, with its database under the current folder]
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    connect: Option<SocketAddr>,

    /// That server's HTTP port, for its CPU and memory [default: the WebSocket's]
    #[arg(long, value_name = "HOST:PORT", value_parser = address, requires = "connect")]
    metrics: Option<SocketAddr>,

    #[command(flatten)]
    plan: Plan,

    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let (transport, connections) = (args.plan.transport, args.plan.connections());
    if let Some(files) = raise_descriptor_limit().filter(|files| *files < connections + OTHER_FILES)
    {
        return Err(format!(
            "{connections} connections do not fit the limit of {files} open files: \
             ask for fewer, or raise it with ulimit -n"
        )
        .into());
    }
    let (target, _server) = match args.connect {
        Some(address) => {
            let http = (transport == Transport::WebSocket).then_some(address);
            let target = Target {
                address,
                transport,
                metrics: args.metrics.or(http),
            };
            (target, None)
        }
        None => {
            let mut server = OwnServer::start(&args.plan)
                .map_err(|error| format!("cannot start a server in this folder: {error}"))?;
            (server.target(transport)?, Some(server))
        }
    };
    let report = actix::System::new().block_on(async {
        let report = load::drive(args.plan, target, stop_signal()?).await?;
        Ok::<_, Box<dyn Error>>(report)
    })?;
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else {
        write!(io::stdout(), "{report}")?;
    }
    match report.first_error {
        Some(error) => Err(format!("the first error: {error}").into()),
        None => Ok(()),
    }
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().to_lowercase();
    let schemes = ["ws://", "http://", "tcp://"];
    let bare = schemes.iter().find_map(|scheme| text.strip_prefix(scheme));
    let bare = bare.unwrap_or(&text);
    let advice = "write a host and a port without TLS, such as localhost:8080";
    let authority = bare.split_once('/').map_or(bare, |(before, _)| before);
    let found = authority
        .to_socket_addrs()
        .map_err(|error| format!("{error}: {advice}"))?;
    let address = found.min_by_key(SocketAddr::is_ipv6);
    address.ok_or_else(|| advice.to_owned())
}

/// A process apart, so that its CPU and memory are its own.
struct OwnServer {
    process: Child,
    /// Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
    _folder: TempDir,
}

impl OwnServer {
    fn start(plan: &Plan) -> io::Result<Self> {
        const ROOM: u64 = 1_000_000_000;
        let folder = TempDir::with_prefix_in("parlor-load-", ".")?;
        let mut command = Command::new(std::env::current_exe()?);
        // Such variables may name a database or a cluster that is in real use.
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PARLOR_") {
                command.env_remove(name);
            }
        }
        let process = command
            .args(["serve", "--host=127.0.0.1", "--http-port=0", "--tcp-port=0"])
            .args(["--no-classic", "--rate-limit=0"])
            .arg(format!("--max-connections={ROOM}"))
            .arg(format!("--max-tables={ROOM}"))
            .arg(format!("--max-spectators={}", plan.spectators + 1))
            .current_dir(&folder)
            .env("RUST_LOG", "parlor=warn")
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self {
            process,
            _folder: folder,
        })
    }

    /// Waits for the server to say where it listens.
    fn target(&mut self, transport: Transport) -> Result<Target, &'static str> {
        const FAULT: &str = "the server did not start";
        let output = self.process.stdout.as_mut().ok_or(FAULT)?;
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        let mut listening_for = |label: &str| {
            let line = lines.find(|line| line.trim_start().starts_with(label))?;
            let port: u16 = line.rsplit([' ', ':']).next()?.parse().ok()?;
            Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port)))
        };
        let http = listening_for("Browser").ok_or(FAULT)?;
        let address = match transport {
            Transport::WebSocket => http,
            Transport::Tcp => listening_for("Terminal").ok_or(FAULT)?,
        };
        Ok(Target {
            address,
            transport,
            metrics: Some(http),
        })
    }
}

impl Drop for OwnServer {
    fn drop(&mut self) {
        // It may have stopped already, on the same Ctrl-C.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
