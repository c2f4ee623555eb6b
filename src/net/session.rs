//! Who a connection is, and where each of its requests goes.

use std::sync::Arc;
use std::time::Instant;

use actix::Recipient;

use super::identity;
use crate::client::{Client, Delivery, Responder};
use crate::limits::Address;
use crate::limits::Pacer;
use crate::lobby::LobbyRequest;
use crate::net::Services;
use crate::protocol::request::{Hello, History, Leaderboard};
use crate::protocol::{
    ChatText, Done, ErrorReason, Failure, Name, PlayerId, Reply, Request, TableId, Timestamp, Token,
};
use crate::store::HistoryQuery;
use crate::table::{Command, TableRequest};

const CHAT_LINES_PER_SECOND: u32 = 2;
const CHAT_BURST: u32 = 20;

pub struct Session {
    pub services: Arc<Services>,
    address: Address,
    mailbox: Recipient<Delivery>,
    identity: Option<(Client, Token)>,
    /// Whether the lobby may be holding on to the client.
    known_to_lobby: bool,
    chat: Pacer,
}

impl Session {
    pub fn new(services: Arc<Services>, address: Address, mailbox: Recipient<Delivery>) -> Self {
        let chat_rate = if services.config.limits.rate_limit == 0 {
            0
        } else {
            CHAT_LINES_PER_SECOND
        };
        Self {
            services,
            address,
            mailbox,
            identity: None,
            known_to_lobby: false,
            chat: Pacer::new(chat_rate, CHAT_BURST),
        }
    }

    pub fn is_at_a_table(&self) -> bool {
        self.identity
            .as_ref()
            .is_some_and(|(client, _)| client.is_at_a_table())
    }

    /// Returns the reply if it is known at once. Otherwise it comes to the mailbox.
    pub fn submit(&mut self, request: Request) -> Option<Reply> {
        let sent = match request {
            Request::Ping => return Some(Reply::Ok(Done::default())),
            Request::Hello(hello) => {
                self.hello(hello);
                Ok(())
            }
            Request::Act(act) => self.ask(act.table, TableRequest::Act(act)),
            Request::Watch(watch) => self.ask(watch.table, TableRequest::Watch),
            Request::Join(join) => {
                let name = join.name.as_deref().map(Name::new).transpose();
                name.and_then(|name| {
                    self.ask(
                        join.table,
                        TableRequest::Join {
                            seat: join.seat,
                            name,
                        },
                    )
                })
            }
            Request::Leave(leave) => self.ask(leave.table, TableRequest::Leave(leave.seat)),
            Request::Resign(resign) => self.ask(resign.table, TableRequest::Resign(resign.seat)),
            Request::AddBot(add) => self.ask(
                add.table,
                TableRequest::AddBot {
                    level: add.level,
                    seat: add.seat,
                },
            ),
            Request::Remove(remove) => self.ask(remove.table, TableRequest::Remove(remove.seat)),
            Request::Start(start) => self.ask(start.table, TableRequest::Start),
            Request::Chat(say) => self
                .allow_chat(&say.text)
                .and_then(|text| self.ask(say.table, TableRequest::Chat(text))),
            Request::Abort(abort) => self.ask(abort.table, TableRequest::Abort),
            Request::Rematch(rematch) => self.ask(rematch.table, TableRequest::Rematch),
            Request::Create(create) => {
                self.send_to_lobby(|responder| LobbyRequest::Create(responder, create))
            }
            Request::Quick(quick) => {
                self.send_to_lobby(|responder| LobbyRequest::Quick(responder, quick))
            }
            Request::Lobby(lobby) if lobby.subscribe => self.send_to_lobby(LobbyRequest::Subscribe),
            Request::Lobby(_) => self.send_to_lobby(LobbyRequest::Unsubscribe),
            Request::List(list) => {
                self.look_up(async |services, _| services.list(list).await.map(Reply::Tables))
            }
            Request::History(history) => {
                self.look_up(|services, player| look_up_history(services, player, history))
            }
            Request::Leaderboard(Leaderboard { game }) => {
                self.look_up(async move |services, player| {
                    services.games.get(game)?;
                    let (players, you) = services.store.leaderboard(game, player).await?;
                    Ok(Reply::Leaderboard { game, players, you })
                })
            }
        };
        sent.err().map(Reply::Error)
    }

