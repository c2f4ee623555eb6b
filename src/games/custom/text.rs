//! A custom game in a terminal. Its own text comes with the view, and is shown in any language.

use serde_json::Value;

use super::adapter::Adapter;
use super::api::Game;
use super::options::{Options, choices};
use super::wire::{Action, Ending, Event, Refusal};
use crate::games::text::options::{parse_by_field_name, split_words};
use crate::games::text::{
    Language, MoveLabel, OptionPhrase, ParseError, Scene, Terminal, Win, message,
};
use crate::games::{MAX_SEATS, Seat, SeatSet, Text};

const LABELS_IN_A_PROMPT: usize = 9;

/// A label as telnet hands it to `parse_move`.
pub fn as_typed(label: &str) -> String {
    Vec::from_iter(label.split_whitespace())
        .join(" ")
        .to_lowercase()
}

/// In one pass, so that a name that looks like a placeholder stays as it is.
fn with_names(text: &str, terminal: &Terminal) -> String {
    const START: &str = "{seat ";
    let mut parts = text.split(START);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let named = part.split_once('}').and_then(|(number, rest)| {
            let seat = Seat::try_from(number.parse::<u8>().ok()?).ok()?;
            Some([terminal.name(seat), rest])
        });
        text + &named.unwrap_or([START, part]).concat()
    })
}

/// What to type for each legal action.
fn commands<G: Game>(scene: &Scene<Adapter<G>>) -> Vec<String> {
    let labels = scene.view.labels.iter().take(scene.legal.len());
    Vec::from_iter(labels.map(|label| as_typed(&with_names(label, scene.terminal))))
}

/// The number of each command, if they differ only in one at their end, as `drop 1` and `drop 2` do.
fn numbers(commands: &[String]) -> Option<Vec<usize>> {
    fn split(command: &str) -> (&str, &str) {
        command.rsplit_once(' ').unwrap_or(("", command))
    }
    let (verb, _) = split(commands.first()?);
    let number = |command: &String| match split(command) {
        (same, number) if same == verb => number.parse().ok(),
        _ => None,
    };
    commands.iter().map(number).collect()
}

fn some_of(commands: &[String]) -> String {
    let shown = commands.iter().take(LABELS_IN_A_PROMPT);
    let more = (commands.len() > LABELS_IN_A_PROMPT).then(|| "...".to_owned());
    Vec::from_iter(shown.map(|command| format!("`{command}`")).chain(more)).join(", ")
}

impl<G: Game> Text for Adapter<G> {
    fn help(_: Language) -> String {
        G::RULES.to_owned()
    }

    fn summary(_: Language) -> String {
        G::SUMMARY.to_owned()
    }

    fn draw(scene: &Scene<Self>) -> String {
        let board = scene
            .view
            .secret_board
            .as_ref()
            .unwrap_or(&scene.view.board);
        // What follows an empty line would count as a scoreboard, and not be drawn when it changes.
        let lines = board
            .lines()
            .map(|line| if line.is_empty() { " " } else { line });
        with_names(&Vec::from_iter(lines).join("\n"), scene.terminal)
    }

    fn prompt(scene: &Scene<Self>) -> String {
        let moves = some_of(&commands(scene));
        message!(scene.terminal.language, "custom-prompt", moves)
    }

    fn narrate(scene: &Scene<Self>, event: &Event) -> String {
        let terminal = scene.terminal;
        match event {
            Event::Moved { seat, label: None } => {
                message!(
                    terminal.language,
                    "custom-moved",
                    name = terminal.name(*seat)
                )
            }
            Event::Moved {
                seat,
                label: Some(label),
            } => {
                let (name, label) = (terminal.name(*seat), with_names(label, terminal));
                message!(terminal.language, "custom-played", name, label)
            }
            Event::Said {
                text, secret_text, ..
            } => with_names(secret_text.as_ref().unwrap_or(text), terminal),
        }
    }

