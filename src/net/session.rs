//! Who a connection is, and where each of its requests goes.

use std::sync::Arc;
use std::time::Instant;

use actix::Recipient;

use super::identity;
use crate::client::{Asker, Client, Delivery};
use crate::hub::Hub;
use crate::lobby::Errand;
use crate::pacer::Pacer;
use crate::protocol::request::{Hello, History, Leaderboard};
use crate::protocol::{
    ChatText, Code, Done, Failure, Name, PlayerId, Reply, Request, TableId, Timestamp, Token,
};
use crate::quota::Address;
use crate::store::HistoryQuery;
use crate::table::{Ask, Command};

const CHAT_LINES_PER_SECOND: u32 = 2;
const CHAT_BURST: u32 = 20;

pub struct Session {
    pub hub: Arc<Hub>,
    address: Address,
    mailbox: Recipient<Delivery>,
    identity: Option<(Client, Token)>,
    /// Whether the lobby may be holding on to the client.
    known_to_lobby: bool,
    chat: Pacer,
}

impl Session {
    pub fn new(hub: Arc<Hub>, address: Address, mailbox: Recipient<Delivery>) -> Self {
        let chat_rate = if hub.config.limits.rate_limit == 0 {
            0
        } else {
            CHAT_LINES_PER_SECOND
        };
        Self {
            hub,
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
            Request::Act(act) => self.ask(act.table, Ask::Act(act)),
            Request::Watch(watch) => self.ask(watch.table, Ask::Watch),
            Request::Join(join) => {
                let name = join.name.as_deref().map(Name::new).transpose();
                name.and_then(|name| {
                    self.ask(
                        join.table,
                        Ask::Join {
                            seat: join.seat,
                            name,
                        },
                    )
                })
            }
            Request::Leave(leave) => self.ask(leave.table, Ask::Leave(leave.seat)),
            Request::Resign(resign) => self.ask(resign.table, Ask::Resign(resign.seat)),
            Request::AddBot(add) => self.ask(
                add.table,
                Ask::AddBot {
                    level: add.level,
                    seat: add.seat,
                },
            ),
            Request::Remove(remove) => self.ask(remove.table, Ask::Remove(remove.seat)),
            Request::Start(start) => self.ask(start.table, Ask::Start),
            Request::Chat(say) => self
                .allow_chat(&say.text)
                .and_then(|text| self.ask(say.table, Ask::Chat(text))),
            Request::Abort(abort) => self.ask(abort.table, Ask::Abort),
            Request::Rematch(rematch) => self.ask(rematch.table, Ask::Rematch),
            Request::Create(create) => self.send_errand(|asker| Errand::Create(asker, create)),
            Request::Quick(quick) => self.send_errand(|asker| Errand::Quick(asker, quick)),
            Request::Lobby(lobby) if lobby.subscribe => self.send_errand(Errand::Subscribe),
            Request::Lobby(_) => self.send_errand(Errand::Unsubscribe),
            Request::List(list) => {
                self.look_up(async |hub, _| hub.lobby.list(list).await.map(Reply::Tables))
            }
            Request::History(history) => {
                self.look_up(|hub, player| look_up_history(hub, player, history))
            }
            Request::Leaderboard(Leaderboard { game }) => self.look_up(async move |hub, player| {
                let (players, you) = hub.store.leaderboard(game, player).await?;
                Ok(Reply::Leaderboard { game, players, you })
            }),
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

    fn ask(&self, table: TableId, ask: Ask) -> Result<(), Failure> {
        self.hub
            .send_to_table(table, Command::Ask(self.asker()?, ask));
        Ok(())
    }

    fn send_errand(&mut self, errand: impl FnOnce(Asker) -> Errand) -> Result<(), Failure> {
        self.hub.lobby.send(errand(self.asker()?));
        self.known_to_lobby = true;
        Ok(())
    }

    fn look_up(
        &self,
        look: impl AsyncFnOnce(Arc<Hub>, PlayerId) -> Result<Reply, Failure> + 'static,
    ) -> Result<(), Failure> {
        let (asker, hub) = (self.asker()?, self.hub.clone());
        actix::spawn(async move {
            let reply = look(hub, asker.client().player()).await;
            asker.reply(reply.unwrap_or_else(Reply::Error));
        });
        Ok(())
    }

    fn asker(&self) -> Result<Asker, Failure> {
        let fault =
            || Failure::bad_request(r#"hello comes first, such as {"type":"hello","name":"Ada"}"#);
        self.identity
            .as_ref()
            .map(|(client, _)| Asker::new(client.clone()))
            .ok_or_else(fault)
    }

    fn hello(&self, hello: Hello) {
        let (hub, mailbox) = (self.hub.clone(), self.mailbox.clone());
        let current = self.identity.as_ref().map(|(_, token)| *token);
        let address = self.address;
        actix::spawn(async move {
            let reply = identity::hello(&hub, hello, current, address)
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
            let message =
                format!("chat is limited to {CHAT_LINES_PER_SECOND} lines a second: wait a moment");
            return Err(Failure::new(Code::RateLimited, message));
        }
        self.chat.spend(1.0, now);
        Ok(text)
    }

    fn depart(&mut self) {
        let Some((client, _)) = self.identity.take() else {
            return;
        };
        for table in client.depart() {
            self.hub
                .send_to_table(table, Command::Disconnect(client.clone()));
        }
        if std::mem::take(&mut self.known_to_lobby) {
            self.hub.lobby.send(Errand::Forget(client.id()));
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.depart();
    }
}

async fn look_up_history(
    hub: Arc<Hub>,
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
        .map(|after| read_cursor(&after).ok_or_else(Failure::bad_cursor))
        .transpose()?;
    let (games, has_more) = hub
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
