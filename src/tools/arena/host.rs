//! The arena's own connection to its server.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde::Deserialize;

use crate::games::Game;
use crate::protocol::request::Hello;
use crate::protocol::{Answer, Done, Json, Reply, Request, StateOf, TableInfo};

/// How often a waiting game checks on its programs.
const POLL: Duration = Duration::from_millis(20);

pub enum News<G: Game> {
    State(Box<StateOf<G>>),
    Table(Box<TableInfo>),
}

enum Heard<G: Game> {
    Reply(Answer),
    News(News<G>),
    Other,
    Silence,
}

pub struct Host<G: Game> {
    socket: BufReader<TcpStream>,
    /// The start of a line whose end has not come yet.
    line: Vec<u8>,
    /// What came while a reply was awaited.
    backlog: VecDeque<News<G>>,
}

fn lost(error: io::Error) -> String {
    format!("the arena lost its server: {error}")
}

impl<G: Game> Host<G> {
    pub fn connect(server: SocketAddr) -> Result<Self, String> {
        let socket = TcpStream::connect(server).map_err(lost)?;
        socket.set_nodelay(true).map_err(lost)?;
        socket.set_read_timeout(Some(POLL)).map_err(lost)?;
        let mut host = Self {
            socket: BufReader::new(socket),
            line: Vec::new(),
            backlog: VecDeque::new(),
        };
        host.require(&Request::Hello(Hello {
            name: Some("Arena".to_owned()),
            token: None,
        }))?;
        Ok(host)
    }

    pub fn ask(&mut self, request: &Request) -> Result<Answer, String> {
        let line = format!("{}\n", Json::of(request).text());
        self.socket
            .get_mut()
            .write_all(line.as_bytes())
            .map_err(lost)?;
        loop {
            match self.read().map_err(lost)? {
                Heard::Reply(answer) => return Ok(answer),
                Heard::News(news) => self.backlog.push_back(news),
                Heard::Other | Heard::Silence => {}
            }
        }
    }

    pub fn require(&mut self, request: &Request) -> Result<Done, String> {
        self.ask(request)?
            .map_err(|failure| format!("the server refused the arena: {}", failure.message))
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// The next push about the table, or `None` after a moment without one.
    pub fn news(&mut self) -> Result<Option<News<G>>, String> {
        if let Some(news) = self.backlog.pop_front() {
            return Ok(Some(news));
        }
        Ok(match self.read().map_err(lost)? {
            Heard::News(news) => Some(news),
            Heard::Reply(_) | Heard::Other | Heard::Silence => None,
        })
    }

    fn read(&mut self) -> io::Result<Heard<G>> {
        #[derive(Deserialize)]
        struct Tagged<'a> {
            r#type: &'a str,
        }

        match self.socket.read_until(b'\n', &mut self.line) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                return Ok(Heard::Silence);
            }
            result => result?,
        };
        let line = std::mem::take(&mut self.line);
        // A client that is slow to speak is greeted in plain words.
        if !line.starts_with(b"{") {
            return Ok(Heard::Other);
        }
        Ok(match serde_json::from_slice::<Tagged>(&line)?.r#type {
            "state" => Heard::News(News::State(serde_json::from_slice(&line)?)),
            "table" => Heard::News(News::Table(serde_json::from_slice(&line)?)),
            "ok" | "welcome" | "error" => Heard::Reply(match serde_json::from_slice(&line)? {
                Reply::Error(failure) => Err(failure),
                Reply::Ok(done) => Ok(done),
                _ => Ok(Done::default()),
            }),
            _ => Heard::Other,
        })
    }
}
