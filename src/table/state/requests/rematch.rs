//! The rematch: one new table for the same people and bots, and how it is seated.
//!
//! An offer keeps a seat for each person, and the game starts once all have accepted. A plain
//! `rematch` leaves the people's seats free, and `join` and `start` to the clients.

use super::{Decided, ending, seating};
use crate::client::Client;
use crate::games::{EndReason, Seat, SeatSet};
use crate::protocol::{Done, ErrorReason, PlayerId, Settings, Status, TableId};
use crate::store::{Controls, Occupant, Occupants, Person, RematchOf, TableMeta};
use crate::table::state::{Decision, Now, TableState};

/// At the finished table. All who ask get the same new one.
pub fn create(table: &TableState, client: &Client, is_offer: bool, now: Now) -> Decided {
    let (player, before) = (client.player(), table.seats.occupants());
    if before.seats_of(player).is_empty() && !table.seats.is_host(player) {
        return Err(ErrorReason::NotAPlayer.into());
    }
    if !table.status().is_over() {
        return Err(ErrorReason::NotOver.into());
    }
    // Its players would miss their next round.
    if table.is_in_a_tournament() {
        return Err(ErrorReason::NoRematchInTournament.into());
    }
    if let Some(rematch) = table.result.rematch() {
        return Ok(Decision::nothing().with_reply(Done::table(rematch)));
    }
    // Programs that send a plain `rematch` rely on the bots being where they were.
    let moving = before.seats_where(|occupant| is_offer || occupant.player().is_some());
    let banned = &table.controls.banned;
    let everyone = moved_round(before, moving).filtered(|occupant| {
        occupant
            .player()
            .is_none_or(|player| !banned.contains(&player))
    });
    let is_seated_at_once = |occupant: &Occupant| is_offer || occupant.player().is_none();
    let settings = Settings {
        rated: false,
        ..table.settings.clone()
    };
    let next = TableMeta {
        created_at: now.timestamp,
        rematch_of: Some(Box::new(RematchOf {
            table: table.id,
            people: everyone.filtered(|occupant| occupant.player().is_some()),
            starts_itself: is_offer,
        })),
        controls: Controls {
            pause: None,
            locked_with: (table.controls.locked_with.as_ref()).map(|admitted| {
                let people = everyone.people().map(|(_, person)| person.player);
                let others = people.filter(|player| !admitted.contains(player));
                admitted.iter().copied().chain(others).collect()
            }),
            banned: banned.clone(),
        },
        ..TableMeta::new(settings, everyone.filtered(is_seated_at_once), player)
    };
    Ok(Decision {
        reply: Done::table(next.table),
        result: Some(table.result.with_rematch(next.table, player)),
        new_table: Some(Box::new(next)),
        ..Decision::nothing()
    })
}

/// Each of `moving` gets the seat of the one before, so that the first move goes round.
fn moved_round(before: &Occupants, moving: SeatSet) -> Occupants {
    let mut next = before.clone();
    for (seat, from) in moving.iter().zip(moving.iter().cycle().skip(1)) {
        next.set(seat, before.get(from).cloned());
    }
    next.update_people(before.taken(), |person: &mut Person| {
        (person.resigned, person.forfeit, person.kept) = (false, None, true)
    });
    next
}

/// At the new table.
pub fn accept(table: &TableState, client: &Client) -> Decided {
    let player = client.player();
    let seats = match table.status() {
        Status::Waiting => table.seats.with_seats_kept(),
        Status::Playing => table.seats.clone(),
        Status::Finished | Status::Abandoned => return Err(ErrorReason::AlreadyOver.into()),
    };
    let seat: Option<Seat> = seats.occupants().held_by(player).first();
    let decision = match seat {
        Some(_) => seating::sit(table, seats, client)?,
        // The host of the game before may have had no seat in it.
        None => seating::watch_with(table, seats, client)?,
    };
    Ok(decision.with_reply(Done {
        seat,
        ..Done::table(table.id)
    }))
}

/// At the new table. Any of its people, and whoever offered it, may call it off.
pub fn cancel(table: &TableState, client: &Client, now: Now) -> Decided {
    let player = client.player();
    let is_expected = |rematch: &RematchOf| !rematch.people.seats_of(player).is_empty();
    if !table.seats.rematch_of().is_some_and(is_expected)
        && table.seats.expected_owner() != Some(player)
    {
        return Err(ErrorReason::NotAPlayer.into());
    }
    match (table.status(), &table.opening) {
        (Status::Waiting, _) => Ok(ending::call_off(table, EndReason::Aborted, now)),
        (_, None) => Ok(Decision::nothing()),
        (_, Some(_)) => Err(ErrorReason::AlreadyStarted.into()),
    }
}

/// At the new table. The offer then lapses after the grace, so that no game starts without them.
pub fn is_an_accepter_away(table: &TableState) -> bool {
    let is_open =
        table.seats.is_an_offer() && table.status() == Status::Waiting && !table.settings.is_slow();
    is_open && {
        let connected = table.presence.connected_seats();
        let mut people = table.seats.occupants().people();
        people.any(|(seat, person)| !person.kept && !connected.contains(seat))
    }
}

/// At the finished table, so that a rematch can be offered again.
pub fn on_ended(table: &TableState, rematch: TableId, by: Option<PlayerId>) -> Decision {
    if table.result.rematch() != Some(rematch) {
        return Decision::nothing();
    }
    Decision::result(table.result.without_rematch(by))
}
