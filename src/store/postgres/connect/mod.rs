//! Opens sessions on the writable primary. All of a server's connections share one `Connector`.

mod admission;
mod connection_string;
mod options;
mod passfile;
mod primary;
mod session;
mod settings;
mod tls;

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::SetOnce;

use admission::Admission;
pub use connection_string::is_connection_string;
pub use primary::cause_of;
use primary::{Timeline, is_later};
pub use session::Session;
use settings::Settings;

use super::Deployment;
use crate::store::error::{OpenError, StoreError, StoreResult};

const TIMEOUT: Duration = Duration::from_secs(5);
/// How long a call waits before, and between, searches for a promoted standby.
const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// Which of two sessions asks next. Each asks both after itself and after the other.
const TURNS_TO_DETECT_A_POOLER: [usize; 8] = [0, 0, 1, 1, 0, 1, 1, 0];

/// A frozen node must lose its locks before its lease ends, a commit must be on disk, and a
/// statement that waited for a lock must see what its holder wrote.
const SESSION_SETTINGS: &str = "
    SET idle_in_transaction_session_timeout = '3s';
    SET statement_timeout = '4s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub struct Connector {
    settings: Settings,
    deployment: Deployment,
    admission: Admission,
    latest_timeline: Mutex<Option<Timeline>>,
    /// The `Session::server` of the last session that was opened for work.
    current_server: Mutex<String>,
    /// Why the last try to open one failed, if it did.
    last_cause: Mutex<Option<String>>,
    displaced: SetOnce<()>,
}

pub async fn with_timeout<T>(work: impl Future<Output = StoreResult<T>>) -> StoreResult<T> {
    let late = |_| StoreError::Unreachable(format!("no answer within {TIMEOUT:?}"));
    tokio::time::timeout(TIMEOUT, work).await.map_err(late)?
}

impl Connector {
    pub fn new(connection_string: &str, deployment: Deployment) -> Result<Self, OpenError> {
        let settings = Settings::read(connection_string, |name| std::env::var(name).ok());
        Ok(Self {
            settings: settings.map_err(OpenError::Unsuitable)?,
            deployment,
            admission: Admission::new(deployment),
            latest_timeline: Mutex::default(),
            current_server: Mutex::default(),
            last_cause: Mutex::default(),
            displaced: SetOnce::new(),
        })
    }

    /// The first session of a server that starts.
    pub async fn first_session(&self) -> Result<Session, OpenError> {
        let patience = self.settings.connect_timeout.unwrap_or(TIMEOUT);
        let session = self.find_primary(patience).await?;
        let second = self.find_primary(patience).await?;
        // Nothing is set before this, since it would stay with a pooler's other clients.
        if !with_timeout(keep_their_backends([&session, &second])).await? {
            return Err(OpenError::Unsuitable(
                "it is behind a pooler in transaction or statement mode, and Parlor's sessions \
                 hold locks and prepared statements. Connect directly, or in session mode"
                    .to_owned(),
            ));
        }
        drop(second);
        with_timeout(apply_settings(&session)).await?;
        self.admission.take_over(&session).await?;
        self.current_server.lock().clone_from(&session.server);
        Ok(session)
    }

    /// A cause of failure is logged once, however often it is tried.
    pub async fn session(&self) -> StoreResult<Session> {
        let opened = self.admitted_session().await;
        let cause = opened.as_ref().err().map(StoreError::to_string);
        let last_cause = std::mem::replace(&mut *self.last_cause.lock(), cause.clone());
        match &opened {
            _ if cause == last_cause => {}
            Ok(_) => log::info!("connected to PostgreSQL again"),
            Err(error) => log::warn!("cannot connect to the database: {error}"),
        }
        opened.inspect(|session| self.current_server.lock().clone_from(&session.server))
    }

    async fn admitted_session(&self) -> StoreResult<Session> {
        if self.displaced.initialized() {
            return Err(StoreError::InUse);
        }
        let session = self.find_primary(TIMEOUT).await?;
        with_timeout(apply_settings(&session)).await?;
        let admitted = with_timeout(self.admission.admit(&session)).await;
        // A cluster outlasts a single server that was started by mistake.
        if matches!(admitted, Err(StoreError::InUse)) && self.deployment == Deployment::SingleServer
        {
            let _ = self.displaced.set(());
        }
        admitted.map(|()| session)
    }

    /// Ends once another server has taken the database from this single server.
    pub async fn displaced(&self) {
        self.displaced.wait().await;
    }

    async fn find_primary(&self, patience: Duration) -> StoreResult<Session> {
        let known = *self.latest_timeline.lock();
        let session = primary::find(&self.settings, known, patience).await?;
        let mut latest = self.latest_timeline.lock();
        if is_later(session.timeline, *latest) {
            log::warn!("a standby of PostgreSQL was promoted, and is used as the primary");
        }
        if !is_later(*latest, session.timeline) {
            *latest = session.timeline;
        }
        Ok(session)
    }

    /// Whether another session has found that this one's server is no longer the primary. A session
    /// that only reads would never notice that by itself.
    pub fn has_successor(&self, session: &Session) -> bool {
        is_later(*self.latest_timeline.lock(), session.timeline)
            || *self.current_server.lock() != session.server
    }

    /// Ends once a standby has replaced the session's server, so that a call to a frozen primary
    /// need not wait for its timeout.
    pub fn promotion(&self, session: &Session) -> impl Future<Output = ()> + use<'_> {
        let timeline = session.timeline;
        async move {
            if timeline.is_none() {
                return std::future::pending().await;
            }
            while !is_later(*self.latest_timeline.lock(), timeline) {
                tokio::time::sleep(SEARCH_INTERVAL).await;
                let _ = Box::pin(self.find_primary(TIMEOUT)).await;
            }
        }
    }
}

async fn apply_settings(session: &Session) -> StoreResult<()> {
    Ok(session.client.batch_execute(SESSION_SETTINGS).await?)
}

/// A pooler that lends backends by the transaction either gives both sessions the same one, or
/// gives one session several.
async fn keep_their_backends(sessions: [&Session; 2]) -> StoreResult<bool> {
    let mut backends = [Vec::new(), Vec::new()];
    for turn in TURNS_TO_DETECT_A_POOLER {
        let backend = sessions[turn].last_row::<1>("SELECT pg_backend_pid()");
        backends[turn].push(backend.await?);
        backends[turn].dedup();
    }
    Ok(matches!(backends.each_ref().map(Vec::as_slice), [[a], [b]] if a != b))
}
