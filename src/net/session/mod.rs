//! Who a connection is, and where each of its requests goes.

mod advice;
mod bots;
mod classic_service;
mod codes;
mod devices;
mod headless;
mod hello;
mod history;
mod tournaments;

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::ArbiterHandle;

pub use classic_service::ClassicService;

use crate::client::{Client, Delivery, Mailbox, Membership, Responder};
use crate::config::Times;
use crate::limits::{Account, Address, Pacer, Purpose};
use crate::lobby::LobbyRequest;
use crate::net::Services;
use crate::protocol::request::{Hello, Leaderboard, Remove};
use crate::protocol::{
    ChatText, Done, ErrorReason, Failure, Name, PlayerId, Reply, Request, TableId, Token, Version,
    Welcome,
};
use crate::table::{Command, TableRequest, Target, request_rematch};

/// A query costs its address one more request for each such time that it takes.
const QUERY_TIME_PER_REQUEST: Duration = Duration::from_micros(250);
/// A query that takes longer has waited for the database, which is not the client's doing.
const MOST_REQUESTS_PER_QUERY: f32 = 40.0;
/// Each costs a write. Any further table takes the new name at the next `join`.
const MAX_TABLES_RENAMED: usize = 20;

pub struct Session {
    services: Arc<Services>,
    address: Address,
    mailbox: Mailbox,
    identity: Option<(Client, Token)>,
    /// Whether the player of `identity` is not stored, and so its token works nowhere.
    is_guest: bool,
    /// Whether the lobby may have the client as a subscriber or in a queue.
    known_to_lobby: bool,
    protocol: Version,
    account: Account,
    /// This connection's own requests, which is all that limits it before `hello`.
    pacer: Pacer,
    /// Where the client has sent a move, until `arbiter_to_move_to` has looked at that table.
    acted_at: Option<TableId>,
}

impl Session {
    pub fn new(services: Arc<Services>, address: Address) -> Self {
        let rate_limit = services.config.limits.rate_limit;
        Self {
            account: services.allowances.account(address, None),
            pacer: Pacer::new(rate_limit, rate_limit),
            services,
            address,
            mailbox: Mailbox::default(),
            identity: None,
            is_guest: false,
            known_to_lobby: false,
            protocol: Version::FIRST,
            acted_at: None,
        }
    }

    pub fn mailbox(&self) -> &Mailbox {
        &self.mailbox
    }

    /// After a move: the thread of the one table at which the client plays, if that is not this
    /// thread. A client at several stays, and so does one that only watches.
    pub fn arbiter_to_move_to(&mut self) -> Option<ArbiterHandle> {
        let table = self.acted_at.take()?;
        let arbiter = self.services.tables.other_arbiter_of(table)?;
        (self.client().ok()?.tables_seated_at(2) == [table]).then(|| {
            log::debug!("a player moves to the thread of table {table}");
            arbiter.clone()
        })
    }

    pub fn times(&self) -> &Times {
        &self.services.config.times
    }

    pub fn account(&self) -> &Account {
        &self.account
    }

    /// Returns how long the next request must wait.
    pub fn spend_requests(&mut self, units: f32, now: Instant) -> Option<Duration> {
        self.pacer.spend(units, now);
        (self.pacer.wait(now)).max(self.account.spend_requests(units, now))
    }

    pub fn is_at(&self, table: TableId) -> bool {
        self.membership(table).is_some()
    }

    pub fn purpose_at(&self, table: TableId) -> Purpose {
        match self.membership(table) {
            Some(Membership { seated: true, .. }) => Purpose::Playing,
            _ => Purpose::Watching,
        }
    }

    fn membership(&self, table: TableId) -> Option<Membership> {
        self.identity.as_ref()?.0.membership(table)
    }

    pub fn is_at_a_table(&self) -> bool {
        self.identity
            .as_ref()
            .is_some_and(|(client, _)| client.is_at_a_table())
    }

    /// For a turn, a seat or a tournament's next result.
    pub fn is_waiting(&self) -> bool {
        let (players, tournaments) = (&self.services.players, &self.services.tournaments);
        self.client().is_ok_and(|client| {
            players.subscribers.is_waiting(client)
                || players.available.connection_of(client.player()).as_ref() == Some(client)
                || client.has_entered()
                || tournaments.subscribers.has(client)
        })
    }

    pub fn report_caught_up(&self) {
        if let Some((client, _)) = &self.identity {
            client.report_caught_up();
        }
    }

    pub fn is_signed_out(&self) -> bool {
        (self.identity.as_ref()).is_some_and(|(client, _)| client.is_signed_out())
    }

