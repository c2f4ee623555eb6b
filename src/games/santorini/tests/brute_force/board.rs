//! A position in plain arrays, and what the rule text says of it.

use crate::games::santorini::gods::God;
use crate::games::santorini::view::View;

pub const SQUARES: std::ops::Range<usize> = 0..25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Worker {
    pub side: usize,
    pub is_female: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub level: [u8; 25],
    pub dome: [bool; 25],
    pub worker: [Option<Worker>; 25],
    pub cards: [God; 2],
    pub powers: [God; 2],
    pub tokens: [u8; 2],
    /// For each simple god, whether Chaos can draw it.
    pub pile: [bool; 10],
    pub mover: usize,
    pub is_barred: bool,
    pub is_extra_turn: bool,
}

fn column_and_row(at: usize) -> (i32, i32) {
    (at as i32 % 5, at as i32 / 5)
}

pub fn touch(one: usize, other: usize) -> bool {
    let ((x, y), (other_x, other_y)) = (column_and_row(one), column_and_row(other));
    one != other && (x - other_x).abs() <= 1 && (y - other_y).abs() <= 1
}

pub fn around(at: usize) -> impl Iterator<Item = usize> {
    (at.saturating_sub(6)..25.min(at + 7)).filter(move |other| touch(at, *other))
}

pub fn is_rim(at: usize) -> bool {
    let (x, y) = column_and_row(at);
    x == 0 || x == 4 || y == 0 || y == 4
}

/// The next square on the line from `from` through `through`.
pub fn past(from: usize, through: usize) -> Option<usize> {
    let ((x, y), (next_x, next_y)) = (column_and_row(from), column_and_row(through));
    SQUARES
        .into_iter()
        .find(|at| column_and_row(*at) == (2 * next_x - x, 2 * next_y - y))
}

impl Board {
    /// The position of a view in which a turn begins.
    pub fn of(view: &View) -> Self {
        let cards = view.gods.map(Option::unwrap);
        let mut board = Self {
            level: [0; 25],
            dome: [false; 25],
            worker: [None; 25],
            cards,
            powers: view.powers.unwrap_or(cards),
            tokens: view.tokens,
            pile: std::array::from_fn(|card| view.pile.contains(God::SIMPLE[card])),
            mover: view.mover.index(),
            is_barred: view.barred.is_some(),
            is_extra_turn: view.extra_turn,
        };
        for (at, square) in super::Squares::ALL.iter().enumerate() {
            board.level[at] = view.heights.level(square);
            board.dome[at] = view.domes.contains(square);
            let side = view.workers.iter().position(|all| all.contains(square));
            let is_female = view.female.contains(square);
            board.worker[at] = side.map(|side| Worker { side, is_female });
        }
        board
    }

    pub fn enemy(&self) -> usize {
        1 - self.mover
    }

    pub fn has(&self, side: usize, at: usize) -> bool {
        self.worker[at].is_some_and(|worker| worker.side == side)
    }

    pub fn workers(&self, side: usize) -> Vec<usize> {
        SQUARES.filter(|at| self.has(side, *at)).collect()
    }

    pub fn is_free(&self, at: usize) -> bool {
        !self.dome[at] && self.worker[at].is_none()
    }

    pub fn is_next_to_enemy(&self, at: usize) -> bool {
        around(at).any(|near| self.has(self.enemy(), near))
    }

    pub fn complete_towers(&self) -> usize {
        SQUARES
            .filter(|at| self.dome[*at] && self.level[*at] == 3)
            .count()
    }

    pub fn domes(&self) -> usize {
        self.dome.iter().filter(|dome| **dome).count()
    }

    /// Chaos's next card is the one at `index`, counted round the pile. Circe gets it while she has
    /// his power.
    pub fn draw(&mut self, index: usize) {
        let chaos = usize::from(self.cards[1] == God::Chaos);
        let pile: Vec<_> = (0..10).filter(|card| self.pile[*card]).collect();
        let card = pile[index % pile.len()];
        let holder = if self.powers[chaos] == God::None {
            1 - chaos
        } else {
            chaos
        };
        self.powers[holder] = God::SIMPLE[card];
        self.pile[card] = false;
        if pile.len() == 1 {
            self.pile = std::array::from_fn(|card| !self.cards.contains(&God::SIMPLE[card]));
        }
    }

    pub fn begin_turn(&mut self) {
        let (own, enemy) = (self.mover, self.enemy());
        if self.cards[own] == God::Circe {
            let holder = if self.powers[own] == God::Circe {
                enemy
            } else {
                own
            };
            let (power, tokens) = (self.powers[holder], self.tokens[holder]);
            let are_neighbours =
                matches!(self.workers(enemy)[..], [one, other] if touch(one, other));
            (self.powers[own], self.powers[enemy], self.tokens) = (God::Circe, God::None, [0; 2]);
            let holder = if are_neighbours || power == God::None {
                enemy
            } else {
                own
            };
            (self.powers[holder], self.tokens[holder]) = (power, tokens);
        }
        self.is_barred &= self.powers[enemy] == God::Athena;
        self.tokens[own] += u8::from(self.powers[own] == God::Morpheus);
    }
}
