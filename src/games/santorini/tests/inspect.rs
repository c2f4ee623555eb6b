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
    answer(input)
}

fn answer(line: Value) -> Result<Value, String> {
    let input = serde_json::from_value(line).map_err(|error| error.to_string())?;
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
        (json!({"height": 1}), "no field \"height\""),
        (json!({"frozen": ["C2"]}), "A view needs its step"),
        (json!({"to_move": 0, "mover": 1}), "differ"),
        (json!({"barred": 1}), "only the mover"),
        (json!({"domes": ["C2"]}), "dome on C2"),
        (json!({"tokens": 2}), "needs Morpheus"),
        (json!({"female": "C2"}), "needs Selene"),
        (
            json!({"gods": ["selene", "pan"], "female": "A1"}),
            "has no worker",
        ),
        (
            json!({"gods": ["selene", "pan"], "female": "D3"}),
            "Selene has no worker",
        ),
        (json!({"gods": ["chaos", "pan"]}), "needs drawn"),
        (
            json!({"gods": ["chaos", "pan"], "drawn": "pan"}),
            "nobody's card",
        ),
        (
            json!({"gods": ["morpheus", "pan"], "tokens": 30}),
            "too many ways",
        ),
    ] {
        let error = inspect(&changes).unwrap_err();
        assert!(error.contains(cause), "{changes}: {error}");
    }
}

#[test]
fn domes_the_mover_and_a_bar_are_read() {
    let heights = format!("23{}", "0".repeat(23));
    let climb = json!({"heights": heights, "workers": [["A1", "E5"], ["C3", "C4"]], "mover": 0});
    assert_eq!(inspect(&climb).unwrap()["can_win"], true);
    for (field, value) in [
        ("domes", json!(["B1"])),
        ("mover", json!(1)),
        ("barred", json!(0)),
    ] {
        let mut changed = climb.clone();
        changed[field] = value;
        assert_eq!(inspect(&changed).unwrap()["can_win"], false, "{field}");
    }
}

#[test]
fn tokens_the_female_worker_and_the_card_of_chaos_are_read() {
    // The only move is from A1 to B1, which has A1 alone to build on. E5 has only D5.
    let outcomes = |god: &str, field: &str, value: Value| {
        let heights = "00444 44444 44444 44444 04020";
        let workers = json!([["A1", "E5"], ["A5"]]);
        let line =
            json!({"heights": heights, "workers": workers, "gods": [god, "none"], field: value});
        answer(line).unwrap()["outcomes"].take()
    };
    assert_eq!(outcomes("morpheus", "tokens", json!(0)), 2);
    assert_eq!(outcomes("morpheus", "tokens", json!(2)), 4);
    assert_eq!(outcomes("selene", "female", json!(null)), 1);
    assert_eq!(outcomes("selene", "female", json!("E5")), 2);
    assert_eq!(outcomes("chaos", "drawn", json!("pan")), 1);
    assert_eq!(outcomes("chaos", "drawn", json!("hephaestus")), 2);
}

/// States from games of some gods that keep much in their views.
fn varied_states() -> Vec<Santorini> {
    let pairs = [
        [God::Circe, God::Selene],
        [God::Chaos, God::Dionysus],
        [God::Triton, God::Aphrodite],
        [God::Morpheus, God::Persephone],
        [God::Ares, God::Hypnus],
        [God::Charon, God::Limus],
    ];
    let games = pairs.map(|gods| new_game_between(gods, 1));
    let games = games
        .into_iter()
        .chain([new_game(r#"{"gods":"draft"}"#, 1)]);
    games.flat_map(|game| played_at_random(game, 1)).collect()
}

#[test]
fn a_view_or_a_state_is_answered_as_the_game_that_it_shows() {
    for game in varied_states().into_iter().step_by(3) {
        let (mut outcomes, mut can_win) = (std::collections::HashSet::new(), false);
        game.each_whole_turn(&mut |_, next| match next.was_won_by_a_move() {
            true => can_win = true,
            false => drop(outcomes.insert((next.position, next.offered))),
        });
        let expected = Ok(json!({"outcomes": outcomes.len(), "can_win": can_win}));
        let state = json!({"type": "state", "game": "santorini", "seq": 7, "view": game.seen()});
        assert_eq!(
            [answer(json!(game.seen())), answer(state)],
            [expected.clone(), expected]
        );
    }
}

#[test]
fn every_field_of_a_state_may_stand_beside_its_view_and_no_other() {
    let schema: Value = serde_json::from_str(include_str!(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/protocol/schema.json"
    )))
    .unwrap();
    let view = game([God::None; 2], "", "A1 E1", "A5 E5").seen();
    let beside = |field: &str, value: Value| answer(json!({field: value, "view": view}));
    for field in schema["$defs"]["State"]["properties"]
        .as_object()
        .unwrap()
        .keys()
    {
        assert!(beside(field, json!("santorini")).is_ok(), "{field}");
    }
    assert!(
        beside("game", json!("catan"))
            .unwrap_err()
            .contains("catan")
    );
    assert!(
        beside("pertf", json!(2))
            .unwrap_err()
            .contains("no field \"pertf\"")
    );
    assert!(
        beside("mover", json!(1))
            .unwrap_err()
            .contains("beside view")
    );
}

#[test]
fn a_view_with_fields_of_another_is_answered_or_refused() {
    let views: Vec<_> = varied_states()
        .iter()
        .map(|game| json!(game.seen()))
        .collect();
    let (mut chance, mut refused) = (FastChance::new(1), 0);
    for _ in 0..1000 {
        let mut view = views[chance.index(views.len())].clone();
        for (field, value) in views[chance.index(views.len())].as_object().unwrap() {
            if chance.index(5) == 0 {
                view[field] = value.clone();
            }
        }
        refused += usize::from(answer(view).is_err());
    }
    assert!((100..900).contains(&refused), "{refused}");

    let mut endless = json!(
        game([God::None; 2], "", "C3 E1", "A5 E5")
            .then(&[go("C3", "C2")])
            .seen()
    );
    (endless["step"], endless["builds_left"]) = (json!("extra_build"), json!(30));
    assert!(answer(endless).unwrap_err().contains("step does not fit"));
}
