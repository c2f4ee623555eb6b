//! Passes a program's connections on to the server, so that the arena can see the errors and the
//! token that the program is sent. Only the name in its `join` is changed.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;

use crate::protocol::{Code, MAX_MESSAGE_BYTES, Reply, Token};

/// It closes its connections when it is dropped.
pub struct Proxy {
    listener: TcpListener,
    address: SocketAddr,
    server: SocketAddr,
    name: String,
    sockets: Vec<TcpStream>,
    seen: Arc<Mutex<Seen>>,
}

#[derive(Default)]
struct Seen {
    last_error: Option<String>,
    token: Option<Token>,
}

impl Proxy {
    pub fn open(server: SocketAddr, name: String) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        Ok(Self {
            listener,
            address,
            server,
            name,
            sockets: Vec::new(),
            seen: Arc::default(),
        })
    }

    /// Where the program should connect.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The message of the latest error, unless a request has succeeded since.
    pub fn last_error(&self) -> Option<String> {
        self.seen.lock().last_error.clone()
    }

    pub fn token(&self) -> Option<Token> {
        self.seen.lock().token
    }

    /// Accepts one connection, if one is waiting.
    pub fn accept(&mut self) -> io::Result<()> {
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
        let (from_program, to_server) = (program.try_clone()?, server.try_clone()?);
        let name = self.name.clone();
        std::thread::spawn(move || {
            let _ = forward_requests(&from_program, &to_server, &name);
            to_server.shutdown(Shutdown::Write)
        });
        let seen = self.seen.clone();
        std::thread::spawn(move || {
            let _ = forward_lines(&server, &program, &seen);
            program.shutdown(Shutdown::Write)
        });
        Ok(())
    }
}

/// Replays then have the names of the report, whatever the programs call themselves.
fn forward_requests(program: &TcpStream, mut server: &TcpStream, name: &str) -> io::Result<u64> {
    let (mut program, mut line) = (BufReader::new(program), Vec::new());
    while (&mut program)
        .take(MAX_MESSAGE_BYTES as u64)
        .read_until(b'\n', &mut line)?
        > 0
    {
        let mut request: Value = serde_json::from_slice(&line).unwrap_or_default();
        if request["type"] == "join" {
            request["name"] = name.into();
            server.write_all(format!("{request}\n").as_bytes())?;
            break;
        }
        server.write_all(&line)?;
        line.clear();
    }
    io::copy(&mut program, &mut server)
}

fn forward_lines(
    server: &TcpStream,
    mut program: &TcpStream,
    seen: &Mutex<Seen>,
) -> io::Result<()> {
    let (mut server, mut line) = (BufReader::new(server), Vec::new());
    while server.read_until(b'\n', &mut line)? > 0 {
        match serde_json::from_slice(&line) {
            // `stale` only means that the program answered an old state.
            Ok(Reply::Error(failure)) if failure.code != Code::Stale => {
                seen.lock().last_error = Some(failure.message)
            }
            Ok(Reply::Ok(_)) => seen.lock().last_error = None,
            Ok(Reply::Welcome(welcome)) => seen.lock().token = Some(welcome.token),
            _ => {}
        }
        program.write_all(&line)?;
        line.clear();
    }
    Ok(())
}

impl Drop for Proxy {
    fn drop(&mut self) {
        for socket in &self.sockets {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }
}
