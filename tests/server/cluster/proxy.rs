//! A TCP proxy on loopback that can be pointed elsewhere, or drop all that passes.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering::SeqCst};
use std::thread;

pub struct Proxy {
    pub port: u16,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    target: AtomicU16,
    is_silent: AtomicBool,
    is_closed: AtomicBool,
}

impl Proxy {
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            port: listener.local_addr().unwrap().port(),
            shared: Arc::default(),
        };
        proxy.point_at(target);
        let shared = proxy.shared.clone();
        thread::spawn(move || {
            let clients = listener.incoming().flatten();
            for client in clients.take_while(|_| !shared.is_closed.load(SeqCst)) {
                if let Ok(server) = TcpStream::connect(("127.0.0.1", shared.target.load(SeqCst))) {
                    pass_on(&client, &server, shared.clone());
                    pass_on(&server, &client, shared.clone());
                }
            }
        });
        proxy
    }

    /// For new connections.
    pub fn point_at(&self, target: u16) {
        self.shared.target.store(target, SeqCst);
    }

    /// A connection that has lost bytes is closed when the silence is over.
    pub fn set_silent(&self, is_silent: bool) {
        self.shared.is_silent.store(is_silent, SeqCst);
    }
}

fn pass_on(from: &TcpStream, to: &TcpStream, shared: Arc<Shared>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    let _ = to.set_nodelay(true);
    thread::spawn(move || {
        let (mut buffer, mut has_lost_bytes) = ([0; 16_384], false);
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if shared.is_silent.load(SeqCst) {
                has_lost_bytes = true;
            } else if has_lost_bytes || to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    });
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, SeqCst);
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}
