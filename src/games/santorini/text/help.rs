//! The answers to `help` and a move or a god.

use super::cards::row;
use super::words;
use crate::games::santorini::gods::God;
use crate::games::text::{COLUMNS, Language, message};

/// `words` are in English.
pub fn topic(words: &str, language: Language) -> Option<String> {
    if let Ok(god) = words.parse::<God>() {
        let notes = notes(god, language).map(|notes| format!("\n{notes}"));
        return Some(words::card(god, language) + &notes.unwrap_or_default());
    }
    let (simple, advanced) = God::ALL[1..].split_at(God::SIMPLE.len());
    Some(match words {
        "god" | "gods" | "choose" | "powers" => {
            let (simple, advanced) = (names(simple), names(advanced));
            message!(language, "santorini-help-gods", simple, advanced)
        }
        "simple" | "simple gods" => table(simple, language),
        "advanced" | "advanced gods" => table(advanced, language),
        "all gods" => table(&God::ALL[1..], language),
        "move" => message!(language, "santorini-help-move"),
        "build" => message!(language, "santorini-help-build"),
        "dome" => message!(language, "santorini-help-dome"),
        "place" => message!(language, "santorini-help-place"),
        "walk" => message!(language, "santorini-help-walk"),
        "skip" => message!(language, "santorini-help-skip"),
        "force" => message!(language, "santorini-help-force"),
        "lower" => message!(language, "santorini-help-lower"),
        "offer" | "draft" => message!(language, "santorini-help-offer"),
        "deck" => message!(language, "santorini-help-deck"),
        "rim" => message!(language, "santorini-help-rim"),
        "lopsided" => message!(language, "santorini-help-lopsided"),
        _ => return None,
    })
}

fn notes(god: God, language: Language) -> Option<String> {
    Some(match god {
        God::Artemis => message!(language, "santorini-help-artemis"),
        God::Atlas => message!(language, "santorini-help-atlas"),
        God::Demeter => message!(language, "santorini-help-demeter"),
        God::Hephaestus => message!(language, "santorini-help-hephaestus"),
        God::Hermes => message!(language, "santorini-help-hermes"),
        God::Prometheus => message!(language, "santorini-help-prometheus"),
        God::Aphrodite => message!(language, "santorini-help-aphrodite"),
        God::Ares => message!(language, "santorini-help-ares"),
        God::Bia => message!(language, "santorini-help-bia"),
        God::Chaos => message!(language, "santorini-help-chaos"),
        God::Charon => message!(language, "santorini-help-charon"),
        God::Chronus => message!(language, "santorini-help-chronus"),
        God::Circe => message!(language, "santorini-help-circe"),
        God::Dionysus => message!(language, "santorini-help-dionysus"),
        God::Eros => message!(language, "santorini-help-eros"),
        God::Hera => message!(language, "santorini-help-hera"),
        God::Hestia => message!(language, "santorini-help-hestia"),
        God::Hypnus => message!(language, "santorini-help-hypnus"),
        God::Limus => message!(language, "santorini-help-limus"),
        God::Medusa => message!(language, "santorini-help-medusa"),
        God::Morpheus => message!(language, "santorini-help-morpheus"),
        God::Persephone => message!(language, "santorini-help-persephone"),
        God::Poseidon => message!(language, "santorini-help-poseidon"),
        God::Selene => message!(language, "santorini-help-selene"),
        God::Triton => message!(language, "santorini-help-triton"),
        God::Zeus => message!(language, "santorini-help-zeus"),
        _ => return None,
    })
}

fn names(gods: &[God]) -> String {
    let names: Vec<_> = gods.iter().map(|god| god.key()).collect();
    names.join(", ")
}

fn table(gods: &[God], language: Language) -> String {
    let rows = gods.iter().map(|god| row(' ', *god, COLUMNS, language));
    Vec::from_iter(rows).join("\n")
}
