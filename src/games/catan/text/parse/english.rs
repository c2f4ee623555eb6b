//! Puts a line of any language into English words, in the English order.

use crate::games::catan::text::Scene;
use crate::games::catan::text::words::MOVES;

/// In German and Dutch these may follow what they are about, as in `straße 14 bauen`.
const LATE_VERBS: [&str; 14] = [
    "build", "buy", "place", "play", "move", "trade", "offer", "give", "discard", "accept",
    "decline", "confirm", "withdraw", "end",
];

/// The moves of `line`, which "then" separates.
pub fn moves(scene: &Scene, line: &str) -> Vec<String> {
    // After an English verb, `dan` is the player Dan and not the Dutch for "then".
    let start = MOVES.start_to_english(line);
    let begins_in_english =
        line.starts_with(char::is_alphabetic) && start.is_none_or(|start| start == line);
    let names = scene.terminal.names.join(" ").to_lowercase();
    let is_name = |typed: &str| names.split(' ').any(|name| name.starts_with(typed));
    let english = MOVES.to_english_except(line, |typed| begins_in_english && is_name(typed));
    // What is left of `nr. 14`.
    let english = english.replace("the.", "the ");
    let moves = english.split(" then ");
    match english == line {
        true => moves.map(str::to_owned).collect(),
        false => moves.map(with_verb_first).collect(),
    }
}

fn with_verb_first(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    let is_verb = |word: &&str| LATE_VERBS.contains(&word.trim_end_matches(','));
    // `offer` is also the noun, as in `angebot 3 annehmen`.
    let start = usize::from(words[0] == "offer");
    if let Some(at) = words[start..].iter().position(is_verb) {
        words[..=start + at].rotate_right(1);
    }
    // The end of a verb in two parts, as in `bied 2 hout voor 1 erts aan`.
    words.pop_if(|word| *word == "to");
    words.join(" ")
}
