//! Many connections that misbehave in one way. One thread drives them all, so that they leave the
//! machine's cores to the server.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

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
