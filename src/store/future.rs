//! The result of work that is queued on one of the store's threads.

use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::sync::oneshot;

use super::error::{StoreError, StoreResult};

/// The work is done whether or not this is awaited.
pub struct StoreFuture<T>(oneshot::Receiver<StoreResult<T>>);

impl<T> StoreFuture<T> {
    pub(super) fn channel() -> (oneshot::Sender<StoreResult<T>>, Self) {
        let (sender, receiver) = oneshot::channel();
        (sender, Self(receiver))
    }
}

impl<T> Future for StoreFuture<T> {
    type Output = StoreResult<T>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<StoreResult<T>> {
        let received = Pin::new(&mut self.0).poll(cx);
        received.map(|result| result.unwrap_or(Err(StoreError::Closed)))
    }
}