    fn label(scene: &Scene<Self>, action: Action<G::Action>) -> MoveLabel {
        let index = scene.legal.iter().position(|legal| *legal == action);
        let label = index.and_then(|index| scene.view.labels.get(index));
        MoveLabel {
            command: as_typed(&with_names(
                label.map_or("", String::as_str),
                scene.terminal,
            )),
            remark: String::new(),
        }
    }

    fn parse_move(scene: &Scene<Self>, line: &str) -> Result<Vec<Action<G::Action>>, ParseError> {
        let mut commands = commands(scene);
        let by_number = || {
            let typed: usize = line.parse().ok()?;
            numbers(&commands)?
                .iter()
                .position(|number| *number == typed)
        };
        let by_words = commands.iter().position(|command| command == line);
        if let Some(index) = by_words.or_else(by_number) {
            return Ok(vec![scene.legal[index].clone()]);
        }
        commands.retain(|command| command.split(' ').next() == line.split(' ').next());
        if commands.is_empty() {
            return Err(ParseError::NotAMove);
        }
        let (language, moves) = (scene.terminal.language, some_of(&commands));
        Err(ParseError::Invalid(message!(
            language,
            "custom-no-such-move",
            moves
        )))
    }

    fn board_numbers(scene: &Scene<Self>) -> Vec<usize> {
        numbers(&commands(scene)).unwrap_or_default()
    }

    fn mover(event: &Event) -> Option<Seat> {
        match event {
            Event::Moved { seat, .. } => Some(*seat),
            Event::Said { seat, .. } => *seat,
        }
    }

    /// The lines of the board that the others do not see.
    fn hand(scene: &Scene<Self>) -> Option<String> {
        let is_secret = |line: &&str| scene.view.board.lines().all(|public| public != *line);
        let own = scene.view.secret_board.as_deref().unwrap_or_default();
        let lines = Vec::from_iter(own.lines().filter(is_secret)).join("\n");
        G::HAS_SECRETS.then(|| with_names(&lines, scene.terminal))
    }

    fn describe_score(scene: &Scene<Self>) -> Option<String> {
        let line = |seat| {
            let points = Self::describe_points(scene, seat)?;
            Some(format!("{}: {points}", scene.terminal.name(seat)))
        };
        let lines = Vec::from_iter(SeatSet::first_n(MAX_SEATS).iter().filter_map(line));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn describe_points(scene: &Scene<Self>, seat: Seat) -> Option<String> {
        let count = (*scene.view.scores.get(seat.index())?)?;
        Some(message!(scene.terminal.language, "custom-points", count))
    }

    fn describe_win(_: Ending, win: &Win) -> String {
        let Win { winners, count, .. } = *win;
        message!(win.language, "custom-win", winners, count)
    }

    fn describe_refusal(refusal: &Refusal, language: Language) -> String {
        (refusal.text.clone()).unwrap_or_else(|| message!(language, "custom-not-legal"))
    }

    /// A choice may have several words, and needs no name before it.
    fn parse_option(words: &[&str], _: Language) -> Result<Option<OptionPhrase>, String> {
        let mut phrases = Vec::new();
        for (field, schema) in Options::<G>::schemas() {
            let name: Vec<&str> = split_words(&field).collect();
            let value = words.strip_prefix(&name[..]).unwrap_or(words);
            for choice in choices(&schema) {
                let typed = choice.to_lowercase();
                let typed: Vec<&str> = split_words(&typed).collect();
                if !typed.is_empty() && value.starts_with(&typed) {
                    let count = words.len() - value.len() + typed.len();
                    phrases.push(OptionPhrase::new(&field, Some(Value::from(choice)), count));
                }
            }
        }
        let longest = phrases.into_iter().max_by_key(|phrase| phrase.word_count);
        Ok(longest.or_else(|| parse_by_field_name::<Self>(words)))
    }
}
