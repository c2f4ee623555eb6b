use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;

use tungstenite::{Message, WebSocket};

use super::TIMEOUT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Tcp,
    WebSocket,
}

impl Transport {
    pub const BOTH: [Self; 2] = [Self::Tcp, Self::WebSocket];
}

/// Sends and receives lines or text frames, and does not look at their content.
pub enum Connection {
    Tcp(BufReader<TcpStream>),
    WebSocket(Box<WebSocket<TcpStream>>),
}

fn connect(port: u16) -> TcpStream {
    let socket = TcpStream::connect(("127.0.0.1", port)).unwrap();
    socket.set_read_timeout(Some(TIMEOUT)).unwrap();
    socket.set_nodelay(true).unwrap();
    socket
}

impl Connection {
    pub fn tcp(port: u16) -> Self {
        Self::Tcp(BufReader::new(connect(port)))
    }

    pub fn websocket(port: u16, path: &str) -> Self {
        let (socket, _) =
            tungstenite::client(format!("ws://localhost:{port}{path}"), connect(port)).unwrap();
        Self::WebSocket(Box::new(socket))
    }

    /// Returns whether it could be sent.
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
        let error = match self {
            Self::Tcp(socket) => {
                let mut line = String::new();
                match socket.read_line(&mut line) {
                    Ok(_) => {
                        return line
                            .strip_suffix('\n')
                            .map(|line| line.trim_end_matches('\r').to_owned());
                    }
                    Err(error) => error,
                }
            }
            Self::WebSocket(socket) => loop {
                match socket.read() {
                    Ok(Message::Text(text)) => return Some(text.to_string()),
                    Ok(_) => {}
                    Err(tungstenite::Error::Io(error)) => break error,
                    Err(_) => return None,
                }
            },
        };
        assert!(
            !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
            "the server sent nothing before the timeout"
        );
        None
    }
}
