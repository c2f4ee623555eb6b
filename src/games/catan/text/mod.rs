//! Catan in a terminal.

mod canvas;
mod draw;
mod label;
mod narrate;
mod options;
mod parse;
mod prompt;
mod words;

use words::Labelled;

use super::view::WinReason;
use super::{Action, Catan, Event};
use crate::games::text::{COLUMNS, MoveLabel, OptionPhrase, ParseError, Text, wrap};

type Scene<'a> = crate::games::text::Scene<'a, Catan>;

impl Text for Catan {
    const HELP: &'static str = include_str!("help.txt");
    const SUMMARY: &'static str = "settle and trade";
    const SETTINGS_EXAMPLE: Option<&'static str> = Some("3 players, 8 points");

    fn draw(scene: &Scene) -> String {
        draw::draw(scene)
    }

    fn prompt(scene: &Scene) -> String {
        wrap_indented(&prompt::prompt(scene))
    }

    fn narrate(scene: &Scene, event: &Event) -> String {
        wrap_indented(&narrate::narrate(scene, *event))
    }

    fn label(scene: &Scene, action: Action) -> MoveLabel {
        MoveLabel {
            command: label::command(action),
            remark: label::remark(scene, action),
        }
    }

    fn parse_move(scene: &Scene, line: &str) -> Result<Vec<Action>, ParseError> {
        parse::parse_move(scene, line).map_err(|error| match error {
            ParseError::Invalid(advice) => ParseError::Invalid(wrap_indented(&advice)),
            ParseError::NotAMove => ParseError::NotAMove,
        })
    }

    fn hand(scene: &Scene) -> Option<String> {
        prompt::hand(scene)
    }

    fn action_at_number(scene: &Scene, number: usize) -> Option<Action> {
        scene.legal.iter().copied().find(|action| match action {
            Action::BuildRoad { at } => at.label() == number,
            Action::BuildSettlement { at } | Action::BuildCity { at } => at.label() == number,
            _ => false,
        })
    }

    fn describe_win(reason: WinReason) -> String {
        let words = match reason {
            WinReason::Points => "on points",
            WinReason::TurnLimit => "with the most points at the turn limit",
        };
        words.to_owned()
    }

    fn options_help() -> String {
        options::HELP.to_owned()
    }

    fn parse_option(words: &[&str]) -> Result<Option<OptionPhrase>, String> {
        Ok(options::parse(words))
    }
}

fn wrap_indented(text: &str) -> String {
    wrap(text, COLUMNS, "    ")
}
