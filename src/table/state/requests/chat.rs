//! `chat`

use super::Decided;
use crate::client::Client;
use crate::protocol::{Chat, ChatText, ErrorReason};
use crate::table::state::{Decision, Now, TableState, watchers};

pub fn chat(table: &TableState, client: &Client, text: ChatText, now: Now) -> Decided {
    if !table.presence.includes(client) {
        return Err(ErrorReason::NotAtTable.into());
    }
    let line = Chat {
        table: table.id,
        from: watchers::name_of(table, client),
        player: client.player(),
        text,
        at: Some(now.timestamp),
        earlier: false,
    };
    Ok(Decision {
        chat: Some(Box::new(line)),
        ..Decision::nothing()
    })
}
