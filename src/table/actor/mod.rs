//! The Table actor. For each input its `TableState` decides. The actor stores the decision, has
//! the state apply it, tells the clients, and sets the timer.

mod lifecycle;
mod relocation;
mod telling;
mod timer;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use actix::{Actor, ActorFutureExt, AsyncContext, Context, Handler, SpawnHandle, WrapFuture};

use super::arbiters::Placement;
use super::audience::Audience;
use super::directory::Location;
use super::state::{Decision, Input, Now, Outbox, TableState, TimerTask};
use super::turn_updates::TurnUpdates;
use super::{Command, TableRequest, Tables};
use crate::client::{Client, Responder};
use crate::limits::Permit;
use crate::metrics::{Counted, METRICS};
use crate::protocol::request::Act;
use crate::protocol::{Answer, Done, Failure, Frame, Push, Reply, Status};
use crate::store::{CountedTable, StoreResult};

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
    placement: Placement,
    /// From when the directory has a new mailbox, until the table reads it.
    is_relocating: bool,
    /// Given back when the game ends.
    permit: Option<Permit>,
    _counted: (Counted, CountedTable),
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
        let table = Self::new(tables, state, Some(permit), placement);
        Location::Here(table.start(), placement.arbiter)
    }

    fn new(
        tables: Arc<Tables>,
        state: TableState,
        permit: Option<Permit>,
        placement: Placement,
    ) -> Self {
        let counted = tables.table_count.add_one();
        Self {
            state,
            tables,
            audience: Audience::default(),
            turn_updates: TurnUpdates::default(),
            current: None,
            timer: None,
            lifecycle: Lifecycle::Active,
            is_saving_chat: false,
            placement,
            is_relocating: false,
            permit,
            _counted: (Counted::in_gauge(&METRICS.tables), counted),
        }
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
            self.relocate_if_asked(ctx);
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
        self.tell(now);
        self.save_watchers_chat(ctx);
        self.set_timer(ctx);
    }
}

impl Actor for Table {
    type Context = Ctx;

    fn started(&mut self, ctx: &mut Ctx) {
        if self.is_relocating {
            return self.on_relocated(ctx);
        }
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
