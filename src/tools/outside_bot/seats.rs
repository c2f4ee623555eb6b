//! The seats of one connection. Each has a bot, which learns the game so far from its first state.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::{ConnectError, Job, OutsideBot, join};
use crate::bot::{BotConfig, SearchPool, SeatedBot};
use crate::client::Responder;
use crate::protocol::request::Act;
use crate::protocol::{Frame, Reply, Request, State, TableId, TableInfo};
use crate::tools::client::{Message, MessageType, ProtocolClient};

pub struct Seats<'a> {
    config: &'a OutsideBot,
    client: ProtocolClient,
    search_pool: &'a SearchPool,
    bots: HashMap<TableId, SeatedBot>,
    act_sender: UnboundedSender<(Responder, Act)>,
    acts: UnboundedReceiver<(Responder, Act)>,
    /// For each request that is unanswered, the bot that waits for the reply, if one does.
    unanswered: VecDeque<Option<Responder>>,
}

impl<'a> Seats<'a> {
    pub fn new(
        config: &'a OutsideBot,
        client: ProtocolClient,
        search_pool: &'a SearchPool,
    ) -> Self {
        let (act_sender, acts) = unbounded_channel();
        Self {
            config,
            client,
            search_pool,
            bots: HashMap::new(),
            act_sender,
            acts,
            unanswered: VecDeque::new(),
        }
    }

    /// Returns the table of its one game, once that is over.
    pub async fn play(mut self, to_join: Vec<TableId>) -> Result<TableInfo, ConnectError> {
        for table in to_join {
            self.unanswered.push_back(None);
            self.client.send(&join(table));
        }
        loop {
            let message = tokio::select! {
                Some((responder, act)) = self.acts.recv() => {
                    self.unanswered.push_back(Some(responder));
                    self.client.send(&Request::Act(act));
                    continue;
                }
                message = self.client.receive() => message?,
            };
            if let Some(table) = self.read(&message)? {
                return Ok(table);
            }
        }
    }

    fn read(&mut self, message: &Message) -> Result<Option<TableInfo>, ConnectError> {
        let has_one_game = matches!(self.config.job, Job::Table(_));
        let lost = |cause: &str| Err(ConnectError::Permanent(cause.to_owned()));
        match message.header.message_type {
            MessageType::Ok | MessageType::Error => {
                if let Some(responder) = self.unanswered.pop_front().flatten() {
                    responder.reply(message.parse::<Reply>()?);
                }
            }
            MessageType::State => self.on_state(&message.parse()?)?,
            MessageType::Table if has_one_game && message.header.result.is_some() => {
                return Ok(Some(message.parse()?));
            }
            MessageType::Removed if has_one_game => {
                return lost("its host freed the seat, or banned this bot");
            }
            MessageType::Replaced if has_one_game => {
                return lost("another connection took the seat");
            }
            MessageType::Removed | MessageType::Replaced => {
                (self.bots).retain(|table, _| Some(*table) != message.header.table)
            }
            MessageType::Table | MessageType::Welcome | MessageType::Other => {}
        }
        Ok(None)
    }

    fn on_state(&mut self, state: &State) -> Result<(), ConnectError> {
        let (table, config) = (state.table, self.config);
        let Some(seat) = state.seat.filter(|_| state.result.is_none()) else {
            self.bots.remove(&table);
            return Ok(());
        };
        let bot = match self.bots.entry(table) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                if matches!(config.job, Job::Stay { .. }) {
                    log::info!("playing in seat {seat} at table {table}");
                }
                let game = config.games.get(state.game);
                let bot = BotConfig {
                    game: game.map_err(|error| ConnectError::Permanent(error.to_string()))?,
                    seat,
                    level: config.level,
                    pace: config.pace,
                    seed: None,
                };
                let acts = self.act_sender.clone();
                let send = move |responder, act| drop(acts.send((responder, act)));
                new.insert(SeatedBot::start(bot, self.search_pool.clone(), send))
            }
        };
        bot.client().push(Frame::of_state(state, None));
        Ok(())
    }
}