    /// Returns the reply if it is known at once. Otherwise it comes to the mailbox.
    pub fn submit(&mut self, request: Request) -> Option<Reply> {
        let sent = match request {
            Request::Ping => return Some(Reply::Ok(Done::default())),
            Request::Catalog => {
                let games = self.services.catalog.clone();
                return Some(Reply::Catalog { games });
            }
            Request::Hello(hello) => {
                self.hello(hello);
                Ok(())
            }
            Request::Act(act) => {
                self.acted_at = Some(act.table);
                self.send_to_table(act.table, TableRequest::Act(act))
            }
            Request::Watch(watch) => (self.account.check_game_bytes(Purpose::Watching))
                .and_then(|()| self.send_to_table(watch.table, TableRequest::Watch)),
            Request::Join(join) => {
                let name = join.name.as_deref().map(Name::new).transpose();
                name.and_then(|name| {
                    self.account.check_game_bytes(Purpose::Playing)?;
                    self.send_to_table(
                        join.table,
                        TableRequest::Join {
                            seat: join.seat,
                            name,
                        },
                    )
                })
            }
            Request::Leave(leave) => {
                self.send_to_table(leave.table, TableRequest::Leave(leave.seat))
            }
            Request::Resign(resign) => {
                self.send_to_table(resign.table, TableRequest::Resign(resign.seat))
            }
            Request::AddBot(add) => self.add_bot(add),
            Request::Available(available) => self.set_available(available),
            Request::Bots(bots) => self.list_bots(bots),
            Request::CreateTournament(create) => self.create_tournament(create),
            Request::Enter(enter) => self.enter(enter),
            Request::StartTournament(at) => self.start_tournament(at.tournament),
            Request::AbortTournament(at) => self.abort_tournament(at.tournament),
            Request::Standings(standings) => self.standings(standings),
            Request::Tournaments => self.list_tournaments(),
            Request::Remove(remove) => self.remove(remove),
            Request::GiveSeat(give) => {
                let (seat, player) = (give.seat, give.player);
                self.send_to_table(give.table, TableRequest::GiveSeat { seat, player })
            }
            Request::Undo(undo) => {
                let (seat, seq) = (undo.seat, undo.seq);
                self.send_to_table(undo.table, TableRequest::Undo { seat, seq })
            }
            Request::Hint(hint) => self.hint(hint),
            Request::Analysis(of) => self.analysis(of.table),
            Request::Pause(pause) => self.send_to_table(pause.table, TableRequest::Pause),
            Request::Unpause(unpause) => self.send_to_table(unpause.table, TableRequest::Unpause),
            Request::Configure(change) => {
                self.send_to_lobby(|responder| LobbyRequest::Configure(responder, change))
            }
            Request::Mine(mine) => (self.responder())
                .map(|responder| self.services.own_tables.request(responder, mine)),
            Request::Link(link) => self.token().and_then(|token| {
                self.spawn_query(async move |services, player| {
                    devices::link(&services, player, token, link).await
                })
            }),
            Request::SignOutOthers => self.token().and_then(|token| {
                self.spawn_query(async move |services, player| {
                    devices::sign_out_others(&services, player, token).await
                })
            }),
            Request::Start(start) => self.send_to_table(start.table, TableRequest::Start),
            Request::Chat(chat) => self
                .allow_chat(&chat.text)
                .and_then(|text| self.send_to_table(chat.table, TableRequest::Chat(text))),
            Request::Abort(abort) => self.send_to_table(abort.table, TableRequest::Abort),
            Request::Rematch(rematch) => self.responder().map(|responder| {
                actix::spawn(request_rematch(
                    self.services.tables.clone(),
                    responder,
                    rematch,
                ));
            }),
            Request::Unwatch(unwatch) => self.unwatch(unwatch.table),
            Request::StandIn(call) => {
                self.send_to_table(call.table, TableRequest::StandIn(call.seat))
            }
            Request::Create(create) => {
                self.send_to_lobby(|responder| LobbyRequest::Create(responder, create))
            }
            Request::Quick(quick) => {
                self.send_to_lobby(|responder| LobbyRequest::Quick(responder, quick))
            }
            Request::Lobby(lobby) if lobby.subscribe => {
                let protocol = self.protocol_for(lobby.protocol);
                self.send_to_lobby(|responder| LobbyRequest::Subscribe(responder, protocol))
            }
            Request::Lobby(_) => self.send_to_lobby(LobbyRequest::Unsubscribe),
            Request::List(mut list) => {
                list.protocol = Some(self.protocol_for(list.protocol));
                self.spawn_query(async |services, _| services.list(list).await.map(Reply::Tables))
            }
            Request::History(history) => {
                let protocol = self.protocol_for(history.protocol);
                self.spawn_query(async move |services, player| {
                    history::page(&services.store, player, history, protocol).await
                })
            }
            Request::Leaderboard(Leaderboard { game, programs }) => {
                self.spawn_query(async move |services, player| {
                    services.games.get(game)?;
                    let (players, you) = services
                        .store
                        .leaderboard(game, player, programs == Some(true))
                        .await?;
                    Ok(Reply::Leaderboard { game, players, you })
                })
            }
        };
        sent.err().map(Reply::Error)
    }

    fn protocol_for(&self, named: Option<Version>) -> Version {
        named.map_or(self.protocol, Version::supported)
    }

    /// For a connection that only watches. A later `hello` with a name stores its player.
    pub fn admit_guest(&mut self, name: Name) {
        self.disconnect();
        let (address, mailbox) = (Some(self.address), self.mailbox.clone());
        let client = Client::new(PlayerId::random(), name, address, mailbox);
        self.account = (self.services.allowances).account(self.address, Some(client.player()));
        (self.identity, self.is_guest) = (Some((client, Token::random())), true);
    }

