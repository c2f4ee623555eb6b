use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use tempfile::TempDir;

use super::{Client, Connection, Schemas, TIMEOUT, Transport, Value, json};

/// The binary, without any `PARLOR_` or `PG` variables. `TEST_BINARY` names another binary.
pub fn parlor() -> Command {
    let binary = std::env::var_os("TEST_BINARY");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_parlor").into()));
    let is_read = |name: &str| name.starts_with("PARLOR_") || name.starts_with("PG");
    for (name, _) in std::env::vars().filter(|(name, _)| is_read(name)) {
        command.env_remove(name);
    }
    command
}

/// The standard error of a process that must have failed.
#[track_caller]
pub fn error_output(output: &Output) -> String {
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// A server process on free ports of loopback, with a database of its own.
pub struct Server {
    process: Child,
    pub folder: TempDir,
    pub flags: Vec<String>,
    variables: Vec<(String, String)>,
    pub http_port: u16,
    pub tcp_port: u16,
    pub classic_port: u16,
    /// What HTTP bodies, and the messages to clients that connect from now on, must fit.
    pub schemas: Schemas,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// Rate limits are off and bots think little, unless `flags` say otherwise.
    pub fn with(flags: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), flags)
    }

    /// Uses the `parlor.db` in `folder` and trusts the `roots.pem` in it, if they exist.
    pub fn in_folder(folder: TempDir, flags: &[&str]) -> Self {
        Self::in_folder_with_variables(folder, flags, &[])
    }

    pub fn with_variables(flags: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::in_folder_with_variables(TempDir::new().unwrap(), flags, variables)
    }

    fn in_folder_with_variables(
        folder: TempDir,
        flags: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let flags: Vec<String> = flags.iter().map(|flag| flag.to_string()).collect();
        let owned = |(name, value): &(&str, &str)| (name.to_string(), value.to_string());
        let variables: Vec<_> = variables.iter().map(owned).collect();
        let (process, [http_port, tcp_port, classic_port]) = launch(&folder, &flags, &variables);
        Self {
            process,
            folder,
            flags,
            variables,
            http_port,
            tcp_port,
            classic_port,
            schemas: Schemas::default(),
        }
    }

    /// Kills the server if it still runs, and starts another on its database and on new ports.
    pub fn restart(&mut self) {
        self.kill();
        (
            self.process,
            [self.http_port, self.tcp_port, self.classic_port],
        ) = launch(&self.folder, &self.flags, &self.variables);
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Sends a signal by its name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.wait()
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    /// Lowers a limit of the running process, and returns a function that restores it.
    #[cfg(target_os = "linux")]
    pub fn lower_limit(
        &self,
        resource: rustix::process::Resource,
        value: u64,
    ) -> impl FnOnce() + use<> {
        use rustix::process::{Pid, Rlimit, getrlimit, prlimit};
        let pid = Some(Pid::from_child(&self.process));
        let lowered = Rlimit {
            current: Some(value),
            ..getrlimit(resource)
        };
        let before = prlimit(pid, resource, lowered).unwrap();
        move || {
            prlimit(pid, resource, before).unwrap();
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// A connection that has sent nothing yet.
    pub fn connect(&self, transport: Transport) -> Client {
        let connection = match transport {
            Transport::Tcp => Connection::tcp(self.tcp_port),
            Transport::WebSocket => Connection::websocket(self.http_port, "/ws"),
        };
        Client::new(connection, self.schemas)
    }

    /// A new player on TCP.
    pub fn player(&self, name: &str) -> Client {
        self.player_on(Transport::Tcp, name)
    }

    pub fn player_on(&self, transport: Transport, name: &str) -> Client {
        self.connect(transport).hello(json!({"name": name}))
    }

    /// A new connection of the player with this token.
    pub fn returning(&self, transport: Transport, token: &str) -> Client {
        self.connect(transport).hello(json!({"token": token}))
    }

    /// Ada hosts in seat 0 on TCP, and Bo has seat 1 on a WebSocket. The game has not started.
    pub fn two_seated(&self, settings: Value) -> (Client, Client) {
        let (mut ada, mut bo) = (
            self.player("Ada"),
            self.player_on(Transport::WebSocket, "Bo"),
        );
        let table = ada.create(settings);
        ada.join(&table);
        bo.join(&table);
        (ada, bo)
    }

    /// Returns the status and the body, which is checked against the schema if it is JSON.
    /// Each of `headers` is a whole line.
    #[track_caller]
    pub fn http(&self, method: &str, path: &str, headers: &[&str]) -> (u16, String) {
        let mut socket = TcpStream::connect(("127.0.0.1", self.http_port)).unwrap();
        socket.set_read_timeout(Some(TIMEOUT)).unwrap();
        let headers: String = headers
            .iter()
            .flat_map(|header| [*header, "\r\n"])
            .collect();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}\r\n"
        );
        socket.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        if body.starts_with('{') {
            self.schemas
                .check_body(path, &serde_json::from_str(body).unwrap());
        }
        (
            head.split(' ').nth(1).unwrap().parse().unwrap(),
            body.to_owned(),
        )
    }

    #[track_caller]
    pub fn get_json(&self, path: &str) -> Value {
        let (status, body) = self.http("GET", path, &[]);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    /// `name` is a series as `/metrics` prints it, without `parlor_`.
    pub fn metric(&self, name: &str) -> f64 {
        let (_, text) = self.http("GET", "/metrics", &[]);
        let value = text
            .lines()
            .find_map(|line| line.strip_prefix(&format!("parlor_{name} ")));
        value
            .unwrap_or_else(|| panic!("no {name} in {text}"))
            .parse()
            .unwrap()
    }
}

fn launch(folder: &TempDir, flags: &[String], variables: &[(String, String)]) -> (Child, [u16; 3]) {
    let log_path = folder.path().join("log");
    let log = File::options()
        .create(true)
        .append(true)
        .open(&log_path)
        .unwrap();
    let roots = Some(folder.path().join("roots.pem")).filter(|roots| roots.exists());
    let mut process = parlor()
        .current_dir(folder)
        .envs(roots.map(|roots| ("SSL_CERT_FILE", roots)))
        .envs([
            ("PARLOR_HTTP_PORT", "0"),
            ("PARLOR_TCP_PORT", "0"),
            ("PARLOR_CLASSIC_PORT", "0"),
        ])
        .envs([
            ("PARLOR_RATE_LIMIT", "0"),
            ("PARLOR_THINK_MS", "5"),
            ("RUST_LOG", "parlor=trace"),
        ])
        .envs(variables.iter().cloned())
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let banner: Vec<String> = lines
        .take_while(|line| !line.starts_with("Press"))
        .collect();
    assert!(
        !banner.is_empty(),
        "the server did not start: {}",
        std::fs::read_to_string(log_path).unwrap()
    );
    let port = |label: &str| {
        let line = banner.iter().find(|line| line.trim().starts_with(label));
        line.map_or(0, |line| {
            line.rsplit([' ', ':']).next().unwrap().parse().unwrap()
        })
    };
    (process, ["Browser", "Terminal", "Classic"].map(port))
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!(
                "The server's log ends:\n{}",
                lines[lines.len().saturating_sub(30)..].join("\n")
            );
        }
    }
}