    /// A `welcome` decides who the connection is from then on.
    pub fn note(&mut self, reply: &Reply) {
        let Reply::Welcome(welcome) = reply else {
            return;
        };
        match &self.identity {
            Some((client, _)) if client.player() == welcome.player => {
                client.rename(welcome.name.clone())
            }
            _ => {
                self.depart();
                let client = Client::new(
                    welcome.player,
                    welcome.name.clone(),
                    Some(self.address),
                    self.mailbox.clone(),
                );
                self.identity = Some((client, welcome.token));
            }
        }
    }

    fn ask(&self, table: TableId, ask: TableRequest) -> Result<(), Failure> {
        self.services
            .tables
            .send(table, Command::Request(self.responder()?, ask));
        Ok(())
    }

    fn send_to_lobby(
        &mut self,
        request: impl FnOnce(Responder) -> LobbyRequest,
    ) -> Result<(), Failure> {
        self.services.lobby.send(request(self.responder()?));
        self.known_to_lobby = true;
        Ok(())
    }

    fn look_up(
        &self,
        look: impl AsyncFnOnce(Arc<Services>, PlayerId) -> Result<Reply, Failure> + 'static,
    ) -> Result<(), Failure> {
        let (responder, services) = (self.responder()?, self.services.clone());
        actix::spawn(async move {
            let reply = look(services, responder.client().player()).await;
            responder.reply(reply.unwrap_or_else(Reply::Error));
        });
        Ok(())
    }

    fn responder(&self) -> Result<Responder, Failure> {
        self.identity
            .as_ref()
            .map(|(client, _)| Responder::new(client.clone()))
            .ok_or_else(|| ErrorReason::HelloFirst.into())
    }

    fn hello(&self, hello: Hello) {
        let (services, mailbox) = (self.services.clone(), self.mailbox.clone());
        let current = self.identity.as_ref().map(|(_, token)| *token);
        let address = self.address;
        actix::spawn(async move {
            let reply = identity::hello(&services, hello, current, address)
                .await
                .map_or_else(Reply::Error, Reply::Welcome);
            mailbox.do_send(Delivery {
                reply: Some(reply),
                frames: Vec::new(),
            });
        });
    }

    fn allow_chat(&mut self, text: &str) -> Result<ChatText, Failure> {
        let (text, now) = (ChatText::new(text)?, Instant::now());
        if self.chat.wait(now).is_some() {
            let per_second = CHAT_LINES_PER_SECOND;
            return Err(ErrorReason::ChatRate { per_second }.into());
        }
        self.chat.spend(1.0, now);
        Ok(text)
    }

    fn depart(&mut self) {
        let Some((client, _)) = self.identity.take() else {
            return;
        };
        for table in client.depart() {
            self.services
                .tables
                .send(table, Command::Disconnect(client.clone()));
        }
        if std::mem::take(&mut self.known_to_lobby) {
            self.services
                .lobby
                .send(LobbyRequest::Disconnect(client.id()));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.depart();
    }
}

async fn look_up_history(
    services: Arc<Services>,
    asking: PlayerId,
    history: History,
) -> Result<Reply, Failure> {
    fn read_cursor(text: &str) -> Option<(Timestamp, TableId)> {
        let (at, table) = text.split_once('-')?;
        Some((Timestamp(at.parse().ok()?), table.parse().ok()?))
    }

    let player = history.player.unwrap_or(asking);
    let after = history
        .after
        .map(|after| read_cursor(&after).ok_or(ErrorReason::BadCursor))
        .transpose()?;
    let (games, has_more) = services
        .store
        .history(HistoryQuery {
            player,
            with_private: player == asking,
            after,
        })
        .await?;
    let next = games
        .last()
        .filter(|_| has_more)
        .map(|last| format!("{}-{}", last.finished_at.0, last.table.table));
    Ok(Reply::History { games, next })
}
