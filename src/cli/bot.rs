//! `parlor bot`: a built-in opponent that plays as an ordinary client.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use clap::value_parser;
use serde::Deserialize;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::sync::mpsc;

use super::Outcome;
use crate::bot::{BotConfig, SearchPool, SeatedBot};
use crate::client::Responder;
use crate::config::time;
use crate::games::{GameId, Level, Seat};
use crate::net::dialects::telnet::result_in_words;
use crate::protocol::request::{Act, Hello, Join};
use crate::protocol::{
    Code, Failure, Frame, Push, Reply, Request, Status, TableId, TableInfo, Token,
};

const RETRY_AFTER: Duration = Duration::from_millis(500);
const LONGEST_ARRIVAL: Duration = Duration::from_secs(30);
const KEEPALIVE_AFTER: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Args {
    /// The server's port for telnet and bots
    #[arg(long, default_value = "localhost:10006", value_name = "HOST:PORT")]
    connect: String,

    /// The table to sit down at: its id or its link
    #[arg(long, value_name = "ID")]
    table: TableId,

    /// random, easy, medium or hard
    #[arg(long, default_value = "medium")]
    level: Level,

    /// What the others see [default: such as "Medium outside bot"]
    #[arg(long)]
    name: Option<String>,

    /// The most that it thinks about one decision
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..), value_name = "MS")]
    think_ms: u32,

    /// The least time that a move takes, so that people can follow
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=10_000), value_name = "MS")]
    pace_ms: u32,

    /// How long it tries to get back to a server that it has lost
    #[arg(long, default_value = "2m", value_parser = time, value_name = "TIME")]
    retry_for: Duration,
}

/// Why a connection ended before its game.
enum Setback {
    /// Another connection may do better.
    Lost(String),
    Final(String),
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Lost(error.to_string())
    }
}

impl From<serde_json::Error> for Setback {
    fn from(error: serde_json::Error) -> Self {
        Self::Final(format!(
            "the server sent what this version cannot read: {error}"
        ))
    }
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Self {
        match failure.code {
            Code::Unavailable | Code::RateLimited => Self::Lost(failure.message),
            _ => Self::Final(failure.message),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let search_pool = SearchPool::start(1, Duration::from_millis(args.think_ms.into()))?;
    let mut visitor = Visitor {
        args,
        search_pool,
        token: None,
        lost_at: None,
    };
    let table = actix::System::new().block_on(visitor.stay_to_the_end())?;
    let words = result_in_words(&crate::games::Registry::built_in(), &table);
    if table.status == Status::Abandoned {
        return Err(words.into());
    }
    println!("Game over: {words}");
    Ok(())
}

struct Visitor<'a> {
    args: &'a Args,
    search_pool: SearchPool,
    token: Option<Token>,
    lost_at: Option<Instant>,
}

impl Visitor<'_> {
    /// Returns the table once it is over.
    async fn stay_to_the_end(&mut self) -> Result<TableInfo, String> {
        let Args {
            connect,
            table,
            retry_for,
            ..
        } = self.args;
        loop {
            let cause = match self.visit().await {
                Ok(table) => return Ok(table),
                Err(Setback::Final(cause)) => {
                    return Err(format!("cannot play at table {table}: {cause}"));
                }
                Err(Setback::Lost(cause)) if self.token.is_none() => {
                    return Err(format!(
                        "cannot reach a server at {connect}: {cause}. --connect takes the HOST:PORT for telnet and bots, such as localhost:10006"
                    ));
                }
                Err(Setback::Lost(cause)) => cause,
            };
            let lost_at = self.lost_at.get_or_insert_with(|| {
                log::warn!("lost the server, and trying to get back: {cause}");
                Instant::now()
            });
            if lost_at.elapsed() > *retry_for {
                let time = humantime::format_duration(*retry_for);
                return Err(format!(
                    "gave up on {connect} after {time} (--retry-for): {cause}"
                ));
            }
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    async fn visit(&mut self) -> Result<TableInfo, Setback> {
        let arrival = tokio::time::timeout(LONGEST_ARRIVAL, self.sit_down()).await;
        let (link, seat) =
            arrival.map_err(|_| Setback::Lost("it does not answer".to_owned()))??;
        log::info!("playing in seat {seat} at table {}", self.args.table);
        self.lost_at = None;
        self.play(link, seat).await
    }

    async fn sit_down(&mut self) -> Result<(Link, Seat), Setback> {
        let Args {
            connect,
            table,
            level,
            name,
            ..
        } = self.args;
        let mut link = Link::open(connect).await?;
        let name = name
            .clone()
            .or_else(|| Some(format!("{} outside bot", level.title())));
        let token = self.token.map(|token| token.to_string());
        if let Reply::Welcome(welcome) = link.ask(&Request::Hello(Hello { name, token })).await? {
            self.token = Some(welcome.token);
        }
        let join = Join {
            table: *table,
            seat: None,
            name: None,
        };
        let seat = match link.ask(&Request::Join(join)).await? {
            Reply::Ok(done) => done.seat,
            _ => None,
        };
        let seat = seat.ok_or_else(|| Setback::Final("the server named no seat".to_owned()))?;
        Ok((link, seat))
    }

    /// Each connection has a new bot, which learns the game so far from its first state.
    async fn play(&self, mut link: Link, seat: Seat) -> Result<TableInfo, Setback> {
        let (acts, mut decided) = mpsc::unbounded_channel();
        let mut bot: Option<SeatedBot> = None;
        let mut askers: VecDeque<Responder> = VecDeque::new();
        loop {
            let message = tokio::select! {
                Some((responder, act)) = decided.recv() => {
                    askers.push_back(responder);
                    link.send(&Request::Act(act)).await?;
                    continue;
                }
                message = link.receive() => message?,
            };
            match message {
                Message::Reply(reply) => askers
                    .pop_front()
                    .into_iter()
                    .for_each(|responder| responder.reply(reply.clone())),
                Message::Table(table) if table.status.is_over() => return Ok(*table),
                Message::Table(table) => {
                    let start = || self.start_bot(table.settings.game, seat, acts.clone());
                    bot.get_or_insert_with(start)
                        .client()
                        .push(Frame::of_push(&Push::Table(*table)));
                }
                Message::State(frame) => {
                    bot.iter().for_each(|bot| bot.client().push(frame.clone()))
                }
            }
        }
    }

    fn start_bot(
        &self,
        game: GameId,
        seat: Seat,
        acts: mpsc::UnboundedSender<(Responder, Act)>,
    ) -> SeatedBot {
        let pace = Duration::from_millis(self.args.pace_ms.into());
        let place = BotConfig {
            game: crate::games::Registry::built_in()
                .get(game)
                .expect("transition"),
            seat,
            level: self.args.level,
            pace,
            seed: None,
        };
        SeatedBot::start(place, self.search_pool.clone(), move |responder, act| {
            drop(acts.send((responder, act)))
        })
    }
}

enum Message {
    Reply(Reply),
    Table(Box<TableInfo>),
    State(Frame),
}

impl Message {
    /// Skips greetings, and pushes that a bot has no use for.
    fn read(line: &str) -> Result<Option<Self>, Setback> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(rename = "type")]
            kind: String,
            game: Option<GameId>,
        }

