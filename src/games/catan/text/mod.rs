//! Catan in a terminal.

mod confirmation;
mod draw;
mod help;
mod label;
mod narrate;
mod options;
mod parse;
mod places;
mod prompt;
mod refusal;
mod score;
mod words;

use super::view::WinReason;
use super::{Action, Catan, Event, Options, Refusal};
use crate::games::text::{
    Language, MoveLabel, OptionPhrase, ParseError, Text, Vocabulary, Win, key, message, wrap,
};
use crate::games::{JsonError, Seat};

type Scene<'a> = crate::games::text::Scene<'a, Catan>;

impl Text for Catan {
    fn help(language: Language) -> String {
        message!(language, "catan-rules")
    }

    fn summary(language: Language) -> String {
        message!(language, "catan-summary")
    }

    fn settings_example(language: Language) -> Option<String> {
        Some(message!(language, "catan-settings-example"))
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

    fn move_vocabulary() -> Option<&'static Vocabulary> {
        Some(&words::MOVES)
    }

    fn settings_vocabulary() -> Option<&'static Vocabulary> {
        Some(&options::WORDS)
    }

    fn move_words(language: Language) -> Vec<String> {
        parse::MOVE_WORDS
            .iter()
            .map(|word| words::MOVES.translate(word, language))
            .collect()
    }

    fn help_topic(word: &str, language: Language) -> Option<String> {
        help::topic(&words::MOVES.to_english(word), language)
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
        let Win { winners, count, .. } = *win;
        message!(
            win.language,
            "catan-win",
            reason = key(&reason),
            winners,
            count
        )
    }

    fn describe_refusal(refusal: &Refusal, language: Language) -> String {
        refusal::describe(refusal, language)
    }

    fn options_help(language: Language) -> String {
        message!(language, "catan-options")
    }

    fn parse_option(words: &[&str], language: Language) -> Result<Option<OptionPhrase>, String> {
        options::parse(words, language)
    }

    fn describe_options(options: &Options, language: Language) -> Vec<String> {
        options::describe(options, language)
    }

    fn describe_option_error(error: &JsonError, seats: usize, language: Language) -> String {
        options::describe_error(error, seats, language)
    }
}

fn wrap_indented(scene: &Scene, text: &str) -> String {
    wrap(text, scene.terminal.columns, "    ")
}
