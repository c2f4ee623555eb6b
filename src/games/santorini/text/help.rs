//! The answers to `help` and a move or a god.

use crate::games::santorini::gods::God;
use crate::games::text::find_topic;

pub fn topic(word: &str) -> Option<String> {
    if let Ok(god) = word.parse::<God>() {
        let example = example(god).map(|example| format!(" For example: `{example}`"));
        return Some(format!(
            "{god}: {}{}",
            god.power(),
            example.unwrap_or_default()
        ));
    }
    if matches!(word, "god" | "gods" | "choose") {
        let names: Vec<_> = God::ALL.iter().map(|god| god.key()).collect();
        return Some(format!(
            "A god gives its owner a power. `choose pan` takes one, and `help pan` explains it. \
             The choices are {}.",
            names.join(", ")
        ));
    }
    find_topic(include_str!("topics.txt"), word).map(str::to_owned)
}

/// A turn that uses the power, where it is not typed like any other turn.
fn example(god: God) -> Option<&'static str> {
    Some(match god {
        God::Artemis => "move b2 c3 d4 build d5",
        God::Atlas => "move b2 c3 dome c4",
        God::Demeter => "move b2 c3 build c4 d4",
        God::Hephaestus => "move b2 c3 build c4 c4",
        God::Hermes => "walk a1 d4 build d5",
        God::Prometheus => "build b3 move b2 c3 build c4",
        _ => return None,
    })
}
