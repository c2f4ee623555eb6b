//! The parts of messages whose shape depends on the game.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::{Game, GameKind, with_game};

/// JSON text that is passed along until it reaches the game that can read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).expect("wire types have string keys"))
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

/// Stands in the schema for one associated type of whichever game.
macro_rules! of_any_game {
    ($name:ident, $part:ident) => {
        #[derive(Serialize)]
        pub enum $name {}

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let choices = GameKind::ALL
                    .map(|kind| with_game!(kind, G => generator.subschema_for::<<G as Game>::$part>()));
                json_schema!({ "anyOf": choices })
            }
        }
    };
}

of_any_game!(AnyOptions, Options);
of_any_game!(AnySetup, Setup);
of_any_game!(AnyView, View);
of_any_game!(AnyAction, Action);
of_any_game!(AnyEvent, Event);
