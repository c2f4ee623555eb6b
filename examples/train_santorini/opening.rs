//! Random placements, from which games between searches begin.

use parlor::internals::games::chance::FastChance;
use parlor::internals::games::santorini::gods::God;
use parlor::internals::games::santorini::position::Position;
use parlor::internals::games::santorini::square::Square;

/// The position before the first move, with `first` to make it.
pub fn random(first: God, second: God, chance: &mut FastChance) -> Position {
    let mut position = Position::with_cards(first, second);
    if second == God::Bia {
        position = place(place(position.swapped(), chance).swapped(), chance);
    } else {
        position = place(place(position, chance).swapped(), chance).swapped();
    }
    position.with_unknown_card().begun()
}

/// Each worker gets the most central of a few random squares, because players prefer the centre.
fn place(mut position: Position, chance: &mut FastChance) -> Position {
    for _ in 0..2 {
        let allowed: Vec<_> = position.placements().iter().collect();
        let draws = (0..=1 + chance.index(8)).map(|_| allowed[chance.index(allowed.len())]);
        let at = draws.min_by_key(|at| at.distance(Square::CENTRE));
        position = position.with_placed(at.expect("at least one square is drawn"));
    }
    position
}
