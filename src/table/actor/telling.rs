//! Tells a table's clients, its bots and the lobby what an input has done.

use std::sync::Arc;

use super::{Current, Table};
use crate::bot::SeatedBot;
use crate::client::Client;
use crate::limits::Permit;
use crate::table::state::{Now, Outbox};
use crate::table::{Command, Listing, TableRequest};

impl Table {
    pub(super) fn tell(&mut self, now: Now) {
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
            let tables = self.tables.clone();
            SeatedBot::start(
                config,
                self.tables.search_pool.clone(),
                move |responder, act| {
                    let (table, act) = (act.table, TableRequest::Act(act));
                    tables.send_if_here(table, Command::Request(responder, act));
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
}
