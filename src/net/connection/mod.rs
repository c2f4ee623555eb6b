//! The Connection actor: one client on either transport, in any dialect.
//!
//! It never waits for its socket, so its mailbox is always drained, and a client that does not
//! read shows as unsent bytes. It reads a request only when the one before has been answered.

mod registry;

use std::pin::Pin;
use std::sync::{Arc, LazyLock};
use std::task::{self, Poll};
use std::time::{Duration, Instant};

use actix::{Actor, ActorContext, ActorFuture, AsyncContext, Context, Handler, Message};
use tokio::time::Sleep;

pub use registry::ConnectionRegistry;

use super::Services;
use super::dialects::{Dialect, Out};
use super::session::Session;
use super::transport::{ClientSocket, Framing, Inbound, websocket};
use crate::client::Delivery;
use crate::config::Times;
use crate::limits::{Address, Pacer, Permit};
use crate::metrics::{DropReason, METRICS};
use crate::protocol::{ErrorReason, Frame, Push, Reply};
use registry::Registration;

const MAX_UNSENT_BYTES: usize = 256 * 1024;
/// Past this no request is read, so that a client's own replies cannot take it over the limit.
const BACKLOG_BYTES: usize = MAX_UNSENT_BYTES / 2;
/// Past this a burst of pushes is written before the mailbox is empty.
const BURST_BYTES: usize = 32 * 1024;
/// The share of a request that a ping, a fragment or a read without a whole message costs.
const NO_MESSAGE_COST: f32 = 0.1;
/// So many bytes of history cost one request, because the table encodes them for each client.
const HISTORY_BYTES_PER_REQUEST: f32 = 8192.0;
/// After so many messages the arbiter's other actors get their turn.
const MESSAGES_PER_POLL: usize = 16;

/// An accepted socket, and the dialect to speak on it.
pub struct NewConnection {
    pub socket: ClientSocket,
    pub out: Out,
    pub dialect: Box<dyn Dialect>,
    pub address: Address,
    pub permit: Permit,
}

pub struct Connection {
    /// Taken when the connection ends.
    socket: Option<(ClientSocket, Registration)>,
    out: Out,
    dialect: Box<dyn Dialect>,
    session: Session,
    awaiting_reply: bool,
    /// How far a first state may take the unsent bytes past their limit.
    extra_unsent_bytes: usize,
    server_is_stopping: bool,
    pacer: Pacer,
    throttled_until: Option<Timer>,
    dialect_timer: Option<Timer>,
    heartbeat: Timer,
    awaiting_pong: bool,
    /// When the client last sent a message, or was last seen at a table.
    active_at: Instant,
}

type Timer = Pin<Box<Sleep>>;

fn timer(time: Duration) -> Timer {
    Box::pin(tokio::time::sleep(time))
}

/// Rounded up a little, so that the heartbeats of many idle connections share one wake-up.
fn next_heartbeat(heartbeat: Duration) -> tokio::time::Instant {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let granularity = (heartbeat / 1000).as_micros().max(1);
    let due = (EPOCH.elapsed() + heartbeat).as_micros();
    (*EPOCH + Duration::from_micros(due.next_multiple_of(granularity) as u64)).into()
}

fn has_fired(timer: &mut Option<Timer>, cx: &mut task::Context) -> bool {
    timer
        .take_if(|timer| timer.as_mut().poll(cx).is_ready())
        .is_some()
}

enum End {
    /// Sends what is left, and closes.
    Gracefully,
    /// Resets the socket, because it has failed or the client is being dropped.
    Abruptly(Option<DropReason>),
}

#[derive(Message)]
#[rtype(result = "()")]
pub struct Shutdown;

