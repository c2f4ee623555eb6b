//! `add_bot` for a player that is available.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::LobbyServices;
use crate::client::Responder;
use crate::games::Seat;
use crate::protocol::{ErrorReason, Failure, PlayerId, TableId};
use crate::table::{AddedBot, Command, TableRequest};

/// How many seats each player is being given just now. The store does not count those yet.
#[derive(Clone, Default)]
pub struct BeingSeated(Arc<Mutex<HashMap<PlayerId, usize>>>);

/// One of them, until it is dropped.
struct Seating {
    all: BeingSeated,
    player: PlayerId,
    /// How many came before it.
    earlier: usize,
}

impl BeingSeated {
    fn begin(&self, player: PlayerId) -> Seating {
        let mut counts = self.0.lock();
        let count = counts.entry(player).or_default();
        *count += 1;
        Seating {
            all: self.clone(),
            player,
            earlier: *count - 1,
        }
    }
}

impl Drop for Seating {
    fn drop(&mut self) {
        let mut counts = self.all.0.lock();
        if let Some(count) = counts.remove(&self.player).filter(|count| *count > 1) {
            counts.insert(self.player, count - 1);
        }
    }
}

pub async fn add(
    services: Arc<LobbyServices>,
    responder: Responder,
    table: TableId,
    player: PlayerId,
    seat: Option<Seat>,
) {
    let seating = services.being_seated.begin(player);
    let found = async {
        let bot = services.store.available_bot(player).await?;
        let mut bot = bot.ok_or(ErrorReason::BotUnavailable)?;
        bot.free = bot.free.saturating_sub(seating.earlier);
        let is_program = services.store.is_program(player).await?;
        Ok::<_, Failure>(AddedBot {
            bot,
            is_program,
            seat,
        })
    };
    let request = match found.await {
        Ok(added) => TableRequest::AddAvailableBot(Box::new(added)),
        Err(failure) => return responder.refuse(failure),
    };
    let responder = Responder::on_behalf_of(responder.client().clone(), move |reply| {
        drop(seating);
        responder.reply(reply);
    });
    (services.tables).send(table, Command::Request(responder, request));
}