        if !line.starts_with('{') {
            return Ok(None);
        }
        let Head { kind, game } = serde_json::from_str(line)?;
        Ok(Some(match (kind.as_str(), game) {
            ("ok" | "error" | "welcome", _) => Self::Reply(serde_json::from_str(line)?),
            ("table", _) => Self::Table(serde_json::from_str(line)?),
            ("state", Some(_)) => Self::State(Frame::of_state(&serde_json::from_str(line)?)),
            ("removed", _) => return Err(Setback::Final("its host freed the seat".to_owned())),
            ("replaced", _) => {
                return Err(Setback::Final(
                    "another connection took the seat".to_owned(),
                ));
            }
            _ => return Ok(None),
        }))
    }
}

struct Link {
    lines: Lines<BufReader<OwnedReadHalf>>,
    writer: OwnedWriteHalf,
}

impl Link {
    async fn open(address: &str) -> io::Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let keepalive = socket2::TcpKeepalive::new().with_time(KEEPALIVE_AFTER);
        socket2::SockRef::from(&socket).set_tcp_keepalive(&keepalive)?;
        let (reader, writer) = socket.into_split();
        Ok(Self {
            lines: BufReader::new(reader).lines(),
            writer,
        })
    }

    async fn send(&mut self, request: &Request) -> Result<(), Setback> {
        let line = serde_json::to_string(request)? + "\n";
        Ok(self.writer.write_all(line.as_bytes()).await?)
    }

    /// It may be cancelled without losing a line.
    async fn receive(&mut self) -> Result<Message, Setback> {
        while let Some(line) = self.lines.next_line().await? {
            if let Some(message) = Message::read(&line)? {
                return Ok(message);
            }
        }
        Err(Setback::Lost("it closed the connection".to_owned()))
    }

    async fn ask(&mut self, request: &Request) -> Result<Reply, Setback> {
        self.send(request).await?;
        loop {
            match self.receive().await? {
                Message::Reply(Reply::Error(failure)) => return Err(failure.into()),
                Message::Reply(reply) => return Ok(reply),
                Message::Table(_) | Message::State(_) => {}
            }
        }
    }
}
