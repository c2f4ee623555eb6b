//! The Connection actor: one client on either transport, in any dialect.
//!
//! It never waits for its socket, so its mailbox is always drained, and a client that does not
//! read shows as unsent bytes. It reads a request only when the one before has been answered.

use std::pin::Pin;
use std::sync::{Arc, LazyLock};
use std::task::{self, Poll};
use std::time::{Duration, Instant};

use actix::{Actor, ActorContext, ActorFuture, AsyncContext, Context, Handler, Message};
use tokio::time::Sleep;

use super::dialects::{Dialect, Out};
use super::gate::{Gate, Registration};
use super::session::Session;
use super::transport::link::Link;
use super::transport::{Framing, Inbound, websocket};
use crate::client::Delivery;
use crate::config::Times;
use crate::limits::Pacer;
use crate::limits::{Address, Permit};
use crate::metrics::{DropReason, METRICS};
use crate::protocol::{ErrorReason, Frame, Push, Reply};

const MAX_UNSENT_BYTES: usize = 256 * 1024;
/// Past this no request is read, so that a client cannot ask itself over the limit.
const BACKLOG_BYTES: usize = MAX_UNSENT_BYTES / 2;
/// Past this a burst of pushes is written before the mailbox is empty.
const BURST_BYTES: usize = 32 * 1024;
/// The share of a request that a ping, a fragment or a read without a whole message costs.
const NOISE_COST: f32 = 0.1;
/// So much of a game's history costs as much as a request, for the table must write it all anew.
const HISTORY_BYTES_PER_REQUEST: f32 = 8192.0;
/// After so many messages the arbiter's other actors get their turn.
const MESSAGES_PER_TURN: usize = 16;

/// A socket that has been let in, and how to speak to it.
pub struct Arrival {
    pub link: Link,
    pub out: Out,
    pub dialect: Box<dyn Dialect>,
    pub address: Address,
    pub permit: Permit,
}

pub struct Connection {
    /// Taken when the connection ends.
    link: Option<(Link, Registration)>,
    out: Out,
    dialect: Box<dyn Dialect>,
    session: Session,
    awaiting_reply: bool,
    /// How far a first state may take the unsent bytes past their limit.
    allowance: usize,
    server_is_stopping: bool,
    pacer: Pacer,
    slowed_until: Option<Timer>,
    dialect_alarm: Option<Timer>,
    heartbeat: Timer,
    owes_pong: bool,
    busy_at: Instant,
}

type Timer = Pin<Box<Sleep>>;

fn timer(time: Duration) -> Timer {
    Box::pin(tokio::time::sleep(time))
}

/// Rounded up a little, so that the beats of many idle connections share one wake-up.
fn next_beat(heartbeat: Duration) -> tokio::time::Instant {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let grain = (heartbeat / 1000).as_micros().max(1);
    let due = (EPOCH.elapsed() + heartbeat).as_micros();
    (*EPOCH + Duration::from_micros(due.next_multiple_of(grain) as u64)).into()
}

fn has_rung(timer: &mut Option<Timer>, cx: &mut task::Context) -> bool {
    timer
        .take_if(|timer| timer.as_mut().poll(cx).is_ready())
        .is_some()
}

enum End {
    /// Sends what is left, and closes.
    Politely,
    /// The socket has failed, or the client is not worth waiting for.
    Abruptly(Option<DropReason>),
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Shutdown;

impl Connection {
    pub fn open(gate: &Arc<Gate>, arrival: Arrival) {
        let Arrival {
            link,
            mut out,
            mut dialect,
            address,
            permit,
        } = arrival;
        let (ctx, config) = (Context::new(), &gate.services.config);
        dialect.on_open(&mut out);
        let connection = Self {
            link: Some((link, gate.register(ctx.address(), permit))),
            out,
            dialect,
            session: Session::new(gate.services.clone(), address, ctx.address().recipient()),
            awaiting_reply: false,
            allowance: 0,
            server_is_stopping: false,
            pacer: Pacer::new(config.limits.rate_limit, config.limits.rate_limit),
            slowed_until: None,
            dialect_alarm: None,
            heartbeat: Box::pin(tokio::time::sleep_until(next_beat(config.times.heartbeat))),
            owes_pong: false,
            busy_at: Instant::now(),
        };
        ctx.run(connection);
    }

    /// Does all that can be done now. It runs after the mailbox, so a burst shares one write.
    fn pump(&mut self, cx: &mut task::Context) -> Result<(), End> {
        if has_rung(&mut self.dialect_alarm, cx) {
            self.dialect.on_timer(&mut self.out);
        }
        self.listen(cx);
        // Only now, so that a pong counts even if the server was too busy to read it in time.
        self.check_pulse(cx)?;
        if let Some(time) = self.out.timer.take() {
            self.dialect_alarm = Some(timer(time));
            cx.waker().wake_by_ref();
        }
        if self.out.closing && !self.awaiting_reply && self.out.requests.is_empty() {
            return Err(End::Politely);
        }
        let had_backlog = self.has_backlog();
        if let Some((link, _)) = &mut self.link {
            link.flush(cx, &mut self.out.unsent)
                .map_err(|_| End::Abruptly(None))?;
        }
        if !self.has_backlog() {
            self.allowance = 0;
            if had_backlog {
                cx.waker().wake_by_ref();
            }
        }
        self.check_unsent()
    }

    fn has_backlog(&self) -> bool {
        self.out.unsent.len() > BACKLOG_BYTES
    }

    fn check_unsent(&self) -> Result<(), End> {
        if self.out.unsent.len() > MAX_UNSENT_BYTES + self.allowance {
            return Err(End::Abruptly(Some(DropReason::NotReading)));
        }
        Ok(())
    }

