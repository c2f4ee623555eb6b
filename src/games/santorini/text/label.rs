//! Actions as commands, with remarks that help to choose.

use super::balance::lopsided_share;
use crate::games::santorini::action::Action;
use crate::games::santorini::event::Event;
use crate::games::santorini::position::TOP;
use crate::games::santorini::state::Santorini;

/// What to type for `action`.
pub fn command(action: Action) -> String {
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
    words.to_lowercase()
}

/// What `action` would lead to.
pub fn remark(game: &Santorini, action: Action) -> String {
    if let Some(share) = lopsided_share(game, action) {
        return format!("lopsided: {share}%");
    }
    let no_wins = game.rules().limits.no_wins;
    let level = |at| game.position.towers.level(at);
    let mut remarks = Vec::new();
    let mut record = |event| {
        remarks.extend(match event {
            Event::Moved { from, to, .. }
                if level(from) < TOP && level(to) == TOP && no_wins.contains(to) =>
            {
                Some(format!("up to {TOP}, no win"))
            }
            Event::Moved { from, to, .. } if level(to) > level(from) => {
                Some(format!("up to {}", level(to)))
            }
            Event::Moved { from, to, .. } if level(to) < level(from) => {
                Some(format!("down to {}", level(to)))
            }
            Event::Forced { to, .. } => Some(format!("enemy to {to}")),
            Event::WorkerRemoved { at, .. } => Some(format!("removes {at}")),
            Event::Walked { from, to, .. } if from == to => Some("no step".to_owned()),
            Event::Built { dome: true, .. } => Some("a dome".to_owned()),
            // Medusa's block goes with the removal.
            Event::Built { at, .. }
                if game.position.enemy.contains(at) && !game.progress.extra_turn =>
            {
                None
            }
            Event::Built { level, .. } | Event::BlockRemoved { level, .. } => {
                Some(format!("level {level}"))
            }
            Event::ExtraTurn { .. } => Some("extra turn".to_owned()),
            Event::Won { seat, .. } if seat == game.mover() => Some("wins".to_owned()),
            Event::Won { .. } => Some("loses".to_owned()),
            _ => None,
        });
    };
    match { *game }.act(action, &mut |fact| record(fact.0)) {
        Ok(()) => remarks.join(", "),
        Err(_) => String::new(),
    }
}
