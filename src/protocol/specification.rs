//! Fails when an example in `protocol/` no longer fits the types, or a message has no example.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde_json::{Value, json};

use super::{ErrorReason, Push, Reply, parse_request, schema};
use crate::games::game::Wire;
use crate::games::{FullGame, Register, Registry, register_built_in};

fn page(name: &str) -> String {
    let path = format!("{}/protocol/{name}.md", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The values in the blocks of a page that are fenced as `json KIND`.
pub fn examples(name: &str, kind: &str) -> Vec<Value> {
    let (page, fence) = (page(name), format!("```json {kind}\n"));
    let blocks = page
        .split(&fence)
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let values = blocks.flat_map(|block| serde_json::Deserializer::from_str(block).into_iter());
    let values: Vec<Value> = values
        .map(|value| value.unwrap_or_else(|error| panic!("{name}.md: {error}")))
        .collect();
    assert!(!values.is_empty(), "{name}.md has no example of {kind}");
    values
}

fn assert_round_trips<T: Wire>(examples: &[Value]) {
    for example in examples {
        let parsed: T = serde_json::from_str(&example.to_string())
            .unwrap_or_else(|error| panic!("{example}: {error}"));
        let written = serde_json::to_string(&parsed).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), *example);
    }
}

/// For each variant of a tagged enum, its tag and the names of its other fields.
fn variants<T: JsonSchema>(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let schema = schemars::schema_for!(T).to_value();
    let read = |variant: &Value| {
        let fields = variant["properties"].as_object().unwrap();
        let others = fields.keys().filter(|field| *field != tag).cloned();
        (
            fields[tag]["const"].as_str().unwrap().to_owned(),
            others.collect(),
        )
    };
    schema["oneOf"]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .collect()
}

/// The rows of the table under a page's heading: a reason in backticks, and then its parameters.
fn documented_reasons(name: &str, heading: &str) -> BTreeMap<String, BTreeSet<String>> {
    let page = page(name);
    let (_, section) = page.split_once(&format!("\n## {heading}\n")).unwrap();
    let section = section.split("\n## ").next().unwrap();
    let quoted = |cell: &str| {
        cell.split('`')
            .skip(1)
            .step_by(2)
            .map(str::to_owned)
            .collect()
    };
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| {
        let (reason, rest) = row.split_once("` |").unwrap();
        (reason.to_owned(), quoted(rest.split('|').next().unwrap()))
    })
    .collect()
}

fn assert_every_variant<T: JsonSchema>(tag: &str, examples: &[Value]) {
    let known: BTreeSet<_> = variants::<T>(tag).into_keys().collect();
    let shown: BTreeSet<_> = examples
        .iter()
        .map(|example| example[tag].as_str().unwrap().to_owned())
        .collect();
    assert_eq!(shown, known, "each {tag} needs an example");
}

fn assert_fit_the_schema(definition: &str, examples: &[Value]) {
    let schema = json!({"$ref": format!("#/$defs/{definition}"), "$defs": schema::generate(&Registry::built_in()).get("$defs")});
    let validator = jsonschema::validator_for(&schema).unwrap();
    for example in examples {
        assert!(validator.is_valid(example), "{example} is no {definition}");
    }
    assert!(!validator.is_valid(&json!("nonsense")));
}

/// From the pages that are about no one game.
fn shared_examples(kind: &str) -> Vec<Value> {
    let pages = ["README", "tournaments", "analysis", "custom-games"].into_iter();
    let pages = pages.filter(|name| page(name).contains(&format!("```json {kind}\n")));
    pages.flat_map(|name| examples(name, kind)).collect()
}

fn without_ids(mut examples: Vec<Value>) -> Vec<Value> {
    for example in &mut examples {
        example.as_object_mut().unwrap().remove("id");
    }
    examples
}

#[test]
fn every_request_has_an_example_that_is_read_whole() {
    let requests = without_ids(shared_examples("request"));
    for example in &requests {
        let request = parse_request(example.to_string().as_bytes()).1.unwrap();
        let mut read = serde_json::to_value(request).unwrap();
        read.as_object_mut()
            .unwrap()
            .retain(|_, value| !value.is_null());
        assert_eq!(read, *example);
    }
    assert_every_variant::<super::Request>("type", &requests);
    assert_fit_the_schema("Request", &requests);
}

#[test]
fn every_reply_and_push_has_a_true_example() {
    let (replies, pushes) = (
        without_ids(shared_examples("reply")),
        shared_examples("push"),
    );
    assert_round_trips::<Reply>(&replies);
    assert_every_variant::<Reply>("type", &replies);
    assert_fit_the_schema("Reply", &replies);
    assert_round_trips::<Push>(&pushes);
    assert_every_variant::<Push>("type", &pushes);
    assert_fit_the_schema("Notice", &pushes);
}

#[test]
fn every_error_reason_is_documented_with_its_params() {
    let reasons = variants::<ErrorReason>("reason");
    assert_eq!(documented_reasons("errors", "Reasons"), reasons);
}

#[test]
fn every_game_has_a_true_page() {
    register_built_in(&mut CheckPage);
}

struct CheckPage;

impl Register for CheckPage {
    fn register<G: FullGame>(&mut self) {
        let name = &G::ID.to_string();
        let [options, setups, views, actions, events] =
            ["options", "setup", "view", "action", "event"].map(|kind| examples(name, kind));
        assert_round_trips::<G::Options>(&options);
        assert_round_trips::<G::Setup>(&setups);
        assert_round_trips::<G::View>(&views);
        assert_round_trips::<G::Action>(&actions);
        assert_round_trips::<G::Event>(&events);
        assert_every_variant::<G::Action>("do", &actions);
        assert_every_variant::<G::Event>("event", &events);
        for (definition, examples) in [
            ("AnyOptions", options),
            ("AnySetup", setups),
            ("AnyView", views),
            ("AnyAction", actions),
            ("AnyEvent", events),
        ] {
            assert_fit_the_schema(definition, &examples);
        }
        let refusals = variants::<G::Refusal>("reason");
        assert_eq!(documented_reasons(name, "Refusals"), refusals);
        for reason in variants::<ErrorReason>("reason").keys() {
            assert!(!refusals.contains_key(reason), "{reason} is the server's");
        }
    }
}
