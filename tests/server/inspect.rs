//! `parlor inspect`

use std::io::Write;
use std::process::Stdio;

use crate::support::*;

/// Returns the rows, and the standard error if the command failed.
fn inspect(game: &str, input: &[u8]) -> (Vec<Value>, Option<String>) {
    let mut command = parlor();
    command
        .args(["inspect", game])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    let rows = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    (
        rows,
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap()),
    )
}

#[test]
fn a_catan_position_gives_road_lengths_and_spots() {
    let player = json!({
        "roads": ["([3,3],[3,4])", "( [4,3], [3,3] )"],
        "settlements": ["([2,4],[3,3],[3,4])"],
        "cities": [],
    });
    let (rows, error) = inspect(
        "catan",
        json!({"id": "a", "players": [player]})
            .to_string()
            .as_bytes(),
    );
    assert_eq!((&rows[0]["id"], error), (&json!("a"), None));
    let answer = &rows[0]["answer"][0];
    assert_eq!(answer["longest_road"], 2);
    assert_eq!(answer["settlement_spots"], json!(["([3,2],[3,3],[4,3])"]));
    assert_eq!(answer["road_spots"].as_array().unwrap().len(), 5);
}

#[test]
fn an_invalid_line_is_named_and_the_others_are_answered() {
    // A1 can step to B1 or up to A2; the rest is domes.
    let position = json!({
        "id": 1, "heights": "2244434444444444444404400", "workers": [["A1", "A5"], ["D5", "E5"]],
        "gods": ["none", "none"], "to_move": 0, "no_climb": false,
    });
    let invalid = with(position.clone(), json!({"id": 2, "heights": "000"}));
    let (rows, error) = inspect(
        "Santorini",
        format!("\u{feff}{position}\r\n\r\n{invalid}\r\nnonsense\r\n{position}").as_bytes(),
    );
    let answered = json!({"id": 1, "answer": {"outcomes": 2, "can_win": true}});
    assert_eq!([&rows[0], &rows[3]], [&answered, &answered]);
    assert!(
        rows[1]["id"] == 2 && rows[1]["error"].as_str().unwrap().contains("25"),
        "{}",
        rows[1]
    );
    let error = error.unwrap();
    assert!(
        error.contains("line 3: ") && error.contains("line 4: "),
        "{error}"
    );
}
