//! `pause` and `unpause`

use super::host::require_host_of_unrated;
use super::{Decided, require_below, require_status};
use crate::client::Client;
use crate::games::Seat;
use crate::protocol::{ErrorReason, HostRequest, LimitedAtTable, Note, NoteKind, Status};
use crate::store::{Controls, Pause};
use crate::table::state::{Decision, Now, TableState, watchers};

/// Each stays in the journal, and its end sends everyone the whole game.
const MAX_PAUSES: usize = 100;

pub fn pause(table: &TableState, client: &Client, now: Now) -> Decided {
    require_host_of_unrated(table, client, HostRequest::Pause)?;
    require_status(table, Status::Playing)?;
    if table.controls.pause.is_some() {
        return Ok(Decision::nothing());
    }
    let log = table.log.as_ref().ok_or(ErrorReason::NotStarted)?;
    let pauses = log.notes().count(NoteKind::Paused, None);
    require_below(pauses, MAX_PAUSES, LimitedAtTable::Pauses)?;
    Ok(change(table, client, NoteKind::Paused, now))
}

pub fn unpause(table: &TableState, client: &Client, now: Now) -> Decided {
    let player = client.player();
    if !table.seats.is_host(player) && table.seats.occupants().held_by(player).is_empty() {
        return Err(ErrorReason::NotAPlayer.into());
    }
    require_status(table, Status::Playing)?;
    Ok(match table.controls.pause {
        Some(_) => change(table, client, NoteKind::Unpaused, now),
        None => Decision::nothing(),
    })
}

pub fn require_unpaused(table: &TableState) -> Result<(), ErrorReason> {
    match &table.controls.pause {
        Some(Pause { name, .. }) => Err(ErrorReason::Paused { name: name.clone() }),
        None => Ok(()),
    }
}

/// During a pause: the controls with a full clock, for a seat that is due and gets a new player.
pub fn with_full_clock(table: &TableState, seat: Seat) -> Option<Box<Controls>> {
    let clock = table
        .settings
        .clock
        .filter(|_| table.turn().due.contains(seat))?;
    let mut controls = table.controls.clone();
    controls.pause.as_mut()?.clock_ms = Some(u64::from(clock.turn_s) * 1_000);
    Some(Box::new(controls))
}

fn change(table: &TableState, client: &Client, note: NoteKind, now: Now) -> Decision {
    let (player, name) = (client.player(), watchers::name_of(table, client));
    let controls = Controls {
        pause: (note == NoteKind::Paused).then(|| Pause {
            player,
            name: name.clone(),
            clock_ms: (table.settings.clock)
                .map(|_| table.clock.left(now.instant).as_millis() as u64),
        }),
        ..table.controls.clone()
    };
    Decision {
        controls: Some(Box::new(controls)),
        notes: vec![Note {
            name: Some(name),
            ..Note::new(note, table.seats.occupants().held_by(player).first())
        }],
        ..Decision::nothing()
    }
}
