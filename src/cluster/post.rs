//! NATS. Each node listens on one subject of its own, and hears only what is sent to it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr, Subscriber};
use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::mpsc;

use crate::store::NodeId;

/// Past this, packets are dropped, and their channels are set up anew.
const QUEUE_LENGTH: usize = 65_536;
const RECONNECT_AFTER: Duration = Duration::from_millis(250);
const PING_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[error("cannot connect to NATS: {0}. Check the value of --nats")]
pub struct PostError(String);

fn failed(error: impl std::fmt::Display) -> PostError {
    PostError(error.to_string())
}

#[derive(Clone)]
pub struct Post {
    pub node: NodeId,
    client: Client,
    connected_at: Arc<Mutex<Instant>>,
    outgoing: mpsc::Sender<(NodeId, Bytes)>,
}

fn subject(node: NodeId) -> String {
    format!("parlor.v1.{node}")
}

impl Post {
    pub async fn connect(urls: &[String], node: NodeId) -> Result<(Self, Subscriber), PostError> {
        let servers: Vec<ServerAddr> = urls
            .iter()
            .map(|url| url.trim().parse())
            .collect::<Result<_, _>>()
            .map_err(failed)?;
        let options = match servers
            .first()
            .map(|server| (server.username(), server.password()))
        {
            Some((Some(user), Some(password))) => {
                ConnectOptions::with_user_and_password(decoded(user), decoded(password))
            }
            Some((Some(token), None)) => ConnectOptions::with_token(decoded(token)),
            _ => ConnectOptions::new(),
        };
        let connected_at = Arc::new(Mutex::new(Instant::now()));
        let noted = connected_at.clone();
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
                        *noted.lock() = Instant::now();
                        log::info!("connected to NATS");
                    }
                    Event::ClientError(error) => log::debug!("NATS: {error}"),
                    other => log::warn!("NATS: {other}"),
                }
                std::future::ready(())
            });
        let client = options.connect(servers).await.map_err(failed)?;
        let incoming = client.subscribe(subject(node)).await.map_err(failed)?;
        client.flush().await.map_err(failed)?;
        let (outgoing, queue) = mpsc::channel(QUEUE_LENGTH);
        actix::spawn(publish(client.clone(), queue));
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

    /// The packet may be lost, but is never kept for a NATS that is down and delivered late.
    pub fn send(&self, to: NodeId, packet: Bytes) {
        if self.is_up() {
            let _ = self.outgoing.try_send((to, packet));
        }
    }

    pub async fn flush(&self) {
        while self.outgoing.capacity() < QUEUE_LENGTH {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        let _ = self.client.flush().await;
    }
}

fn decoded(credential: &str) -> String {
    percent_encoding::percent_decode_str(credential)
        .decode_utf8_lossy()
        .into_owned()
}

async fn publish(client: Client, mut queue: mpsc::Receiver<(NodeId, Bytes)>) {
    while let Some((to, packet)) = queue.recv().await {
        if let Err(error) = client.publish(subject(to), packet).await {
            log::warn!("NATS did not take a message: {error}");
        }
    }
}
