//! The process of an outside program during one game.

use std::net::SocketAddr;
use std::process::{Child, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::Program;
use super::output::Output;
use super::proxy::Proxy;
use crate::protocol::{TableId, Token};

/// How long a program may take to exit by itself after its game.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);

/// It is killed when it is dropped.
pub struct Process {
    child: Child,
    proxy: Proxy,
    _output: Output,
}

impl Process {
    pub fn start(
        program: &Program,
        server: SocketAddr,
        table: TableId,
        game_number: u64,
        seat_name: String,
    ) -> Result<Self, String> {
        let proxy = Proxy::open(server, seat_name)
            .map_err(|error| format!("could not be given a port: {error}"))?;
        let mut command = program.command(proxy.address(), table);
        let no_pipe = |error| format!("could not be given a pipe: {error}");
        let label = format!("{}, game {game_number}", program.name);
        let (output, pipe) = Output::labelled(label).map_err(no_pipe)?;
        command
            .stdout(pipe.try_clone().map_err(no_pipe)?)
            .stderr(pipe);
        // Python keeps back what it prints to a pipe, and would lose it when it is killed.
        let child = command
            .env("PYTHONUNBUFFERED", "1")
            .stdin(Stdio::null())
            .spawn();
        let name = command.get_program().to_owned();
        drop(command);
        Ok(Self {
            child: child.map_err(|error| format!("could not be started as {name:?}: {error}"))?,
            proxy,
            _output: output,
        })
    }

    /// Accepts a new connection of the program, and returns its status if it has exited.
    pub fn poll(&mut self) -> Option<ExitStatus> {
        if let Err(error) = self.proxy.accept() {
            log::warn!("a program's connection failed: {error}");
        }
        self.child.try_wait().ok().flatten()
    }

    /// Adds the last error that the server sent to the program, which is often the cause.
    pub fn with_last_error(&self, error: String) -> String {
        match self.proxy.last_error() {
            Some(last) => format!("{error}; its last error was: {last}"),
            None => error,
        }
    }

    /// Of the player that the program has become.
    pub fn token(&self) -> Option<Token> {
        self.proxy.token()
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
