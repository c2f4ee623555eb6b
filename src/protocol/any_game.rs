//! Types that stand in the schema for a part of whichever game. `schema.rs` fills them in from
//! the registry.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};

macro_rules! placeholders {
    ($($name:ident),*) => {$(
        pub enum $name {}

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                Schema::default()
            }
        }
    )*};
}

placeholders!(AnyOptions, AnySetup, AnyView, AnyAction, AnyEvent);
