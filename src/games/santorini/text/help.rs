//! The answers to `help` and a move or a god.

use super::cards::row;
use crate::games::santorini::gods::God;
use crate::games::text::{COLUMNS, find_topic};

pub fn topic(words: &str) -> Option<String> {
    if let Ok(god) = words.parse::<God>() {
        let notes = find_topic(include_str!("gods.txt"), god.key());
        let notes = notes.map(|notes| format!("\n{notes}")).unwrap_or_default();
        return Some(format!("{god}: {}{notes}", god.power()));
    }
    let (simple, advanced) = God::ALL[1..].split_at(God::SIMPLE.len());
    Some(match words {
        "god" | "gods" | "choose" | "powers" => format!(
            "A god gives its owner a power. `choose pan` takes one, `help pan` explains it, and \
             `score` shows both players' gods.\n\
             The simple gods, which `help simple` explains: {}.\n\
             The advanced gods, which `help advanced` explains: {}.\n\
             A table has the advanced gods if it is opened with `deck all` or names them.",
            names(simple),
            names(advanced)
        ),
        "simple" | "simple gods" => table(simple),
        "advanced" | "advanced gods" => table(advanced),
        "all gods" => table(&God::ALL[1..]),
        _ => find_topic(include_str!("topics.txt"), words)?.to_owned(),
    })
}

fn names(gods: &[God]) -> String {
    let names: Vec<_> = gods.iter().map(|god| god.key()).collect();
    names.join(", ")
}

fn table(gods: &[God]) -> String {
    let rows: Vec<_> = gods.iter().map(|god| row(' ', *god, COLUMNS)).collect();
    rows.join("\n")
}
