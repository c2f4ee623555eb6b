//! The server's errors for people at a terminal. Their own messages are for programs, which
//! count seats from 0 and name requests and fields.

use std::time::Duration;

use super::names::{self, seat_number};
use super::wording::{duration, join_with};
use crate::games::dynamic::AnyText;
use crate::games::text::sentence;
use crate::protocol::{Code, ErrorReason, Failure, TableId};

pub const NOT_STARTED: &str = "the game has not started: its host types `start`";

/// `game` is the one that is being played, if any.
pub fn describe(failure: &Failure, game: Option<&dyn AnyText>) -> String {
    let game = game.filter(|_| failure.code == Code::IllegalAction);
    let refusal = game
        .and_then(|game| game.describe_refusal(&failure.reason_with_params(), Default::default()));
    let Some(text) = refusal.or_else(|| failure.reason_as().map(describe_reason)) else {
        return sentence(&failure.message);
    };
    let action_index = failure.params.get("action_index");
    match action_index.and_then(|index| index.as_u64()) {
        Some(index) => sentence(&format!("action {} of that line: {text}", index + 1)),
        None => sentence(&text),
    }
}

pub fn unknown_game(typed: &str, games: &[String]) -> String {
    let games = join_with("or", games);
    format!("there is no game \"{typed:.20}\": choose {games}")
}

pub fn paused(by: &str) -> String {
    format!("the game is paused by {by}, until a player types `unpause`")
}

pub fn not_your_turn(due: &str) -> String {
    format!("it is not your turn: the game is waiting for {due}")
}

