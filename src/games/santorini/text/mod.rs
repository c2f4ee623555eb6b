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
mod words;

use super::action::Action;
use super::event::Event;
use super::refusal::Refusal;
use super::state::Santorini;
use super::view::WinReason;
use crate::games::text::{Language, MoveLabel, OptionPhrase, ParseError, Scene, Win};
use crate::games::{Seat, Text};

impl Text for Santorini {
    fn help(_language: Language) -> String {
        include_str!("help.txt").to_owned()
    }

    fn summary(_language: Language) -> String {
        "a short game of building towers".to_owned()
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
            command: label::command(action),
            remark: label::remark(&game(scene), action),
        }
    }

    fn command(_scene: &Scene<Self>, action: Action) -> String {
        label::command(action)
    }

    fn parse_move(scene: &Scene<Self>, line: &str) -> Result<Vec<Action>, ParseError> {
        parse::parse_move(game(scene), line)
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
        let game = game(scene);
        balance::confirmation(game, actions).or_else(|| warning_of_towers(game, actions))
    }

    fn move_words(_language: Language) -> Vec<String> {
        words::MOVE_WORDS
            .iter()
            .map(|word| word.to_string())
            .collect()
    }

    fn help_topic(word: &str, _language: Language) -> Option<String> {
        help::topic(word)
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
        let walk = label::command(actions.find(|action| !Self::is_listed(scene, *action))?);
        Some(format!(
            "For a longer walk, name where your workers end, such as `{walk}`."
        ))
    }

    fn describe_win(reason: WinReason, win: &Win) -> String {
        win.with_reason(&match reason {
            WinReason::Climb => "by climbing to level 3".to_owned(),
            WinReason::Drop => "by leaping down as Pan".to_owned(),
            WinReason::Meeting => "by meeting on level 1 as Eros".to_owned(),
            WinReason::Towers => "by five complete towers, as Chronus".to_owned(),
            WinReason::TurnLimit => "at the turn limit".to_owned(),
            WinReason::NoMoves => format!("because {} had no move left", win.losers),
        })
    }

    fn describe_refusal(refusal: &Refusal, _language: Language) -> String {
        match refusal {
            Refusal::DomeIsOrdinary => {
                "on level 3 the ordinary build is the dome: type `build` and the square".to_owned()
            }
            Refusal::OutOfTurn => "your turn has ended by then: leave the rest out".to_owned(),
            _ => refusal.to_string(),
        }
    }

    fn options_help(_language: Language) -> String {
        options::HELP.to_owned()
    }

    fn parse_option(words: &[&str], _language: Language) -> Result<Option<OptionPhrase>, String> {
        options::parse(words)
    }
}

/// A warning before a build that wins the game for the enemy.
fn warning_of_towers(mut game: Santorini, actions: &[Action]) -> Option<String> {
    let (enemy, god) = (game.opponent(), game.position.enemy_god);
    for action in actions {
        game.act(*action, &mut |_| ()).ok()?;
    }
    let outcome = game.outcome?;
    (outcome.reason == WinReason::Towers && outcome.winners.contains(enemy))
        .then(|| format!("That completes the fifth tower, so {god} wins."))
}

fn game(scene: &Scene<Santorini>) -> Santorini {
    Santorini::from_view(scene.setup.seats, scene.view)
}
