//! A custom game's options: filled in from their defaults, and checked against their schema.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::api::Game;
use super::catch_panic;
use crate::games::dynamic::options_schema;
use crate::games::{Json, JsonError};

/// Of one option's JSON. Every list of tables repeats the options.
const MAX_BYTES: usize = 500;

/// They stay JSON until they are needed, so that reading them runs none of the game's code.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Options<G> {
    fields: Map<String, Value>,
    #[serde(skip)]
    game: PhantomData<fn() -> G>,
}

impl<G> From<Map<String, Value>> for Options<G> {
    fn from(fields: Map<String, Value>) -> Self {
        let game = PhantomData;
        Self { fields, game }
    }
}

impl<G: Game> Options<G> {
    pub fn check_defaults() -> Result<(), String> {
        if !serde_json::to_value(G::Options::default()).is_ok_and(|json| json.is_object()) {
            return Err("`Options` must be a struct with named fields, or `NoOptions`".to_owned());
        }
        let completed = Self::default().complete(G::DEFAULT_PLAYERS);
        (completed.map(drop)).map_err(|error| error.describe("the default options are refused"))
    }

    /// The schema of each option.
    pub fn schemas() -> Map<String, Value> {
        let mut schema = options_schema::<G::Options>();
        match schema.remove("properties") {
            Some(Value::Object(properties)) => properties,
            _ => Map::new(),
        }
    }

    /// An option that the game has gained since these were stored gets its default.
    pub fn parse(&self) -> Result<G::Options, JsonError> {
        let mut fields = Self::default().fields;
        fields.extend(self.fields.clone());
        Json::of(&fields).parse()
    }

    /// For a new table.
    pub fn complete(&self, seats: usize) -> Result<Self, JsonError> {
        let of_all = |detail| JsonError { path: None, detail };
        let schemas = Self::schemas();
        for (name, value) in &self.fields {
            let schema = (schemas.get(name)).ok_or_else(|| of_all(unknown(name, &schemas)))?;
            let checked = check_range(value, schema).and_then(|()| check_text(value));
            checked.map_err(|detail| JsonError {
                path: Some(name.clone()),
                detail,
            })?;
        }
        let checked = catch_panic(|| {
            let options = self.parse()?;
            G::check_options(&options, seats).map_err(of_all)?;
            Json::of(&options).parse()
        });
        checked.unwrap_or_else(|_| Err(of_all("the game failed to check them".to_owned())))
    }
}

fn unknown(name: &str, schemas: &Map<String, Value>) -> String {
    let names: Vec<_> = schemas.keys().map(|name| format!("`{name}`")).collect();
    match names.is_empty() {
        true => format!("unknown field `{name}`, there are no options"),
        false => format!("unknown field `{name}`, expected {}", names.join(" or ")),
    }
}

fn check_range(value: &Value, schema: &Value) -> Result<(), String> {
    let Some(number) = value.as_f64() else {
        return Ok(());
    };
    let (min, max) = (&schema["minimum"], &schema["maximum"]);
    let is_low = min.as_f64().is_some_and(|min| number < min);
    let is_high = max.as_f64().is_some_and(|max| number > max);
    match (is_low || is_high, min, max) {
        (false, ..) => Ok(()),
        (true, min, Value::Null) => Err(format!("it must be at least {min}")),
        (true, Value::Null, max) => Err(format!("it must be at most {max}")),
        (true, min, max) => Err(format!("it must be from {min} to {max}")),
    }
}

/// An option may be free text, which a host types and which reaches other people's terminals.
fn check_text(value: &Value) -> Result<(), String> {
    fn is_plain(value: &Value) -> bool {
        let is_plain_text = |text: &str| !text.contains(char::is_control);
        match value {
            Value::String(text) => is_plain_text(text),
            Value::Array(items) => items.iter().all(is_plain),
            Value::Object(all) => all
                .iter()
                .all(|(key, one)| is_plain_text(key) && is_plain(one)),
            _ => true,
        }
    }
    if value.to_string().len() > MAX_BYTES {
        Err(format!("it must have at most {MAX_BYTES} bytes"))
    } else if !is_plain(value) {
        Err("it must have no control characters".to_owned())
    } else {
        Ok(())
    }
}

/// The words that an option of an enum type can have.
pub fn choices(schema: &Value) -> Vec<&str> {
    let list = |key| schema[key].as_array().into_iter().flatten();
    let own = list("enum").chain([&schema["const"]]);
    let nested = list("oneOf").chain(list("anyOf")).flat_map(choices);
    own.filter_map(Value::as_str).chain(nested).collect()
}

impl<G: Game> Default for Options<G> {
    fn default() -> Self {
        let fields = Json::of(&G::Options::default()).parse::<Map<_, _>>();
        fields.expect("checked at registration").into()
    }
}

// A derive would ask the same of `G`.
impl<G> Clone for Options<G> {
    fn clone(&self) -> Self {
        self.fields.clone().into()
    }
}

impl<G> PartialEq for Options<G> {
    fn eq(&self, other: &Self) -> bool {
        self.fields == other.fields
    }
}

impl<G> fmt::Debug for Options<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Json::of(self).text())
    }
}

impl<G: Game> JsonSchema for Options<G> {
    fn schema_name() -> Cow<'static, str> {
        G::Options::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = G::Options::json_schema(generator);
        schema.remove("required");
        schema.insert("additionalProperties".to_owned(), false.into());
        schema
    }
}
