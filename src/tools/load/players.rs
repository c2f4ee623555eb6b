//! The players of one table, each on a connection of their own, who play game after game.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, watch};

use super::client::LoadClient;
use super::context::{Context, Phase};
use super::error::{LoadError, with_timeout};
use super::{games, spectator};
use crate::games::SeatSet;
use crate::games::chance::FastChance;
use crate::protocol::request::{AtTable, Join};
use crate::protocol::{Request, TableId};
use crate::tools::client::ClientError;

/// Keeps one game going until the load ends. `number` seeds its random turns.
pub async fn play(load: &Arc<Context>, number: u32) -> Result<(), LoadError> {
    let Some(mut players) = load.connect_in_turn(Players::connect(load, number)).await? else {
        return Ok(());
    };
    for _ in 0..load.plan.spectators {
        let (tables, watching) = (players.table.subscribe(), players.watching.clone());
        load.spawn_in_background(
            |load| async move { spectator::watch(&load, tables, &watching).await },
        );
    }
    players.wait_for_spectators().await?;
    for _ in (0..load.plan.warm_up).take_while(|_| load.phase() == Phase::SettingUp) {
        let _permit = players.idle_until(load.in_flight.acquire()).await?;
        players.take_turn().await?;
        players.replace_finished_game().await?;
    }
    load.counts().ready_tables += 1;
    players.idle_until(load.wait_for(Phase::Measuring)).await?;
    match load.plan.rate {
        None => players.play_at_full_speed().await?,
        Some(0) => players.idle_until(load.wait_for(Phase::Leaving)).await?,
        Some(rate) => {
            let period = Duration::from_secs(load.plan.games.into()) / rate;
            players.play_every(period).await?;
        }
    }
    players.leave().await
}

struct Players<'a> {
    load: &'a Context,
    /// By seat.
    clients: Vec<LoadClient>,
    /// The spectators follow it.
    table: watch::Sender<TableId>,
    /// Each spectator adds a permit once it watches the current table.
    watching: Arc<Semaphore>,
    chance: FastChance,
}

impl<'a> Players<'a> {
    async fn connect(load: &'a Context, number: u32) -> Result<Self, LoadError> {
        let mut clients = Vec::new();
        for _ in 0..load.plan.seats() {
            clients.push(LoadClient::connect(&load.target).await?);
        }
        let table = start_game(load, &mut clients).await?;
        Ok(Self {
            load,
            clients,
            table: watch::Sender::new(table),
            watching: Arc::new(Semaphore::new(0)),
            chance: FastChance::new(number.into()),
        })
    }

    async fn play_at_full_speed(&mut self) -> Result<(), LoadError> {
        let load = self.load;
        loop {
            let _permit = self.idle_until(load.in_flight.acquire()).await?;
            if load.phase() == Phase::Leaving {
                return Ok(());
            }
            self.take_measured_turn().await?;
        }
    }

    /// Each game starts at a random point of the period, so that the turns are spread over it.
    async fn play_every(&mut self, period: Duration) -> Result<(), LoadError> {
        let offset = period.mul_f64(self.chance.next_u64() as f64 / u64::MAX as f64);
        let mut next_turn_at = tokio::time::Instant::now() + offset;
        let mut leaving = std::pin::pin!(self.load.wait_for(Phase::Leaving));
        loop {
            let wait = tokio::time::timeout_at(next_turn_at, &mut leaving);
            if self.idle_until(wait).await?.is_ok() {
                return Ok(());
            }
            self.take_measured_turn().await?;
            next_turn_at += period;
        }
    }

    async fn take_measured_turn(&mut self) -> Result<(), LoadError> {
        let latency = self.take_turn().await?;
        self.load.counts().record_turn(latency);
        self.replace_finished_game().await
    }

    /// Returns the time from sending the turn until every player has the state after it.
    async fn take_turn(&mut self) -> Result<Duration, LoadError> {
        let nobody_due = || ClientError::Unexpected("a game in which nobody is due".to_owned());
        let due = self.clients[0]
            .state()
            .and_then(|state| state.header.due.first());
        let mover = due.and_then(|seat| self.clients.get_mut(seat.index()));
        let mover = mover.ok_or_else(nobody_due)?;
        let state = mover.state().ok_or_else(nobody_due)?;
        let turn = games::random_turn(self.load.plan.game.id(), state, &mut self.chance)?;
        let (table, seq) = (*self.table.borrow(), state.header.seq);
        let request = format!(r#"{{"type":"act","table":"{table}","seq":{seq},{turn}}}"#);
        let sent = Instant::now();
        let reply = mover.request_json(&request).await?;
        wait_for_state(&mut self.clients, reply.seq).await?;
        Ok(sent.elapsed())
    }

    async fn replace_finished_game(&mut self) -> Result<(), LoadError> {
        if self.clients.iter().any(LoadClient::game_is_over) {
            self.load.counts().finished_games += 1;
            self.leave().await?;
            let table = start_game(self.load, &mut self.clients).await?;
            self.table.send_replace(table);
            self.wait_for_spectators().await?;
        }
        Ok(())
    }

    /// Also ends a running game, which would otherwise wait a week for its players.
    async fn leave(&mut self) -> Result<(), LoadError> {
        let table = *self.table.borrow();
        for client in &mut self.clients {
            client.leave(table).await?;
        }
        Ok(())
    }

    /// Without this, quick games would be over before their spectators had come.
    async fn wait_for_spectators(&mut self) -> Result<(), LoadError> {
        let (load, watching) = (self.load, self.watching.clone());
        self.idle_until(async {
            tokio::select! {
                biased;
                Ok(all) = watching.acquire_many(load.plan.spectators) => all.forget(),
                () = load.wait_for(Phase::Leaving) => {}
            }
        })
        .await
    }

    /// Keeps reading every connection meanwhile, because the server drops one that ignores pings.
    async fn idle_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T, LoadError> {
        let mut event = std::pin::pin!(event);
        poll_fn(|cx| {
            if let Poll::Ready(value) = event.as_mut().poll(cx) {
                return Poll::Ready(Ok(value));
            }
            let mut polls = self
                .clients
                .iter_mut()
                .map(|client| client.poll_read_forever(cx));
            polls.find(Poll::is_ready).unwrap_or(Poll::Pending).map(Err)
        })
        .await
    }
}

async fn start_game(load: &Context, clients: &mut [LoadClient]) -> Result<TableId, LoadError> {
    let table = clients[0].create_table(&load.plan).await?;
    for (seat, client) in SeatSet::first_n(clients.len()).iter().zip(&mut *clients) {
        let join = Join {
            table,
            seat: Some(seat),
            name: None,
        };
        client.request(Request::Join(join)).await?;
    }
    clients[0]
        .request(Request::Start(AtTable { table }))
        .await?;
    wait_for_state(clients, 0).await?;
    Ok(table)
}

async fn wait_for_state(clients: &mut [LoadClient], seq: u64) -> Result<(), LoadError> {
    let has_it = |client: &LoadClient| client.state().is_some_and(|state| state.header.seq >= seq);
    for client in clients.iter_mut().filter(|client| !has_it(client)) {
        with_timeout(client.read_until(has_it)).await?;
    }
    Ok(())
}
