//! What each input does to a table. These functions only read the table, and return a `Decision`.

mod chat;
mod configure;
mod ending;
mod give_seat;
pub mod hint;
pub mod host;
pub mod invitation;
mod pause;
mod playing;
pub mod rematch;
mod remove;
mod seating;
pub mod stand_in;
pub mod tournament;
pub mod undo;

use super::presence::PresenceChange;
use super::{Decision, Input, Now, Recipient, TableState, TimerTask};
use crate::client::Client;
use crate::games::EndReason;
use crate::protocol::{Done, ErrorReason, Failure, LimitedAtTable, Status};
use crate::table::TableRequest;

type Decided = Result<Decision, Failure>;

pub fn decide(table: &TableState, input: Input, now: Now) -> Decided {
    let by = match &input {
        Input::Request(_, TableRequest::BannedBefore(player)) => Some(*player),
        Input::Request(Recipient::Person(client), _) => Some(client.player()),
        _ => None,
    };
    let mut decision = decide_input(table, input, now)?;
    if decision.start.is_some() {
        decision.notes.extend(table.note_for_a_lost_start());
    }
    // However a rematch ends before its start, the finished table must be able to offer another.
    if let Some(finished) = table.seats.previous_table()
        && decision.result.is_some()
        && table.status() == Status::Waiting
    {
        let ended = TableRequest::RematchEnded {
            rematch: table.id,
            by,
        };
        decision.notification = Some(Box::new((finished, ended)));
    }
    Ok(decision)
}

fn decide_input(table: &TableState, input: Input, now: Now) -> Decided {
    match input {
        Input::Request(sender, request) => decide_request(table, &sender, request, now),
        Input::Readmit(client, membership) => Ok(seating::readmit(table, &client, membership)),
        Input::Disconnect(client) => Ok(Decision::presence(PresenceChange::Leave(client))),
        Input::Close => ending::close(table, now),
        Input::Timer(task) => decide_timer(table, task, now),
    }
}

fn decide_request(
    table: &TableState,
    sender: &Recipient,
    request: TableRequest,
    now: Now,
) -> Decided {
    if table.is_broken() && !matches!(request, TableRequest::Unwatch) {
        return Err(ErrorReason::BrokenGame.into());
    }
    let is_banned = |client: &Client| table.controls.banned.contains(&client.player());
    if sender.person().is_some_and(is_banned) && !matches!(request, TableRequest::Unwatch) {
        return Err(ErrorReason::Banned.into());
    }
    // A built-in bot only acts.
    let person = || sender.person().ok_or(ErrorReason::NotAtTable);
    match request {
        TableRequest::Act(act) => playing::act(table, sender, &act, now),
        // The actor answers the last two itself.
        TableRequest::Return | TableRequest::Describe | TableRequest::Hint(_) => {
            Ok(Decision::nothing())
        }
        TableRequest::WatchCreated => {
            Ok(seating::watch(table, person()?)?.with_reply(Done::table(table.id)))
        }
        TableRequest::Watch => seating::watch(table, person()?),
        TableRequest::Join { seat, name } => seating::join(table, person()?, seat, name),
        TableRequest::AddBot { level, seat } => seating::add_bot(table, person()?, level, seat),
        TableRequest::AddAvailableBot(added) => invitation::add_bot(table, person()?, *added),
        TableRequest::AcceptInvitation => invitation::accept(table, person()?),
        TableRequest::Remove(target) => remove::remove(table, person()?, target),
        TableRequest::Ban(target) => remove::ban(table, person()?, target, now),
        TableRequest::GiveSeat { seat, player } => {
            give_seat::give_seat(table, person()?, seat, player)
        }
        TableRequest::Configure(change) => configure::configure(table, person()?, &change),
        TableRequest::Pause => pause::pause(table, person()?, now),
        TableRequest::Unpause => pause::unpause(table, person()?, now),
        TableRequest::Undo { seat, seq } => undo::undo(table, sender, seat, seq),
        TableRequest::Start => playing::start(table, person()?),
        TableRequest::Chat(text) => chat::chat(table, person()?, text, now),
        TableRequest::Leave(None) => Ok(ending::leave(table, person()?, now)),
        TableRequest::Leave(seat) | TableRequest::Resign(seat) => {
            ending::resign(table, person()?, seat, now)
        }
        TableRequest::Abort => ending::abort(table, person()?, now),
        TableRequest::Unwatch => Ok(Decision::presence(PresenceChange::Leave(person()?.clone()))),
        TableRequest::StandIn(seat) => stand_in::call(table, person()?, seat, now),
        TableRequest::Rename => Ok(seating::rename(table, person()?)),
        TableRequest::Rematch => rematch::create(table, person()?, false, now),
        TableRequest::OfferRematch => rematch::create(table, person()?, true, now),
        TableRequest::AcceptRematch => rematch::accept(table, person()?),
        TableRequest::CancelRematch => rematch::cancel(table, person()?, now),
        TableRequest::BannedBefore(player) => Ok(remove::carry_ban_over(table, player, now)),
        TableRequest::RematchEnded { rematch, by } => Ok(rematch::on_ended(table, rematch, by)),
    }
}

fn decide_timer(table: &TableState, task: TimerTask, now: Now) -> Decided {
    Ok(match task {
        TimerTask::TimeOut => playing::time_out(table, now)?,
        TimerTask::StandIn(seat) => stand_in::begin(table, seat, now),
        TimerTask::ForfeitAbsent => tournament::forfeit_absent(table, now),
        TimerTask::PassHost => host::pass_on(table),
        TimerTask::LapseOffer => ending::call_off(table, EndReason::Aborted, now),
        TimerTask::Expire => ending::expire_if_deserted(table, now),
        TimerTask::AnnounceSpectators => Decision {
            announces_table: true,
            ..Decision::nothing()
        },
        // The actor does these, and nothing about the table changes.
        TimerTask::Unload | TimerTask::CheckClock | TimerTask::Invite => Decision::nothing(),
    })
}

fn require_status(table: &TableState, wanted: Status) -> Result<(), ErrorReason> {
    match table.status() {
        status if status == wanted => Ok(()),
        Status::Waiting => Err(ErrorReason::NotStarted),
        Status::Playing => Err(ErrorReason::AlreadyStarted),
        Status::Finished | Status::Abandoned => Err(ErrorReason::AlreadyOver),
    }
}

fn require_unfinished(table: &TableState) -> Result<(), ErrorReason> {
    if table.status().is_over() {
        return Err(ErrorReason::AlreadyOver);
    }
    Ok(())
}

fn require_below(count: usize, limit: usize, of: LimitedAtTable) -> Result<(), ErrorReason> {
    if count >= limit {
        return Err(ErrorReason::TableLimit { of, limit });
    }
    Ok(())
}
