//! An outside program, and its process during one game.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::games::Level;
use crate::protocol::{Code, Reply, TableId};

const PLACEHOLDERS: [&str; 3] = ["{host}", "{port}", "{table}"];
/// How long a program may take to exit by itself after its game.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Program {
    pub name: String,
    executable: String,
    arguments: Vec<String>,
}

impl FromStr for Program {
    type Err = String;

    /// Reads `NAME=COMMAND`, whose command is split as a shell would.
    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "write a name and a command, such as mine='python3 bot.py'";
        let (name, command) = text.split_once('=').ok_or(FORM)?;
        let name = name.trim();
        if name.is_empty() || name.contains([',', ' ']) {
            return Err(FORM.to_owned());
        }
        if name.parse::<Level>().is_ok() {
            return Err(format!(
                "{name} is a built-in level: give the program another name"
            ));
        }
        let mut words = shlex::split(command)
            .ok_or("the command has an unclosed quote")?
            .into_iter();
        let executable = words.next().ok_or(FORM)?;
        let mut arguments: Vec<_> = words.collect();
        if !PLACEHOLDERS
            .iter()
            .any(|placeholder| command.contains(placeholder))
        {
            arguments.extend(PLACEHOLDERS.map(str::to_owned));
        }
        Ok(Self {
            name: name.to_owned(),
            executable,
            arguments,
        })
    }
}

impl Program {
    pub fn start(&self, server: SocketAddr, table: TableId) -> Result<Process, String> {
        let relay =
            Relay::open(server).map_err(|error| format!("could not be given a port: {error}"))?;
        let values = [
            relay.address.ip().to_string(),
            relay.address.port().to_string(),
            table.to_string(),
        ];
        let filled = self.arguments.iter().map(|argument| {
            let pairs = PLACEHOLDERS.iter().zip(&values);
            pairs.fold(argument.clone(), |text, (placeholder, value)| {
                text.replace(placeholder, value)
            })
        });
        // Standard output is kept for the report.
        let child = Command::new(&self.executable)
            .args(filled)
            .stdin(Stdio::null())
            .stdout(io::stderr())
            .spawn();
        let child = child
            .map_err(|error| format!("could not be started as {:?}: {error}", self.executable))?;
        Ok(Process { child, relay })
    }
}

/// Is killed when it is dropped.
pub struct Process {
    child: Child,
    relay: Relay,
}

impl Process {
    /// Lets new connections through, and tells whether the program has exited.
    pub fn poll(&mut self) -> Option<ExitStatus> {
        if let Err(error) = self.relay.admit() {
            log::warn!("a program's connection failed: {error}");
        }
        self.child.try_wait().ok().flatten()
    }

    /// `error`, with the last error that the server sent to the program, which is often its cause.
    pub fn explain(&self, error: &str) -> String {
        match &*self.relay.last_error.lock() {
            Some(last) => format!("{error}; its last error was: {last}"),
            None => error.to_owned(),
        }
    }

    pub fn wait_for_exit(&mut self) {
        let deadline = Instant::now() + TIME_TO_EXIT;
        while self.poll().is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Passes a program's connections on to the server unchanged, and notes the errors that it gets.
struct Relay {
    listener: TcpListener,
    address: SocketAddr,
    server: SocketAddr,
    sockets: Vec<TcpStream>,
    last_error: Arc<Mutex<Option<String>>>,
}

impl Relay {
    fn open(server: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        Ok(Self {
            listener,
            address,
            server,
            sockets: Vec::new(),
            last_error: Arc::default(),
        })
    }

    fn admit(&mut self) -> io::Result<()> {
        let program = match self.listener.accept() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            accepted => accepted?.0,
        };
        program.set_nonblocking(false)?;
        let server = TcpStream::connect(self.server)?;
        for socket in [&program, &server] {
            socket.set_nodelay(true)?;
            self.sockets.push(socket.try_clone()?);
        }
        let (mut from_program, mut to_server) = (program.try_clone()?, server.try_clone()?);
        std::thread::spawn(move || {
            let _ = io::copy(&mut from_program, &mut to_server);
            to_server.shutdown(Shutdown::Write)
        });
        let last_error = self.last_error.clone();
        std::thread::spawn(move || {
            let _ = pass_on_lines(&server, &program, &last_error);
            program.shutdown(Shutdown::Write)
        });
        Ok(())
    }
}

fn pass_on_lines(
    server: &TcpStream,
    mut program: &TcpStream,
    last_error: &Mutex<Option<String>>,
) -> io::Result<()> {
    let (mut server, mut line) = (BufReader::new(server), Vec::new());
    while server.read_until(b'\n', &mut line)? > 0 {
        match serde_json::from_slice(&line) {
            Ok(Reply::Error(failure)) if failure.code != Code::Stale => {
                *last_error.lock() = Some(failure.message)
            }
            Ok(Reply::Ok(_)) => *last_error.lock() = None,
            _ => {}
        }
        program.write_all(&line)?;
        line.clear();
    }
    Ok(())
}

impl Drop for Relay {
    fn drop(&mut self) {
        for socket in &self.sockets {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}
