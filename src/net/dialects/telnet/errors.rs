//! The server's errors for people at a terminal. Their own messages are for programs, which
//! count seats from 0 and name requests and fields.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::names;
use super::wording::duration;
use crate::games::dynamic::AnyText;
use crate::games::text::{Language, message, sentence};
use crate::protocol::{Code, ErrorReason, Failure, Name, TableId};

/// `game` is the one that is being played, if any.
pub fn describe(failure: &Failure, game: Option<&dyn AnyText>, language: Language) -> String {
    let game = game.filter(|_| failure.code == Code::IllegalAction);
    let refusal =
        game.and_then(|game| game.describe_refusal(&failure.reason_with_params(), language));
    let error = || Some(describe_reason(&failure.reason_as()?, language));
    let Some(text) = refusal.or_else(error) else {
        return sentence(&without_message(
            &failure.reason,
            &failure.message,
            language,
        ));
    };
    let action_index = failure.params.get("action_index");
    match action_index.and_then(|index| index.as_u64()) {
        Some(index) => sentence(&message!(
            language,
            "action-of-line",
            number = index + 1,
            text
        )),
        None => sentence(&text),
    }
}

/// For a reason that answers only what a terminal cannot send, or that a later release has added.
fn without_message(reason: &str, for_programs: &str, language: Language) -> String {
    match language {
        Language::ENGLISH => for_programs.to_owned(),
        _ => message!(language, "refused-with-reason", reason),
    }
}

pub fn unknown_game(typed: &str, games: &[String], language: Language) -> String {
    let (game, games) = (format!("{typed:.20}"), language.or(games));
    message!(language, "error-unknown-game", game, games)
}

pub fn paused(by: &str, language: Language) -> String {
    message!(language, "error-paused", name = by)
}

pub fn describe_reason(reason: &ErrorReason, language: Language) -> String {
    let is_clock = matches!(reason, ErrorReason::ClockOutOfRange { .. });
    let in_words = |field: &str, value: &Value| {
        let display = |name: &Name| names::display(name, language);
        Some(match field {
            "seat" | "free" | "own" => (value.as_u64()? + 1).to_string(),
            "name" => display(&Name::deserialize(value).ok()?),
            "names" => {
                let names = Vec::<Name>::deserialize(value).ok()?;
                language.and(&Vec::from_iter(names.iter().map(display)))
            }
            "wait_ms" | "after_ms" => duration(Duration::from_millis(value.as_u64()?), language),
            "min" | "max" if is_clock => duration(Duration::from_secs(value.as_u64()?), language),
            _ => return None,
        })
    };
    match reason {
        ErrorReason::UnknownGame { game, games } => unknown_game(game, games, language),
        ErrorReason::UnknownTable { table } if table.parse::<TableId>().is_err() => {
            message!(language, "no-such-table")
        }
        ErrorReason::SeatsOutOfRange {
            title,
            min,
            max,
            value,
        } if min == max => {
            message!(language, "seats-must-be", title, max, value)
        }
        ErrorReason::MessageTooLarge { limit } => {
            message!(language, "error-message-too-large", limit = limit / 1024)
        }
        ErrorReason::Idle { .. } if language == Language::ENGLISH => reason.to_string(),
        _ => (language.describe_reason("error", reason, in_words)).unwrap_or_else(|| {
            let failure = Failure::from(reason.clone());
            without_message(&failure.reason, &failure.message, language)
        }),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::{Registry, Seat, SeatSet};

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
            assert_eq!(describe(&failure, None, Language::ENGLISH), expected);
        }
    }

    #[test]
    fn a_refusal_is_worded_by_its_game() {
        let dome = failure("illegal_action", "dome_is_ordinary", json!({}));
        assert_eq!(
            describe(&dome, text_of("santorini"), Language::ENGLISH),
            "On level 3 the ordinary build is the dome: type `build` and the square."
        );
        let params = json!({"resource": "ore", "action_index": 1});
        let bank = failure("illegal_action", "bank_short", params);
        assert_eq!(
            describe(&bank, text_of("catan"), Language::ENGLISH),
            "Action 2 of that line: the bank has too little ore: choose another resource."
        );
    }

    #[test]
    fn an_unknown_reason_shows_the_message() {
        for code in ["illegal_action", "unavailable"] {
            let unknown = failure(code, "from_a_later_release", json!({"action_index": 1}));
            assert_eq!(
                describe(&unknown, text_of("catan"), Language::ENGLISH),
                "For programs."
            );
        }
    }
}
