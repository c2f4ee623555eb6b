//! Actions as commands, with remarks that help to choose.

use super::balance::lopsided_share;
use super::words::MOVES;
use crate::games::santorini::action::Action;
use crate::games::santorini::event::Event;
use crate::games::santorini::position::TOP;
use crate::games::santorini::state::Santorini;
use crate::games::text::{Language, message};

/// What to type for `action`.
pub fn command(action: Action, language: Language) -> String {
    let words = match action {
        Action::Offer { god } => format!("offer {}", god.key()),
        Action::Force { from, to } => format!("force {from} {to}"),
        Action::Remove { at } => format!("lower {at}"),
        Action::Choose { god } => format!("choose {}", god.key()),
        Action::Place { at } => format!("place {at}"),
        Action::Move { from, to } => format!("move {from} {to}"),
        Action::Walk { to } => to
            .iter()
            .fold("walk".to_owned(), |words, at| format!("{words} {at}")),
        Action::Build { at, dome: false } => format!("build {at}"),
        Action::Build { at, dome: true } => format!("dome {at}"),
        Action::Skip {} => "skip".to_owned(),
    };
    MOVES.translate(&words.to_lowercase(), language)
}

/// What `action` would lead to.
pub fn remark(game: &Santorini, action: Action, language: Language) -> String {
    if let Some(share) = lopsided_share(game, action) {
        return message!(language, "santorini-remark-lopsided", share);
    }
    let no_wins = game.rules().limits.no_wins;
    let level = |at| game.position.towers.level(at);
    let mut remarks = Vec::new();
    let mut record = |event| {
        remarks.extend(match event {
            Event::Moved { from, to, .. }
                if level(from) < TOP && level(to) == TOP && no_wins.contains(to) =>
            {
                Some(message!(language, "santorini-remark-no-win", top = TOP))
            }
            Event::Moved { from, to, .. } if level(to) > level(from) => {
                Some(message!(language, "santorini-remark-up", level = level(to)))
            }
            Event::Moved { from, to, .. } if level(to) < level(from) => Some(message!(
                language,
                "santorini-remark-down",
                level = level(to)
            )),
            Event::Forced { to, .. } => Some(message!(language, "santorini-remark-forced", to)),
            Event::WorkerRemoved { at, .. } => {
                Some(message!(language, "santorini-remark-removes", at))
            }
            Event::Walked { from, to, .. } if from == to => {
                Some(message!(language, "santorini-remark-no-step"))
            }
            Event::Built { dome: true, .. } => Some(message!(language, "santorini-remark-dome")),
            // Medusa's block goes with the removal.
            Event::Built { at, .. }
                if game.position.enemy.contains(at) && !game.progress.extra_turn =>
            {
                None
            }
            Event::Built { level, .. } | Event::BlockRemoved { level, .. } => {
                Some(message!(language, "santorini-remark-level", level))
            }
            Event::ExtraTurn { .. } => Some(message!(language, "santorini-remark-extra-turn")),
            Event::Won { seat, .. } if seat == game.mover() => {
                Some(message!(language, "santorini-remark-wins"))
            }
            Event::Won { .. } => Some(message!(language, "santorini-remark-loses")),
            _ => None,
        });
    };
    match { *game }.act(action, &mut |fact| record(fact.0)) {
        Ok(()) => remarks.join(", "),
        Err(_) => String::new(),
    }
}
