//! The task that runs a `Connection`, and moves it to the thread of its table.
//!
//! It is no actix actor, because the mailbox of one cannot follow it to another thread.

use std::future::poll_fn;
use std::task::{Context, Poll};

use actix::ArbiterHandle;

use super::{Connection, End};

enum Stop {
    End(End),
    MoveTo(ArbiterHandle),
}

pub fn spawn(mut connection: Box<Connection>) {
    actix::spawn(async move {
        match poll_fn(|cx| connection.poll_stop(cx)).await {
            Stop::End(end) => connection.end(end),
            Stop::MoveTo(arbiter) => {
                arbiter.spawn_fn(move || match connection.move_to_this_thread() {
                    Ok(connection) => spawn(connection),
                    Err(error) => {
                        log::warn!("a connection was lost as it changed threads: {error}")
                    }
                });
            }
        }
    });
}

impl Connection {
    fn poll_stop(&mut self, cx: &mut Context) -> Poll<Stop> {
        let mut deliveries = self.session.mailbox().take(cx).into_iter();
        let mut work = || {
            deliveries.try_for_each(|delivery| self.on_delivery(delivery))?;
            if self.registration.server_is_stopping() {
                self.on_shutdown();
            }
            self.poll_io(cx)
        };
        let stop = match work() {
            Ok(()) => self.session.arbiter_to_move_to().map(Stop::MoveTo),
            Err(end) => Some(Stop::End(end)),
        };
        stop.map_or(Poll::Pending, Poll::Ready)
    }

    /// The socket and the timers belong to the thread that made them.
    fn move_to_this_thread(mut self: Box<Self>) -> std::io::Result<Box<Self>> {
        self.socket = self.socket.move_to_this_thread()?;
        let timers = [
            &mut self.list_timer,
            &mut self.throttled_until,
            &mut self.paused_until,
            &mut self.dialect_timer,
        ];
        for timer in timers.into_iter().flatten().chain([&mut self.heartbeat]) {
            timer.set(tokio::time::sleep_until(timer.deadline()));
        }
        Ok(self)
    }
}
