//! The Table actor. For each input its `TableState` decides. The actor stores the decision, has
//! the state apply it, tells the clients, and sets the timer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::{
    Actor, ActorContext, ActorFutureExt, Addr, AsyncContext, Context, Handler, Message,
    SpawnHandle, WrapFuture,
};

use super::arbiters::Placement;
use super::audience::Audience;
use super::directory::Location;
use super::state::{Decision, Input, Now, Outbox, TableState, TimerTask};
use super::turn_updates::TurnUpdates;
use super::{Command, Listing, TableRequest, Tables};
use crate::bot::SeatedBot;
use crate::client::{Client, Delivery, Responder};
use crate::limits::Permit;
use crate::metrics::{Counted, METRICS};
use crate::protocol::request::Act;
use crate::protocol::{Answer, Done, Failure, Frame, Push, Reply, Status};
use crate::store::{CountedTable, Liveness, StoreResult};

/// How often a timer looks again whether an outage can be ruled out.
const CONFIRMATION_INTERVAL: Duration = Duration::from_millis(50);

pub struct Table {
    tables: Arc<Tables>,
    state: TableState,
    audience: Audience,
    turn_updates: TurnUpdates,
    /// The input that is being handled. It is kept here so that a panic can still answer it.
    current: Option<Box<Current>>,
    timer: Option<(Instant, SpawnHandle)>,
    lifecycle: Lifecycle,
    /// Whether watchers' chat is on its way to the store.
    is_saving_chat: bool,
    /// Given back when the game ends.
    permit: Option<Permit>,
    _counted: (Counted, CountedTable, Placement),
}

#[derive(Default)]
struct Current {
    responder: Option<Responder>,
    /// Set once the input has taken effect or been refused.
    answer: Option<Answer>,
    outbox: Outbox,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifecycle {
    Active,
    /// Being rebuilt from the journal after a panic.
    Recovering,
    /// Out of the directory, and passing on what is left in its mailbox.
    Unloaded,
}

type Ctx = Context<Table>;

impl Table {
    /// Call it on the arbiter of `placement`.
    pub fn start_here(
        tables: Arc<Tables>,
        state: TableState,
        permit: Permit,
        placement: Placement,
    ) -> Location {
        let (counted, arbiter) = (tables.table_count.add_one(), placement.arbiter());
        let table = Self {
            state,
            tables,
            audience: Audience::default(),
            turn_updates: TurnUpdates::default(),
            current: None,
            timer: None,
            lifecycle: Lifecycle::Active,
            is_saving_chat: false,
            permit: Some(permit),
            _counted: (Counted::in_gauge(&METRICS.tables), counted, placement),
        };
        Location::Here(table.start(), arbiter)
    }

    fn current(&mut self) -> &mut Current {
        self.current.get_or_insert_default()
    }

    fn apply(&mut self, decision: Decision, now: Now) {
        let outbox = &mut self.current.get_or_insert_default().outbox;
        self.state.apply(decision, now, outbox);
    }

    /// A panic in `work` reaches no other table.
    fn guarded(&mut self, ctx: &mut Ctx, work: impl FnOnce(&mut Self, &mut Ctx)) {
        if catch_unwind(AssertUnwindSafe(|| work(self, ctx))).is_err() {
            self.recover(ctx);
        }
    }

    fn handle_request(&mut self, responder: Responder, mut request: TableRequest, ctx: &mut Ctx) {
        let (sender, now) = (self.audience.recipient(responder.client()), Now::read());
        self.current().responder = Some(responder);
        // In a cluster, a client may have been at this table while another node had it.
        if let Some(client) = sender.person().filter(|_| self.tables.is_in_a_cluster()) {
            let seen = client
                .membership(self.state.id())
                .and_then(|place| place.seen);
            if let Some(lost) = seen.filter(|seen| self.state.has_lost(seen)) {
                if let Some(decision) = self.state.skip_lost_seqs(&lost) {
                    return self.store_rollback(decision, request, ctx);
                }
                // The move was chosen in a position that is gone.
                if let TableRequest::Act(Act { seq, .. }) | TableRequest::Undo { seq, .. } =
                    &mut request
                {
                    seq.get_or_insert(lost.seq);
                }
            }
            self.readmit(client, now);
        }
        if let TableRequest::Hint(seat) = request {
            let question = self.state.hint(&sender, seat).map(|question| {
                if let Some(responder) = self.current().responder.take() {
                    question.answer(&self.tables.search_pool, responder);
                }
            });
            return self.finish(question.map(|()| Decision::nothing()), now, ctx);
        }
        if matches!(request, TableRequest::StandIn(_)) {
            self.allow_for_outages();
        }
        self.handle_input(Input::Request(sender, request), now, ctx);
    }

