//! The answers to `help` and a move or a card.

use crate::games::text::{Language, message};

/// `word` is in English.
pub fn topic(word: &str, language: Language) -> Option<String> {
    Some(match word {
        "roll" | "dice" => message!(language, "catan-help-roll"),
        "build" | "buy" | "road" | "roads" | "settlement" | "settle" | "city" | "upgrade" => {
            message!(language, "catan-help-build")
        }
        "trade" | "trading" | "bank" | "give" | "harbour" | "harbours" | "harbor" | "port" => {
            message!(language, "catan-help-trade")
        }
        "offer" | "offers" | "accept" | "decline" | "counter" | "confirm" | "withdraw" | "yes"
        | "no" => message!(language, "catan-help-offer"),
        "robber" | "rob" | "steal" | "bandit" | "tile" | "tiles" => {
            message!(language, "catan-help-robber")
        }
        "discard" | "seven" | "7" => message!(language, "catan-help-discard"),
        "card" | "cards" | "development" | "dev" | "knight" | "plenty" | "monopoly" | "victory" => {
            message!(language, "catan-help-card")
        }
        "points" | "win" | "longest" | "army" | "largest" => {
            message!(language, "catan-help-points")
        }
        "short" | "paired" | "large" | "island" | "five" | "six" => {
            message!(language, "catan-help-short")
        }
        "house" | "friendly" | "sevens" | "balanced" | "layout" => {
            message!(language, "catan-help-house")
        }
        "end" | "done" | "pass" => message!(language, "catan-help-end"),
        _ => return None,
    })
}
