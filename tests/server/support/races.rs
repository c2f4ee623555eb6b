//! Tells a legal action that came too late from one that was wrongly refused.

use super::Value;

/// Whether the clock or another seat moved first, and so explains the `error`.
///
/// `action` was legal in `state`. `pushes` are those that came after `state` and before the
/// `error`: whatever moved first has caused a newer state, which is among them.
pub fn lost_a_race<'a>(
    state: &Value,
    action: &Value,
    error: &Value,
    pushes: impl IntoIterator<Item = &'a Value>,
) -> bool {
    let clock_runs = !state["clock_ms"].is_null();
    let others_may_act = state["to_act"].as_array().unwrap().len() > 1;
    let is_newer = |push: &&Value| {
        push["type"] == "state"
            && (&push["table"], &push["seat"]) == (&state["table"], &state["seat"])
            && push["seq"].as_u64() > state["seq"].as_u64()
    };
    pushes.into_iter().filter(is_newer).any(|newer| {
        let legal = newer["legal"].as_array().unwrap();
        match error["code"].as_str() {
            // Only the clock moves for a seat whose player is connected.
            Some("stale") => clock_runs,
            Some("not_your_turn") => others_may_act && legal.is_empty(),
            Some("illegal_action") => others_may_act && !legal.contains(action),
            Some("wrong_status") => others_may_act && !newer["result"].is_null(),
            _ => false,
        }
    })
}

#[test]
fn a_refusal_is_a_race_only_if_one_was_possible_and_a_newer_state_shows_it() {
    use super::{json, with};

    let (accept, decline) = (json!({"do": "accept"}), json!({"do": "decline"}));
    let alone = json!({"type": "state", "seat": 0, "seq": 4, "to_act": [0], "legal": [accept]});
    let shared = with(alone.clone(), json!({"to_act": [0, 1]}));
    let timed = with(alone.clone(), json!({"clock_ms": 5}));
    let unchanged = with(alone.clone(), json!({"seq": 5}));
    let changed = with(unchanged.clone(), json!({"legal": [decline]}));
    let off_turn = with(unchanged.clone(), json!({"legal": []}));
    let over = with(off_turn.clone(), json!({"result": {}}));
    let is_race = |state: &Value, code: &str, newer: Option<&Value>| {
        lost_a_race(state, &accept, &json!({"code": code}), newer)
    };
    for (state, code, newer) in [
        (&timed, "stale", &off_turn),
        (&shared, "not_your_turn", &off_turn),
        (&shared, "illegal_action", &changed),
        (&shared, "wrong_status", &over),
    ] {
        assert!(is_race(state, code, Some(newer)), "{code}");
        assert!(!is_race(state, code, None), "{code}");
        assert!(!is_race(state, code, Some(state)), "{code}");
        assert!(!is_race(&alone, code, Some(newer)), "{code}");
        assert!(!is_race(&shared, code, Some(&unchanged)), "{code}");
        assert!(!is_race(state, "unavailable", Some(newer)), "{code}");
    }
}