    /// Then handles the request of the client who has shown that steps were lost.
    fn store_rollback(&mut self, mut decision: Decision, request: TableRequest, ctx: &mut Ctx) {
        let Some(change) = self.state.take_change(&mut decision, Now::read()) else {
            return;
        };
        let stored = self.tables.store.change(change).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| {
            table.guarded(ctx, |table, ctx| {
                let now = Now::read();
                if stored.is_err() {
                    return table.on_stored(stored, decision, None, now.instant, ctx);
                }
                log::warn!(
                    "table {}: the database has lost its last moves",
                    table.state.id()
                );
                METRICS.rolled_back_games.inc();
                table.apply(decision, now);
                if let Some(responder) = table.current().responder.take() {
                    table.handle_request(responder, request, ctx);
                }
            });
        }));
    }

    fn describe(&self, responder: Responder) {
        let entry = self
            .state
            .entry_for(responder.client().player(), Now::read());
        let (tables, gone) = (Vec::from_iter(entry), Vec::new());
        let update = Frame::of_push(&Push::MineUpdate { tables, gone });
        responder.reply_with(Reply::Ok(Done::default()), vec![update]);
    }

    /// Gives a client the place that it had here. That is never stored.
    fn readmit(&mut self, client: &Client, now: Now) {
        if let Some(membership) = client.membership(self.state.id())
            && let Ok(decision) = self
                .state
                .decide(Input::Readmit(client.clone(), membership), now)
        {
            self.apply(decision, now);
        }
    }

    /// The table does nothing else until the store has answered.
    fn handle_input(&mut self, input: Input, now: Now, ctx: &mut Ctx) {
        let is_timer = matches!(input, Input::Timer(_));
        let decided = self.state.decide(input, now);
        let (mut decision, permit) = match decided.and_then(|decision| self.reserve(decision)) {
            Ok(reserved) => reserved,
            Err(failure) => {
                if is_timer {
                    log::error!(
                        "table {}: a timer's action was refused: {failure}",
                        self.state.id()
                    );
                    self.state.on_failed_write(true, now);
                }
                return self.finish(Err(failure), now, ctx);
            }
        };
        let Some(change) = self.state.take_change(&mut decision, now) else {
            return self.finish_after_any_chat(decision, now, ctx);
        };
        let stored = self.tables.store.change(change).into_actor(self);
        ctx.wait(stored.map(move |stored, table, ctx| {
            table.guarded(ctx, |table, ctx| {
                table.on_stored(stored, decision, permit, now.instant, ctx);
            });
        }));
    }

    /// A player's line is stored before it is shown, but shown even if that fails.
    fn finish_after_any_chat(&mut self, decision: Decision, now: Now, ctx: &mut Ctx) {
        let lines = self.state.take_chat_to_store_first(&decision);
        if lines.is_empty() || self.tables.store.is_failing() {
            return self.finish(Ok(decision), now, ctx);
        }
        let stored = self.tables.store.append_chat(self.state.id(), lines);
        ctx.wait(stored.into_actor(self).map(|_, table, ctx| {
            table.guarded(ctx, |table, ctx| {
                table.finish(Ok(decision), Now::read(), ctx)
            });
        }));
    }

    /// The game does not wait for watchers' chat, and a crowd's lines share one write.
    fn save_watchers_chat(&mut self, ctx: &mut Ctx) {
        if self.is_saving_chat {
            return;
        }
        let lines = self.state.take_unsaved_chat();
        if !lines.is_empty() {
            self.is_saving_chat = true;
            let stored = self.tables.store.append_chat(self.state.id(), lines);
            ctx.spawn(stored.into_actor(self).map(|_, table, ctx| {
                table.is_saving_chat = false;
                table.save_watchers_chat(ctx);
            }));
        }
    }

    /// Only the store knows how much of a slow game's time has passed while a server was up.
    fn check_slow_clock(&mut self, ctx: &mut Ctx) {
        let (store, table) = (&self.tables.store, self.state.id());
        if let Some(change) = self.state.stop_clock_if_broken() {
            return drop(store.change(change));
        }
        let stored = store.slow_clock(table).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| {
            let now = Now::read();
            match stored.map(|clock| clock.map(|clock| clock.left)) {
                Ok(left) => table.state.set_time_left(left.unwrap_or_default(), now),
                Err(_) => table.state.on_failed_write(false, now),
            }
            table.set_timer(ctx);
        }));
    }

    /// Takes what a decision needs of the limits that reach beyond this table.
    fn reserve(&self, decision: Decision) -> Result<(Decision, Option<Permit>), Failure> {
        if let Some(client) = decision.newcomer() {
            client.follow(self.state.id())?;
        }
        let creator = || {
            self.current
                .as_ref()?
                .responder
                .as_ref()?
                .client()
                .address()
        };
        let permit = decision.new_table().map(|_| self.tables.reserve(creator()));
        Ok((decision, permit.transpose()?))
    }

    fn on_stored(
        &mut self,
        stored: StoreResult<Vec<Option<i64>>>,
        mut decision: Decision,
        permit: Option<Permit>,
        began: Instant,
        ctx: &mut Ctx,
    ) {
        let now = Now::read();
        match stored {
            Ok(rating_changes) => decision.set_rating_changes(rating_changes),
            Err(error) => {
                if let Some(client) = decision.newcomer() {
                    self.current().outbox.roles_changed.push(client.clone());
                }
                self.state.on_failed_write(decision.is_move(), now);
                self.finish(Err(error.clone().into()), now, ctx);
                if error.needs_reload() {
                    self.load_again(ctx);
                }
                return;
            }
        }
        if let Some((table, request)) = decision.take_notification() {
            self.tables.notify(table, request);
        }
        if let Some((meta, permit)) = decision.new_table().zip(permit) {
            self.tables.open(meta.clone(), permit);
        }
        if decision.is_move() {
            METRICS.moves.inc();
            METRICS
                .move_seconds
                .observe((now.instant - began).as_secs_f64());
        }
        self.finish(Ok(decision), now, ctx);
    }

    /// Applies a decision that is stored or needs no storing, and tells everyone.
    fn finish(&mut self, decided: Result<Decision, Failure>, now: Now, ctx: &mut Ctx) {
        let (answer, decision) = match decided {
            Ok(decision) => (Ok(decision.reply()), decision),
            Err(failure) => (Err(failure), Decision::nothing()),
        };
        let status_before = self.state.status();
        self.apply(decision, now);
        self.current().answer = Some(answer);
        let status = self.state.status();
        if status.is_over() && !status_before.is_over() {
            self.permit = None;
            METRICS
                .games_finished
                .inc_by((status == Status::Finished).into());
            log::debug!("table {} is over", self.state.id());
            if self.state.is_in_a_tournament() {
                self.tables.tournament_game_ended.notify_one();
            }
        }
        self.tell(now, ctx);
        self.save_watchers_chat(ctx);
        self.set_timer(ctx);
    }

    fn tell(&mut self, now: Now, ctx: &mut Ctx) {
        #[cfg(test)]
        self.state.maybe_panic();
        let Current {
            responder, outbox, ..
        } = &**self.current.get_or_insert_default();
        let requester = responder
            .as_ref()
            .map(|responder| self.audience.recipient(responder.client()));
        // Everything is encoded before anything is sent, in case the rules panic.
        let mut messages = self.state.messages(outbox, requester, now);
        let Current {
            responder,
            answer,
            outbox,
        } = *self.current.take().unwrap_or_default();

        let (has_changed, players) = (messages.listing.is_some(), &self.tables.players);
        self.turn_updates
            .send(&self.state, has_changed, players, now);
        // The lobby hears first, so that a list asked for after the reply shows the change.
        if let Some(info) = messages.listing.take() {
            self.tables.lobby.do_send(Listing::Changed(Arc::new(info)));
        }
        if outbox.restarts_bots {
            self.audience.stop_bots();
        }
        let payer = self.permit.as_ref().and_then(Permit::address);
        self.audience.update_bots(&self.state, payer, |config| {
            let table = ctx.address();
            SeatedBot::start(
                config,
                self.tables.search_pool.clone(),
                move |responder, act| {
                    table.do_send(Command::Request(responder, TableRequest::Act(act)));
                },
            )
        });
        for client in &outbox.roles_changed {
            self.audience
                .set_role(self.state.id(), client, self.state.role_of(client));
        }
        if self.tables.is_in_a_cluster() {
            self.record_seen(&outbox);
        }
        self.audience.send(messages, responder.zip(answer));
        if self.state.status().is_over() && outbox.has_table_push() {
            self.state
                .people()
                .for_each(|client| self.leave_older_finished_table(client));
        }
    }

    fn record_seen(&self, outbox: &Outbox) {
        let record = |client: &Client| client.set_seen(self.state.id(), self.state.seen_by(client));
        match outbox.shows_a_change() {
            true => self.state.people().for_each(record),
            false => outbox.roles_changed.iter().for_each(record),
        }
    }

    fn leave_older_finished_table(&self, client: &Client) {
        if let Some(older) = client.record_finished(self.state.id()) {
            self.tables.send(older, Command::Disconnect(client.clone()));
        }
    }

    /// A timer that is early finds nothing to do and sets the next, so most moves touch no timer.
    fn set_timer(&mut self, ctx: &mut Ctx) {
        let task_at = self.state.next_timer().map(|(at, _)| at);
        let batch_at = self.audience.spectators.next_batch_at();
        let Some(at) = task_at.into_iter().chain(batch_at).min() else {
            return;
        };
        match self.timer {
            Some((set_for, _)) if set_for <= at => return,
            Some((_, later)) => drop(ctx.cancel_future(later)),
            None => {}
        }
        let wait = at.saturating_duration_since(Instant::now());
        self.timer = Some((at, ctx.run_later(wait, Self::on_timer)));
    }

    fn on_timer(&mut self, ctx: &mut Ctx) {
        self.timer = None;
        // Actix polls timers once more after a handler has begun a wait. A task would then answer
        // a request that is not yet stored. The end of the wait sets the timer again.
        if ctx.waiting() || self.lifecycle == Lifecycle::Unloaded {
            return;
        }
        let confirmed_until = self.allow_for_outages();
        let now = Now::read();
        match self.state.next_timer().filter(|(at, _)| *at <= now.instant) {
            Some((at, task))
                if task.blames_a_player() && confirmed_until.is_some_and(|until| until < at) =>
            {
                self.audience.spectators.send_batch();
                let retry = ctx.run_later(CONFIRMATION_INTERVAL, Self::on_timer);
                self.timer = Some((now.instant + CONFIRMATION_INTERVAL, retry));
            }
            Some((_, TimerTask::Unload)) => self.unload(ctx),
            Some((_, TimerTask::CheckClock)) => self.check_slow_clock(ctx),
            Some((_, TimerTask::Invite)) => {
                for player in self.state.take_invitations(now) {
                    self.tables.invite(player, self.state.id());
                }
                self.set_timer(ctx);
            }
            Some((_, task)) => self.guarded(ctx, |table, ctx| {
                table.handle_input(Input::Timer(task), now, ctx)
            }),
            None => {
                self.audience.spectators.send_batch();
                self.set_timer(ctx);
            }
        }
    }

    /// Extends the deadlines past the outages that are known. In a cluster, it returns the time
    /// after which one may have begun unnoticed.
    fn allow_for_outages(&mut self) -> Option<Instant> {
        let needed = self.tables.needed_to_play_at(self.state.id());
        let outages = needed.iter().filter_map(Liveness::last_outage);
        if let Some(outage_end) = outages.chain(self.tables.last_outage()).max() {
            self.state.extend_deadlines(outage_end);
        }
        needed.iter().map(Liveness::confirmed_at).min()
    }

    /// For a table that differs from the stored one, or that this node no longer owns.
    fn load_again(&mut self, ctx: &mut Ctx) {
        if !self.tables.is_in_a_cluster() {
            return self.rebuild(ctx);
        }
        self.evict(ctx);
        self.tables.send(self.state.id(), Command::Load);
    }

    /// Rebuilds the game from the store, because the panic may have left it half changed.
    fn recover(&mut self, ctx: &mut Ctx) {
        METRICS.panics.inc();
        let table = self.state.id();
        // A responder without an answer replies `unavailable` as it is dropped.
        let Current {
            responder, answer, ..
        } = *self.current.take().unwrap_or_default();
        if let Some((responder, answer)) = responder.zip(answer) {
            responder.reply(answer);
        }
        if self.state.is_broken() {
            return self.unload(ctx);
        }
        if self.lifecycle == Lifecycle::Recovering {
            log::error!("table {table} panicked again, and cannot be played");
            self.state.mark_broken();
            return self.guarded(ctx, Self::show_anew);
        }
        log::error!("table {table} panicked, and is rebuilt from its journal");
        self.rebuild(ctx);
    }

    fn rebuild(&mut self, ctx: &mut Ctx) {
        self.lifecycle = Lifecycle::Recovering;
        let stored = self.tables.store.load(self.state.id()).into_actor(self);
        ctx.wait(stored.map(|stored, table, ctx| match stored {
            Ok(Some(stored)) => table.guarded(ctx, |table, ctx| {
                table.state.reload(&table.tables.games, stored, Now::read());
                table.audience.spectators = Default::default();
                table.show_anew(ctx);
            }),
            Ok(None) | Err(_) => table.unload(ctx),
        }));
    }

    /// Tells everyone where the table stands. A broken one leaves the list, but stays in memory,
    /// because each command would otherwise load it only to fail in the same way.
    fn show_anew(&mut self, ctx: &mut Ctx) {
        if self.state.is_broken() {
            self.tables.lobby.do_send(Listing::Gone(self.state.id()));
        }
        self.current().outbox = Outbox::everything(&self.state);
        self.finish(Ok(Decision::nothing()), Now::read(), ctx);
        self.lifecycle = Lifecycle::Active;
    }

    /// All is stored already, so the next command for the table loads it again.
    fn unload(&mut self, ctx: &mut Ctx) {
        let table = self.state.id();
        if let Some(unloading) = self.state.unloading(Now::read()) {
            self.tables.store.mark_unloaded(table, unloading);
        }
        self.audience = Audience::default();
        let people: Vec<_> = self.state.people().cloned().collect();
        if self.state.status().is_over() && !self.state.is_broken() && !people.is_empty() {
            self.tables.followers.keep(table, people);
            return self.leave_directory(ctx);
        }
        for client in people {
            client.unfollow(table);
            // A client's own node learns of its membership with each delivery.
            client.deliver(Delivery::default());
        }
        self.tables.store.release(table);
        self.leave_directory(ctx);
    }

    fn evict(&mut self, ctx: &mut Ctx) {
        self.audience = Audience::default();
        for client in self.state.people() {
            self.tables.reattach(self.state.id(), client.clone());
        }
        self.leave_directory(ctx);
    }

    fn leave_directory(&mut self, ctx: &mut Ctx) {
        self.is_saving_chat = false;
        self.save_watchers_chat(ctx);
        self.tables.lobby.do_send(Listing::Gone(self.state.id()));
        self.tables.directory.remove(self.state.id());
        self.lifecycle = Lifecycle::Unloaded;
        ctx.address().do_send(MailboxDrained {
            _keep_alive: ctx.address(),
        });
    }
}

