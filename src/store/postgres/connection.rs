//! A blocking connection to PostgreSQL that never hangs, and that comes back after an outage.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytes::BytesMut;
use tokio::runtime::Runtime;
use tokio_postgres::config::SslMode;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{Client, Config, NoTls, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::database::{Cell, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Work that is queued behind a failed attempt to connect fails at once for this long.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(250);
const IDLE_BEFORE_A_CHECK: Duration = Duration::from_millis(250);

/// A frozen node must lose its locks before its lease ends, and a commit must be on disk.
const SESSION_SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '4s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub type Value<'a> = &'a (dyn ToSql + Sync);

pub struct Postgres {
    config: Config,
    /// A query that must give `true` on each new session.
    admission: Option<&'static str>,
    session: Option<Session>,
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
            (Some(refusal), _) if refusal.parsed_severity() == Some(Severity::Error) => {
                Self::Database(refusal.message().to_owned())
            }
            (_, Some(cause)) => Self::Unreachable(format!("{error}: {cause}")),
            (_, None) => Self::Unreachable(error.to_string()),
        }
    }
}

async fn in_time<T>(work: impl Future<Output = StoreResult<T>>) -> StoreResult<T> {
    let late = |_| StoreError::Unreachable(format!("no answer within {LONGEST_WAIT:?}"));
    tokio::time::timeout(LONGEST_WAIT, work)
        .await
        .map_err(late)?
}

async fn open_session(config: &Config, admission: Option<&str>) -> StoreResult<Session> {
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
    match admission {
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
    pub fn connect(config: &Config, admission: Option<&'static str>) -> StoreResult<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| StoreError::Unreachable(error.to_string()))?;
        let session = Some(runtime.block_on(in_time(open_session(config, admission)))?);
        let (config, used_at) = (config.clone(), Instant::now());
        Ok(Self {
            config,
            admission,
            session,
            in_transaction: false,
            used_at,
            last_failure: None,
            runtime,
        })
    }

    /// Never inside a transaction, whose first half would be lost.
    fn reconnect_if_needed(&mut self) -> StoreResult<()> {
        if self.used_at.elapsed() > IDLE_BEFORE_A_CHECK {
            self.let_sockets_catch_up();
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
            .block_on(in_time(open_session(&self.config, self.admission)));
        self.session = Some(
            opened
                .inspect_err(|error| self.last_failure = Some((Instant::now(), error.clone())))?,
        );
        Ok(())
    }

    /// The socket's task runs only while this thread waits, so it has not seen a close yet.
    fn let_sockets_catch_up(&self) {
        self.runtime.block_on(async {
            for _ in 0..3 {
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
        let result = self.runtime.block_on(in_time(work(session)));
        self.used_at = Instant::now();
        if let Err(error @ StoreError::Unreachable(_)) = &result {
            (self.session, self.last_failure) = (None, Some((self.used_at, error.clone())));
        }
        result
    }

    pub fn script(&mut self, sql: &str) -> StoreResult<()> {
        self.with_session(async |session| Ok(session.client.batch_execute(sql).await?))
    }

    pub fn change(&mut self, sql: &str, values: &[Value]) -> StoreResult<u64> {
        self.with_session(async |session| {
            let statement = session.prepared(sql).await?;
            Ok(session.client.execute(&statement, values).await?)
        })
    }

    pub fn rows(&mut self, sql: &str, values: &[Value]) -> StoreResult<Vec<Row>> {
        self.with_session(async |session| {
            let statement = session.prepared(sql).await?;
            session
                .client
                .query(&statement, values)
                .await?
                .iter()
                .map(cells)
                .collect()
        })
    }

    pub fn begin(&mut self) -> StoreResult<()> {
        self.script("BEGIN")
            .inspect(|()| self.in_transaction = true)
    }

    pub fn commit(&mut self) -> StoreResult<()> {
        self.script("COMMIT")
            .inspect(|()| self.in_transaction = false)
    }

    pub fn roll_back(&mut self) {
        if self.in_transaction && self.script("ROLLBACK").is_err() {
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

fn cells(row: &tokio_postgres::Row) -> StoreResult<Row> {
    let cell = |(index, column): (usize, &tokio_postgres::Column)| {
        let cell = match *column.type_() {
            Type::INT8 => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Int)),
            Type::FLOAT8 => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Real)),
            Type::BYTEA => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Blob)),
            _ => row
                .try_get::<_, Option<_>>(index)
                .map(|value| value.map(Cell::Text)),
        };
        Ok(cell
            .map_err(|error| StoreError::Unreadable(error.to_string()))?
            .unwrap_or(Cell::Null))
    };
    row.columns()
        .iter()
        .enumerate()
        .map(cell)
        .collect::<StoreResult<_>>()
        .map(Row)
}

impl ToSql for Param<'_> {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> Result<IsNull, Box<dyn std::error::Error + Sync + Send>> {
        match self {
            Self::Int(value) => value.to_sql_checked(kind, out),
            Self::MaybeInt(value) => value.to_sql_checked(kind, out),
            Self::Real(value) => value.to_sql_checked(kind, out),
            Self::Text(value) => value.to_sql_checked(kind, out),
            Self::Blob(value) => value.to_sql_checked(kind, out),
        }
    }

    /// Each variant checks for itself.
    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

fn values<'a>(params: &'a [Param]) -> Vec<Value<'a>> {
    params.iter().map(|param| param as Value).collect()
}

impl Sql for Postgres {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.change(sql, &values(params))
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.rows(sql, &values(params))
    }
}
