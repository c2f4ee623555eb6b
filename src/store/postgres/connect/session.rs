//! One open connection to one PostgreSQL server.

use std::collections::HashMap;

use tokio::task::JoinHandle;
use tokio_postgres::config::SslMode;
use tokio_postgres::{Client, Config, Error, NoTls, SimpleQueryMessage, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::primary::Timeline;

pub struct Session {
    pub client: Client,
    /// When the server started, which tells it from any other.
    pub(super) server: String,
    /// `None` if the server does not tell.
    pub(super) timeline: Option<Timeline>,
    statements: HashMap<String, Statement>,
    socket_task: JoinHandle<Result<(), Error>>,
}

impl Session {
    pub(super) async fn open(
        mut config: Config,
        tls: Option<MakeRustlsConnect>,
    ) -> Result<Self, Error> {
        let (client, socket_task) = match tls {
            Some(tls) => {
                let (client, socket) = config.ssl_mode(SslMode::Require).connect(tls).await?;
                (client, tokio::spawn(socket))
            }
            None => {
                let (client, socket) = config.connect(NoTls).await?;
                (client, tokio::spawn(socket))
            }
        };
        Ok(Self {
            client,
            server: String::new(),
            timeline: None,
            statements: HashMap::new(),
            socket_task,
        })
    }

    pub async fn prepared(&mut self, sql: &str) -> Result<Statement, Error> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.client.prepare(sql).await?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }

    /// The last row as text, with "" for null or no row. It takes one round trip, and prepares
    /// nothing, so it works through any pooler.
    pub(super) async fn last_row<const N: usize>(&self, sql: &str) -> Result<[String; N], Error> {
        let messages = self.client.simple_query(sql).await?;
        let row = messages.iter().rev().find_map(|message| match message {
            SimpleQueryMessage::Row(row) => Some(row),
            _ => None,
        });
        let cell = |column: usize| row?.try_get(column).ok()?;
        Ok(std::array::from_fn(|column| {
            cell(column).unwrap_or_default().to_owned()
        }))
    }
}

impl Drop for Session {
    /// Otherwise the socket would stay open until a silent server answers.
    fn drop(&mut self) {
        self.socket_task.abort();
    }
}
