//! The Table actor, which owns one game with its seats, spectators and clocks.
//!
//! Whatever happens to a table goes through `Table::episode`. The work decides, stores, and
//! notes in `News` who should hear of it; then attendance is settled and the news is published.

mod attendance;
mod audience;
mod clock;
mod command;
#[cfg(test)]
mod conformance;
mod course;
mod directory;
mod ending;
mod gallery;
mod life;
mod news;
mod play;
mod referee;
pub mod replay;
mod seating;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use actix::{Actor, ActorFutureExt, AsyncContext, Context, Handler, WrapFuture};

use attendance::Timers;
use audience::Audience;
use clock::TurnClock;
pub use command::{Ask, Command};
pub use directory::Directory;
use life::Life;
use news::News;
use referee::Referee;
pub use referee::{complete_options, deal};

use crate::client::Client;
use crate::hub::Hub;
use crate::metrics::{Counted, METRICS};
use crate::protocol::{Answer, Chat, Code, Done, Failure, Status};
use crate::quota::Permit;
use crate::store::{Change, Sheet, StoredTable};

pub struct Table {
    hub: Arc<Hub>,
    /// Always what the store holds: a change is made on a copy, which replaces this once stored.
    sheet: Sheet,
    referee: Option<Box<dyn Referee>>,
    clock: Option<TurnClock>,
    audience: Audience,
    recent_chat: VecDeque<Chat>,
    news: News,
    timers: Timers,
    life: Life,
    /// Given back when the game is over.
    permit: Option<Permit>,
    _counted: Counted,
}

type Ctx = Context<Table>;

/// What a request comes to, once it is found to be in order.
enum Verdict {
    Done(Done),
    /// The change must be stored, and only then may the rest happen.
    Store(Change, Box<dyn FnOnce(&mut Table) -> Done>),
}

type Decision = Result<Verdict, Failure>;

impl Verdict {
    fn store(sheet: Sheet, then: impl FnOnce(&mut Table) -> Done + 'static) -> Self {
        Self::Store(Change::of_sheet(sheet), Box::new(then))
    }
}

impl Table {
    fn new(hub: Arc<Hub>, stored: StoredTable, permit: Permit) -> Self {
        let (referee, life) = match life::rebuild(&stored) {
            Ok(referee) => (referee, Life::Active),
            Err(_) => (None, Life::Broken),
        };
        Self {
            hub,
            referee,
            clock: stored.sheet.settings.clock.map(TurnClock::new),
            sheet: stored.sheet,
            audience: Audience::default(),
            recent_chat: VecDeque::new(),
            news: News::default(),
            timers: Timers::default(),
            life,
            permit: Some(permit),
            _counted: Counted::in_gauge(&METRICS.tables),
        }
    }

    /// Runs one piece of work to its end. A panic in it reaches no other table.
    fn episode(&mut self, ctx: &mut Ctx, work: impl FnOnce(&mut Self) -> Decision) {
        let ran = catch_unwind(AssertUnwindSafe(|| match work(self) {
            Ok(Verdict::Store(change, then)) => self.commit(ctx, change, then),
            Ok(Verdict::Done(done)) => self.conclude(ctx, Ok(done)),
            Err(failure) => self.conclude(ctx, Err(failure)),
        }));
        if ran.is_err() {
            self.recover(ctx);
        }
    }

    /// Commit, then tell. The table does nothing else until the store has answered.
    fn commit(&mut self, ctx: &mut Ctx, change: Change, then: Box<dyn FnOnce(&mut Self) -> Done>) {
        let (sheet, has_step) = (change.sheet.clone(), change.step.is_some());
        let stored = self.hub.store.change(change).into_actor(self);
        ctx.wait(stored.map(move |stored, table, ctx| {
            table.episode(ctx, |table| {
                stored.inspect_err(|_| table.excuse_outage(has_step))?;
                if let Some(sheet) = sheet {
                    table.adopt(*sheet);
                }
                Ok(Verdict::Done(then(table)))
            });
        }));
    }

    fn conclude(&mut self, ctx: &mut Ctx, answer: Answer) {
        self.news.answer = Some(answer);
        self.settle_attendance(ctx);
        self.publish();
        self.set_alarm(ctx);
    }

    fn decide(&mut self, client: &Client, ask: Ask) -> Decision {
        if self.hub.cluster.is_some() {
            self.readmit(client);
        }
        match ask {
            _ if self.life.is_broken() => Err(life::broken()),
            Ask::Act(act) => self.act(client, &act),
            Ask::Return => Ok(Verdict::Done(Done::default())),
            Ask::Attend => self.watch(client, Done::table(self.sheet.table)),
            Ask::Watch => self.watch(client, Done::default()),
            Ask::Join { seat, name } => self.join(client, seat, name),
            Ask::Leave(seat) => self.give_up(client, seat, seat.is_none()),
            Ask::Resign(seat) => self.give_up(client, seat, false),
            Ask::AddBot { level, seat } => self.add_bot(client, level, seat),
            Ask::Remove(seat) => self.remove(client, seat),
            Ask::Start => self.start_game(client),
            Ask::Chat(text) => self.chat(client, text),
            Ask::Abort => self.abort(client),
            Ask::Rematch => self.rematch(client),
        }
    }

    fn require_host(&self, client: &Client, deed: &str) -> Result<(), Failure> {
        if self.sheet.host == Some(client.player()) {
            return Ok(());
        }
        Err(Failure::new(
            Code::NotHost,
            format!("only the table's host may {deed}"),
        ))
    }

    fn require_starter(&self, client: &Client, deed: &str) -> Result<(), Failure> {
        if self.sheet.settings.anyone_starts && self.audience.includes(client) {
            return Ok(());
        }
        self.require_host(client, deed)
    }

    fn require_status(&self, wanted: Status) -> Result<(), Failure> {
        let fault = match self.sheet.status() {
            status if status == wanted => return Ok(()),
            Status::Waiting => "the game has not started: its host sends start once two are seated",
            Status::Playing => "the game has already started",
            Status::Finished | Status::Abandoned => "the game is over: rematch sets up another",
        };
        Err(Failure::new(Code::WrongStatus, fault))
    }
}

impl Actor for Table {
    type Context = Ctx;

    fn started(&mut self, ctx: &mut Ctx) {
        self.news.table_changed = !self.life.is_broken();
        self.episode(ctx, |_| Ok(Verdict::Done(Done::default())));
    }
}

impl Handler<Command> for Table {
    type Result = ();

    fn handle(&mut self, command: Command, ctx: &mut Ctx) {
        if self.life.is_retired() {
            return self.hub.send_to_table(self.sheet.table, command);
        }
        match command {
            Command::Ask(asker, ask) => {
                let client = asker.client().clone();
                self.news.asker = Some(asker);
                self.episode(ctx, |table| table.decide(&client, ask));
            }
            Command::Close(done) => {
                self.news.closer = Some(done);
                self.episode(ctx, |table| table.close());
            }
            Command::Disconnect(client) => self.episode(ctx, |table| {
                table.release(&client);
                Ok(Verdict::Done(Done::default()))
            }),
            Command::Expire => self.episode(ctx, |table| Ok(table.expire_if_deserted())),
            Command::Evict => self.evict(ctx),
            Command::Load => {}
        }
    }
}