    fn listen(&mut self, cx: &mut task::Context) {
        for _ in 0..MESSAGES_PER_TURN {
            self.make_requests();
            if self.awaiting_reply || self.out.closing || self.has_backlog() || self.is_slowed(cx) {
                return;
            }
            let Some((link, _)) = &mut self.link else {
                return;
            };
            let Poll::Ready(inbound) =
                link.poll_inbound(cx, self.out.framing, &mut self.out.unsent)
            else {
                return;
            };
            self.hear(inbound);
        }
        cx.waker().wake_by_ref();
    }

    fn is_slowed(&mut self, cx: &mut task::Context) -> bool {
        if self.slowed_until.is_none() {
            self.slowed_until = self.pacer.wait(Instant::now()).map(timer);
        }
        self.slowed_until.is_some() && !has_rung(&mut self.slowed_until, cx)
    }

    fn hear(&mut self, inbound: Inbound) {
        let now = Instant::now();
        self.owes_pong = false;
        self.pacer.spend(
            if matches!(inbound, Inbound::NoMessage) {
                NOISE_COST
            } else {
                1.0
            },
            now,
        );
        match inbound {
            Inbound::Message(message) => {
                self.busy_at = now;
                self.dialect.on_message(&message, &mut self.out);
            }
            Inbound::Unreadable(failure) => self.dialect.on_error(failure, &mut self.out),
            Inbound::NoMessage => {}
            Inbound::Closed => self.out.close(),
        }
    }

    fn make_requests(&mut self) {
        while !self.awaiting_reply
            && let Some(request) = self.out.requests.pop_front()
        {
            self.awaiting_reply = true;
            if let Some(reply) = self.session.submit(request) {
                self.take_reply(reply);
            }
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        self.awaiting_reply = false;
        self.session.note(&reply);
        self.dialect.on_reply(reply, &mut self.out);
    }

    /// Dead TCP peers are left to keepalive: such a client owes no pong.
    fn check_pulse(&mut self, cx: &mut task::Context) -> Result<(), End> {
        while self.heartbeat.as_mut().poll(cx).is_ready() {
            let Times {
                heartbeat,
                idle_timeout,
                ..
            } = self.session.services.config.times;
            self.heartbeat.as_mut().reset(next_beat(heartbeat));
            if self.session.is_at_a_table() {
                self.busy_at = Instant::now();
            } else if self.busy_at.elapsed() > idle_timeout && !self.out.closing {
                METRICS.count_drop(DropReason::Idle);
                let after_ms = idle_timeout.as_millis() as u64;
                let failure = ErrorReason::Idle { after_ms }.into();
                self.dialect.on_error(failure, &mut self.out);
                self.out.close();
            }
            if self.out.framing == Framing::WebSocket {
                // While a reply is awaited nothing is read, and so no pong either.
                if std::mem::replace(&mut self.owes_pong, true) && !self.awaiting_reply {
                    return Err(End::Abruptly(Some(DropReason::NoHeartbeat)));
                }
                websocket::write_ping(&mut self.out.unsent);
            }
        }
        Ok(())
    }

    fn end(&mut self, end: End, ctx: &mut Context<Self>) {
        ctx.stop();
        let Some((link, registration)) = self.link.take() else {
            return;
        };
        let unsent = std::mem::take(&mut self.out.unsent);
        match end {
            End::Abruptly(reason) => {
                reason.inspect(|reason| METRICS.count_drop(*reason));
                link.cut();
            }
            End::Politely => {
                let server_is_stopping = self.server_is_stopping;
                actix::spawn(async move {
                    link.close(unsent, server_is_stopping).await;
                    drop(registration);
                });
            }
        }
    }
}

struct Pump;

impl ActorFuture<Connection> for Pump {
    type Output = ();

    fn poll(
        self: Pin<&mut Self>,
        connection: &mut Connection,
        ctx: &mut Context<Connection>,
        cx: &mut task::Context,
    ) -> Poll<()> {
        match connection.pump(cx) {
            Ok(()) => Poll::Pending,
            Err(end) => {
                connection.end(end, ctx);
                Poll::Ready(())
            }
        }
    }
}

impl Actor for Connection {
    type Context = Context<Self>;

    fn started(&mut self, ctx: &mut Context<Self>) {
        ctx.spawn(Pump);
    }
}

impl Handler<Delivery> for Connection {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, ctx: &mut Context<Self>) {
        if self.link.is_none() {
            return;
        }
        let before = self.out.unsent.len();
        if let Some(reply) = delivery.reply {
            self.take_reply(reply);
        }
        for frame in &delivery.frames {
            self.dialect.on_push(frame, &mut self.out);
        }
        if delivery.frames.iter().any(Frame::has_history) {
            let size = self.out.unsent.len() - before;
            self.allowance = self.allowance.max(size);
            let cost = (size as f32 / HISTORY_BYTES_PER_REQUEST).floor();
            self.pacer.spend(cost, Instant::now());
        }
        if let Some((link, _)) = self
            .link
            .as_ref()
            .filter(|_| self.out.unsent.len() > BURST_BYTES)
        {
            link.try_write(&mut self.out.unsent);
        }
        if let Err(end) = self.check_unsent() {
            self.end(end, ctx);
        }
    }
}

impl Handler<Shutdown> for Connection {
    type Result = ();

    fn handle(&mut self, _: Shutdown, _: &mut Context<Self>) {
        if !std::mem::replace(&mut self.server_is_stopping, true) {
            let message =
                "the server is stopping; games are stored and go on when it is back".to_owned();
            self.dialect
                .on_push(&Frame::of_push(&Push::Shutdown { message }), &mut self.out);
            self.out.close();
        }
    }
}
