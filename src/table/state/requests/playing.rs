//! Starting a game, and its moves: `start`, `act`, and the move that a timeout makes.

use super::ending::{self, Finish};
use super::host::require_host;
use super::{Decided, pause, require_status, stand_in, tournament};
use crate::client::Client;
use crate::games::dynamic::Actions;
use crate::games::{Seat, SeatSet};
use crate::protocol::record::Author;
use crate::protocol::request::Act;
use crate::protocol::{Done, ErrorReason, Failure, Forfeit, HostRequest, Status};
use crate::referee::{GameLog, GameSetup};
use crate::store::Opening;
use crate::table::state::seats::Seats;
use crate::table::state::{Decision, Now, Recipient, TableState};

/// In a slow game or a tournament, the timeout after so many in a row forfeits.
const TIMEOUTS_BEFORE_A_FORFEIT: u8 = 2;

pub fn start(table: &TableState, client: &Client) -> Decided {
    require_host(table, client, HostRequest::Start)?;
    require_status(table, Status::Waiting)?;
    Ok(Decision {
        start: Some(set_up(table, &table.seats)?),
        ..Decision::nothing()
    })
}

/// A new game for `seats`, if they are ready for one.
pub fn set_up(table: &TableState, seats: &Seats) -> Result<Box<(GameLog, Opening)>, Failure> {
    let (module, occupants) = (
        table.module.ok_or(ErrorReason::BrokenGame)?,
        seats.occupants(),
    );
    let kept = occupants.people().filter(|(_, person)| person.kept);
    let names: Vec<_> = kept.map(|(_, person)| person.name.clone()).collect();
    if !names.is_empty() {
        return Err(ErrorReason::WaitingForRematch { names }.into());
    }
    let (seated, needed) = (occupants.taken().len(), *module.seats().start());
    if seated < needed {
        return Err(ErrorReason::TooFewPlayers { needed, seated }.into());
    }
    let setup = GameSetup {
        module,
        options: &table.settings.options,
        seats: occupants.taken(),
        seed: table.settings.seed,
        undo: table.settings.undo,
    };
    GameLog::start(setup)
        .map(Box::new)
        .map_err(|error| error.report(table.id))
}

pub fn act(table: &TableState, sender: &Recipient, act: &Act, now: Now) -> Decided {
    let actions = match (&act.action, &act.actions) {
        (Some(action), None) => Actions::One(action),
        (None, Some(actions)) => Actions::List(actions),
        _ => return Err(ErrorReason::ActionNeeded.into()),
    };
    let seats = seats_played_by(table, sender, act.seat)?;
    if let Some((log, seq)) = table.log.as_ref().zip(act.seq) {
        check_seq(log, seats, seq, table.status().is_over())?;
    }
    require_status(table, Status::Playing)?;
    pause::require_unpaused(table)?;
    let log = table.log.as_ref().ok_or(ErrorReason::NotStarted)?;
    let seat = seat_to_act(table, log, seats)?;
    let occupant = table.seats.occupants().get(seat);
    let belongs_to_a_person = occupant.is_some_and(|occupant| occupant.player().is_some());
    let by = match sender {
        Recipient::Bot(_) if belongs_to_a_person => Author::StandIn,
        _ => Author::Seat,
    };
    play(table, log, seat, actions, by, now)
}

/// Plays one default action. The clock stays run out until the turn has ended.
pub fn time_out(table: &TableState, now: Now) -> Decided {
    let log = table.log.as_ref().ok_or(ErrorReason::NotStarted)?;
    let seat = log.game().due().first().ok_or(ErrorReason::AlreadyOver)?;
    if let Some(called_off) = ending::call_off_for_no_show(table, seat, now) {
        return Ok(called_off);
    }
    if let Some(forfeit) = tournament::forfeit_for_no_move(table, seat, now) {
        return Ok(forfeit);
    }
    if (table.settings.is_slow() || table.is_in_a_tournament())
        && table.seats.occupants().held().contains(seat)
        && log.notes().timeouts_in_a_row(seat) >= TIMEOUTS_BEFORE_A_FORFEIT
        && !log.notes().is_timing_out(seat, log.game().turn())
    {
        return Ok(ending::forfeit(
            table,
            SeatSet::only(seat),
            Some(Forfeit::TimedOut),
            now,
        ));
    }
    play(table, log, seat, Actions::Default, Author::Clock, now)
}

fn play(
    table: &TableState,
    log: &GameLog,
    seat: Seat,
    actions: Actions,
    by: Author,
    now: Now,
) -> Decided {
    let step = log.try_step(seat, actions, by)?;
    // A player who acts is back.
    let returning = if by == Author::Seat {
        SeatSet::only(seat)
    } else {
        SeatSet::EMPTY
    };
    let ended = |outcome| {
        let finish = Finish {
            stand_ins: table.stand_ins().minus(returning),
            game: Some(step.game()),
            ..Finish::new(table, outcome)
        };
        finish.into_result(table, now)
    };
    Ok(Decision {
        reply: Done::seq(step.seq),
        result: step.outcome().map(ended),
        notes: stand_in::returns(table, returning),
        step: Some(step),
        ..Decision::nothing()
    })
}

pub fn seats_played_by(
    table: &TableState,
    sender: &Recipient,
    named: Option<Seat>,
) -> Result<SeatSet, ErrorReason> {
    let own = table.presence.seats_of(sender);
    let seats = named.map_or(own, |seat| own.intersection(SeatSet::only(seat)));
    if !seats.is_empty() {
        return Ok(seats);
    }
    let holds_a_seat =
        |client: &Client| !table.seats.occupants().held_by(client.player()).is_empty();
    Err(match own.first() {
        Some(own) => ErrorReason::NotYourSeat { own },
        None if sender.person().is_some_and(holds_a_seat) => ErrorReason::SeatHeldElsewhere,
        None => ErrorReason::NoSeat,
    })
}

/// A resend finds that its seat has acted, while another seat's action in between does no harm.
pub fn check_seq(
    log: &GameLog,
    seats: SeatSet,
    seq: u64,
    is_over: bool,
) -> Result<(), ErrorReason> {
    let current = log.seq();
    if log.has_undone_since(seq) {
        Err(ErrorReason::UndoneSince { seq, current })
    } else if seats.iter().any(|seat| log.has_acted_since(seat, seq)) {
        Err(ErrorReason::AlreadyActed { seq, current })
    } else if seq > current && !is_over {
        Err(ErrorReason::FutureSeq { seq, current })
    } else {
        Ok(())
    }
}

/// Of several seats that may act, the one that the game is waiting for is meant.
pub fn seat_to_act(table: &TableState, log: &GameLog, seats: SeatSet) -> Result<Seat, ErrorReason> {
    let (due, to_act) = (log.game().due(), log.game().to_act());
    let seat = seats.intersection(due).first();
    seat.or(seats.intersection(to_act).first()).ok_or_else(|| {
        let awaited = due
            .iter()
            .filter_map(|seat| table.seats.occupants().get(seat));
        let names = awaited.map(|occupant| occupant.name().clone()).collect();
        ErrorReason::NotYourTurn { due, names }
    })
}
