//! `chat`

use super::Decided;
use crate::client::Client;
use crate::protocol::{Chat, ChatText, ErrorReason};
use crate::table::state::{Decision, TableState};

pub fn chat(table: &TableState, client: &Client, text: ChatText) -> Decided {
    if !table.presence.includes(client) {
        return Err(ErrorReason::NotAtTable.into());
    }
    let line = Chat {
        table: table.id,
        from: client.name(),
        player: client.player(),
        text,
        earlier: false,
    };
    Ok(Decision {
        chat: Some(line),
        ..Decision::nothing()
    })
}
