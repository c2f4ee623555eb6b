//! `rematch`: one new table for all who ask, and how it is seated.

use super::Decided;
use crate::client::Client;
use crate::games::SeatSet;
use crate::protocol::{Done, ErrorReason, Settings};
use crate::store::{Occupants, TableMeta};
use crate::table::state::{Decision, Now, TableState};

pub fn rematch(table: &TableState, client: &Client, now: Now) -> Decided {
    let (player, occupants) = (client.player(), table.seats.occupants());
    let has_played = occupants
        .iter()
        .any(|(_, occupant)| occupant.player() == Some(player));
    if !has_played && !table.seats.is_host(player) {
        return Err(ErrorReason::NotAPlayer.into());
    }
    if !table.status().is_over() {
        return Err(ErrorReason::NotOver.into());
    }
    if let Some(rematch) = table.result.rematch() {
        return Ok(Decision::nothing().with_reply(Done::table(rematch)));
    }
    let settings = Settings {
        rated: false,
        ..table.settings.clone()
    };
    let next = TableMeta {
        created_at: now.timestamp,
        ..TableMeta::new(settings, seating(occupants), player)
    };
    Ok(Decision {
        reply: Done::table(next.table),
        result: Some(table.result.with_rematch(next.table)),
        new_table: Some(Box::new(next)),
        ..Decision::nothing()
    })
}

/// Bots keep their seats. People take theirs with `join`.
fn seating(before: &Occupants) -> Occupants {
    let bot_in = |seat| {
        before
            .get(seat)
            .filter(|occupant| occupant.level().is_some())
    };
    let seats = SeatSet::first_n(before.size()).iter();
    seats.map(|seat| bot_in(seat).cloned()).collect()
}
