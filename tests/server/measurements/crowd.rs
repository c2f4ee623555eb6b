//! Many connections that misbehave in one way. One thread drives them all, so that they leave the
//! machine's cores to the server.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::support::{Server, Value, json};

const TIME_BETWEEN_ROUNDS: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Never,
    Everything,
    /// It hangs up once something has come, and connects again.
    OnceAndReconnect,
}

#[derive(Clone)]
pub struct Crowd {
    pub port: u16,
    pub size: usize,
    /// What each connection sends first.
    pub start: Vec<u8>,
    /// What it sends in each round, if the server takes it.
    pub repeated: Vec<u8>,
    pub reading: Reading,
}

struct Member {
    socket: TcpStream,
    unsent: Vec<u8>,
}

impl Crowd {
    pub fn run_until(&self, stop: &AtomicBool) {
        let mut members: Vec<_> = (0..self.size).map(|_| self.connect()).collect();
        let mut buffer = vec![0; 1 << 20];
        while !stop.load(Ordering::Relaxed) {
            for slot in &mut members {
                let is_open = (slot.as_mut()).is_some_and(|member| self.act(member, &mut buffer));
                if !is_open {
                    *slot = None;
                    if self.reading == Reading::OnceAndReconnect {
                        *slot = self.connect();
                    }
                }
            }
            std::thread::sleep(TIME_BETWEEN_ROUNDS);
        }
    }

    fn connect(&self) -> Option<Member> {
        let socket = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
        socket.set_nonblocking(true).ok()?;
        // Sockets in TIME_WAIT would use up the ports.
        let linger = socket2::SockRef::from(&socket).set_linger(Some(Duration::ZERO));
        let unsent = self.start.clone();
        linger.ok().map(|()| Member { socket, unsent })
    }

    /// Returns whether the connection goes on.
    fn act(&self, member: &mut Member, buffer: &mut [u8]) -> bool {
        if member.unsent.is_empty() {
            member.unsent.extend_from_slice(&self.repeated);
        }
        if !member.unsent.is_empty() {
            match member.socket.write(&member.unsent) {
                Ok(written) => drop(member.unsent.drain(..written)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => return false,
            }
        }
        if self.reading == Reading::Never {
            return true;
        }
        match member.socket.read(buffer) {
            Ok(size) => size > 0 && self.reading == Reading::Everything,
            Err(error) => error.kind() == ErrorKind::WouldBlock,
        }
    }
}

/// What each connection of a crowd sends first, and then again and again.
pub struct Way {
    is_http: bool,
    start: Vec<u8>,
    repeated: Vec<u8>,
}

impl Way {
    pub fn tcp(start: impl Into<Vec<u8>>, repeated: impl Into<Vec<u8>>) -> Self {
        Self {
            is_http: false,
            start: start.into(),
            repeated: repeated.into(),
        }
    }

    pub fn http(start: impl Into<Vec<u8>>, repeated: impl Into<Vec<u8>>) -> Self {
        Self {
            is_http: true,
            ..Self::tcp(start, repeated)
        }
    }

    pub fn websocket(start: &[u8], repeated: Vec<u8>) -> Self {
        Self::http([handshake("/ws").as_bytes(), start].concat(), repeated)
    }

    /// A new player makes the first request, and repeats the second.
    pub fn player(first: Value, repeated: Option<Value>) -> Self {
        let repeated = repeated.map(|request| format!("{request}\n").repeat(4));
        let hello = json!({"type": "hello", "name": "Pest"});
        Self::tcp(format!("{hello}\n{first}\n"), repeated.unwrap_or_default())
    }

    pub fn repeating(request: Value) -> Self {
        Self::player(request.clone(), Some(request))
    }

    pub fn crowd(&self, server: &Server, size: usize, reading: Reading) -> Crowd {
        Crowd {
            port: [server.tcp_port, server.http_port][usize::from(self.is_http)],
            size,
            start: self.start.clone(),
            repeated: self.repeated.clone(),
            reading,
        }
    }
}

pub fn handshake(path: &str) -> String {
    format!(
        "GET {path} HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
         sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
}
