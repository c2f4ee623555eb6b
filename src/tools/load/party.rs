//! The players of one table, each on a connection of their own, who play game after game.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::sync::{Semaphore, watch};

use super::guest::{Guest, patiently};
use super::run::{Phase, Run};
use super::{Fault, turn};
use crate::games::chance::FastChance;
use crate::protocol::TableId;

/// The life of one of a load's games, the `nth` of them.
pub async fn play(run: &Arc<Run>, nth: u32) -> Result<(), Fault> {
    let Some(mut party) = run.let_in(Party::gather(run, nth)).await? else {
        return Ok(());
    };
    for _ in 0..run.plan.spectators {
        run.add_spectator(party.table.subscribe(), party.watching.clone());
    }
    party.await_spectators().await?;
    for _ in (0..run.plan.warm_up).take_while(|_| run.phase() == Phase::Arriving) {
        let _slot = party.idle_until(run.in_flight.acquire()).await?;
        party.take_turn().await?;
        party.replace_finished_game().await?;
    }
    run.tally.count_arrival();
    party.idle_until(run.reaches(Phase::Measuring)).await?;
    match run.plan.rate {
        None => party.play_flat_out().await?,
        Some(0) => party.idle_until(run.reaches(Phase::Leaving)).await?,
        Some(rate) => {
            let period = Duration::from_secs(run.plan.games.into()) / rate;
            party.play_every(period).await?;
        }
    }
    let table = *party.table.borrow();
    leave(&mut party.players, table).await
}

struct Party<'a> {
    run: &'a Run,
    /// In the order of their seats.
    players: Vec<Guest>,
    /// The spectators follow it.
    table: watch::Sender<TableId>,
    /// Each spectator adds a permit on coming to a table.
    watching: Arc<Semaphore>,
    luck: FastChance,
}

impl<'a> Party<'a> {
    async fn gather(run: &'a Run, nth: u32) -> Result<Self, Fault> {
        let mut players = Vec::new();
        for _ in 0..run.plan.seats() {
            players.push(Guest::arrive(run.target).await?);
        }
        let table = start_game(run, &mut players).await?;
        Ok(Self {
            run,
            players,
            table: watch::Sender::new(table),
            watching: Arc::new(Semaphore::new(0)),
            luck: FastChance::new(nth.into()),
        })
    }

    async fn play_flat_out(&mut self) -> Result<(), Fault> {
        let run = self.run;
        loop {
            let slot = self.idle_until(run.in_flight.acquire()).await?;
            if run.phase() == Phase::Leaving {
                return Ok(());
            }
            run.tally.count_turn(self.take_turn().await?);
            self.replace_finished_game().await?;
            drop(slot);
        }
    }

    /// Each game keeps a beat of its own, so that turns come as they would from strangers.
    async fn play_every(&mut self, period: Duration) -> Result<(), Fault> {
        let run = self.run;
        let offset = period.mul_f64(self.luck.next_u64() as f64 / u64::MAX as f64);
        let mut due = tokio::time::Instant::now() + offset;
        let mut leaving = std::pin::pin!(run.reaches(Phase::Leaving));
        loop {
            let wait = tokio::time::timeout_at(due, &mut leaving);
            if self.idle_until(wait).await?.is_ok() {
                return Ok(());
            }
            run.tally.count_turn(self.take_turn().await?);
            self.replace_finished_game().await?;
            due += period;
        }
    }

    /// Returns the time from sending the turn until every player has the state after it.
    async fn take_turn(&mut self) -> Result<Duration, Fault> {
        let state = self.players.first().and_then(Guest::state);
        let (seq, mover) = state
            .and_then(|state| Some((state.seq, state.due.first()?)))
            .and_then(|(seq, seat)| Some((seq, self.players.get_mut(seat.index())?)))
            .ok_or_else(|| Fault::Unexpected("a game in which nobody is due".to_owned()))?;
        let turn = turn::choose(self.run.plan.game, mover.state_json(), &mut self.luck)?;
        let table = *self.table.borrow();
        let request = format!(r#"{{"type":"act","table":"{table}","seq":{seq},{turn}}}"#);
        let sent = Instant::now();
        let reply = patiently(mover.exchange(&request)).await?;
        await_state(&mut self.players, reply.seq).await?;
        Ok(sent.elapsed())
    }

    async fn replace_finished_game(&mut self) -> Result<(), Fault> {
        if self.players.iter().any(Guest::game_is_over) {
            self.run.tally.count_finished_game();
            let finished = *self.table.borrow();
            leave(&mut self.players, finished).await?;
            let table = start_game(self.run, &mut self.players).await?;
            self.table.send_replace(table);
            self.await_spectators().await?;
        }
        Ok(())
    }

    /// Without this, quick games would be over before their audience had come.
    async fn await_spectators(&mut self) -> Result<(), Fault> {
        let (run, watching) = (self.run, self.watching.clone());
        self.idle_until(async {
            tokio::select! {
                biased;
                Ok(all) = watching.acquire_many(run.plan.spectators) => all.forget(),
                () = run.reaches(Phase::Leaving) => {}
            }
        })
        .await
    }

    async fn idle_until<T>(&mut self, event: impl Future<Output = T>) -> Result<T, Fault> {
        let mut event = std::pin::pin!(event);
        poll_fn(|cx| {
            if let Poll::Ready(value) = event.as_mut().poll(cx) {
                return Poll::Ready(Ok(value));
            }
            let mut polls = self.players.iter_mut().map(|player| player.poll_listen(cx));
            polls.find(Poll::is_ready).unwrap_or(Poll::Pending).map(Err)
        })
        .await
    }
}

async fn start_game(run: &Run, players: &mut [Guest]) -> Result<TableId, Fault> {
    let table = players[0].create(run.plan.create_request()).await?;
    for (seat, player) in players.iter_mut().enumerate() {
        let join = json!({"type": "join", "table": table, "seat": seat});
        player.ask(join).await?;
    }
    let start = json!({"type": "start", "table": table});
    players[0].ask(start).await?;
    await_state(players, 0).await?;
    Ok(table)
}

async fn await_state(players: &mut [Guest], seq: u64) -> Result<(), Fault> {
    let has_it = |player: &Guest| player.state().is_some_and(|state| state.seq >= seq);
    for player in players.iter_mut().filter(|player| !has_it(player)) {
        patiently(player.hear_until(has_it)).await?;
    }
    Ok(())
}

/// Also ends a running game, which would otherwise wait a week for its players.
async fn leave(players: &mut [Guest], table: TableId) -> Result<(), Fault> {
    for player in players {
        player.leave(table).await?;
    }
    Ok(())
}
