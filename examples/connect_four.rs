//! Connect Four on Parlor's public API. `docs/your-own-game.md` builds it step by step.
//!
//!     cargo run --release --example connect_four
//!     cargo run --release --example connect_four -- arena connect_four --players hard,random

use std::ops::RangeInclusive;
use std::process::ExitCode;

use parlor::{Chance, Game, Games, Log, Outcome, Refusal, Setup, Viewer, name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    parlor::run_with(Games::built_in().with::<ConnectFour>())
}

const DISCS: [char; 2] = ['X', 'O'];

#[derive(Clone, Serialize, Deserialize)]
pub struct ConnectFour {
    /// The owners of the discs in each column, from the bottom.
    columns: Vec<Vec<usize>>,
    rows: usize,
    to_move: usize,
    winner: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    /// Columns count from 1, as they do on the board.
    Drop { column: usize },
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Options {
    /// How wide the board is.
    #[schemars(range(min = 4, max = 9))]
    columns: usize,
    /// How high the board is.
    #[schemars(range(min = 4, max = 9))]
    rows: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            columns: 7,
            rows: 6,
        }
    }
}

impl ConnectFour {
    fn has_room(&self, column: usize) -> bool {
        self.columns[column - 1].len() < self.rows
    }

    /// The owner of the disc at `x` from the left and `y` from the bottom, if there is one.
    fn disc(&self, x: isize, y: isize) -> Option<usize> {
        let column = self.columns.get(usize::try_from(x).ok()?)?;
        column.get(usize::try_from(y).ok()?).copied()
    }

    /// Whether the disc at `x` and `y` is one of four in a row.
    fn is_in_a_four(&self, x: isize, y: isize) -> bool {
        let run = |dx: isize, dy: isize| {
            let is_same = |step: &isize| self.disc(x + step * dx, y + step * dy) == self.disc(x, y);
            (1..4).take_while(is_same).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(dx, dy)| 1 + run(dx, dy) + run(-dx, -dy) >= 4)
    }
}

impl Game for ConnectFour {
    const ID: &str = "connect_four";
    const TITLE: &str = "Connect Four";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HAS_SECRETS: bool = false;

    type Options = Options;
    type Action = Action;
    type View = Self;

    fn new(setup: Setup<Options>, _: &mut Chance) -> Self {
        Self {
            columns: vec![Vec::new(); setup.options.columns],
            rows: setup.options.rows,
            to_move: 0,
            winner: None,
        }
    }

    fn legal(&self, player: usize) -> Vec<Action> {
        if player != self.to_move {
            return Vec::new();
        }
        (1..=self.columns.len())
            .filter(|column| self.has_room(*column))
            .map(|column| Action::Drop { column })
            .collect()
    }

    fn apply(&mut self, player: usize, action: Action, _: &mut Chance, _: &mut Log) {
        let Action::Drop { column } = action;
        let (x, y) = (column - 1, self.columns[column - 1].len());
        self.columns[x].push(player);
        if self.is_in_a_four(x as isize, y as isize) {
            self.winner = Some(player);
        }
        self.to_move = 1 - player;
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_full = self.columns.iter().all(|discs| discs.len() == self.rows);
        match self.winner {
            Some(player) => Some(Outcome::Win(player)),
            None if is_full => Some(Outcome::Draw),
            None => None,
        }
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn from_view(view: &Self, _: usize, _: &mut Chance) -> Self {
        view.clone()
    }

    // All that follows has a default.

    const SUMMARY: &str = "drop discs, and get four in a row";
    const RULES: &str = "Take turns to drop a disc into a column. The first with four in a row \
        wins: across, upright or on a slant. A full board is a draw.";

    fn board(view: &Self) -> String {
        let mut text = String::new();
        for y in (0..view.rows).rev() {
            for discs in &view.columns {
                text.push(' ');
                text.push(discs.get(y).map_or('.', |owner| DISCS[*owner]));
            }
            text.push('\n');
        }
        for column in 1..=view.columns.len() {
            text += &format!(" {column}");
        }
        text + &format!("\n\nX {}\nO {}", name(0), name(1))
    }

    fn why_not(view: &Self, _: usize, &Action::Drop { column }: &Action) -> Option<Refusal> {
        let last = view.columns.len();
        Some(if (1..=last).contains(&column) {
            Refusal::new("column_full", format!("column {column} is full"))
        } else {
            Refusal::new("no_such_column", format!("the columns are 1 to {last}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_the_conformance_suite() {
        parlor::check::<ConnectFour>();
    }

    fn after(columns: &[usize]) -> ConnectFour {
        let (mut chance, mut log) = (Chance::seeded(0), Log::default());
        let mut game = ConnectFour::new(Setup::new(2, Options::default(), 1), &mut chance);
        for (turn, &column) in columns.iter().enumerate() {
            game.apply(turn % 2, Action::Drop { column }, &mut chance, &mut log);
        }
        game
    }

    #[test]
    fn four_on_a_slant_win() {
        let columns = [1, 2, 2, 3, 3, 4, 3, 4, 4, 7, 4];
        assert_eq!(after(&columns[..10]).outcome(), None);
        assert_eq!(after(&columns).outcome(), Some(Outcome::Win(0)));
    }
}