impl Connection {
    pub fn open(new: NewConnection, services: &Arc<Services>, registry: &Arc<ConnectionRegistry>) {
        let NewConnection {
            socket,
            mut out,
            mut dialect,
            address,
            permit,
        } = new;
        let (ctx, config) = (Context::new(), &services.config);
        dialect.on_open(&mut out);
        let connection = Self {
            socket: Some((socket, registry.register(ctx.address(), permit))),
            out,
            dialect,
            session: Session::new(services.clone(), address, ctx.address().recipient()),
            awaiting_reply: false,
            extra_unsent_bytes: 0,
            server_is_stopping: false,
            pacer: Pacer::new(config.limits.rate_limit, config.limits.rate_limit),
            throttled_until: None,
            dialect_timer: None,
            heartbeat: Box::pin(tokio::time::sleep_until(next_heartbeat(
                config.times.heartbeat,
            ))),
            awaiting_pong: false,
            active_at: Instant::now(),
        };
        ctx.run(connection);
    }

    /// Does all that can be done now. It runs after the mailbox, so a burst shares one write.
    fn poll_io(&mut self, cx: &mut task::Context) -> Result<(), End> {
        if has_fired(&mut self.dialect_timer, cx) {
            self.dialect.on_timer(&mut self.out);
        }
        self.read_input(cx);
        // Only now, so that a pong counts even if the server was too busy to read it in time.
        self.check_heartbeat(cx)?;
        if let Some(time) = self.out.timer.take() {
            self.dialect_timer = Some(timer(time));
            cx.waker().wake_by_ref();
        }
        if self.out.closing && !self.awaiting_reply && self.out.requests.is_empty() {
            return Err(End::Gracefully);
        }
        let had_backlog = self.has_backlog();
        if let Some((socket, _)) = &mut self.socket {
            socket
                .flush(cx, &mut self.out.unsent)
                .map_err(|_| End::Abruptly(None))?;
        }
        if !self.has_backlog() {
            self.extra_unsent_bytes = 0;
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
        if self.out.unsent.len() > MAX_UNSENT_BYTES + self.extra_unsent_bytes {
            return Err(End::Abruptly(Some(DropReason::NotReading)));
        }
        Ok(())
    }

    fn read_input(&mut self, cx: &mut task::Context) {
        for _ in 0..MESSAGES_PER_POLL {
            self.submit_requests();
            if self.awaiting_reply
                || self.out.closing
                || self.has_backlog()
                || self.is_throttled(cx)
            {
                return;
            }
            let Some((socket, _)) = &mut self.socket else {
                return;
            };
            let Poll::Ready(inbound) =
                socket.poll_inbound(cx, self.out.framing, &mut self.out.unsent)
            else {
                return;
            };
            self.on_inbound(inbound);
        }
        cx.waker().wake_by_ref();
    }

    fn is_throttled(&mut self, cx: &mut task::Context) -> bool {
        if self.throttled_until.is_none() {
            self.throttled_until = self.pacer.wait(Instant::now()).map(timer);
        }
        self.throttled_until.is_some() && !has_fired(&mut self.throttled_until, cx)
    }

    fn on_inbound(&mut self, inbound: Inbound) {
        let now = Instant::now();
        self.awaiting_pong = false;
        self.pacer.spend(
            if matches!(inbound, Inbound::NoMessage | Inbound::Terminal(_)) {
                NO_MESSAGE_COST
            } else {
                1.0
            },
            now,
        );
        match inbound {
            Inbound::Message(message) => {
                self.active_at = now;
                self.dialect.on_message(&message, &mut self.out);
            }
            Inbound::Unreadable(failure) => self.dialect.on_error(failure, &mut self.out),
            Inbound::NoMessage => {}
            Inbound::Terminal(status) => self.dialect.on_terminal(status, &mut self.out),
            Inbound::Closed => self.out.close(),
        }
    }

    fn submit_requests(&mut self) {
        if let Some(name) = self.out.guest.take() {
            self.session.admit_guest(name);
        }
        while !self.awaiting_reply
            && let Some(request) = self.out.requests.pop_front()
        {
            self.awaiting_reply = true;
            if let Some(reply) = self.session.submit(request) {
                self.on_reply(reply);
            }
        }
    }

    fn on_reply(&mut self, reply: Reply) {
        self.awaiting_reply = false;
        self.session.on_reply(&reply);
        self.dialect.on_reply(reply, &mut self.out);
    }

    /// Closes an idle connection, and pings a WebSocket. Keepalive finds dead TCP peers.
    fn check_heartbeat(&mut self, cx: &mut task::Context) -> Result<(), End> {
        while self.heartbeat.as_mut().poll(cx).is_ready() {
            let Times {
                heartbeat,
                idle_timeout,
                ..
            } = *self.session.times();
            self.heartbeat.as_mut().reset(next_heartbeat(heartbeat));
            if self.session.is_at_a_table() || self.session.is_waiting_for_a_turn() {
                self.active_at = Instant::now();
            } else if self.active_at.elapsed() > idle_timeout && !self.out.closing {
                METRICS.count_drop(DropReason::Idle);
                let after_ms = idle_timeout.as_millis() as u64;
                let failure = ErrorReason::Idle { after_ms }.into();
                self.dialect.on_error(failure, &mut self.out);
                self.out.close();
            }
            if self.out.framing == Framing::WebSocket {
                // While a reply is awaited nothing is read, and so no pong either.
                if std::mem::replace(&mut self.awaiting_pong, true) && !self.awaiting_reply {
                    return Err(End::Abruptly(Some(DropReason::NoHeartbeat)));
                }
                websocket::write_ping(&mut self.out.unsent);
            }
        }
        Ok(())
    }

    fn end(&mut self, end: End, ctx: &mut Context<Self>) {
        ctx.stop();
        let Some((socket, registration)) = self.socket.take() else {
            return;
        };
        let unsent = std::mem::take(&mut self.out.unsent);
        match end {
            End::Abruptly(reason) => {
                reason.inspect(|reason| METRICS.count_drop(*reason));
                socket.reset();
            }
            End::Gracefully => {
                let server_is_stopping = self.server_is_stopping;
                actix::spawn(async move {
                    socket.close(unsent, server_is_stopping).await;
                    drop(registration);
                });
            }
        }
    }
}

/// Polls `Connection::poll_io` each time that the actor is woken.
struct IoFuture;

impl ActorFuture<Connection> for IoFuture {
    type Output = ();

