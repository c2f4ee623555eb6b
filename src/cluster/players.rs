//! The way to players on other nodes. Each player has a NATS subject, to which a node listens while
//! it has a subscriber to that player's `mine`. Sign-outs and invitations to a table are rare, and go to
//! every node.

use std::collections::HashMap;
use std::sync::Arc;

use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::nats::{Nats, Publisher, start_publisher, subject};
use crate::players::{Players, RemotePlayers, TableUpdate};
use crate::protocol::{PlayerId, TableId};
use crate::store::NodeId;
use crate::table::Tables;

/// Past this, messages are dropped. They wait here while NATS is down.
const QUEUE_LENGTH: usize = 16_384;

pub struct NatsPlayers {
    nats: Nats,
    outgoing: Publisher,
    interests: UnboundedSender<(PlayerId, bool)>,
}

/// Listening needs the players, and they first need the way to the other nodes.
pub struct UnstartedPlayers(Nats, UnboundedReceiver<(PlayerId, bool)>);

fn updates_subject(player: PlayerId) -> String {
    subject(format_args!("player-{player}"))
}

fn sign_outs_subject() -> String {
    subject("sign-outs")
}

fn invitations_subject() -> String {
    subject("invitations")
}

impl NatsPlayers {
    pub fn new(nats: Nats) -> (Arc<Self>, UnstartedPlayers) {
        let outgoing = start_publisher(nats.client(), QUEUE_LENGTH);
        let (interests, changes) = mpsc::unbounded_channel();
        let unstarted = UnstartedPlayers(nats.clone(), changes);
        (
            Arc::new(Self {
                nats,
                outgoing,
                interests,
            }),
            unstarted,
        )
    }

    /// A message names its node, because NATS also sends it back there.
    fn send(&self, subject: String, message: impl serde::Serialize) {
        let json =
            serde_json::to_vec(&(self.nats.node, message)).expect("wire types have string keys");
        let _ = self.outgoing.try_send((subject, json.into()));
    }
}

impl RemotePlayers for NatsPlayers {
    fn listen(&self, player: PlayerId, is_wanted: bool) {
        let _ = self.interests.send((player, is_wanted));
    }

    fn send_update(&self, player: PlayerId, update: &TableUpdate) {
        self.send(updates_subject(player), update);
    }

    fn announce_sign_out(&self, player: PlayerId) {
        self.send(sign_outs_subject(), player);
    }

    fn invite(&self, player: PlayerId, table: TableId) {
        self.send(invitations_subject(), (player, table));
    }
}

impl UnstartedPlayers {
    pub fn start(self, players: &Arc<Players>, tables: &Arc<Tables>) {
        let Self(nats, interests) = self;
        actix::spawn(follow_interests(nats.clone(), players.clone(), interests));
        actix::spawn(receive_invitations(nats.clone(), tables.clone()));
        actix::spawn(receive_sign_outs(nats, players.clone()));
    }
}

async fn subscribe(client: Client, subject: String) -> Option<Subscriber> {
    let subscribed = client.subscribe(subject).await;
    subscribed
        .inspect_err(|error| log::error!("NATS refused a subscription: {error}"))
        .ok()
}

/// The next message that another node sent.
async fn receive<T: serde::de::DeserializeOwned>(
    nats: &Nats,
    messages: &mut Subscriber,
) -> Option<T> {
    loop {
        match serde_json::from_slice::<(NodeId, T)>(&messages.next().await?.payload) {
            Ok((from, message)) if from != nats.node => return Some(message),
            Ok(_) => {}
            Err(_) => log::warn!("a message on a player's NATS subject is not from a Parlor node"),
        }
    }
}

async fn follow_interests(
    nats: Nats,
    players: Arc<Players>,
    mut interests: UnboundedReceiver<(PlayerId, bool)>,
) {
    let mut listeners = HashMap::new();
    while let Some((player, is_wanted)) = interests.recv().await {
        if !is_wanted {
            listeners
                .remove(&player)
                .inspect(|task: &tokio::task::JoinHandle<()>| task.abort());
        } else if let Some(mut messages) = subscribe(nats.client(), updates_subject(player)).await {
            let (nats, players) = (nats.clone(), players.clone());
            let listen = async move {
                while let Some(update) = receive(&nats, &mut messages).await {
                    players.subscribers.queue(player, update);
                }
            };
            listeners.insert(player, actix::spawn(listen));
        }
    }
}

async fn receive_invitations(nats: Nats, tables: Arc<Tables>) {
    let Some(mut messages) = subscribe(nats.client(), invitations_subject()).await else {
        return;
    };
    while let Some((player, table)) = receive(&nats, &mut messages).await {
        tables.invite_here(player, table);
    }
}

async fn receive_sign_outs(nats: Nats, players: Arc<Players>) {
    let Some(mut messages) = subscribe(nats.client(), sign_outs_subject()).await else {
        return;
    };
    while let Some(player) = receive(&nats, &mut messages).await {
        players.close_signed_out_here(player).await;
    }
}
