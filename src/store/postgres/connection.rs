//! A blocking connection to PostgreSQL with a timeout on every call. It reconnects after an outage.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio_postgres::config::SslMode;
use tokio_postgres::{Client, Config, NoTls, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::values::{Value, to_row, to_values};
use crate::store::database::{Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

const TIMEOUT: Duration = Duration::from_secs(5);
/// Work that is queued behind a failed attempt to connect fails at once for this long.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(250);
/// A connection that was idle for longer is checked before it is used.
const IDLE_BEFORE_A_CHECK: Duration = Duration::from_millis(250);
const YIELDS_TO_POLL_SOCKET: usize = 3;

/// A frozen node must lose its locks before its lease ends, and a commit must be on disk.
const SESSION_SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '4s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub struct Postgres {
    config: Config,
    /// Takes an advisory lock on each new session, and gives `false` if another server has it.
    lock_query: Option<&'static str>,
    session: Option<Session>,
    has_timeouts: bool,
    in_transaction: bool,
    used_at: Instant,
    last_failure: Option<(Instant, StoreError)>,
    runtime: Runtime,
}

struct Session {
    client: Client,
    statements: HashMap<String, Statement>,
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        use tokio_postgres::error::Severity;
        match (error.as_db_error(), std::error::Error::source(&error)) {
            (Some(reported), _) if reported.parsed_severity() == Some(Severity::Error) => {
                Self::of_sql_state(reported.code().code(), reported.message())
            }
            (_, Some(cause)) => Self::Unreachable(format!("{error}: {cause}")),
            (_, None) => Self::Unreachable(error.to_string()),
        }
    }
}

async fn with_timeout<T>(work: impl Future<Output = StoreResult<T>>) -> StoreResult<T> {
    let late = |_| StoreError::Unreachable(format!("no answer within {TIMEOUT:?}"));
    tokio::time::timeout(TIMEOUT, work).await.map_err(late)?
}

async fn open_session(config: &Config, lock_query: Option<&str>) -> StoreResult<Session> {
    let client = if config.get_ssl_mode() == SslMode::Require {
        let no_roots =
            |_| StoreError::Unreachable("no trusted certificates are installed".to_owned());
        let (tls, _unreadable) = MakeRustlsConnect::with_native_certs().map_err(no_roots)?;
        let (client, connection) = config.connect(tls).await?;
        tokio::spawn(connection);
        client
    } else {
        let (client, connection) = config.connect(NoTls).await?;
        tokio::spawn(connection);
        client
    };
    client.batch_execute(SESSION_SETTINGS).await?;
    match lock_query {
        Some(query) if !client.query_one(query, &[]).await?.try_get::<_, bool>(0)? => {
            Err(StoreError::InUse)
        }
        _ => Ok(Session {
            client,
            statements: HashMap::new(),
        }),
    }
}

impl Postgres {
    pub fn connect(config: &Config, lock_query: Option<&'static str>) -> StoreResult<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| StoreError::Unreachable(error.to_string()))?;
        let session = Some(runtime.block_on(with_timeout(open_session(config, lock_query)))?);
        let (config, used_at) = (config.clone(), Instant::now());
        Ok(Self {
            config,
            lock_query,
            session,
            has_timeouts: true,
            in_transaction: false,
            used_at,
            last_failure: None,
            runtime,
        })
    }

    /// For migrations, which take as long as the database is large. Drop it after an error.
    pub fn connect_without_timeouts(config: &Config) -> StoreResult<Self> {
        let mut db = Self::connect(config, None)?;
        db.execute_batch("SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0")?;
        db.has_timeouts = false;
        Ok(db)
    }

    /// Must not be called inside a transaction, whose statements so far would be lost.
    fn reconnect_if_needed(&mut self) -> StoreResult<()> {
        if self.used_at.elapsed() > IDLE_BEFORE_A_CHECK {
            self.poll_socket();
        }
        if self
            .session
            .as_ref()
            .is_some_and(|session| !session.client.is_closed())
        {
            return Ok(());
        }
        self.session = None;
        if let Some((_, error)) = self
            .last_failure
            .as_ref()
            .filter(|(at, _)| at.elapsed() < PAUSE_AFTER_A_FAILURE)
        {
            return Err(error.clone());
        }
        let opened = self
            .runtime
            .block_on(with_timeout(open_session(&self.config, self.lock_query)));
        self.session = Some(
            opened
                .inspect_err(|error| self.last_failure = Some((Instant::now(), error.clone())))?,
        );
        Ok(())
    }

    /// The socket's task runs only while this thread waits, so it may not have noticed a close.
    fn poll_socket(&self) {
        self.runtime.block_on(async {
            for _ in 0..YIELDS_TO_POLL_SOCKET {
                tokio::task::yield_now().await;
            }
        });
    }

    fn with_session<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Session) -> StoreResult<T>,
    ) -> StoreResult<T> {
        if !self.in_transaction {
            self.reconnect_if_needed()?;
        }
        let session = self
            .session
            .as_mut()
            .ok_or_else(|| StoreError::Unreachable("connection lost".to_owned()))?;
        let result = if self.has_timeouts {
            self.runtime.block_on(with_timeout(work(session)))
        } else {
            self.runtime.block_on(work(session))
        };
        self.used_at = Instant::now();
        if let Err(error @ StoreError::Unreachable(_)) = &result {
            (self.session, self.last_failure) = (None, Some((self.used_at, error.clone())));
        }
        result
    }

    pub fn execute_batch(&mut self, sql: &str) -> StoreResult<()> {
        self.with_session(async |session| Ok(session.client.batch_execute(sql).await?))
    }

    pub fn execute_values(&mut self, sql: &str, values: &[Value]) -> StoreResult<u64> {
        self.with_session(async |session| {
            let statement = session.prepared(sql).await?;
            Ok(session.client.execute(&statement, values).await?)
        })
    }

    pub fn query_values(&mut self, sql: &str, values: &[Value]) -> StoreResult<Vec<Row>> {
        self.with_session(async |session| {
            let statement = session.prepared(sql).await?;
            session
                .client
                .query(&statement, values)
                .await?
                .iter()
                .map(to_row)
                .collect()
        })
    }

    pub fn begin(&mut self) -> StoreResult<()> {
        self.execute_batch("BEGIN")
            .inspect(|()| self.in_transaction = true)
    }

    pub fn commit(&mut self) -> StoreResult<()> {
        self.execute_batch("COMMIT")
            .inspect(|()| self.in_transaction = false)
    }

    pub fn roll_back(&mut self) {
        if self.in_transaction && self.execute_batch("ROLLBACK").is_err() {
            self.session = None;
        }
        self.in_transaction = false;
    }

    pub fn transaction<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> StoreResult<T>,
    ) -> StoreResult<T> {
        self.begin()?;
        work(self)
            .and_then(|value| self.commit().map(|()| value))
            .inspect_err(|_| self.roll_back())
    }
}

impl Session {
    async fn prepared(&mut self, sql: &str) -> StoreResult<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.client.prepare(sql).await?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

impl Sql for Postgres {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.execute_values(sql, &to_values(params))
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.query_values(sql, &to_values(params))
    }
}
