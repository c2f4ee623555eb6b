//! Generates `protocol/schema.json` from the types, and fails when the file is out of date.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::json;

use super::payload::{AnyAction, AnyEvent, AnySetup, AnyView};
use super::record::{Record, Replay};
use super::{Push, Reply, Request, State};

/// Any message of the protocol. A request and its reply may also carry an `id`.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it exists for its schema")]
enum Message {
    Request(Request),
    Reply(Reply),
    Notice(Push),
    State(State<AnySetup, AnyView, AnyAction, AnyEvent>),
}

pub fn generate() -> Schema {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    generator.subschema_for::<Record>();
    generator.subschema_for::<Replay>();
    let mut schema = generator.into_root_schema_for::<Message>();
    // serde writes the tag of a struct, but schemars leaves it out.
    let state = schema.pointer_mut("/$defs/State").unwrap();
    state["properties"]["type"] = json!({ "type": "string", "const": "state" });
    state["required"]
        .as_array_mut()
        .unwrap()
        .push("type".into());
    schema
}

#[test]
fn the_schema_file_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/protocol/schema.json");
    let generated = serde_json::to_string_pretty(&generate()).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace("\r\n", "\n") == generated,
        "protocol/schema.json is out of date: run `UPDATE_SCHEMA=1 cargo test --lib schema`"
    );
}