impl Actor for Table {
    type Context = Ctx;

    fn started(&mut self, ctx: &mut Ctx) {
        self.guarded(ctx, |table, ctx| {
            let (followers, now) = (table.tables.followers.take(table.state.id()), Now::read());
            // A failover can have lost the end of the game.
            if followers.is_empty() || !table.state.status().is_over() {
                for client in followers {
                    table.tables.reattach(table.state.id(), client);
                }
                return table.show_anew(ctx);
            }
            // They have seen the end already, so they are put back without a word.
            followers
                .iter()
                .for_each(|client| table.readmit(client, now));
            table.current().outbox = Outbox::only_roles(&table.state);
            table.finish(Ok(Decision::nothing()), now, ctx);
        });
    }
}

impl Handler<Command> for Table {
    type Result = ();

    fn handle(&mut self, command: Command, ctx: &mut Ctx) {
        if self.lifecycle == Lifecycle::Unloaded {
            return self.tables.send(self.state.id(), command);
        }
        self.guarded(ctx, |table, ctx| {
            let input = match command {
                Command::Request(responder, TableRequest::Describe) => {
                    return table.describe(responder);
                }
                Command::Request(responder, request) => {
                    return table.handle_request(responder, request, ctx);
                }
                Command::Evict => return table.evict(ctx),
                Command::UnloadIfDeserted if table.state.is_deserted() => return table.unload(ctx),
                Command::Load | Command::UnloadIfDeserted => return,
                Command::EndOutage => return table.state.extend_deadlines(Instant::now()),
                Command::CheckClock => return table.check_slow_clock(ctx),
                Command::Close(responder) => {
                    table.current().responder = Some(responder);
                    Input::Close
                }
                Command::Disconnect(client) => Input::Disconnect(client),
                Command::Expire => Input::Timer(TimerTask::Expire),
            };
            table.handle_input(input, Now::read(), ctx);
        });
    }
}

/// The last message in an unloaded table's mailbox.
#[derive(Message)]
#[rtype(result = "()")]
struct MailboxDrained {
    /// Actix stops an actor that has no address left, and drops what is still in its mailbox.
    _keep_alive: Addr<Table>,
}

impl Handler<MailboxDrained> for Table {
    type Result = ();

    fn handle(&mut self, _: MailboxDrained, ctx: &mut Ctx) {
        ctx.stop();
    }
}
