//! Random positions for any pairing, in which powers have much to do.

use super::*;
use crate::games::santorini::held_powers::draw;

/// The heights to draw from, with 4 for a complete tower and 5 for a dome on the ground.
const TERRAINS: [&[u8]; 5] = [
    &[0, 0, 0, 1, 1, 2, 3, 4],
    &[0, 1, 1, 2, 2, 3, 3, 5],
    &[1, 2, 2, 3, 3, 4, 5, 5],
    &[0, 0, 1, 5, 5, 2, 3, 4, 4],
    &[0, 1, 1, 1, 5],
];

/// Every pairing that a table allows, in both orders.
pub fn pairings() -> impl Iterator<Item = [God; 2]> {
    let pairs = God::ALL
        .iter()
        .flat_map(|one| God::ALL.iter().map(|other| [*one, *other]));
    pairs.filter(|[one, other]| one.may_meet(*other))
}

/// A turn of the first seat has just begun, and no towers have won. The mover may be stuck.
pub fn random_board([card, enemy_card]: [God; 2], chance: &mut FastChance) -> Position {
    loop {
        let terrain = TERRAINS[chance.index(TERRAINS.len())];
        let heights: Vec<_> = Squares::ALL
            .iter()
            .map(|_| terrain[chance.index(terrain.len())])
            .collect();
        let domes = Squares::ALL.iter().filter(|at| heights[at.index()] >= 4);
        let mut position = Position {
            towers: Towers::new(|at| heights[at.index()] % 5, domes.collect()),
            ..Position::with_cards(card, enemy_card)
        };
        if position.free().len() < 4
            || [card, enemy_card]
                .iter()
                .any(|god| position.towers_win_for(*god))
        {
            continue;
        }
        for _ in 0..2 {
            for _ in 0..1 + usize::from(chance.index(8) > 0) {
                let free: Vec<_> = position.free().iter().collect();
                position = position.with_placed(free[chance.index(free.len())]);
            }
            if position.card == God::Morpheus {
                position.tokens = chance.index(3) as u8;
            }
            position = position.swapped();
        }
        if position.has_card(God::Chaos) {
            position = position.with_drawn(draw(&mut position.full_pile(), chance));
        }
        position.barred = position.enemy_god == God::Athena && chance.index(2) == 0;
        return position.begun();
    }
}

/// `count` boards for each of `pairings`.
pub fn random_boards(
    pairings: impl Iterator<Item = [God; 2]>,
    count: usize,
) -> impl Iterator<Item = Position> {
    let mut chance = FastChance::new(count as u64);
    let pairings = pairings.flat_map(move |gods| std::iter::repeat_n(gods, count));
    pairings.map(move |gods| random_board(gods, &mut chance))
}
