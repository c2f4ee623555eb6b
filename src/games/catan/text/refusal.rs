//! Why the rules refuse a move, or a place's key is wrong.

use serde::Deserialize;

use super::{Scene, words};
use crate::games::catan::{Card, Hand, LocationError, Refusal, Resource};
use crate::games::text::{Language, message};

pub fn describe(refusal: &Refusal, language: Language) -> String {
    let described = language.describe_reason("catan-refusal", refusal, |field, value| {
        Some(match field {
            "cost" | "missing" => words::cards(language, Hand::deserialize(value).ok()?),
            "resource" => words::resource(language, Resource::deserialize(value).ok()?),
            "card" => words::card(language, Card::deserialize(value).ok()?),
            _ => return None,
        })
    });
    described.unwrap_or_else(|| refusal.to_string())
}

pub fn location(scene: &Scene, error: LocationError) -> String {
    match error {
        LocationError::NotATile => message!(scene, "catan-not-a-tile"),
        LocationError::NotAnEdge => message!(scene, "catan-not-an-edge"),
        LocationError::NotANode => message!(scene, "catan-not-a-node"),
        LocationError::OffTheMap(column, row) => message!(scene, "catan-off-the-map", column, row),
        LocationError::Apart(one, other) => message!(scene, "catan-tiles-apart", one, other),
        LocationError::AllSea => message!(scene, "catan-all-sea"),
    }
}
