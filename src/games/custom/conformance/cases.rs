//! The numbers of players, options and versions with which the suite plays.

use serde_json::{Map, Value};

use crate::games::custom::api::Game;
use crate::games::custom::inspect::Position;
use crate::games::custom::options::{Options, choices};

/// Games that have not begun. Those that the game's `check_options` refuses are left out.
pub fn all<G: Game>() -> Vec<Position> {
    let newest = G::RULES_VERSION;
    let older = (1..newest).map(|version| (version, Map::new()));
    let variants = option_variants::<G>().into_iter();
    let mut cases = Vec::new();
    for (version, options) in variants.map(|options| (newest, options)).chain(older) {
        let is_allowed = |players: &usize| {
            Options::<G>::from(options.clone())
                .complete(*players)
                .is_ok()
        };
        cases.extend(G::PLAYERS.filter(is_allowed).map(|players| Position {
            players: Some(players),
            options: options.clone(),
            rules_version: Some(version),
            ..Position::default()
        }));
    }
    cases
}

/// The defaults, and then one option changed at a time.
fn option_variants<G: Game>() -> Vec<Map<String, Value>> {
    let mut variants = vec![Map::new()];
    for (name, schema) in Options::<G>::schemas() {
        let with = |value| Map::from_iter([(name.clone(), value)]);
        variants.extend(values_to_try(&schema).into_iter().map(with));
    }
    variants
}

fn values_to_try(schema: &Value) -> Vec<Value> {
    match (&schema["minimum"], &schema["maximum"]) {
        _ if schema["type"] == "boolean" => vec![false.into(), true.into()],
        (Value::Null, Value::Null) => choices(schema).into_iter().map(Value::from).collect(),
        // A host can choose whatever the schema allows, which for a bare `u32` includes 0.
        (min, max) => Vec::from_iter([min, max].into_iter().filter(|end| !end.is_null()).cloned()),
    }
}
