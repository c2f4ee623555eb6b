//! What `hard` would do in a person's seat.

use super::{Scheduling, SearchPool};
use crate::client::Responder;
use crate::games::{Budget, GameModule, History, Json, JsonError, Level, Match, Seat, Viewer};
use crate::protocol::Reply;

/// All that the seat knows.
pub struct HintQuestion {
    module: &'static dyn GameModule,
    seq: u64,
    seat: Seat,
    setup: Json,
    history: History,
    view: Json,
    legal: Json,
}

impl HintQuestion {
    pub fn new(module: &'static dyn GameModule, game: &dyn Match, seq: u64, seat: Seat) -> Self {
        Self {
            module,
            seq,
            seat,
            setup: game.setup(),
            history: game.history(Viewer::Seat(seat)),
            view: game.view(Viewer::Seat(seat)),
            legal: game.legal(seat),
        }
    }

    /// The table does not wait for the search. A search that fails drops `responder`.
    pub fn answer(self, pool: &SearchPool, responder: Responder) {
        let scheduling = Scheduling {
            payer: responder.client().address(),
            is_alone: false,
        };
        let search = pool.search(scheduling, false, move |budget| self.search(budget));
        actix::spawn(async move {
            match search.await {
                Ok(Ok(hint)) => responder.reply(hint),
                Ok(Err(error)) => log::error!("a hint cannot read its game: {error}"),
                Err(_) => log::error!("the search for a hint panicked"),
            }
        });
    }

    fn search(&self, budget: Budget) -> Result<Reply, JsonError> {
        let (seq, seat) = (self.seq, self.seat);
        let mut brain = self.module.brain(Level::Hard, seat, &self.setup, seq)?;
        brain.observe_history(&self.history)?;
        let actions = brain.plan(&self.view, &self.legal, budget)?.parse()?;
        Ok(Reply::Hint { seq, seat, actions })
    }
}
