//! Catan in a terminal.

mod confirmation;
mod draw;
mod label;
mod narrate;
mod options;
mod parse;
mod places;
mod prompt;
mod score;
mod words;

use super::view::WinReason;
use super::{Action, Catan, Event, Options};
use crate::games::Seat;
use crate::games::text::{
    Language, MoveLabel, OptionPhrase, ParseError, Text, Win, find_topic, wrap,
};

type Scene<'a> = crate::games::text::Scene<'a, Catan>;

impl Text for Catan {
    fn help(_language: Language) -> String {
        include_str!("help.txt").to_owned()
    }

    fn summary(_language: Language) -> String {
        "settle and trade".to_owned()
    }

    fn settings_example(_language: Language) -> Option<String> {
        Some("3 players, 8 points".to_owned())
    }

    fn draw(scene: &Scene) -> String {
        draw::draw(scene)
    }

    fn board_size(columns: usize, rows: usize) -> (usize, usize) {
        draw::size(columns, rows)
    }

    fn prompt(scene: &Scene) -> String {
        wrap_indented(scene, &prompt::prompt(scene))
    }

    fn narrate(scene: &Scene, event: &Event) -> String {
        narrate::narrate(scene, *event)
    }

    fn label(scene: &Scene, action: Action) -> MoveLabel {
        MoveLabel {
            command: label::command(scene, action),
            remark: label::remark(scene, action),
        }
    }

    fn command(scene: &Scene, action: Action) -> String {
        label::command(scene, action)
    }

    fn parse_move(scene: &Scene, line: &str) -> Result<Vec<Action>, ParseError> {
        parse::parse_move(scene, line).map_err(|error| match error {
            ParseError::Invalid(advice) => ParseError::Invalid(wrap_indented(scene, &advice)),
            ParseError::NotAMove => ParseError::NotAMove,
        })
    }

    fn hand(scene: &Scene) -> Option<String> {
        prompt::hand(scene)
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Rolled { seat, .. }
            | Event::Discarded { seat, .. }
            | Event::RobberMoved { seat, .. }
            | Event::BuiltRoad { seat, .. }
            | Event::BuiltSettlement { seat, .. }
            | Event::BuiltCity { seat, .. }
            | Event::BoughtCard { seat, .. }
            | Event::PlayedCard { seat, .. }
            | Event::TradedBank { seat, .. }
            | Event::Stole { seat, .. }
            | Event::Accepted { seat, .. }
            | Event::Declined { seat, .. }
            | Event::Withdrew { seat, .. }
            | Event::Offered { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn describe_score(scene: &Scene) -> Option<String> {
        Some(wrap_indented(scene, &score::score(scene)))
    }

    fn describe_points(scene: &Scene, seat: Seat) -> Option<String> {
        Some(score::points(scene, scene.view.player(seat)?))
    }

    fn costs(scene: &Scene) -> Option<String> {
        Some(wrap_indented(scene, &score::costs(scene)))
    }

    fn move_words(_language: Language) -> Vec<String> {
        parse::MOVE_WORDS
            .iter()
            .map(|word| word.to_string())
            .collect()
    }

    fn help_topic(word: &str, _language: Language) -> Option<String> {
        find_topic(include_str!("topics.txt"), word).map(str::to_owned)
    }

    fn confirmation(scene: &Scene, actions: &[Action]) -> Option<String> {
        (actions.iter()).find_map(|action| confirmation::warning(scene, *action))
    }

    fn board_numbers(scene: &Scene) -> Vec<usize> {
        places::board_numbers(scene)
    }

    fn is_listed(_scene: &Scene, action: Action) -> bool {
        !matches!(action, Action::TradeBank { give, get } if give == get)
    }

    fn describe_win(reason: WinReason, win: &Win) -> String {
        let words = match reason {
            WinReason::Points => "on points",
            WinReason::TurnLimit => "with the most points at the turn limit",
        };
        win.with_reason(words)
    }

    fn options_help(_language: Language) -> String {
        options::HELP.to_owned()
    }

    fn parse_option(words: &[&str], _language: Language) -> Result<Option<OptionPhrase>, String> {
        options::parse(words)
    }

    fn describe_options(options: &Options, _language: Language) -> Vec<String> {
        options::describe(options)
    }
}

fn wrap_indented(scene: &Scene, text: &str) -> String {
    wrap(text, scene.terminal.columns, "    ")
}
