//! This node's subscribers to standings. The store is asked for changes, so it does not matter on
//! which node they were made.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::Tournaments;
use super::standings::Snapshot;
use crate::client::{Client, ClientId};
use crate::protocol::request::ShowStandings;
use crate::protocol::tournament::Standings;
use crate::protocol::{Code, ErrorReason, Failure, Frame, Push, TournamentId};
use crate::store::TournamentVersion;

const PUSH_INTERVAL: Duration = Duration::from_millis(500);
const MAX_PER_CONNECTION: usize = 10;

#[derive(Default)]
pub struct Subscribers(Mutex<HashMap<ClientId, Subscriber>>);

struct Subscriber {
    client: Client,
    /// With the version that it was last sent.
    tournaments: HashMap<TournamentId, TournamentVersion>,
}

impl Subscribers {
    pub fn has(&self, client: &Client) -> bool {
        self.0.lock().contains_key(&client.id())
    }

    fn add(
        &self,
        client: &Client,
        id: TournamentId,
        version: TournamentVersion,
    ) -> Result<(), ErrorReason> {
        let mut all = self.0.lock();
        let subscriber = all.entry(client.id()).or_insert_with(|| Subscriber {
            client: client.clone(),
            tournaments: HashMap::new(),
        });
        let (own, limit) = (&mut subscriber.tournaments, MAX_PER_CONNECTION);
        if own.len() >= limit && !own.contains_key(&id) {
            return Err(ErrorReason::SubscriptionLimit { limit });
        }
        own.insert(id, version);
        Ok(())
    }

    /// Of one client, or of all.
    fn remove(&self, id: TournamentId, client: Option<&Client>) {
        let mut all = self.0.lock();
        let is_meant = |one: &&mut Subscriber| client.is_none_or(|client| *client == one.client);
        for subscriber in all.values_mut().filter(is_meant) {
            subscriber.tournaments.remove(&id);
        }
    }

    /// It also forgets the clients that have gone.
    fn tournaments(&self) -> BTreeSet<TournamentId> {
        let mut all = self.0.lock();
        all.retain(|_, one| !one.client.is_gone() && !one.tournaments.is_empty());
        let ids = all.values().flat_map(|one| one.tournaments.keys());
        ids.copied().collect()
    }

    fn push(&self, id: TournamentId, snapshot: &Snapshot) {
        let (version, mut frame) = (snapshot.version(), None);
        let encode = || Frame::of_push(&Push::StandingsUpdate(snapshot.standings(None).into()));
        for subscriber in self.0.lock().values_mut() {
            let sent = subscriber.tournaments.get_mut(&id);
            if sent.is_some_and(|sent| std::mem::replace(sent, version) != version) {
                (subscriber.client).push(frame.get_or_insert_with(encode).clone());
            }
        }
    }
}

impl Tournaments {
    pub async fn show_standings(
        &self,
        client: &Client,
        request: ShowStandings,
    ) -> Result<Standings, Failure> {
        let id = request.tournament;
        let snapshot = self.snapshot(id).await?;
        let standings = snapshot.standings(request.round);
        match request.subscribe {
            Some(true) => self.subscribers.add(client, id, snapshot.version())?,
            Some(false) => self.subscribers.remove(id, Some(client)),
            None => {}
        }
        Ok(standings)
    }

    /// A subscription ends with its tournament.
    pub async fn push_standings_regularly(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PUSH_INTERVAL).await;
            for id in self.subscribers.tournaments() {
                let has_ended = match self.snapshot(id).await {
                    Ok(snapshot) => {
                        self.subscribers.push(id, &snapshot);
                        snapshot.is_final()
                    }
                    Err(failure) => failure.code == Code::NoSuchTable,
                };
                if has_ended {
                    self.subscribers.remove(id, None);
                }
            }
        }
    }
}
