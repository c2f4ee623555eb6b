//! One client on either transport, in any dialect.
//!
//! It never waits for its socket, so its mailbox is always drained, and a client that does not
//! read shows as unsent bytes. It reads a request only when the one before has been answered.

mod held_pushes;
mod output;
mod registry;
mod task;

use std::pin::Pin;
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use tokio::time::Sleep;

pub use registry::ConnectionRegistry;

use super::Services;
use super::dialects::{Dialect, Out};
use super::session::Session;
use super::transport::{ClientSocket, Framing, Inbound, websocket};
use crate::client::Delivery;
use crate::config::Times;
use crate::limits::{Address, Buffered, Permit};
use crate::metrics::{DropReason, METRICS};
use crate::protocol::{ErrorReason, Frame, Push, Reply, Request};
use held_pushes::HeldPushes;
use registry::Registration;

/// The share of a request that a ping, a fragment or a read without a whole message costs.
const NO_MESSAGE_COST: f32 = 0.1;
/// What a new connection costs, in requests.
const CONNECTION_COST: f32 = 2.0;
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
    socket: ClientSocket,
    registration: Registration,
    out: Out,
    dialect: Box<dyn Dialect>,
    session: Session,
    awaiting_reply: bool,
    /// How far a first state may take the unsent bytes past their limit.
    extra_unsent_bytes: usize,
    server_is_stopping: bool,
    /// Whether the socket took less than it was given.
    socket_is_full: bool,
    held: Option<Box<HeldPushes>>,
    /// Wakes the connection when a held list may be sent.
    list_timer: Option<Timer>,
    buffered: Buffered,
    /// No request is read before this.
    throttled_until: Option<Timer>,
    /// No more of a long message is written before this.
    paused_until: Option<Timer>,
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

fn has_fired(timer: &mut Option<Timer>, cx: &mut Context) -> bool {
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

impl Connection {
    pub fn open(new: NewConnection, services: &Arc<Services>, registry: &Arc<ConnectionRegistry>) {
        let NewConnection {
            socket,
            mut out,
            mut dialect,
            address,
            permit,
        } = new;
        let config = &services.config;
        dialect.on_open(&mut out);
        let session = Session::new(services.clone(), address);
        let wait = session
            .account()
            .spend_requests(CONNECTION_COST, Instant::now());
        let connection = Self {
            socket,
            registration: registry.register(session.mailbox().clone(), permit),
            out,
            dialect,
            buffered: session.account().buffered(),
            session,
            awaiting_reply: false,
            extra_unsent_bytes: 0,
            server_is_stopping: false,
            socket_is_full: false,
            held: None,
            list_timer: None,
            throttled_until: wait.map(timer),
            paused_until: None,
            dialect_timer: None,
            heartbeat: Box::pin(tokio::time::sleep_until(next_heartbeat(
                config.times.heartbeat,
            ))),
            awaiting_pong: false,
            active_at: Instant::now(),
        };
        task::spawn(Box::new(connection));
    }

    fn on_delivery(&mut self, delivery: Delivery) -> Result<(), End> {
        if let Some(reply) = delivery.reply {
            self.on_reply(reply);
        }
        delivery.frames.iter().for_each(|frame| self.push(frame));
        if self.session.is_signed_out() && delivery.frames.iter().any(Frame::is_signed_out) {
            self.session.disconnect();
            self.out.close();
        }
        self.write_burst()
    }

    /// Does all that can be done now. It runs after the mailbox, so a burst shares one write.
    fn poll_io(&mut self, cx: &mut Context) -> Result<(), End> {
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
        let is_answered = !self.awaiting_reply && self.out.requests.is_empty();
        if self.out.closing && is_answered && self.out.long.is_empty() {
            return Err(End::Gracefully);
        }
        self.write(cx)?;
        if self.out.unsent.is_empty() && !self.has_backlog() {
            self.session.report_caught_up();
        }
        Ok(())
    }

    fn on_shutdown(&mut self) {
        if !std::mem::replace(&mut self.server_is_stopping, true) {
            let message =
                "the server is stopping; games are stored and go on when it is back".to_owned();
            self.dialect
                .on_push(&Frame::of_push(&Push::Shutdown { message }), &mut self.out);
            self.out.close();
        }
    }

    fn read_input(&mut self, cx: &mut Context) {
        for _ in 0..MESSAGES_PER_POLL {
            self.submit_requests();
            if self.awaiting_reply
                || self.out.closing
                || self.has_backlog()
                || self.is_throttled(cx)
            {
                return;
            }
            let Poll::Ready(inbound) =
                (self.socket).poll_inbound(cx, self.out.framing, &mut self.out.unsent)
            else {
                return;
            };
            self.on_inbound(inbound);
        }
        cx.waker().wake_by_ref();
    }

    fn is_throttled(&mut self, cx: &mut Context) -> bool {
        self.throttled_until.is_some() && !has_fired(&mut self.throttled_until, cx)
    }

    fn on_inbound(&mut self, inbound: Inbound) {
        let now = Instant::now();
        self.awaiting_pong = false;
        let cost = match inbound {
            Inbound::NoMessage | Inbound::Terminal(_) => NO_MESSAGE_COST,
            _ => 1.0,
        };
        self.throttled_until = self.session.spend_requests(cost, now).map(timer);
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
            if let (Request::Lobby(_), Some(held)) = (&request, &mut self.held) {
                held.forget_lobby();
            }
            if let Some(reply) = self.session.submit(request) {
                self.on_reply(reply);
            }
        }
        if self.out.requests.is_empty() {
            self.out.requests.shrink_to_fit();
        }
    }

    fn on_reply(&mut self, reply: Reply) {
        self.awaiting_reply = false;
        self.release_table_pushes();
        self.session.on_reply(&reply);
        self.dialect.on_reply(reply, &mut self.out);
    }

    /// Closes an idle connection, and pings a WebSocket. Keepalive finds dead TCP peers.
    fn check_heartbeat(&mut self, cx: &mut Context) -> Result<(), End> {
        while self.heartbeat.as_mut().poll(cx).is_ready() {
            let Times {
                heartbeat,
                idle_timeout,
                ..
            } = *self.session.times();
            self.heartbeat.as_mut().reset(next_heartbeat(heartbeat));
            if self.session.is_at_a_table() || self.session.is_waiting() {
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

    fn end(self, end: End) {
        let Self {
            socket,
            registration,
            out,
            server_is_stopping,
            ..
        } = self;
        match end {
            End::Abruptly(reason) => {
                reason.inspect(|reason| METRICS.count_drop(*reason));
                socket.reset();
            }
            End::Gracefully => {
                let unsent = out.unsent;
                actix::spawn(async move {
                    socket.close(unsent, server_is_stopping).await;
                    drop(registration);
                });
            }
        }
    }
}
