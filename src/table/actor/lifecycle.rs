//! How a table is rebuilt after a panic, and how it leaves memory.

use actix::{ActorContext, ActorFutureExt, Addr, AsyncContext, Handler, Message, WrapFuture};

use super::{Ctx, Current, Lifecycle, Table};
use crate::client::Delivery;
use crate::metrics::METRICS;
use crate::table::audience::Audience;
use crate::table::state::{Decision, Now, Outbox};
use crate::table::{Command, Listing};

impl Table {
    /// For a table that differs from the stored one, or that this node no longer owns.
    pub(super) fn load_again(&mut self, ctx: &mut Ctx) {
        if !self.tables.is_in_a_cluster() {
            return self.rebuild(ctx);
        }
        self.evict(ctx);
        self.tables.send(self.state.id(), Command::Load);
    }

    /// Rebuilds the game from the store, because the panic may have left it half changed.
    pub(super) fn recover(&mut self, ctx: &mut Ctx) {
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
    pub(super) fn show_anew(&mut self, ctx: &mut Ctx) {
        if self.state.is_broken() {
            self.tables.lobby.do_send(Listing::Gone(self.state.id()));
        }
        self.current().outbox = Outbox::everything(&self.state);
        self.finish(Ok(Decision::nothing()), Now::read(), ctx);
        self.lifecycle = Lifecycle::Active;
    }

    /// All is stored already, so the next command for the table loads it again.
    pub(super) fn unload(&mut self, ctx: &mut Ctx) {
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

    pub(super) fn evict(&mut self, ctx: &mut Ctx) {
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
        self.stop_after_the_mailbox(ctx);
    }

    pub(super) fn stop_after_the_mailbox(&self, ctx: &mut Ctx) {
        ctx.address().do_send(MailboxDrained {
            _keep_alive: ctx.address(),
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
