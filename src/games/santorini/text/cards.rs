//! Lists of gods, for choosing one and for help.

use super::balance::lopsided_share;
use super::words;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::state::Santorini;
use crate::games::text::{Language, message, wrap};

/// With more choices than this, their powers do not fit on the screen.
const MAX_ROWS: usize = God::SIMPLE.len() + 1;
/// A mark, the longest name and a gap.
const NAME_WIDTH: usize = 13;

/// A god and its power, as a row of a table.
pub fn row(mark: char, god: God, columns: usize, language: Language) -> String {
    let name = format!(
        " {mark}{:<width$}",
        words::MOVES.translate(god.key(), language),
        width = NAME_WIDTH - 1
    );
    let indent = " ".repeat(name.len());
    wrap(&(name + &words::power(god, language)), columns, &indent)
}

/// The gods that the mover may offer or choose, with the lopsided choices marked.
pub fn choices(
    game: &Santorini,
    legal: &[Action],
    columns: usize,
    language: Language,
) -> Vec<String> {
    let marked = legal.iter().filter_map(|&action| match action {
        Action::Offer { god } | Action::Choose { god } => match lopsided_share(game, action) {
            None => Some((' ', god)),
            Some(50..) => Some(('+', god)),
            Some(_) => Some(('-', god)),
        },
        _ => None,
    });
    let marked: Vec<_> = marked.collect();
    let mut lines = Vec::new();
    if marked.len() <= MAX_ROWS {
        lines.extend(
            marked
                .iter()
                .map(|&(mark, god)| row(mark, god, columns, language)),
        );
    } else {
        let cell = |(mark, god): &(char, God)| {
            format!(" {mark}{:<11}", words::MOVES.translate(god.key(), language))
        };
        let rows = marked.chunks((columns / NAME_WIDTH).max(1));
        lines.extend(rows.map(|row| row.iter().map(cell).collect::<String>().trim_end().into()));
        let help = message!(language, "santorini-god-help");
        lines.push(wrap(&help, columns, ""));
    }
    if marked.iter().any(|(mark, _)| *mark != ' ') {
        let legend = message!(language, "santorini-lopsided-legend");
        lines.push(wrap(&legend, columns, ""));
    }
    lines
}
