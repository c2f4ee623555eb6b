//! The files that the server and the web app share.

use std::path::Path;

use super::*;

/// The page shows cards before there is a table to send them.
#[test]
fn the_web_app_has_the_cards_of_the_schema() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/games/santorini/cards.json");
    let cards = new_game(r#"{"deck":"all"}"#, 0).setup().cards;
    let text = serde_json::to_string_pretty(&cards).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    assert!(
        stored == text,
        "run UPDATE_SCHEMA=1 cargo test --lib schema"
    );
}
