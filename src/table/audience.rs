//! Carries a table's messages to its people and its bots, and keeps those bots running.

use super::spectators::Spectators;
use super::state::{Messages, Recipient, Role, TableState};
use crate::bot::{BotConfig, Scheduling, SeatedBot};
use crate::client::{Client, Delivery, Responder};
use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::lazy_box::LazyBox;
use crate::limits::Address;
use crate::protocol::{Answer, TableId};

#[derive(Default)]
pub struct Audience {
    /// By seat, and empty until the table has had one.
    bots: Box<[Option<SeatedBot>]>,
    pub spectators: LazyBox<Spectators>,
}

impl Audience {
    /// Who `client` is to the table.
    pub fn recipient(&self, client: &Client) -> Recipient {
        let is_client =
            |bot: &Option<SeatedBot>| bot.as_ref().is_some_and(|bot| bot.client() == client);
        match self.bots.iter().position(is_client) {
            Some(index) => Recipient::Bot(Seat::new(index)),
            None => Recipient::Person(client.clone()),
        }
    }

    pub fn stop_bots(&mut self) {
        self.bots = Default::default();
    }

    /// Starts the bots that the table needs, and stops those that it no longer does.
    pub fn update_bots(
        &mut self,
        table: &TableState,
        payer: Option<Address>,
        start: impl Fn(BotConfig) -> SeatedBot,
    ) {
        let seats = SeatSet::first_n(MAX_SEATS);
        if self.bots.is_empty() && table.has_bots() {
            self.bots = seats.iter().map(|_| None).collect();
        }
        for (seat, bot) in seats.iter().zip(&mut self.bots) {
            match table.bot_for(seat) {
                None => *bot = None,
                Some(config) if bot.is_none() => *bot = Some(start(config)),
                Some(_) => {}
            }
            if let Some(bot) = bot {
                let is_alone = table.bots_play_alone();
                bot.set_scheduling(Scheduling { payer, is_alone });
            }
        }
    }

    /// `None` for a client that is no longer at the table.
    pub fn set_role(&mut self, table: TableId, client: &Client, role: Option<Role>) {
        match role {
            Some(role) => client.set_seated(table, role == Role::Seated),
            None => client.unfollow(table),
        }
        if role == Some(Role::Spectator) {
            self.spectators.add(client.clone());
        } else if let Some(spectators) = self.spectators.if_allocated() {
            spectators.remove(client);
            // Every table's creator watches before sitting down.
            if spectators.is_empty() {
                self.spectators = LazyBox::default();
            }
        }
    }

    /// The reply shares a write with the requester's pushes, which are the first of `messages`.
    pub fn send(&mut self, messages: Messages, reply: Option<(Responder, Answer)>) {
        let Messages {
            direct, spectators, ..
        } = messages;
        let sent_directly = direct
            .iter()
            .filter_map(|(recipient, _)| recipient.person());
        if let Some(all) = self.spectators.if_allocated() {
            all.queue(spectators, sent_directly);
        }
        let mut direct = direct.into_iter();
        if let Some((responder, answer)) = reply {
            let frames = direct.next().map(|(_, frames)| frames);
            responder.reply_with(answer.into(), frames.unwrap_or_default());
        }
        for (recipient, frames) in direct {
            let client = match &recipient {
                Recipient::Person(client) => Some(client),
                Recipient::Bot(seat) => self
                    .bots
                    .get(seat.index())
                    .and_then(Option::as_ref)
                    .map(SeatedBot::client),
            };
            if let Some(client) = client {
                client.deliver(Delivery {
                    reply: None,
                    frames,
                });
            }
        }
        self.send_to_spectators();
    }

    /// The next batch, if it is time.
    pub fn send_to_spectators(&mut self) {
        if let Some(spectators) = self.spectators.if_allocated() {
            spectators.send_batch();
        }
    }
}
