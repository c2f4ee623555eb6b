//! What is on its way to one connection. Unlike an actix mailbox, it is tied to no thread.

use std::sync::Arc;
use std::task::{Context, Waker};

use parking_lot::Mutex;

use super::Delivery;

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    deliveries: Vec<Delivery>,
    reader: Option<Waker>,
    is_closed: bool,
}

impl Mailbox {
    pub fn send(&self, delivery: Delivery) {
        let mut contents = self.0.lock();
        if contents.is_closed {
            return;
        }
        // Most often it stays the only one.
        if contents.deliveries.is_empty() {
            contents.deliveries.reserve_exact(1);
        }
        contents.deliveries.push(delivery);
        if let ([_], Some(reader)) = (&contents.deliveries[..], &contents.reader) {
            reader.wake_by_ref();
        }
    }

    /// All that has come, in order. `cx` is woken when there is more.
    pub fn take(&self, cx: &Context) -> Vec<Delivery> {
        let mut contents = self.0.lock();
        (contents.reader.get_or_insert_with(|| cx.waker().clone())).clone_from(cx.waker());
        std::mem::take(&mut contents.deliveries)
    }

    /// Whatever is sent from now on is dropped.
    pub fn close(&self) {
        *self.0.lock() = Contents {
            is_closed: true,
            ..Contents::default()
        };
    }
}
