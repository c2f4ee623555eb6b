//! Brings a player to a seat that they did not ask for just now: in a tournament, or as an
//! available bot. The table repeats an invitation while the seat is empty, so one may be lost.

use std::sync::Arc;

use super::{Command, TableRequest, Tables};
use crate::client::Responder;
use crate::protocol::{PlayerId, Reply, TableId};

impl Tables {
    pub(super) fn invite(self: &Arc<Self>, player: PlayerId, table: TableId) {
        if !self.invite_here(player, table) {
            self.players.invite_elsewhere(player, table);
        }
    }

    /// Returns whether this node has a connection for it.
    pub fn invite_here(self: &Arc<Self>, player: PlayerId, table: TableId) -> bool {
        let Some(client) = self.players.connection_to_invite(player, table) else {
            return false;
        };
        client.set_invited(table, true);
        let responder = Responder::on_behalf_of(client.clone(), move |reply| {
            let has_sat = matches!(reply, Reply::Ok(done) if done.seat.is_some());
            client.set_invited(table, has_sat);
        });
        let request = TableRequest::AcceptInvitation;
        self.send(table, Command::Request(responder, request));
        true
    }
}
