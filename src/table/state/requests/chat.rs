//! `chat`

use super::Decided;
use crate::client::Client;
use crate::protocol::{Chat, ChatText, ErrorReason, Name};
use crate::table::state::{Decision, TableState};

pub fn chat(table: &TableState, client: &Client, text: ChatText) -> Decided {
    if !table.presence.includes(client) {
        return Err(ErrorReason::NotAtTable.into());
    }
    let line = Chat {
        table: table.id,
        from: name_in_chat(table, client),
        player: client.player(),
        text,
        earlier: false,
    };
    Ok(Decision {
        chat: Some(line),
        ..Decision::nothing()
    })
}

/// A player speaks under their seat's name. A watcher's looks like no seat's or other speaker's.
fn name_in_chat(table: &TableState, client: &Client) -> Name {
    let (player, occupants) = (client.player(), table.seats.occupants());
    if let Some((_, own)) = occupants
        .people()
        .find(|(_, person)| person.player == player)
    {
        return own.name.clone();
    }
    let others = || {
        let speakers = table.chat.lines().filter(move |line| line.player != player);
        occupants.names().chain(speakers.map(|line| &line.from))
    };
    client.name().unlike_a_bot().unlike(others)
}
