//! Turns an `Outbox` into the pushes for each recipient. All spectators share one encoding.

use std::time::{Duration, Instant};

use super::outbox::{Outbox, Recipient};
use super::{TableState, requests, watchers};
use crate::games::SeatSet;
use crate::protocol::{Frame, Note, Push, TableInfo};
use crate::referee::{SharedParts, StateKind, TableFields};

/// A shorter one matters to nobody, and without it equal positions have equal first states.
const SHORTEST_WAIT_SHOWN: Duration = Duration::from_secs(10);

pub struct Messages {
    /// For the lobby, if the table has changed.
    pub listing: Option<TableInfo>,
    pub direct: Vec<(Recipient, Vec<Frame>)>,
    /// For every spectator who is not in `direct`.
    pub spectators: Vec<Frame>,
}

/// What is the same for all recipients, encoded once.
struct SharedFrames<'a> {
    state_fields: TableFields<'a>,
    state_parts: SharedParts,
    table: Option<Frame>,
    chat: Option<Frame>,
}

pub fn encode(
    table: &TableState,
    outbox: &Outbox,
    requester: Option<Recipient>,
    now: Instant,
) -> Messages {
    let info = outbox.has_table_push().then(|| table.info());
    let listing = info.as_ref().filter(|_| outbox.table_changed).cloned();
    let waited = table.waiting_since().map(|since| now - since);
    let shared = SharedFrames {
        state_fields: TableFields {
            table: table.id,
            game: table.settings.game,
            result: table.result.result(),
            answer_ms: table
                .answer_deadline()
                .map(|end| millis(end.saturating_duration_since(now))),
            waited_ms: waited
                .filter(|time| *time >= SHORTEST_WAIT_SHOWN)
                .map(millis),
            can_abort: !table.yet_to_move().is_empty(),
            can_undo: requests::undo::seats_that_can(table),
            notes: &outbox.notes,
            clock_ms: table.clock.time_left(now).map(millis),
        },
        state_parts: SharedParts::default(),
        table: info.map(|info| Frame::of_push(&Push::Table(with_details(info, table, now)))),
        chat: (outbox.chat.clone()).map(|line| Frame::of_push(&Push::Chat(line))),
    };

    let concerns_everyone = outbox.concerns_everyone();
    let seated = table.presence.seated().filter(|_| concerns_everyone);
    let addressed = outbox
        .personal
        .iter()
        .map(|(client, _)| Recipient::Person(client.clone()));
    let recipients = (requester.into_iter().chain(seated))
        .chain(outbox.needs_everything.iter().cloned())
        .chain(addressed);
    let mut direct: Vec<(Recipient, Vec<Frame>)> = Vec::new();
    for recipient in recipients {
        if direct.iter().all(|(other, _)| *other != recipient) {
            let frames = frames_for(&recipient, table, outbox, &shared);
            direct.push((recipient, frames));
        }
    }

    let is_direct = |client| {
        direct
            .iter()
            .any(|(recipient, _)| recipient.person() == Some(client))
    };
    let any_other = table
        .presence
        .spectators()
        .find(|client| !is_direct(*client));
    let spectators = any_other
        .filter(|_| concerns_everyone)
        .map(|client| frames_for(&Recipient::Person(client.clone()), table, outbox, &shared));
    Messages {
        listing,
        direct,
        spectators: spectators.unwrap_or_default(),
    }
}

/// Adds the watchers, and the times that would be out of date in a list.
fn with_details(mut info: TableInfo, table: &TableState, now: Instant) -> TableInfo {
    info.watchers = Some(watchers::list(table));
    info.grace_ms = Some(millis(table.config.grace));
    for seat in info.seats.iter_mut().flatten() {
        let since = table
            .presence
            .absence(seat.seat)
            .and_then(|absence| absence.away_since);
        seat.away_ms = since.map(|since| millis(now - since));
    }
    info
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn frames_for(
    recipient: &Recipient,
    table: &TableState,
    outbox: &Outbox,
    shared: &SharedFrames,
) -> Vec<Frame> {
    let person = recipient.person();
    let personal = outbox
        .personal
        .iter()
        .filter(|(client, _)| Some(client) == person);
    let mut frames: Vec<Frame> = personal.map(|(_, push)| Frame::of_push(push)).collect();
    let seats = table.presence.seats_of(recipient);
    if seats.is_empty() && !person.is_some_and(|client| table.presence.includes(client)) {
        return frames;
    }
    let needs_everything = outbox.needs_everything.contains(recipient);
    if needs_everything || outbox.table_changed {
        frames.extend(shared.table.clone());
    }
    let kind = needs_everything
        .then_some(StateKind::First)
        .or(outbox.state);
    if let Some((log, kind)) = table.log.as_ref().zip(kind) {
        let state = |seat| log.state(seat, kind, &shared.state_fields, &shared.state_parts);
        match seats {
            SeatSet::EMPTY => frames.push(state(None)),
            _ => frames.extend(seats.iter().map(|seat| state(Some(seat)))),
        }
    }
    if kind.is_none() {
        let push = |note: &Note| Push::Note {
            table: table.id,
            note: note.clone(),
        };
        frames.extend(outbox.notes.iter().map(|note| Frame::of_push(&push(note))));
    }
    if person.is_some() && outbox.needs_chat.as_ref() == person {
        let lines = table.chat.lines().cloned();
        frames.extend(lines.map(|line| Frame::of_push(&Push::Chat(line))));
    }
    frames.extend(shared.chat.clone());
    frames
}
