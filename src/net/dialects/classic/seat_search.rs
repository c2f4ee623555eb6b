//! Finds a returning player's seat in the store, because `ClassicTables` knows nothing from before
//! a restart or from another node.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::oneshot;

use super::message::Join;
use super::tables::{ClassicTables, Identity, SeatClaim};
use crate::protocol::{Failure, Token};

type Found = Result<Option<SeatClaim>, Failure>;

/// A search that is under way. A dialect cannot wait, so it polls `result`.
pub struct SeatSearch(oneshot::Receiver<Found>);

impl SeatSearch {
    pub fn begin(tables: Arc<ClassicTables>, join: Join, address: IpAddr) -> Self {
        let (done, found) = oneshot::channel();
        actix::spawn(async move { drop(done.send(search(&tables, join, address).await)) });
        Self(found)
    }

    pub fn result(&mut self) -> Option<Found> {
        self.0.try_recv().ok()
    }
}

async fn search(tables: &Arc<ClassicTables>, join: Join, address: IpAddr) -> Found {
    let Some(seat) = join.id else {
        return Ok(None);
    };
    let found = tables
        .service
        .find_disconnected_seat(join.table, seat, join.name.clone(), address);
    let Some((table, player)) = found.await? else {
        return Ok(None);
    };
    let identity = Identity {
        player,
        token: Token::random(),
        name: join.name,
        address,
    };
    let Some(claim) = tables.claim_stored_seat(table, identity) else {
        return Ok(None);
    };
    tables
        .service
        .replace_token(player, &claim.identity.token)
        .await?;
    Ok(Some(claim))
}
