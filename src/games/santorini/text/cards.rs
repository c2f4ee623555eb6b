//! Lists of gods, for choosing one and for help.

use super::balance::lopsided_share;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::state::Santorini;
use crate::games::text::wrap;

/// With more choices than this, their powers do not fit on the screen.
const MAX_ROWS: usize = God::SIMPLE.len() + 1;
/// A mark, the longest name and a gap.
const NAME_WIDTH: usize = 13;

/// A god and its power, as a row of a table.
pub fn row(mark: char, god: God, columns: usize) -> String {
    let name = format!(" {mark}{:<width$}", god.key(), width = NAME_WIDTH - 1);
    let indent = " ".repeat(name.len());
    wrap(&(name + god.power()), columns, &indent)
}

/// The gods that the mover may offer or choose, with the lopsided choices marked.
pub fn choices(game: &Santorini, legal: &[Action], columns: usize) -> Vec<String> {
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
        lines.extend(marked.iter().map(|&(mark, god)| row(mark, god, columns)));
    } else {
        let cell = |(mark, god): &(char, God)| format!(" {mark}{:<11}", god.key());
        let rows = marked.chunks((columns / NAME_WIDTH).max(1));
        lines.extend(rows.map(|row| row.iter().map(cell).collect::<String>().trim_end().into()));
        let help = "`help zeus` explains a god, and `help simple` or `help advanced` a whole set.";
        lines.push(wrap(help, columns, ""));
    }
    if marked.iter().any(|(mark, _)| *mark != ' ') {
        let legend = "Lopsided: between bots, your side wins most games with + and few with -.";
        lines.push(wrap(legend, columns, ""));
    }
    lines
}
