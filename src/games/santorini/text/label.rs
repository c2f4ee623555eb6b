//! Actions as commands, with remarks that help to choose.

use crate::games::santorini::action::Action;
use crate::games::santorini::event::Event;
use crate::games::santorini::state::Santorini;

/// What to type for `action`.
pub fn command(action: Action) -> String {
    let words = match action {
        Action::Offer { god } => format!("offer {}", god.key()),
        Action::Force { from, to } => format!("force {from} {to}"),
        Action::Remove { at } => format!("remove {at}"),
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
    let level = |at| game.position.towers.level(at);
    let mut remarks = Vec::new();
    let mut record = |event| {
        remarks.extend(match event {
            Event::Moved { from, to, .. } if level(to) > level(from) => {
                Some(format!("up to {}", level(to)))
            }
            Event::Moved { from, to, .. } if level(to) < level(from) => {
                Some(format!("down to {}", level(to)))
            }
            Event::Forced { to, .. } => Some(format!("enemy to {to}")),
            Event::Walked { from, to, .. } if from == to => Some("both stay".to_owned()),
            Event::Built { dome: true, .. } => Some("a dome".to_owned()),
            Event::Built { level, .. } => Some(format!("level {level}")),
            Event::Won { .. } => Some("wins".to_owned()),
            _ => None,
        });
    };
    match { *game }.act(action, &mut |fact| record(fact.0)) {
        Ok(()) => remarks.join(", "),
        Err(_) => String::new(),
    }
}
