//! The connection to NATS. Each node subscribes to one subject of its own.

mod failure_log;
mod settings;

use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_nats::connection::State;
use async_nats::{Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, Subscriber};
use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::mpsc;

use failure_log::FailureLog;
use settings::Settings;

use crate::store::NodeId;

/// Past this, packets are dropped, which closes their channels.
const QUEUE_LENGTH: usize = 65_536;
const RECONNECT_AFTER: Duration = Duration::from_millis(250);
const PING_INTERVAL: Duration = Duration::from_secs(2);
/// A silent server holds up the next one in the list for this long.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// A message on a player's subject describes one table, and is not split.
const SMALLEST_MAX_PAYLOAD: usize = 8 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum NatsError {
    #[error(
        "--nats takes URLs such as nats://user:password@host:4222 or tls://host, separated by \
         commas. In a password or a token, write , / ? # as %2C %2F %3F %23"
    )]
    Url,
    /// The file is not named, in case the flag was given its content.
    #[error("cannot use the file that --nats-creds names: {0}")]
    Creds(io::Error),
    #[error("cannot connect to NATS: {0}. Check the values of --nats and --nats-creds")]
    Refused(String),
    #[error("NATS has a max_payload of {0} bytes: raise it to {SMALLEST_MAX_PAYLOAD} or more")]
    SmallPayload(usize),
}

fn refused(error: impl std::fmt::Display) -> NatsError {
    NatsError::Refused(error.to_string())
}

/// A queue of messages, each with its subject.
pub type Publisher = mpsc::Sender<(String, Bytes)>;

#[derive(Clone)]
pub struct Nats {
    pub node: NodeId,
    client: Client,
    connected_at: Arc<Mutex<Instant>>,
    outgoing: Publisher,
}

/// Each stored format has its own subjects, so the messages may change with the format.
pub fn subject(name: impl std::fmt::Display) -> String {
    format!("parlor.v2.{name}")
}

impl Nats {
    /// Fails if NATS refuses this node. If NATS is only out of reach, it is tried until it is back.
    pub async fn connect(
        urls: &[String],
        creds_file: Option<&Path>,
        node: NodeId,
    ) -> Result<(Self, Subscriber), NatsError> {
        let settings = Settings::read(urls, creds_file)?;
        let connected_at = Arc::new(Mutex::new(Instant::now()));
        let options =
            || (settings.options()).map(|base| for_node(base, node, connected_at.clone()));
        let client = match options()?.connect(&settings.servers).await {
            Err(error) if is_outage(&error) => {
                log::warn!("starting without NATS, which is out of reach: {error}");
                let patient = options()?.retry_on_initial_connect();
                patient.connect(&settings.servers).await
            }
            other => other,
        };
        let client = client.map_err(refused)?;
        if client.max_payload() < SMALLEST_MAX_PAYLOAD {
            return Err(NatsError::SmallPayload(client.max_payload()));
        }
        let incoming = client.subscribe(subject(node)).await.map_err(refused)?;
        let outgoing = start_publisher(client.clone(), QUEUE_LENGTH);
        Ok((
            Self {
                node,
                client,
                connected_at,
                outgoing,
            },
            incoming,
        ))
    }

    pub fn client(&self) -> Client {
        self.client.clone()
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// The most bytes in one message. It can change with each reconnection.
    pub fn max_payload(&self) -> usize {
        self.client.max_payload().max(SMALLEST_MAX_PAYLOAD)
    }

    /// When this node was last without NATS, which is now while it is.
    pub fn last_outage(&self) -> Instant {
        if self.is_up() {
            *self.connected_at.lock()
        } else {
            Instant::now()
        }
    }

    /// The packet is dropped if NATS is down, so that it cannot arrive late.
    pub fn send(&self, to: NodeId, packet: Bytes) {
        if self.is_up() {
            let _ = self.outgoing.try_send((subject(to), packet));
        }
    }

    pub async fn flush(&self) {
        while self.is_up() && self.outgoing.capacity() < QUEUE_LENGTH {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        if self.is_up() {
            let _ = self.client.flush().await;
        }
    }
}

fn for_node(
    options: ConnectOptions,
    node: NodeId,
    connected_at: Arc<Mutex<Instant>>,
) -> ConnectOptions {
    let failures = Arc::new(FailureLog::default());
    let failures_of_servers = failures.clone();
    options
        .name(format!("parlor {node}"))
        .ping_interval(PING_INTERVAL)
        .connection_timeout(CONNECT_TIMEOUT)
        .reconnect_delay_callback(|attempts| match attempts {
            0 | 1 => Duration::ZERO,
            _ => RECONNECT_AFTER,
        })
        .reconnect_to_server_callback(move |servers, _| {
            failures_of_servers.before_a_try(&servers);
            std::future::ready(None)
        })
        .event_callback(move |event| {
            match event {
                Event::Connected => {
                    *connected_at.lock() = Instant::now();
                    failures.on_connected();
                    log::info!("connected to NATS");
                }
                Event::ClientError(error) => failures.on_error(&error),
                other => log::warn!("NATS: {other}"),
            }
            std::future::ready(())
        })
}

/// Whether waiting may help. A certificate that is not trusted comes as invalid data.
fn is_outage(error: &ConnectError) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    match error.kind() {
        ConnectErrorKind::Io => cause.map(io::Error::kind) != Some(io::ErrorKind::InvalidData),
        kind => matches!(kind, ConnectErrorKind::Dns | ConnectErrorKind::TimedOut),
    }
}

pub fn start_publisher(client: Client, queue_length: usize) -> Publisher {
    let (publisher, mut queue) = mpsc::channel::<(String, Bytes)>(queue_length);
    actix::spawn(async move {
        while let Some((subject, message)) = queue.recv().await {
            if let Err(error) = client.publish(subject, message).await {
                log::warn!("NATS did not take a message: {error}");
            }
        }
    });
    publisher
}
