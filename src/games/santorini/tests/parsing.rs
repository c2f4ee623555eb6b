//! Reading what clients send.

use super::*;
use crate::games::santorini::options::Options;

#[test]
fn squares_and_gods_are_read_in_any_case() {
    for (json, action) in [
        (r#"{"do":"move","from":"b2","to":"C3"}"#, go("B2", "C3")),
        (
            r#"{"do":"choose","god":"PAN"}"#,
            Action::Choose { god: God::Pan },
        ),
        (r#"{"do":"walk","to":["d4","a1"]}"#, walk("A1 D4")),
        (r#"{"do":"build","at":"c4","dome":false}"#, build("C4")),
    ] {
        assert_eq!(serde_json::from_str::<Action>(json).unwrap(), action);
    }
}

#[test]
fn a_god_is_sent_as_it_is_typed() {
    for god in God::ALL {
        assert_eq!(serde_json::to_value(god).unwrap(), god.key());
    }
}

#[test]
fn the_error_of_a_bad_action_says_what_would_be_right() {
    for (json, expected) in [
        (r#"{"do":"move","from":"F1","to":"C3"}"#, "A1 to E5"),
        (r#"{"do":"place","at":"é"}"#, "A1 to E5"),
        (r#"{"do":"place","at":7}"#, "a square from"),
        (r#"{"do":"choose","god":"odin"}"#, "apollo, artemis"),
        (
            r#"{"do":"move","from":"B2","to":"C3","build":"C4"}"#,
            "unknown field `build`",
        ),
        (r#"{"do":"skip","at":"C4"}"#, "unknown field `at`"),
    ] {
        let error = serde_json::from_str::<Action>(json)
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "{json}: {error}");
    }
}

#[test]
fn the_error_of_bad_options_says_what_would_be_right() {
    for (json, expected) in [
        (r#"{"gods":"some"}"#, r#""choose", "none", "random""#),
        (r#"{"gods":true}"#, r#""choose", "none", "random""#),
        (r#"{"gods":["pan"]}"#, "each of the two players"),
        (r#"{"gods":["pan","Pan"]}"#, "two different gods"),
        (r#"{"gods":["pan","odin"]}"#, "is no god"),
        (r#"{"god":"none"}"#, "expected `gods`"),
    ] {
        let error = serde_json::from_str::<Options>(json)
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "{json}: {error}");
    }
}
