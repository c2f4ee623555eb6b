//! `parlor inspect`, and counts of whole turns.

use serde_json::{Value, json};

use super::*;
use crate::games::Inspect;

/// The answer for the usual opening with some fields changed.
fn inspect(changes: &Value) -> Result<Value, String> {
    let mut input = json!({"heights": "0".repeat(25), "workers": [["C2", "B3"], ["D3", "C4"]]});
    for (field, value) in changes.as_object().unwrap() {
        input[field] = value.clone();
    }
    let input = serde_json::from_value(input).map_err(|error| error.to_string())?;
    Santorini::inspect(input).map(|answer| json!(answer))
}

#[test]
fn the_opening_has_the_known_counts() {
    let answer = inspect(&json!({"perft": 3})).unwrap();
    assert_eq!(
        answer,
        json!({"outcomes": 68, "can_win": false, "perft": [68, 4850, 331_798]})
    );
    assert_eq!(
        game([God::None; 2], "", "C2 B3", "D3 C4").position.perft(3),
        331_798
    );
}

#[test]
fn a_winning_move_is_one_line_at_any_depth_and_no_outcome() {
    // A1 either wins on B1, or steps to A2 and builds on A1 or B1. The rest are walled in.
    let answer = inspect(&json!({
        "heights": "23444 04444 44444 44444 04040",
        "workers": [["A5", "C5"], ["A1", "E5"]],
        "to_move": 1,
        "perft": [0, 0],
    }));
    assert_eq!(
        answer,
        Ok(json!({"outcomes": 2, "can_win": true, "perft": [3, 1]}))
    );
}

#[test]
fn a_bad_position_gets_an_error_that_names_the_cause() {
    for (changes, cause) in [
        (json!({"heights": "000"}), "needs 25"),
        (json!({"heights": "5".repeat(25)}), "'5'"),
        (json!({"heights": "é".repeat(25)}), "'é'"),
        (json!({"heights": "4".repeat(25)}), "dome on C2"),
        (
            json!({"workers": [["A1", "B1"], ["A1", "C1"]]}),
            "two workers stand on A1",
        ),
        (
            json!({"workers": [["A1", "A2", "A3"], ["B1", "C1"]]}),
            "2 at most",
        ),
        (json!({"gods": ["odin", "none"]}), "is no god"),
        (json!({"to_move": 2}), "0 or 1"),
        (json!({"perft": "deep"}), "a depth such as 3"),
        (json!({"perft": 99}), "too long"),
    ] {
        let error = inspect(&changes).unwrap_err();
        assert!(error.contains(cause), "{changes}: {error}");
    }
}
