//! Keeps a single server from sharing its database with any other.
//!
//! Each session holds an advisory lock that names its server, and takes it only while no rival's
//! session holds one. So two rivals are never connected at once, whatever restarts in between.

use std::time::{Duration, Instant};

use super::session::Session;
use crate::store::error::{StoreError, StoreResult};
use crate::store::postgres::{Deployment, locks};

/// A server that runs asks the database something at least once a second.
const FROZEN_AFTER: Duration = Duration::from_secs(5);
/// For a rival that is busy with one long statement.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(50);
/// Each session of a server that was killed or frozen may still be finishing a statement.
const LAST_STATEMENTS_WITHIN: Duration = Duration::from_secs(1);
/// One could be such a statement that is slow.
const SIGNS_OF_LIFE: u32 = 2;

pub struct Admission {
    /// A query for the process ids of rivals' sessions.
    rivals: String,
    /// The two keys of this server's lock.
    keys: String,
}

impl Admission {
    pub fn new(deployment: Deployment) -> Self {
        let (single, node) = (locks::SINGLE_SERVERS, locks::NODES);
        let (own_kind, rival_kinds) = match deployment {
            Deployment::SingleServer => (single, format!("{single}, {node}")),
            Deployment::Cluster => (node, single.to_string()),
        };
        let server = rand::random_range(0..i32::MAX);
        let rivals = format!(
            "SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
             WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
             AND classid IN ({rival_kinds}) AND objid <> {server}"
        );
        let keys = format!("{own_kind}, {server}");
        Self { rivals, keys }
    }

    /// The statements are sent as one, so a server that freezes cannot hold the others up.
    pub async fn admit(&self, session: &Session) -> StoreResult<()> {
        let (Self { rivals, keys }, one_at_a_time) = (self, locks::ADMISSION);
        let sql = format!(
            "{one_at_a_time};
             SELECT CASE WHEN NOT EXISTS ({rivals}) THEN pg_try_advisory_lock_shared({keys}) END"
        );
        let [is_admitted] = session.last_row(&sql).await?;
        (is_admitted == "t").then_some(()).ok_or(StoreError::InUse)
    }

    /// Waits until a rival has shown that it runs, or has gone. One that is frozen, or whose
    /// machine has vanished, has its sessions ended.
    pub async fn take_over(&self, session: &Session) -> StoreResult<()> {
        let activity = format!(
            "SELECT string_agg(pid::text, ','), extract(epoch FROM max(state_change)),
                 bool_or(state_change IS NULL),
                 bool_and(wait_event_type IS NOT DISTINCT FROM 'Client'
                     AND state_change < clock_timestamp() - interval '{} ms')
             FROM pg_stat_activity WHERE pid IN ({})",
            FROZEN_AFTER.as_millis(),
            self.rivals
        );
        let (began, mut last_active_at, mut signs_of_life) = (Instant::now(), f64::INFINITY, 0);
        loop {
            match super::with_timeout(self.admit(session)).await {
                Err(StoreError::InUse) => {}
                other => return other,
            }
            let row = super::with_timeout(async { Ok(session.last_row(&activity).await?) });
            // PostgreSQL hides the activity of other roles.
            let [pids, active_at, is_hidden, is_frozen] = row.await?;
            let active_at = active_at.parse().unwrap_or(last_active_at);
            let is_late = began.elapsed() > LAST_STATEMENTS_WITHIN;
            signs_of_life += u32::from(is_late && active_at > last_active_at);
            last_active_at = active_at;
            if is_hidden == "t" || signs_of_life == SIGNS_OF_LIFE || began.elapsed() > LONGEST_WAIT
            {
                return Err(StoreError::InUse);
            }
            if is_frozen == "t" {
                log::warn!(
                    "another server has the database but is silent, so its sessions are ended"
                );
                let end = format!("SELECT pg_terminate_backend(unnest(ARRAY[{pids}]))");
                super::with_timeout(async { Ok(session.client.batch_execute(&end).await?) })
                    .await?;
            }
            tokio::time::sleep(LOOK_AGAIN_AFTER).await;
        }
    }
}
