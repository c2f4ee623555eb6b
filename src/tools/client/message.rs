//! A message from the server.

use bytes::BytesMut;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::ClientError;
use crate::games::SeatSet;
use crate::protocol::TableId;

pub struct Message {
    pub header: Header,
    json: BytesMut,
}

/// The fields that are read from every message, which are enough to follow a game.
#[derive(Deserialize)]
pub struct Header {
    #[serde(rename = "type")]
    pub message_type: MessageType,
    pub table: Option<TableId>,
    #[serde(default)]
    pub seq: u64,
    #[serde(default)]
    pub due: SeatSet,
    pub result: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum MessageType {
    Ok,
    Welcome,
    Error,
    State,
    Table,
    Removed,
    Replaced,
    /// One that no tool needs, or that a later version added.
    #[serde(other)]
    Other,
}

impl Message {
    pub(super) fn read(json: BytesMut) -> Result<Self, ClientError> {
        let header = serde_json::from_slice(&json)?;
        Ok(Self { header, json })
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, ClientError> {
        Ok(serde_json::from_slice(&self.json)?)
    }

    /// Reads an `error` reply.
    pub fn refusal(&self) -> ClientError {
        self.parse()
            .map_or_else(|error| error, ClientError::Refused)
    }
}
