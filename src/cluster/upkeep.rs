//! What a node does regularly, whether it has clients or not.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::Cluster;
use crate::lobby::OwnTables;
use crate::metrics::{LeaseMetrics, NatsMetrics};
use crate::store::Lease;
use crate::table::{Command, RemoteTables, Tables};

const LEASE_INTERVAL: Duration = Duration::from_millis(500);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// By then the other nodes have reconnected too.
const CATCH_UP_AFTER: Duration = Duration::from_secs(2);

pub fn start(cluster: &Arc<Cluster>, own_tables: &OwnTables) {
    let tables = &own_tables.tables;
    let metrics = LeaseMetrics::register();
    actix::spawn(renew_lease(
        cluster.clone(),
        tables.clone(),
        metrics.clone(),
    ));
    actix::spawn(load_unowned_tables(cluster.clone(), tables.clone()));
    actix::spawn(give_up_on_dead_nodes(cluster.clone(), tables.clone()));
    actix::spawn(catch_up_after_outages(cluster.clone(), own_tables.clone()));
    actix::spawn(report_lease(cluster.clone(), metrics));
    if cluster.nats.is_some() {
        actix::spawn(report_nats(cluster.clone(), NatsMetrics::register()));
    }
}

async fn renew_lease(cluster: Arc<Cluster>, tables: Arc<Tables>, metrics: LeaseMetrics) {
    while !cluster.is_stopping.load(Ordering::SeqCst) {
        let began = Instant::now();
        let lease = cluster.store.renew_lease().await;
        let is_held = matches!(lease, Ok(Lease::Renewed));
        let was_held = cluster.has_lease.swap(is_held, Ordering::SeqCst);
        if !was_held || !is_held {
            cluster.lease.lock().record_outage();
        }
        match lease {
            Ok(Lease::Renewed) => cluster.lease.lock().confirm(began),
            Ok(Lease::Replaced) => {
                log::warn!("this node's lease was lost, so its tables are reloaded");
                metrics.lost.inc();
                tables.evict_all().await;
                cluster.has_lease.store(true, Ordering::SeqCst);
                continue;
            }
            Err(error) if was_held => log::error!("this node's lease cannot be renewed: {error}"),
            Err(_) => {}
        }
        sleep(LEASE_INTERVAL).await;
    }
}

/// Bots and clocks must go on also at a table that no client asks for. A node without NATS
/// leaves such tables to the others, whose clients could not get to them here.
async fn load_unowned_tables(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        if cluster.takes_tables() && !cluster.lacks_nats() {
            let unowned = cluster.store.unowned_tables().await;
            tables.load_all(unowned.unwrap_or_default()).await;
        }
        sleep(CHECK_INTERVAL).await;
    }
}

/// A silent node that renews its lease has only lost NATS, and its players still wait there.
async fn give_up_on_dead_nodes(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        sleep(CHECK_INTERVAL).await;
        let silent = cluster.reach.silent_peers();
        if !silent.is_empty()
            && cluster.holds_lease()
            && let Ok(live) = cluster.store.live_nodes().await
        {
            for node in silent.into_iter().filter(|node| !live.contains(node)) {
                let end_outage = |table| tables.send(table, Command::EndOutage);
                cluster.reach.on_lease_ended(node, end_outage);
            }
        }
    }
}

/// NATS keeps no messages for a node that is cut off, and a standby may lack the last commits.
async fn catch_up_after_outages(cluster: Arc<Cluster>, own_tables: OwnTables) {
    let (mut checked_to, mut refreshed_to) = (cluster.last_outage(), cluster.last_outage());
    loop {
        sleep(CHECK_INTERVAL).await;
        let outage_end = cluster.last_outage();
        let is_over_for = |time| outage_end.is_some_and(|end| end.elapsed() >= time);
        if outage_end > checked_to
            && is_over_for(CHECK_INTERVAL)
            && own_tables.players.check_all_tokens().await.is_ok()
        {
            checked_to = outage_end;
        }
        if outage_end > refreshed_to && is_over_for(CATCH_UP_AFTER) {
            refreshed_to = outage_end;
            // Again, for a sign-out at a node that was still without NATS.
            let _ = own_tables.players.check_all_tokens().await;
            own_tables.refresh_subscribers().await;
        }
    }
}

async fn report_lease(cluster: Arc<Cluster>, metrics: LeaseMetrics) {
    loop {
        metrics.held.set(cluster.holds_lease().into());
        sleep(CHECK_INTERVAL).await;
    }
}

async fn report_nats(cluster: Arc<Cluster>, metrics: NatsMetrics) {
    let mut worked = true;
    loop {
        let works = !cluster.lacks_nats();
        match (std::mem::replace(&mut worked, works), works) {
            (true, false) => {
                log::error!(
                    "this node's messages do not pass through NATS: it is down or frozen, or \
                     forbids the subjects {}",
                    super::nats::subject("*")
                );
                metrics.outages.inc();
            }
            (false, true) => log::info!("messages pass through NATS again"),
            _ => {}
        }
        metrics.up.set(works.into());
        let silent = cluster.reach.silent_peers().len();
        metrics.silent_nodes.set(silent as i64);
        sleep(CHECK_INTERVAL).await;
    }
}
