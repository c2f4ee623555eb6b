//! A built-in opponent that plays on any server, as an ordinary client.

mod seats;
mod token_file;

use std::time::{Duration, Instant};

use seats::Seats;
pub use token_file::TokenFile;

use super::client::{ClientError, Message, ProtocolClient, Transport, refusal_in_words};
use crate::bot::SearchPool;
use crate::games::{Level, Registry};
use crate::limits::Allowances;
use crate::protocol::request::{Available, Hello, Join};
use crate::protocol::{Code, Done, Request, TableId, TableInfo, Token, Welcome, printable};

const RETRY_AFTER: Duration = Duration::from_millis(500);
const JOIN_TIMEOUT: Duration = Duration::from_secs(30);
const KEEPALIVE_AFTER: Duration = Duration::from_secs(30);

pub struct OutsideBot {
    pub games: Registry,
    /// The host and the port for telnet and bots.
    pub address: String,
    pub job: Job,
    pub level: Level,
    pub name: String,
    pub join_code: Option<String>,
    pub token_file: Option<TokenFile>,
    /// The most that it thinks about one decision.
    pub think_time: Duration,
    /// The least time that a move takes.
    pub pace: Duration,
    /// How long it tries to reconnect.
    pub retry_for: Duration,
}

#[derive(Clone, Copy)]
pub enum Job {
    /// One game, at this table.
    Table(TableId),
    /// Whatever games it is seated at, at up to so many tables at once.
    Stay { max_tables: Option<usize> },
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
            ClientError::UpgradeRefused { .. } | ClientError::Unexpected(_) => {
                Self::Permanent(error.to_string())
            }
        }
    }
}

impl OutsideBot {
    /// Returns the table once its game is over, and so never if it stays. It must run on an actix system.
    pub async fn play(&self) -> Result<TableInfo, String> {
        let Self {
            address, retry_for, ..
        } = self;
        let search_pool = SearchPool::start(1, self.think_time, Allowances::unlimited())
            .map_err(|error| error.to_string())?;
        let kept = self.token_file.as_ref().map(TokenFile::read).transpose()?;
        let (mut token, mut lost_at) = (kept.flatten(), None);
        loop {
            let connection = async {
                let joined = tokio::time::timeout(JOIN_TIMEOUT, self.connect(&mut token)).await;
                let (client, own_tables) = joined
                    .map_err(|_| ConnectError::Temporary("it does not answer".to_owned()))??;
                lost_at = None;
                Seats::new(self, client, &search_pool)
                    .play(own_tables)
                    .await
            };
            let cause = match connection.await {
                Ok(table) => return Ok(table),
                Err(ConnectError::Permanent(cause)) => {
                    return Err(match self.job {
                        Job::Table(table) => format!("cannot play at table {table}: {cause}"),
                        Job::Stay { .. } => format!("cannot stay at {address}: {cause}"),
                    });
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

    /// Returns as the player of `token` if there is one, and otherwise sets it. It also gives the
    /// tables whose seats are still to be taken back.
    async fn connect(
        &self,
        token: &mut Option<Token>,
    ) -> Result<(ProtocolClient, Vec<TableId>), ConnectError> {
        let mut client = ProtocolClient::connect(&self.address, Transport::Tcp).await?;
        client.set_keepalive(KEEPALIVE_AFTER)?;
        let hello = Request::Hello(Hello {
            name: Some(self.name.clone()),
            token: token.map(|token| token.to_string()),
            join_code: self.join_code.clone(),
            program: Some(true),
            ..Hello::latest()
        });
        let welcome: Welcome = client.request(&hello, |_| Ok(())).await?.parse()?;
        if let Some(file) = self.token_file.as_ref().filter(|_| token.is_none()) {
            file.write(welcome.token).map_err(ConnectError::Permanent)?;
        }
        *token = Some(welcome.token);
        let max_tables = match self.job {
            Job::Stay { max_tables } => max_tables,
            Job::Table(table) => {
                let joined: Done = client.request(&join(table), |_| Ok(())).await?.parse()?;
                joined
                    .seat
                    .inspect(|seat| log::info!("playing in seat {seat} at table {table}"));
                return Ok((client, Vec::new()));
            }
        };
        let games = self.games.iter().map(|game| game.id()).collect();
        let available = Request::Available(Available { games, max_tables });
        // Joining its tables afterwards makes up for any push that is dropped here.
        let mut tables = Vec::from_iter(welcome.tables.iter().map(|info| info.table));
        let note_table = |push: Message| {
            tables.extend(push.header.table.filter(|table| !tables.contains(table)));
            Ok(())
        };
        client.request(&available, note_table).await?;
        log::info!(
            "available as {}",
            printable(welcome.name.as_str()).collect::<String>()
        );
        Ok((client, tables))
    }
}

fn join(table: TableId) -> Request {
    let (seat, name) = (None, None);
    Request::Join(Join { table, seat, name })
}