    fn poll(
        self: Pin<&mut Self>,
        connection: &mut Connection,
        ctx: &mut Context<Connection>,
        cx: &mut task::Context,
    ) -> Poll<()> {
        match connection.poll_io(cx) {
            Ok(()) => {
                if connection.out.unsent.is_empty() && !connection.has_backlog() {
                    connection.session.report_caught_up();
                }
                Poll::Pending
            }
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
        ctx.spawn(IoFuture);
    }
}

impl Handler<Delivery> for Connection {
    type Result = ();

    fn handle(&mut self, delivery: Delivery, ctx: &mut Context<Self>) {
        if self.socket.is_none() {
            return;
        }
        let before = self.out.unsent.len();
        if let Some(reply) = delivery.reply {
            self.on_reply(reply);
        }
        for frame in &delivery.frames {
            self.dialect.on_push(frame, &mut self.out);
        }
        if self.session.is_signed_out() && delivery.frames.iter().any(Frame::is_signed_out) {
            self.session.disconnect();
            self.out.close();
        }
        if delivery.frames.iter().any(Frame::has_history) {
            let size = self.out.unsent.len() - before;
            self.extra_unsent_bytes = self.extra_unsent_bytes.max(size);
            let cost = (size as f32 / HISTORY_BYTES_PER_REQUEST).floor();
            self.pacer.spend(cost, Instant::now());
        }
        if let Some((socket, _)) = self
            .socket
            .as_ref()
            .filter(|_| self.out.unsent.len() > BURST_BYTES)
        {
            socket.try_write(&mut self.out.unsent);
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
