//! Santorini in a terminal.

mod balance;
mod cards;
mod draw;
mod help;
mod label;
mod narrate;
mod options;
mod parse;
mod players;
mod prompt;
mod refusal;
mod words;

use super::action::Action;
use super::event::Event;
use super::refusal::Refusal;
use super::state::Santorini;
use super::view::WinReason;
use crate::games::text::options::describe_changed;
use crate::games::text::{
    Language, MoveLabel, OptionPhrase, ParseError, Scene, Vocabulary, Win, key, message,
};
use crate::games::{Seat, Text};

impl Text for Santorini {
    fn help(language: Language) -> String {
        message!(language, "santorini-rules")
    }

    fn summary(language: Language) -> String {
        message!(language, "santorini-summary")
    }

    fn draw(scene: &Scene<Self>) -> String {
        draw::board(scene)
    }

    fn board_size(_columns: usize, rows: usize) -> (usize, usize) {
        draw::size(rows)
    }

    fn prompt(scene: &Scene<Self>) -> String {
        prompt::prompt(scene)
    }

    fn narrate(scene: &Scene<Self>, event: &Event) -> String {
        narrate::narrate(scene, event)
    }

    fn label(scene: &Scene<Self>, action: Action) -> MoveLabel {
        MoveLabel {
            command: label::command(action, scene.language()),
            remark: label::remark(&game(scene), action, scene.language()),
        }
    }

    fn command(scene: &Scene<Self>, action: Action) -> String {
        label::command(action, scene.language())
    }

    fn parse_move(scene: &Scene<Self>, line: &str) -> Result<Vec<Action>, ParseError> {
        parse::parse_move(game(scene), &words::to_english(line), scene.language())
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Offered { seat, .. }
            | Event::BlockRemoved { seat, .. }
            | Event::Chose { seat, .. }
            | Event::Placed { seat, .. }
            | Event::Moved { seat, .. }
            | Event::Walked { seat, .. }
            | Event::Skipped { seat }
            | Event::Built { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn describe_score(scene: &Scene<Self>) -> Option<String> {
        Some(players::in_full(scene))
    }

    fn confirmation(scene: &Scene<Self>, actions: &[Action]) -> Option<String> {
        let (game, language) = (game(scene), scene.language());
        balance::confirmation(game, actions, language)
            .or_else(|| warning_of_towers(game, actions, language))
    }

    fn move_vocabulary() -> Option<&'static Vocabulary> {
        Some(&words::MOVES)
    }

    fn settings_vocabulary() -> Option<&'static Vocabulary> {
        Some(&options::WORDS)
    }

    fn move_words(language: Language) -> Vec<String> {
        words::MOVE_WORDS
            .iter()
            .map(|word| words::MOVES.translate(word, language))
            .collect()
    }

    fn help_topic(word: &str, language: Language) -> Option<String> {
        help::topic(&words::MOVES.to_english(word), language)
    }

    /// Hermes has up to 250 walks. Only those of at most one step are listed.
    fn is_listed(scene: &Scene<Self>, action: Action) -> bool {
        let Action::Walk { to } = action else {
            return true;
        };
        let workers = game(scene).position.own;
        match ((workers - to).first(), (to - workers).first()) {
            (Some(left), Some(reached)) => {
                (to - workers).len() == 1 && left.neighbours().contains(reached)
            }
            _ => true,
        }
    }

    fn describe_unlisted(scene: &Scene<Self>) -> Option<String> {
        let mut actions = scene.legal.iter().copied();
        let walk = actions.find(|action| !Self::is_listed(scene, *action))?;
        let walk = label::command(walk, scene.language());
        Some(message!(scene, "santorini-longer-walk", walk))
    }

    fn describe_win(reason: WinReason, win: &Win) -> String {
        let Win {
            winners, losers, ..
        } = *win;
        message!(
            win.language,
            "santorini-win",
            reason = key(&reason),
            winners,
            losers
        )
    }

    fn describe_refusal(refusal: &Refusal, language: Language) -> String {
        refusal::describe(refusal, language)
    }

    fn options_help(language: Language) -> String {
        message!(language, "santorini-options")
    }

    fn parse_option(words: &[&str], language: Language) -> Result<Option<OptionPhrase>, String> {
        options::parse(words, language)
    }

    fn describe_options(options: &Self::Options, language: Language) -> Vec<String> {
        let phrases = describe_changed::<Self>(options).into_iter();
        phrases
            .map(|phrase| options::WORDS.translate(&phrase, language))
            .collect()
    }
}

/// A warning before a build that wins the game for the enemy.
fn warning_of_towers(
    mut game: Santorini,
    actions: &[Action],
    language: Language,
) -> Option<String> {
    let (enemy, god) = (game.opponent(), game.position.enemy_god);
    for action in actions {
        game.act(*action, &mut |_| ()).ok()?;
    }
    let outcome = game.outcome?;
    (outcome.reason == WinReason::Towers && outcome.winners.contains(enemy))
        .then(|| message!(language, "santorini-fifth-tower", god))
}

fn game(scene: &Scene<Santorini>) -> Santorini {
    Santorini::from_view(scene.setup.seats, scene.view)
}