    /// A `welcome` decides who the connection is from then on.
    pub fn on_reply(&mut self, reply: &Reply) {
        let Reply::Welcome(welcome) = reply else {
            return;
        };
        (self.is_guest, self.protocol) = (false, welcome.protocol);
        match &self.identity {
            Some((client, _)) if client.player() == welcome.player => {
                self.rename(client, &welcome.name);
                // A link code gives a new token, also to a connection of the same player.
                self.identity = Some((client.clone(), welcome.token));
            }
            _ => {
                self.disconnect();
                let client = Client::new(
                    welcome.player,
                    welcome.name.clone(),
                    Some(self.address),
                    self.mailbox.clone(),
                );
                self.identity = Some((client, welcome.token));
                self.account =
                    (self.services.allowances).account(self.address, Some(welcome.player));
            }
        }
        if let Some((client, _)) = &self.identity {
            client.set_program(welcome.program);
            self.services.players.on_connect(client, welcome.token);
        }
    }

    fn rename(&self, client: &Client, name: &Name) {
        if client.name() == *name {
            return;
        }
        client.rename(name.clone());
        for table in client.tables_seated_at(MAX_TABLES_RENAMED) {
            let responder = Responder::on_behalf_of(client.clone(), drop);
            (self.services.tables).send(table, Command::Request(responder, TableRequest::Rename));
        }
    }

    fn remove(&self, remove: Remove) -> Result<(), Failure> {
        let target = match (remove.seat, remove.player) {
            (Some(seat), None) => Target::Seat(seat),
            (None, Some(player)) => Target::Player(player),
            _ => return Err(ErrorReason::SeatOrPlayerNeeded.into()),
        };
        let request = match remove.ban {
            Some(true) => TableRequest::Ban(target),
            _ => TableRequest::Remove(target),
        };
        self.send_to_table(remove.table, request)
    }

    /// A table that the connection is not at is neither loaded nor looked for.
    fn unwatch(&self, table: TableId) -> Result<(), Failure> {
        let responder = self.responder()?;
        match responder.client().membership(table) {
            Some(_) => (self.services.tables)
                .send(table, Command::Request(responder, TableRequest::Unwatch)),
            None => responder.reply(Reply::Ok(Done::default())),
        }
        Ok(())
    }

    fn send_to_table(&self, table: TableId, request: TableRequest) -> Result<(), Failure> {
        self.services
            .tables
            .send(table, Command::Request(self.responder()?, request));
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

    fn spawn_query(
        &self,
        query: impl AsyncFnOnce(Arc<Services>, PlayerId) -> Result<Reply, Failure> + 'static,
    ) -> Result<(), Failure> {
        let (responder, services) = (self.responder()?, self.services.clone());
        let (account, began) = (self.account.clone(), Instant::now());
        actix::spawn(async move {
            let reply = query(services, responder.client().player()).await;
            let cost = began.elapsed().div_duration_f32(QUERY_TIME_PER_REQUEST);
            account.spend_without_waiting(cost.min(MOST_REQUESTS_PER_QUERY), Instant::now());
            responder.reply(reply.unwrap_or_else(Reply::Error));
        });
        Ok(())
    }

    fn client(&self) -> Result<&Client, Failure> {
        let client = self.identity.as_ref().map(|(client, _)| client);
        client.ok_or_else(|| ErrorReason::HelloFirst.into())
    }

    fn responder(&self) -> Result<Responder, Failure> {
        Ok(Responder::new(self.client()?.clone()))
    }

    fn token(&self) -> Result<Token, Failure> {
        let token = self.identity.as_ref().map(|(_, token)| *token);
        token.ok_or_else(|| ErrorReason::HelloFirst.into())
    }

    fn hello(&self, hello: Hello) {
        let (services, mailbox) = (self.services.clone(), self.mailbox.clone());
        let (current, new_player) = match &self.identity {
            Some((guest, _)) if self.is_guest => (None, guest.player()),
            known => (known.as_ref().map(|(_, token)| *token), PlayerId::random()),
        };
        let (address, protocol) = (self.address, self.protocol_for(hello.protocol));
        actix::spawn(async move {
            let reply = hello::welcome(&services, hello, current, new_player, address)
                .await
                .map(|welcome| Welcome {
                    protocol,
                    ..welcome
                })
                .map_or_else(Reply::Error, Reply::Welcome);
            mailbox.send(Delivery {
                reply: Some(reply),
                frames: Vec::new(),
            });
        });
    }

    fn allow_chat(&self, text: &str) -> Result<ChatText, Failure> {
        let text = ChatText::new(text)?;
        self.account.spend_chat_line(Instant::now()).map(|()| text)
    }

    pub fn disconnect(&mut self) {
        let Some((client, _)) = self.identity.take() else {
            return;
        };
        self.services.players.on_disconnect(&client);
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
        self.mailbox.close();
        self.disconnect();
    }
}
