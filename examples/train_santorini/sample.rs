//! A position with the value to learn for it.

use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::position::{Position, Towers};
use parlor::internals::games::santorini::square::{Square, Squares, WIDTH};

pub const SYMMETRIES: usize = 8;
const WORDS: usize = 8;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The probability that the player to move wins.
    pub target: f32,
}

impl Sample {
    pub fn to_bytes(self) -> impl Iterator<Item = u8> + use<> {
        let Position {
            towers,
            own,
            enemy,
            god,
            enemy_god,
            barred,
            ..
        } = self.position;
        let rules = u32::from_le_bytes([god as u8, enemy_god as u8, barred.into(), 0]);
        let sets = towers.layers().into_iter().chain([own, enemy]);
        let words = sets
            .map(Squares::bits)
            .chain([rules, self.target.to_bits()]);
        words.flat_map(u32::to_le_bytes)
    }

    pub fn parse_all(bytes: &[u8]) -> Option<Vec<Self>> {
        let (records, []) = bytes.as_chunks::<{ 4 * WORDS }>() else {
            return None;
        };
        records
            .iter()
            .map(|record| Self::parse(record.as_chunks().0))
            .collect()
    }

    fn parse(words: &[[u8; 4]]) -> Option<Self> {
        let set = |index: usize| Squares::from_bits(u32::from_le_bytes(words[index]));
        let [god, enemy_god, barred, _] = words[6];
        let position = Position {
            towers: Towers::from_layers([0, 1, 2, 3].map(set)),
            own: set(4),
            enemy: set(5),
            god: *God::ALL.get(usize::from(god))?,
            enemy_god: *God::ALL.get(usize::from(enemy_god))?,
            barred: barred != 0,
            ..Position::default()
        };
        Some(Self {
            position,
            target: f32::from_le_bytes(words[7]),
        })
    }
}

/// One of the eight ways to turn and mirror the board, as a lookup table for each row of the board.
pub struct Symmetry([[Squares; 1 << WIDTH]; WIDTH]);

impl Symmetry {
    pub fn new(number: usize) -> Self {
        let mirror = |line: usize, bit: usize| {
            if number & bit == 0 {
                line
            } else {
                WIDTH - 1 - line
            }
        };
        let image = |at: Square| {
            let (column, row) = (mirror(at.column(), 1), mirror(at.row(), 2));
            if number & 4 == 0 {
                Square::at(column, row)
            } else {
                Square::at(row, column)
            }
        };
        Self(std::array::from_fn(|row| {
            std::array::from_fn(|row_bits| {
                Squares::from_bits((row_bits as u32) << (WIDTH * row))
                    .iter()
                    .map(image)
                    .collect()
            })
        }))
    }

    pub fn apply(&self, position: &Position) -> Position {
        let image = |squares: Squares| {
            let rows = (0..WIDTH)
                .map(|row| self.0[row][(squares.bits() >> (WIDTH * row)) as usize % (1 << WIDTH)]);
            rows.fold(Squares::NONE, |all, row| all | row)
        };
        Position {
            towers: Towers::from_layers(position.towers.layers().map(image)),
            own: image(position.own),
            enemy: image(position.enemy),
            ..*position
        }
    }
}
