//! Checks a game's constants and default options, which the rest of the server then relies on.

use super::api::Game;
use super::options::Options;
use crate::games::id::MAX_BYTES;
use crate::games::{MAX_SEATS, Registry};

pub fn check<G: Game>() -> Result<(), String> {
    let (id, players) = (G::ID, G::PLAYERS);
    if !is_word(id) || id.len() > MAX_BYTES {
        return Err(format!(
            "`ID` must have up to {MAX_BYTES} lower-case letters, digits and underscores, and \
             begin with a letter"
        ));
    }
    // The web app and the classic protocol know these by their ids.
    if Registry::built_in().find(id).is_ok() {
        return Err("`ID` is that of a built-in game".to_owned());
    }
    if G::TITLE.trim().is_empty() {
        return Err("`TITLE` is empty".to_owned());
    }
    if players.is_empty() || *players.start() < 2 || *players.end() > MAX_SEATS {
        return Err(format!("`PLAYERS` must lie within 2..={MAX_SEATS}"));
    }
    if !players.contains(&G::DEFAULT_PLAYERS) {
        return Err("`DEFAULT_PLAYERS` must lie within `PLAYERS`".to_owned());
    }
    if G::RULES_VERSION == 0 {
        return Err("`RULES_VERSION` must be at least 1".to_owned());
    }
    if let Some((name, _)) = G::WEB_FILES.iter().find(|(name, _)| !is_file_name(name)) {
        return Err(format!(
            "{name:?} in `WEB_FILES` must have only letters, digits, `-`, `_` and `.`"
        ));
    }
    Options::<G>::check_defaults()
}

/// In snake case.
pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && (text.bytes()).all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

fn is_file_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && (name.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}
