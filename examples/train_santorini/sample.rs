//! A position with the value to learn for it.

use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::position::{Position, Towers};
use parlor::internals::games::santorini::square::{Square, Squares, WIDTH};

pub const SYMMETRIES: usize = 8;
const WORDS: usize = 10;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The probability that the player to move wins.
    pub target: f32,
}

impl Sample {
    pub fn to_bytes(self) -> impl Iterator<Item = u8> + use<> {
        let position = self.position;
        let gods = [
            position.god,
            position.enemy_god,
            position.card,
            position.enemy_card,
        ];
        let counts = [
            position.tokens,
            position.enemy_tokens,
            position.barred.into(),
            0,
        ];
        let workers = [position.own, position.enemy, position.female];
        let sets = layers(&position).into_iter().chain(workers);
        sets.flat_map(|set| set.bits().to_le_bytes())
            .chain(gods.map(|god| god as u8))
            .chain(counts)
            .chain(self.target.to_le_bytes())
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
        let god = |index: usize| God::ALL.get(usize::from(words[7][index])).copied();
        let [tokens, enemy_tokens, barred, _] = words[8];
        let position = Position {
            towers: Towers::from_layers([0, 1, 2, 3].map(set)),
            own: set(4),
            enemy: set(5),
            female: set(6),
            god: god(0)?,
            enemy_god: god(1)?,
            card: god(2)?,
            enemy_card: god(3)?,
            tokens,
            enemy_tokens,
            barred: barred != 0,
        };
        let target = f32::from_le_bytes(words[9]);
        (0.0..=1.0)
            .contains(&target)
            .then_some(Self { position, target })
    }
}

/// The towers with their low domes, which Chronus does not count.
fn layers(position: &Position) -> [Squares; 4] {
    [0, 1, 2, 3].map(|level| position.towers.above(level))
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
            towers: Towers::from_layers(layers(position).map(image)),
            own: image(position.own),
            enemy: image(position.enemy),
            female: image(position.female),
            ..*position
        }
    }
}
