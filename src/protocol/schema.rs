//! Generates `protocol/schema.json` from the types, and fails when the file is out of date.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::analysis::{Analysis, AnalysisProgress};
use super::any_game::{AnyAction, AnyEvent, AnySetup, AnyView};
use super::record::{Record, Replay};
use super::{ErrorReason, Push, Reply, Request, State};
use crate::games::Registry;
use crate::games::dynamic::GameSchemas;

/// Any message of the protocol. A request and its reply may also carry an `id`.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it exists for its schema")]
enum Message {
    Request(Request),
    Reply(Reply),
    Notice(Push),
    State(State<AnySetup, AnyView, Vec<AnyAction>, Vec<AnyEvent>>),
}

pub fn generate(games: &Registry) -> Schema {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    generator.subschema_for::<Record>();
    generator.subschema_for::<Replay>();
    generator.subschema_for::<Analysis>();
    generator.subschema_for::<AnalysisProgress>();
    generator.subschema_for::<ErrorReason>();
    let parts: Vec<_> = games
        .iter()
        .map(|game| game.schemas(&mut generator))
        .collect();
    let mut schema = generator.into_root_schema_for::<Message>();
    add_games(schema.get_mut("$defs").unwrap(), games, &parts);
    // serde writes the tag of a struct, but schemars leaves it out.
    let state = schema.pointer_mut("/$defs/State").unwrap();
    state["properties"]["type"] = json!({ "type": "string", "const": "state" });
    state["required"]
        .as_array_mut()
        .unwrap()
        .push("type".into());
    add_ignored(schema.pointer_mut("/$defs/Reply/oneOf").unwrap());
    schema
}

/// The JSON dialect adds this field to any reply.
fn add_ignored(replies: &mut Value) {
    for reply in replies.as_array_mut().unwrap() {
        reply["properties"]["ignored"] = json!({
            "description": "The request's unknown top-level fields, if it had any.",
            "type": "array",
            "items": { "type": "string" },
        });
    }
}

/// Fills in the definitions that depend on which games there are.
fn add_games(definitions: &mut Value, games: &Registry, parts: &[GameSchemas]) {
    let any_of = |part: fn(&GameSchemas) -> &Schema| json!({ "anyOf": parts.iter().map(part).collect::<Vec<_>>() });
    definitions["AnyOptions"] = any_of(|game| &game.options);
    definitions["AnySetup"] = any_of(|game| &game.setup);
    definitions["AnyView"] = any_of(|game| &game.view);
    definitions["AnyAction"] = any_of(|game| &game.action);
    definitions["AnyEvent"] = any_of(|game| &game.event);
    definitions["AnyRefusal"] = any_of(|game| &game.refusal);
    definitions["GameKind"]["enum"] = games.iter().map(|game| json!(game.id())).collect();
    let reasons = definitions["Reason"]["anyOf"].as_array_mut().unwrap();
    reasons.extend(parts.iter().map(|game| json!(game.win_reason)));
}

#[test]
fn the_schema_file_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/protocol/schema.json");
    let generated = serde_json::to_string_pretty(&generate(&Registry::built_in())).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace("\r\n", "\n") == generated,
        "protocol/schema.json is out of date: run `UPDATE_SCHEMA=1 cargo test --lib schema`"
    );
}
