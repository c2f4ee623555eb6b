//! Finds a returning player's seat in the store, for the hall knows nothing of what happened
//! before a restart or on another server.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::oneshot;

use super::hall::{Hall, Identity, Place};
use super::message::Join;
use crate::protocol::{Failure, Token};

type Found = Result<Option<Place>, Failure>;

/// A search that is under way. A dialect cannot wait, so it looks again after a moment.
pub struct Recall(oneshot::Receiver<Found>);

impl Recall {
    pub fn begin(hall: Arc<Hall>, join: Join, address: IpAddr) -> Self {
        let (done, found) = oneshot::channel();
        actix::spawn(async move { drop(done.send(search(&hall, join, address).await)) });
        Self(found)
    }

    pub fn result(&mut self) -> Option<Found> {
        self.0.try_recv().ok()
    }
}

/// The one disconnected seat with this id, name and address.
async fn search(hall: &Arc<Hall>, join: Join, address: IpAddr) -> Found {
    let services = &hall.services;
    // Input is read while this runs, so only the rate bounds how many run at once.
    services.new_players.spend(address.into())?;
    let held = services
        .store
        .tables_joined_from(address.to_string(), join.name.clone());
    let (players, metas): (Vec<_>, Vec<_>) = held.await?.into_iter().unzip();
    let tables = services.lobby.describe(metas).await?;
    let named = (tables.iter()).filter(|info| join.table.is_none_or(|table| table == info.table));
    let fitting: Vec<_> = named
        .filter_map(|info| {
            let seat = info.occupants().find(|seat| Some(seat.seat) == join.id)?;
            let player = seat.player.filter(|player| players.contains(player))?;
            (!seat.connected && !seat.resigned).then_some((info.table, player))
        })
        .collect();
    let [(table, player)] = fitting[..] else {
        return Ok(None);
    };
    let who = Identity {
        player,
        token: Token::random(),
        name: join.name,
        address,
    };
    let Some(place) = hall.take_back(table, who) else {
        return Ok(None);
    };
    services
        .store
        .replace_token(player, &place.who.token)
        .await?;
    Ok(Some(place))
}
