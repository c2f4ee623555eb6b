//! Minds the seat of a classic client that has disconnected.
//!
//! Classic bots are stopped without a `leave`, so a waiting classic table would fill up with them.
//! The caretaker comes in as the absent player and gives such a seat up. Any other seat it keeps
//! in the hall's books for as long as the player could come back to it.

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, Context, Handler};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::hall::{Absence, Hall, Identity};
use crate::client::Delivery;
use crate::net::session::Session;
use crate::protocol::request::{AtSeat, Hello};
use crate::protocol::{Code, Reply, Request, Status, TableId};

/// Long enough to reload a page.
const FIRST_LOOK_AFTER: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

pub fn mind_seat(hall: Arc<Hall>, table: TableId, who: Identity, absence: Absence) {
    // A connection may be dropped with its arbiter, when nothing can be spawned on this thread.
    let arbiter = hall.services.tables.next_arbiter().clone();
    arbiter.spawn_fn(move || {
        actix::spawn(async move {
            let mut pause = FIRST_LOOK_AFTER;
            while hall.lasts(absence) {
                tokio::time::sleep(pause).await;
                look(&hall, table, &who, absence).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
        });
    });
}

async fn look(hall: &Hall, table: TableId, who: &Identity, absence: Absence) {
    let mut proxy = Proxy::new(hall, who);
    let hello = Hello {
        name: None,
        token: Some(who.token.to_string()),
    };
    let seated_at = match proxy.ask(Request::Hello(hello)).await {
        Some(Reply::Welcome(welcome)) => welcome.tables,
        Some(Reply::Error(failure)) if failure.code == Code::BadToken => Vec::new(),
        _ => return,
    };
    let Some(info) = seated_at.iter().find(|info| info.table == table) else {
        if hall.lasts(absence) {
            hall.forget_sitter(table, who.player);
        }
        return;
    };
    hall.observe(info);
    if info.status == Status::Waiting && hall.begin_eviction(table, absence) {
        let leave = AtSeat { table, seat: None };
        proxy.ask(Request::Leave(leave)).await;
        hall.forget_sitter(table, who.player);
    }
}

/// A session without a socket.
struct Proxy {
    session: Session,
    replies: UnboundedReceiver<Reply>,
}

impl Proxy {
    fn new(hall: &Hall, who: &Identity) -> Self {
        let (sender, replies) = unbounded_channel();
        let mailbox = Mailbox(sender).start().recipient();
        let session = Session::new(hall.services.clone(), who.address.into(), mailbox);
        Self { session, replies }
    }

    async fn ask(&mut self, request: Request) -> Option<Reply> {
        let reply = match self.session.submit(request) {
            Some(reply) => reply,
            None => self.replies.recv().await?,
        };
        self.session.note(&reply);
        Some(reply)
    }
}

struct Mailbox(UnboundedSender<Reply>);

impl Actor for Mailbox {
    type Context = Context<Self>;
}

impl Handler<Delivery> for Mailbox {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, _: &mut Context<Self>) {
        if let Some(reply) = delivery.reply {
            let _ = self.0.send(reply);
        }
    }
}
