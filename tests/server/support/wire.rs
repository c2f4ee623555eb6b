use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;

use tungstenite::{Message, WebSocket};

use super::PATIENCE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Tcp,
    WebSocket,
}

impl Transport {
    pub const BOTH: [Self; 2] = [Self::Tcp, Self::WebSocket];
}

/// Lines or text frames, whatever they say.
pub enum Wire {
    Tcp(BufReader<TcpStream>),
    WebSocket(Box<WebSocket<TcpStream>>),
}

fn connect(port: u16) -> TcpStream {
    let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.set_nodelay(true).unwrap();
    socket
}

impl Wire {
    pub fn tcp(port: u16) -> Self {
        Self::Tcp(BufReader::new(connect(port)))
    }

    pub fn websocket(port: u16, path: &str) -> Self {
        let (socket, _) =
            tungstenite::client(format!("ws://localhost:{port}{path}"), connect(port)).unwrap();
        Self::WebSocket(Box::new(socket))
    }

    /// Returns whether the connection took it.
    pub fn send(&mut self, text: &str) -> bool {
        match self {
            Self::Tcp(socket) => socket
                .get_mut()
                .write_all(format!("{text}\n").as_bytes())
                .is_ok(),
            Self::WebSocket(socket) => socket.send(Message::text(text)).is_ok(),
        }
    }

    /// `None` once the connection has closed.
    #[track_caller]
    pub fn receive(&mut self) -> Option<String> {
        let fault = match self {
            Self::Tcp(socket) => {
                let mut line = String::new();
                match socket.read_line(&mut line) {
                    Ok(_) => {
                        return line
                            .strip_suffix('\n')
                            .map(|line| line.trim_end_matches('\r').to_owned());
                    }
                    Err(fault) => fault,
                }
            }
            Self::WebSocket(socket) => loop {
                match socket.read() {
                    Ok(Message::Text(text)) => return Some(text.to_string()),
                    Ok(_) => {}
                    Err(tungstenite::Error::Io(fault)) => break fault,
                    Err(_) => return None,
                }
            },
        };
        assert!(
            !matches!(fault.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
            "the server fell silent"
        );
        None
    }
}
