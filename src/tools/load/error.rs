//! Why a load, or one of its clients, failed.

use std::time::Duration;

use crate::protocol::Code;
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
    #[error("{0}. A server for a load needs --rate-limit 0")]
    RateLimited(ClientError),
    #[error("the server did not answer for {TIMEOUT:?}")]
    TimedOut,
    #[error("stopped before the measuring began")]
    Stopped,
}

impl From<ClientError> for LoadError {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::WrongTransport { spoken, .. } => Self::WrongPort { error, spoken },
            error if is_lifted_with_the_rate_limit(&error) => Self::RateLimited(error),
            error => Self::Client(error),
        }
    }
}

fn is_lifted_with_the_rate_limit(error: &ClientError) -> bool {
    match error {
        ClientError::Refused(failure) => {
            failure.code == Code::RateLimited && failure.reason != "too_many_guesses"
        }
        ClientError::UpgradeRefused {
            is_rate_limited, ..
        } => *is_rate_limited,
        _ => false,
    }
}

pub async fn with_timeout<T>(
    work: impl Future<Output = Result<T, ClientError>>,
) -> Result<T, LoadError> {
    let result = tokio::time::timeout(TIMEOUT, work).await;
    Ok(result.map_err(|_| LoadError::TimedOut)??)
}
