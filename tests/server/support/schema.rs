//! Checks what the server sends against the protocol's JSON Schema.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use jsonschema::Validator;
use parking_lot::Mutex;

use super::{Value, json, with};

static CURRENT: LazyLock<Schema> =
    LazyLock::new(|| Schema::parse(include_str!("../../../protocol/schema.json")));
static RELEASE_1: LazyLock<Schema> =
    LazyLock::new(|| Schema::parse(include_str!("../../fixtures/release-1.schema.json")));

/// The schemas that a server's messages must fit. A client starts with those of its server.
#[derive(Clone, Copy, Default)]
pub enum Schemas {
    #[default]
    CurrentAndRelease1,
    /// For a test that asks for an option, a game or a god that release 1 did not have.
    CurrentOnly,
    /// For a measurement, which checking would slow down.
    Unchecked,
}

impl Schemas {
    /// Checks a reply or a push.
    #[track_caller]
    pub fn check_message(self, message: &Value) {
        self.check(&CURRENT, message, |schema| {
            schema.message_definition(message)
        });
        if message["type"] == "error" && !matches!(self, Self::Unchecked) {
            check_reason(message);
        }
    }

    /// Checks the JSON body of an HTTP response.
    #[track_caller]
    pub fn check_body(self, path: &str, body: &Value) {
        if body.get("type").is_some() {
            return self.check_message(body);
        }
        let route = path.split('?').next().unwrap();
        let name = match route.split('/').collect::<Vec<_>>()[..] {
            ["", "api", "tables"] | ["", "api", "admin", "tables"] => "Page",
            ["", "api", "games", _] => "GameRecord",
            ["", "api", "games", _, "replay"] => "Replay",
            ["", "api", "games", _, "analysis"] if body["progress"].is_null() => "Analysis",
            ["", "api", "games", _, "analysis"] => "AnalysisProgress",
            // The schema does not describe this body.
            ["", "api", "admin", "prune"] => return,
            _ => panic!("add the definition of the body of {route} here"),
        };
        let schemas = match self {
            Self::CurrentAndRelease1 if path.contains("protocol=2") => Self::CurrentOnly,
            other => other,
        };
        schemas.check(&CURRENT, body, |schema| schema.definition(name));
    }

    #[track_caller]
    fn check(self, current: &Schema, value: &Value, find: impl Fn(&Schema) -> Option<String>) {
        if matches!(self, Self::Unchecked) {
            return;
        }
        let pointer = find(current);
        let pointer = pointer.unwrap_or_else(|| panic!("the schema has no such type: {value}"));
        if let Err(error) = current.validate(&pointer, value) {
            panic!("this does not fit protocol/schema.json: {error}\n{value}");
        }
        // Release 1's clients ignore the types that were added after it.
        if matches!(self, Self::CurrentAndRelease1)
            && let Some(pointer) = find(&RELEASE_1)
            && let Err(error) = RELEASE_1.validate(&pointer, value)
        {
            panic!(
                "this does not fit release 1's schema: {error}\n{value}\n\
                 If the test asks for something newer, set `server.schemas` to `CurrentOnly`."
            );
        }
    }
}

/// An error's `reason` and `params` together must be an `ErrorReason` or a game's refusal.
#[track_caller]
fn check_reason(error: &Value) {
    let fields = with(error["params"].clone(), json!({"reason": error["reason"]}));
    let fits = |pointer| CURRENT.validator(pointer, None).unwrap().is_valid(&fields);
    assert!(
        fits("/$defs/ErrorReason")
            || (error["code"] == "illegal_action" && fits("/$defs/AnyRefusal")),
        "the schema has no such reason with these params: {error}"
    );
}

/// A definition's JSON pointer, and the game that it is narrowed to.
type ValidatorKey = (String, Option<String>);

struct Schema {
    root: Value,
    /// Each is compiled when it is first needed.
    validators: Mutex<HashMap<ValidatorKey, Arc<Validator>>>,
}

impl Schema {
    fn parse(text: &str) -> Self {
        Self {
            root: serde_json::from_str(text).unwrap(),
            validators: Mutex::default(),
        }
    }

    /// The JSON pointer of a definition, if this schema has it.
    fn definition(&self, name: &str) -> Option<String> {
        self.root["$defs"].get(name)?;
        Some(format!("/$defs/{name}"))
    }

    /// The JSON pointer of the reply or push with the message's `type`, if this schema has it.
    fn message_definition(&self, message: &Value) -> Option<String> {
        let kind = message["type"].as_str()?;
        if kind == "state" {
            return self.definition("State");
        }
        ["Reply", "Notice"].into_iter().find_map(|union| {
            let mut variants = self.root["$defs"][union]["oneOf"].as_array()?.iter();
            let index =
                variants.position(|variant| variant["properties"]["type"]["const"] == kind)?;
            Some(format!("/$defs/{union}/oneOf/{index}"))
        })
    }

    /// Options, setups, views, actions and events must be those of the game that `value` names.
    fn validate(&self, pointer: &str, value: &Value) -> Result<(), String> {
        let game = value["game"].as_str().or(value["table"]["game"].as_str());
        let validator = self.validator(pointer, game)?;
        // This is much faster than `validate`, which also finds the cause.
        if !validator.is_valid(value) {
            let error = validator.validate(value).unwrap_err();
            return Err(format!("at \"{}\", {error}", error.instance_path()));
        }
        // A list can mix games, so each of its tables is checked against its own.
        let listed = value["tables"].as_array().into_iter().flatten();
        let listed = listed.filter(|_| value.get("entrants").is_none());
        let played = value["games"].as_array().into_iter().flatten();
        listed
            .chain(played.map(|game| &game["table"]))
            .filter(|table| table.is_object())
            .try_for_each(|table| self.validate("/$defs/TableInfo", table))
    }

    fn validator(&self, pointer: &str, game: Option<&str>) -> Result<Arc<Validator>, String> {
        let key = (pointer.to_owned(), game.map(str::to_owned));
        let mut validators = self.validators.lock();
        if let Some(validator) = validators.get(&key) {
            return Ok(validator.clone());
        }
        let validator = Arc::new(self.compile(pointer, game)?);
        validators.insert(key, validator.clone());
        Ok(validator)
    }

    fn compile(&self, pointer: &str, game: Option<&str>) -> Result<Validator, String> {
        let mut definitions = self.root["$defs"].clone();
        if let Some(game) = game {
            for part in ["Options", "Setup", "View", "Action", "Event"] {
                let own = self.definition(&format!("{}{part}", capitalized(game)));
                let own = own.ok_or(format!("it has no game {game:?}"))?;
                definitions[format!("Any{part}")] = json!({"$ref": format!("#{own}")});
            }
        }
        let schema = json!({"$ref": format!("#{pointer}"), "$defs": definitions});
        Ok(jsonschema::draft202012::new(&schema).unwrap())
    }
}

fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}

#[test]
fn an_option_that_release_1_lacks_is_rejected_unless_the_test_opts_out() {
    let mut later = Schema::parse(&CURRENT.root.to_string());
    later.root["$defs"]["CatanOptions"]["properties"]["new"] = json!({"type": "boolean"});
    let mut table = super::Server::start()
        .solo_game(super::catan(2))
        .push("table");
    table["options"]["new"] = json!(true);
    let check = |schemas: Schemas| {
        schemas.check(&later, &table, |schema| schema.message_definition(&table));
    };
    check(Schemas::CurrentOnly);
    let rejection = super::panic_message(|| check(Schemas::default())).unwrap();
    assert!(rejection.contains("release 1's schema"), "{rejection}");
}