pub fn describe_reason(reason: ErrorReason) -> String {
    use ErrorReason::*;
    match reason {
        BadCursor => "that list has no such page: type `list`, `mine` or `history` again".into(),
        UnknownGame { game, games } => unknown_game(&game, &games),
        ClockOutOfRange { min, max, .. } => {
            let [min, max] = [min, max].map(|seconds| duration(Duration::from_secs(seconds.into())));
            format!("the clock must give from {min} to {max} for a turn")
        }
        PaceOutOfRange { min, max, value } => {
            format!("the pace in milliseconds must be from {min} to {max}, and not {value}")
        }
        NoSuchSeat { seat, seats } => {
            let seat = seat_number(seat);
            format!("there is no seat {seat}: seats here run from 1 to {seats}")
        }
        SeatEmpty { seat } => format!("nobody sits in seat {}", seat_number(seat)),
        UnknownToken => "no player has this token: check it, and `resume` again".into(),
        UnknownTable { table } if table.parse::<TableId>().is_ok() => {
            format!("there is no table {table}: `list` shows the public ones")
        }
        UnknownTable { .. } => "there is no such table: `list` shows the public ones".into(),
        AllSeatsTaken { seats } => format!("all {seats} seats are taken: you can `watch` it"),
        SeatTaken { seat, free } => {
            let (seat, free) = (seat_number(seat), seat_number(free));
            format!("seat {seat} is taken, but seat {free} is free")
        }
        SeatGivenAway { name } => format!("the host gave your seat to {}: you can `watch` the game", names::display(&name)),
        TooLateToJoin => "the game has started, so no seat is free: you can `watch` it".into(),
        AlreadySeated { seat } => {
            let seat = seat_number(seat);
            format!("only the table's host may take further seats, and you have seat {seat}")
        }
        NoSeat | NoSeatToGiveUp => "you have no seat at this table, and are only watching".into(),
        NotYourSeat { own } => {
            format!("that seat is not yours: you have seat {}", seat_number(own))
        }
        SeatHeldElsewhere => "this connection does not hold your seat: `join` takes it back".into(),
        NotAtTable => "you are not at this table: `join` or `watch` it first".into(),
        NotYourTurn { names: due, .. } => {
            let due: Vec<String> = due.iter().map(names::display).collect();
            not_your_turn(&join_with("and", &due))
        }
        MustComeLast => "it must end the line, because what follows depends on chance".into(),
        AlreadyActed { .. } => "the game moved on before that arrived, so it was not played".into(),
        NotStarted => NOT_STARTED.into(),
        AlreadyOver => "the game is over: `rematch` sets up another".into(),
        TooFewPlayers { needed, seated } => {
            format!(
                "the game needs {needed} players and has {seated}: `invite` somebody or add a `bot`"
            )
        }
        OthersSeated => {
            "a running game cannot be aborted while another person has a seat: you can `resign`"
                .into()
        }
        OwnerOnly => "only who opened this table may do that, and they may come back".into(),
        WaitingForRematch { names: kept } => {
            let kept: Vec<String> = kept.iter().map(names::display).collect();
            let kept = join_with("and", &kept);
            format!("the rematch is waiting for {kept}: the host can `remove` who does not come")
        }
        HasClock => "this table needs no stand-in: its clock moves for who runs out of time".into(),
        AlreadyPlayedByBot { seat } => format!("a bot plays seat {} already", seat_number(seat)),
        StillPlaying { seat } => format!(
            "the player in seat {} is here, and the game is not waiting for them",
            seat_number(seat)
        ),
        TooEarlyForStandIn { seat, wait_ms } => {
            let (seat, wait) = (seat_number(seat), duration(Duration::from_millis(wait_ms)));
            format!("it is too early for a stand-in: type `standin {seat}` again in {wait}")
        }
        QueuedElsewhere => "you asked for a quick match from another connection".into(),
        MessageTooLarge { limit } => {
            format!(
                "a line may have {} KiB, and this one has more",
                limit / 1024
            )
        }
        ConnectionTableLimit { limit } => {
            format!("a connection may be at {limit} tables: `leave` one first")
        }
        UnknownLinkCode => {
            "that code is wrong, used, replaced or over ten minutes old: get a new one on your other device".into()
        }
        TooManyGuesses { wait_ms } => {
            let wait = duration(Duration::from_millis(wait_ms));
            format!("too many wrong codes were tried: try again in {wait}")
        }
        JoinCodeNeeded | MembersOnly => "this server is for members only".into(),
        TableLocked => "the host has locked that table: ask them to `unlock` it".into(),
        Banned => "the host has banned you from that table".into(),
        CannotBan => "you cannot ban yourself or a bot: only another person".into(),
        HadAnotherSeat { name, seat } => format!(
            "only seat {} can go to {}, who has had it in this game",
            seat_number(seat),
            names::display(&name)
        ),
        HostCannotTakeSeat { seat } => format!(
            "seat {} has been another person's, so the host cannot take it and see their hand",
            seat_number(seat)
        ),
        SeatInUse { seat } => {
            let seat = seat_number(seat);
            format!("seat {seat} is taken: free it first, with `remove {seat}`")
        }
        PlayedByPerson { seat } => format!(
            "a person plays seat {}, and only a seat that a bot plays can be given",
            seat_number(seat)
        ),
        NotWatching => "that player is not watching now: `watchers` shows who is".into(),
        PlayerHasNoSeat => "that player has no seat: only `ban` sends a watcher away".into(),
        Paused { name } => paused(&names::display(&name)),
        UndoOff => "this table does not allow undo: its host can `set undo` before a game".into(),
        NothingToUndo => "you have no move to take back".into(),
        UndoAfterOther { name } => {
            let name = names::display(&name);
            format!("that cannot be taken back, because {name} has moved since")
        }
        UndoneSince { .. } => {
            "a move was taken back before that arrived, so nothing more was done".into()
        }
        SlowTableLimit { limit } => format!(
            "you have opened {limit} slow games that are not over, which is the limit: `mine` lists your games"
        ),
        UnknownTournament { .. } => {
            "there is no such tournament: `tournaments` shows the public ones".into()
        }
        BotUnavailable => "that program does not play this game now: `programs` shows who does".into(),
        BotBusy { name } => {
            format!("the program {} is at as many tables as it takes", names::display(&name))
        }
        BotSeated { name } => format!("the program {} has a seat already", names::display(&name)),
        // The rest already suit people, or answer only what a terminal cannot send.
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::{Registry, Seat, SeatSet};
    use crate::protocol::Name;

    fn failure(code: &str, reason: &str, params: serde_json::Value) -> Failure {
        let fields =
            json!({"code": code, "reason": reason, "params": params, "message": "for programs"});
        serde_json::from_value(fields).unwrap()
    }

    fn text_of(game: &str) -> Option<&'static dyn AnyText> {
        Some(Registry::built_in().find(game).unwrap().text())
    }

    #[test]
    fn reasons_are_worded_with_commands_and_with_seats_from_1() {
        let (first, second) = (Seat::new(0), Seat::new(1));
        for (reason, expected) in [
            (
                ErrorReason::SeatTaken {
                    seat: first,
                    free: second,
                },
                "Seat 1 is taken, but seat 2 is free.",
            ),
            (
                ErrorReason::NoSuchSeat {
                    seat: Seat::new(2),
                    seats: 2,
                },
                "There is no seat 3: seats here run from 1 to 2.",
            ),
            (
                ErrorReason::SeatEmpty { seat: first },
                "Nobody sits in seat 1.",
            ),
            (
                ErrorReason::NotYourSeat { own: second },
                "That seat is not yours: you have seat 2.",
            ),
            (
                ErrorReason::SeatHeldElsewhere,
                "This connection does not hold your seat: `join` takes it back.",
            ),
            (
                ErrorReason::AlreadyActed { seq: 3, current: 5 },
                "The game moved on before that arrived, so it was not played.",
            ),
            (
                ErrorReason::NotYourTurn {
                    due: SeatSet::first_n(2),
                    names: ["pace_ms", "You can watch"].map(Name::trusted).to_vec(),
                },
                "It is not your turn: the game is waiting for pace_ms and \"You can watch\".",
            ),
            (
                ErrorReason::HadAnotherSeat {
                    name: Name::trusted("Your move"),
                    seat: first,
                },
                "Only seat 1 can go to \"Your move\", who has had it in this game.",
            ),
            (
                ErrorReason::HostCannotTakeSeat { seat: second },
                "Seat 2 has been another person's, so the host cannot take it and see their hand.",
            ),
            (
                ErrorReason::TooManyGuesses { wait_ms: 600_000 },
                "Too many wrong codes were tried: try again in 10 minutes.",
            ),
            (ErrorReason::NotOver, "The game is not over yet."),
        ] {
            let mut failure = Failure::from(reason);
            failure.message.clear();
            assert_eq!(describe(&failure, None), expected);
        }
    }

    #[test]
    fn a_refusal_is_worded_by_its_game() {
        let dome = failure("illegal_action", "dome_is_ordinary", json!({}));
        assert_eq!(
            describe(&dome, text_of("santorini")),
            "On level 3 the ordinary build is the dome: type `build` and the square."
        );
        let params = json!({"resource": "ore", "action_index": 1});
        let bank = failure("illegal_action", "bank_short", params);
        assert_eq!(
            describe(&bank, text_of("catan")),
            "Action 2 of that line: the bank has too little ore: choose another resource."
        );
    }

    #[test]
    fn an_unknown_reason_shows_the_message() {
        for code in ["illegal_action", "unavailable"] {
            let unknown = failure(code, "from_a_later_release", json!({"action_index": 1}));
            assert_eq!(describe(&unknown, text_of("catan")), "For programs.");
        }
    }
}
