//! Built-in opponents. A bot is a client: it is sent its seat's pushes and sends requests.

mod actor;
mod courtesy;
mod thinkers;

use std::time::Duration;

use actix::{AsyncContext, Recipient};

use actor::{Bot, Dismiss};
pub use thinkers::Thinkers;

use crate::client::{Asker, Client};
use crate::games::{GameKind, Level, Seat, with_game};
use crate::protocol::request::Act;
use crate::protocol::{Name, PlayerId};

#[derive(Clone, Copy)]
pub struct BotSeat {
    pub game: GameKind,
    pub seat: Seat,
    pub level: Level,
    /// The least time that a move takes.
    pub pace: Duration,
    pub seed: Option<u64>,
}

/// A running Bot actor, which stops when this is dropped.
pub struct SeatedBot {
    client: Client,
    dismiss: Recipient<Dismiss>,
}

impl SeatedBot {
    /// Starts a bot on this thread. It plays by calling `send`.
    pub fn start(place: BotSeat, thinkers: Thinkers, send: impl Fn(Asker, Act) + 'static) -> Self {
        with_game!(place.game, G => {
            let ctx = actix::Context::<Bot<G>>::new();
            let (name, mailbox) = (Name::trusted(place.level.name()), ctx.address().recipient());
            let client = Client::new(PlayerId::random(), name, None, mailbox);
            let bot = ctx.run(Bot::new(place, client.clone(), thinkers, Box::new(send)));
            Self { client, dismiss: bot.recipient() }
        })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }
}

impl Drop for SeatedBot {
    fn drop(&mut self) {
        self.dismiss.do_send(Dismiss);
    }
}
