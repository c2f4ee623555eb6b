//! The queues of quick match, one for each game and size.

use std::collections::HashMap;

use super::create::table_size;
use crate::client::Client;
use crate::games::{GameId, Registry};
use crate::protocol::request::Quick;
use crate::protocol::{ErrorReason, Failure};

/// A queue is emptied as soon as it fills a table, so all of them together stay tiny.
#[derive(Default)]
pub struct Queues(HashMap<(GameId, usize), Vec<Client>>);

/// Distinct players, enough for a table.
pub struct Party {
    pub game: GameId,
    pub clients: Vec<Client>,
}

/// The game and the number of seats, or `None` to leave the queue.
pub fn wanted_queue(games: &Registry, quick: &Quick) -> Result<Option<(GameId, usize)>, Failure> {
    match (quick.cancel, quick.game) {
        (Some(true), _) => Ok(None),
        (_, Some(game)) => Ok(Some((game, table_size(games.get(game)?, quick.seats)?))),
        (_, None) => Err(ErrorReason::GameNeeded.into()),
    }
}

impl Queues {
    pub fn enter(
        &mut self,
        games: &Registry,
        client: &Client,
        quick: &Quick,
    ) -> Result<Option<Party>, Failure> {
        let Some((game, size)) = wanted_queue(games, quick)? else {
            self.leave(|queued| queued == client);
            return Ok(None);
        };
        self.leave(|queued| queued.player() == client.player() || queued.is_gone());
        let queue = self.0.entry((game, size)).or_default();
        queue.push(client.clone());
        Ok((queue.len() == size).then(|| Party {
            game,
            clients: std::mem::take(queue),
        }))
    }

    pub fn leave(&mut self, leaves: impl Fn(&Client) -> bool) {
        for queue in self.0.values_mut() {
            queue.retain(|queued| !leaves(queued));
        }
    }
}
