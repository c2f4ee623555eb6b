//! Catan for terminals.

mod canvas;
mod draw;
mod label;
mod narrate;
mod prompt;
mod read;
mod words;

use super::{Action, Catan, Event};
use crate::games::text::{COLUMNS, Misread, Text, wrap};

type Scene<'a> = crate::games::text::Scene<'a, Catan>;

impl Text for Catan {
    const HELP: &'static str = include_str!("help.txt");

    fn draw(scene: &Scene) -> String {
        draw::draw(scene)
    }

    fn prompt(scene: &Scene) -> String {
        fit(&prompt::prompt(scene))
    }

    fn narrate(scene: &Scene, event: &Event) -> String {
        fit(&narrate::narrate(scene, *event))
    }

    fn label(scene: &Scene, action: Action) -> (String, String) {
        (label::command(action), label::remark(scene, action))
    }

    fn read(scene: &Scene, line: &str) -> Result<Vec<Action>, Misread> {
        read::read(scene, line).map_err(|misread| match misread {
            Misread::Faulty(reason) => Misread::Faulty(fit(&reason)),
            Misread::NotAMove => Misread::NotAMove,
        })
    }
}

fn fit(text: &str) -> String {
    wrap(text, COLUMNS, "    ")
}
