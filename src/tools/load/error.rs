//! Why a load, or one of its clients, failed.

use std::time::Duration;

use crate::tools::client::{ClientError, Transport};

/// How long the server may take over anything.
const TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Client(ClientError),
    #[error("{error}: give the other port, or --transport {spoken}")]
    WrongPort {
        error: ClientError,
        spoken: Transport,
    },
    #[error("the server did not answer for {TIMEOUT:?}")]
    TimedOut,
    #[error("stopped before the measuring began")]
    Stopped,
}

impl From<ClientError> for LoadError {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::WrongTransport { spoken, .. } => Self::WrongPort { error, spoken },
            error => Self::Client(error),
        }
    }
}

pub async fn with_timeout<T>(
    work: impl Future<Output = Result<T, ClientError>>,
) -> Result<T, LoadError> {
    let result = tokio::time::timeout(TIMEOUT, work).await;
    Ok(result.map_err(|_| LoadError::TimedOut)??)
}
