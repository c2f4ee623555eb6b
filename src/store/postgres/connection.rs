//! A blocking connection to PostgreSQL with a timeout on every call. It reconnects after an outage.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio_postgres::error::{Severity, SqlState};

use super::connect::{Connector, Session, cause_of, with_timeout};
use super::values::{Value, to_row, to_values};
use crate::store::database::{Param, Row, Sql};
use crate::store::error::{OpenError, StoreError, StoreResult};

/// Work that is queued behind a failed attempt to connect fails at once for this long.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(250);
/// A connection that was idle for longer is checked before it is used.
const IDLE_BEFORE_A_CHECK: Duration = Duration::from_millis(250);
const YIELDS_TO_POLL_SOCKET: usize = 3;

pub struct Postgres {
    connector: Arc<Connector>,
    session: Option<Session>,
    has_timeouts: bool,
    in_transaction: bool,
    used_at: Instant,
    last_failure: Option<(Instant, StoreError)>,
    runtime: Runtime,
}

impl From<tokio_postgres::Error> for StoreError {
    /// A server that has become read-only counts as lost, so that the primary is looked for again.
    fn from(error: tokio_postgres::Error) -> Self {
        match error.as_db_error() {
            Some(reported)
                if reported.parsed_severity() == Some(Severity::Error)
                    && *reported.code() != SqlState::READ_ONLY_SQL_TRANSACTION =>
            {
                Self::of_sql_state(reported.code().code(), reported.message())
            }
            _ => Self::Unreachable(cause_of(error)),
        }
    }
}

impl Postgres {
    /// The first connection of a server that starts, which must come before its others.
    pub fn connect_first(connector: &Arc<Connector>) -> Result<Self, OpenError> {
        Self::with(connector, connector.first_session())
    }

    pub fn connect(connector: &Arc<Connector>) -> StoreResult<Self> {
        Self::with(connector, connector.session())
    }

    fn with<E: From<StoreError>>(
        connector: &Arc<Connector>,
        session: impl Future<Output = Result<Session, E>>,
    ) -> Result<Self, E> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| StoreError::Unreachable(error.to_string()))?;
        Ok(Self {
            connector: connector.clone(),
            session: Some(runtime.block_on(session)?),
            has_timeouts: true,
            in_transaction: false,
            used_at: Instant::now(),
            last_failure: None,
            runtime,
        })
    }

    /// For migrations, which take as long as the database is large. Drop it after an error.
    pub fn connect_without_timeouts(connector: &Arc<Connector>) -> StoreResult<Self> {
        let mut db = Self::connect(connector)?;
        db.execute_batch("SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0")?;
        db.has_timeouts = false;
        Ok(db)
    }

    pub fn connector(&self) -> Arc<Connector> {
        self.connector.clone()
    }

    /// Must not be called inside a transaction, whose statements so far would be lost.
    fn reconnect_if_needed(&mut self) -> StoreResult<()> {
        if self.used_at.elapsed() > IDLE_BEFORE_A_CHECK {
            self.poll_socket();
        }
        if self.session.as_ref().is_some_and(|session| {
            !session.client.is_closed() && !self.connector.has_successor(session)
        }) {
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
        let opened = self.runtime.block_on(self.connector.session());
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
            let promotion = self.connector.promotion(session);
            self.runtime.block_on(async {
                tokio::select! {
                    biased;
                    result = with_timeout(work(session)) => result,
                    () = promotion => Err(StoreError::Unreachable("its standby was promoted".to_owned())),
                }
            })
        } else {
            self.runtime.block_on(work(session))
        };
        self.used_at = Instant::now();
        if let Err(error @ StoreError::Unreachable(_)) = &result {
            let has_successor = self.connector.has_successor(session);
            self.last_failure = (!has_successor).then(|| (self.used_at, error.clone()));
            self.session = None;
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

impl Sql for Postgres {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.execute_values(sql, &to_values(params))
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.query_values(sql, &to_values(params))
    }
}
