//! Built-in opponents. A bot is a client: it is sent its seat's pushes and sends requests.

mod actor;
mod answer_delay;
mod hint;
mod search_pool;

use std::sync::Arc;
use std::time::Duration;

use actix::{Addr, AsyncContext};
use parking_lot::Mutex;

use actor::{Bot, Stop};
pub use hint::HintQuestion;
pub use search_pool::{Scheduling, SearchPool};

use crate::client::{Client, Responder};
use crate::games::{GameModule, Level, Seat};
use crate::protocol::request::Act;
use crate::protocol::{Name, PlayerId};

#[derive(Clone, Copy)]
pub struct BotConfig {
    pub game: &'static dyn GameModule,
    pub seat: Seat,
    pub level: Level,
    /// The least time that a move takes.
    pub pace: Duration,
    pub seed: Option<u64>,
}

/// A running Bot actor, which stops when this is dropped.
pub struct SeatedBot {
    client: Client,
    actor: Addr<Bot>,
    scheduling: Arc<Mutex<Scheduling>>,
}

impl SeatedBot {
    /// Starts a bot on this thread. It plays by calling `send`.
    pub fn start(
        config: BotConfig,
        search_pool: SearchPool,
        send: impl Fn(Responder, Act) + 'static,
    ) -> Self {
        let ctx = actix::Context::<Bot>::new();
        let (name, address) = (Name::trusted(config.level.name()), ctx.address());
        let deliver = move |_, delivery| address.do_send(delivery);
        let client = Client::with_sender(PlayerId::random(), name, None, deliver);
        let scheduling = Arc::<Mutex<Scheduling>>::default();
        let actor = ctx.run(Bot::new(
            config,
            client.clone(),
            search_pool,
            scheduling.clone(),
            Box::new(send),
        ));
        Self {
            client,
            actor,
            scheduling,
        }
    }

    /// The bot sees the change with its next push.
    pub fn set_scheduling(&self, scheduling: Scheduling) {
        *self.scheduling.lock() = scheduling;
    }

    pub fn client(&self) -> &Client {
        &self.client
    }
}

impl Drop for SeatedBot {
    fn drop(&mut self) {
        self.actor.do_send(Stop);
    }
}
