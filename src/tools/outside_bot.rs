//! A built-in opponent that plays at a table of any server, as an ordinary client.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::client::{ClientError, MessageType, ProtocolClient, Transport, refusal_in_words};
use crate::bot::{BotConfig, SearchPool, SeatedBot};
use crate::client::Responder;
use crate::games::{GameId, Level, Registry, Seat};
use crate::limits::Allowances;
use crate::protocol::request::{Act, Join};
use crate::protocol::{
    Code, Done, Frame, Push, Reply, Request, State, TableId, TableInfo, Token, Welcome,
};

const RETRY_AFTER: Duration = Duration::from_millis(500);
const JOIN_TIMEOUT: Duration = Duration::from_secs(30);
const KEEPALIVE_AFTER: Duration = Duration::from_secs(30);

pub struct OutsideBot {
    pub games: Registry,
    /// The host and the port for telnet and bots.
    pub address: String,
    pub table: TableId,
    pub level: Level,
    pub name: String,
    pub join_code: Option<String>,
    /// The most that it thinks about one decision.
    pub think_time: Duration,
    /// The least time that a move takes.
    pub pace: Duration,
    /// How long it tries to reconnect.
    pub retry_for: Duration,
}

/// Why a connection ended before its game.
enum ConnectError {
    /// A new connection may succeed.
    Temporary(String),
    Permanent(String),
}

impl From<ClientError> for ConnectError {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::Connect { error, .. } | ClientError::Io(error) => {
                Self::Temporary(error.to_string())
            }
            // An HTTP port closes the connection after its answer.
            ClientError::Closed | ClientError::WrongTransport { .. } => {
                Self::Temporary("it closed the connection".to_owned())
            }
            ClientError::Refused(failure) => match failure.code {
                Code::Unavailable | Code::RateLimited => {
                    Self::Temporary(refusal_in_words(&failure))
                }
                _ => Self::Permanent(refusal_in_words(&failure)),
            },
            ClientError::Unreadable(error) => Self::Permanent(format!(
                "the server sent what this version cannot read: {error}"
            )),
            ClientError::UpgradeRefused(_) | ClientError::Unexpected(_) => {
                Self::Permanent(error.to_string())
            }
        }
    }
}

impl OutsideBot {
    /// Returns the table once its game is over. It must run on an actix system.
    pub async fn play(&self) -> Result<TableInfo, String> {
        let Self {
            address,
            table,
            retry_for,
            ..
        } = self;
        let search_pool = SearchPool::start(1, self.think_time, Allowances::unlimited())
            .map_err(|error| error.to_string())?;
        let (mut token, mut lost_at) = (None, None);
        loop {
            let connection = async {
                let joined = tokio::time::timeout(JOIN_TIMEOUT, self.join(&mut token)).await;
                let (client, seat) = joined
                    .map_err(|_| ConnectError::Temporary("it does not answer".to_owned()))??;
                log::info!("playing in seat {seat} at table {table}");
                lost_at = None;
                self.play_seat(client, seat, &search_pool).await
            };
            let cause = match connection.await {
                Ok(table) => return Ok(table),
                Err(ConnectError::Permanent(cause)) => {
                    return Err(format!("cannot play at table {table}: {cause}"));
                }
                Err(ConnectError::Temporary(cause)) if token.is_none() => {
                    return Err(format!(
                        "cannot reach a server at {address}: {cause}. --connect takes the HOST:PORT for telnet and bots, such as localhost:10006"
                    ));
                }
                Err(ConnectError::Temporary(cause)) => cause,
            };
            let lost_at = lost_at.get_or_insert_with(|| {
                log::warn!("lost the server, and trying to get back: {cause}");
                Instant::now()
            });
            if lost_at.elapsed() > *retry_for {
                let time = humantime::format_duration(*retry_for);
                return Err(format!(
                    "gave up on {address} after {time} (--retry-for): {cause}"
                ));
            }
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    /// Returns as the player of `token` if there is one, and otherwise sets it.
    async fn join(
        &self,
        token: &mut Option<Token>,
    ) -> Result<(ProtocolClient, Seat), ConnectError> {
        let mut client = ProtocolClient::connect(&self.address, Transport::Tcp).await?;
        client.set_keepalive(KEEPALIVE_AFTER)?;
        let hello = client.hello(&self.name, *token, self.join_code.as_deref());
        let welcome: Welcome = hello.await?.parse()?;
        *token = Some(welcome.token);
        let join = Request::Join(Join {
            table: self.table,
            seat: None,
            name: None,
        });
        let joined: Done = client.request(&join, |_| Ok(())).await?.parse()?;
        let no_seat = || ConnectError::Permanent("the server named no seat".to_owned());
        Ok((client, joined.seat.ok_or_else(no_seat)?))
    }

    /// Each connection has a new bot, which learns the game so far from its first state.
    async fn play_seat(
        &self,
        mut client: ProtocolClient,
        seat: Seat,
        search_pool: &SearchPool,
    ) -> Result<TableInfo, ConnectError> {
        let (act_sender, mut acts) = mpsc::unbounded_channel();
        let mut bot: Option<SeatedBot> = None;
        let mut unanswered: VecDeque<Responder> = VecDeque::new();
        loop {
            let message = tokio::select! {
                Some((responder, act)) = acts.recv() => {
                    unanswered.push_back(responder);
                    client.send(&Request::Act(act));
                    continue;
                }
                message = client.receive() => message?,
            };
            let frame = match message.header.message_type {
                MessageType::Ok | MessageType::Error => {
                    if let Some(responder) = unanswered.pop_front() {
                        responder.reply(message.parse::<Reply>()?);
                    }
                    continue;
                }
                MessageType::Table => {
                    let table: TableInfo = message.parse()?;
                    if table.status.is_over() {
                        return Ok(table);
                    }
                    if bot.is_none() {
                        let (game, acts) = (table.settings.game, act_sender.clone());
                        bot = Some(self.start_bot(game, seat, search_pool.clone(), acts)?);
                    }
                    Frame::of_push(&Push::Table(table))
                }
                MessageType::State => Frame::of_state(&message.parse::<State>()?, None),
                MessageType::Removed => {
                    return Err(ConnectError::Permanent(
                        "its host freed the seat, or banned this bot".to_owned(),
                    ));
                }
                MessageType::Replaced => {
                    return Err(ConnectError::Permanent(
                        "another connection took the seat".to_owned(),
                    ));
                }
                MessageType::Welcome | MessageType::Other => continue,
            };
            if let Some(bot) = &bot {
                bot.client().push(frame);
            }
        }
    }

    fn start_bot(
        &self,
        game: GameId,
        seat: Seat,
        search_pool: SearchPool,
        acts: mpsc::UnboundedSender<(Responder, Act)>,
    ) -> Result<SeatedBot, ConnectError> {
        let game = self.games.get(game);
        let config = BotConfig {
            game: game.map_err(|error| ConnectError::Permanent(error.to_string()))?,
            seat,
            level: self.level,
            pace: self.pace,
            seed: None,
        };
        let send = move |responder, act| drop(acts.send((responder, act)));
        Ok(SeatedBot::start(config, search_pool, send))
    }
}
