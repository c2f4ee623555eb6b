//! What the classic dialect needs beyond the protocol's requests.
//!
//! A classic client has no token, so it is recognised by its seat, name and address. It may also
//! stop a game of which it is not the host. The dialect has no other way to the store.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use actix::ArbiterHandle;

use super::headless::HeadlessSession;
use crate::client::Responder;
use crate::games::Seat;
use crate::net::Services;
use crate::protocol::{Failure, Name, PlayerId, TableId, Token};
use crate::table::Command;

pub struct ClassicService(Arc<Services>);

impl ClassicService {
    pub fn new(services: Arc<Services>) -> Self {
        Self(services)
    }

    /// The classic protocol has no way to send a join code.
    pub fn is_closed(&self) -> bool {
        self.0.config.is_members_only()
    }

    /// Call it before the `join`, so that the address is stored by the time that the seat is.
    pub fn record_address(&self, table: TableId, player: PlayerId, address: IpAddr) {
        self.0
            .store
            .record_origin(table, player, address.to_string());
    }

    /// The disconnected seat with this number, name and address, if there is exactly one.
    pub async fn find_disconnected_seat(
        &self,
        table: Option<TableId>,
        seat: Seat,
        name: Name,
        address: IpAddr,
    ) -> Result<Option<(TableId, PlayerId)>, Failure> {
        let services = &self.0;
        // Input is read while this runs, so only the rate bounds how many run at once.
        services.new_players.spend(address.into())?;
        let held = services
            .store
            .tables_joined_from(address.to_string(), name, table);
        let (players, metas): (Vec<_>, Vec<_>) = held.await?.into_iter().unzip();
        let tables = services.lobby.describe(metas).await?;
        let matches: Vec<_> = (tables.iter())
            .filter_map(|info| {
                let seat = info.occupants().find(|occupant| occupant.seat == seat)?;
                let player = seat.player.filter(|player| players.contains(player))?;
                (!seat.connected && !seat.resigned).then_some((info.table, player))
            })
            .collect();
        Ok(match matches[..] {
            [only] => Some(only),
            _ => None,
        })
    }

    /// Only a token's hash is stored, so a player who was found in the store needs a new one.
    pub async fn replace_token(&self, player: PlayerId, token: &Token) -> Result<(), Failure> {
        self.0.store.replace_token(player, *token).await?;
        Ok(())
    }

    /// Calls a game off. The table announces that in a push, so its reply is not awaited.
    pub fn stop_game(&self, table: TableId) {
        let close = Command::Close(Responder::for_server(drop));
        self.0.tables.send(table, close);
    }

    pub fn headless_session(&self, address: IpAddr) -> HeadlessSession {
        HeadlessSession::new(self.0.clone(), address.into())
    }

    pub fn any_arbiter(&self) -> &ArbiterHandle {
        self.0.tables.any_arbiter()
    }

    /// How long a finished table stays in memory.
    pub fn unload_after(&self) -> Duration {
        self.0.config.times.unload_after
    }
}
