//! Why the rules refuse a move.

use serde::Deserialize;

use super::words::{self, all_of, any_of};
use crate::games::santorini::gods::God;
use crate::games::santorini::refusal::Refusal;
use crate::games::santorini::square::Squares;
use crate::games::text::{Language, message};

pub fn describe(refusal: &Refusal, language: Language) -> String {
    let described = language.describe_reason("santorini-refusal", refusal, |field, value| {
        let squares = || {
            Squares::deserialize(value)
                .ok()
                .filter(|_| value.is_array())
        };
        Some(match field {
            "god" | "other" => God::deserialize(value).ok()?.to_string(),
            "own" | "to" => all_of(squares()?, language),
            _ => any_of(squares()?, language),
        })
    });
    let described = described.unwrap_or_else(|| refusal.to_string());
    match *refusal {
        Refusal::NotInDeck { god: God::None } => message!(language, "santorini-offer-a-god"),
        Refusal::NotOffered { god: God::None } => message!(language, "santorini-choose-a-god"),
        Refusal::NoSecondBuild { god, .. } => {
            format!("{described} {}", words::power(god, language))
        }
        _ => described,
    }
}
