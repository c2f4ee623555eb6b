//! The connection to NATS. Each node subscribes to one subject of its own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subscriber};
use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::mpsc;

use crate::store::NodeId;

/// Past this, packets are dropped, which closes their channels.
const QUEUE_LENGTH: usize = 65_536;
const RECONNECT_AFTER: Duration = Duration::from_millis(250);
const PING_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("cannot connect to NATS: {0}. Check the value of --nats")]
pub struct NatsError(String);

fn to_error(error: impl std::fmt::Display) -> NatsError {
    NatsError(error.to_string())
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
    pub async fn connect(urls: &[String], node: NodeId) -> Result<(Self, Subscriber), NatsError> {
        let servers: Vec<ServerAddr> = urls
            .iter()
            .map(|url| url.trim().parse())
            .collect::<Result<_, _>>()
            .map_err(to_error)?;
        let options = match servers
            .first()
            .map(|server| (server.username(), server.password()))
        {
            Some((Some(user), Some(password))) => ConnectOptions::with_user_and_password(
                percent_decoded(user),
                percent_decoded(password),
            ),
            Some((Some(token), None)) => ConnectOptions::with_token(percent_decoded(token)),
            _ => ConnectOptions::new(),
        };
        let connected_at = Arc::new(Mutex::new(Instant::now()));
        let on_connect = connected_at.clone();
        let options = options
            .name(format!("parlor {node}"))
            .ping_interval(PING_INTERVAL)
            .reconnect_delay_callback(|attempts| {
                if attempts <= 1 {
                    Duration::ZERO
                } else {
                    RECONNECT_AFTER
                }
            })
            .event_callback(move |event| {
                match event {
                    Event::Connected => {
                        *on_connect.lock() = Instant::now();
                        log::info!("connected to NATS");
                    }
                    Event::ClientError(error) => log::debug!("NATS: {error}"),
                    other => log::warn!("NATS: {other}"),
                }
                std::future::ready(())
            });
        let client = options.connect(servers).await.map_err(to_error)?;
        let incoming = client.subscribe(subject(node)).await.map_err(to_error)?;
        client.flush().await.map_err(to_error)?;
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
        while self.outgoing.capacity() < QUEUE_LENGTH {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        let _ = self.client.flush().await;
    }
}

fn percent_decoded(credential: &str) -> String {
    percent_encoding::percent_decode_str(credential)
        .decode_utf8_lossy()
        .into_owned()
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
