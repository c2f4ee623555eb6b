//! Wins and losses in the next turns, against a brute force that knows only the referee.

use super::*;
use crate::games::Chance;

const SMALLEST_BUDGETS: [Budget; 2] = [Budget::Nodes(0), Budget::Time(Duration::ZERO)];

/// Draws the card at one place in the pile, and notes how many places there are.
struct DrawAt {
    place: u8,
    places: u8,
}

impl Chance for DrawAt {
    fn below(&mut self, bound: u8) -> u8 {
        self.places = bound;
        self.place
    }
}

/// Whether `test` holds after `actions`, whatever Chaos draws.
fn always(game: &Santorini, actions: &[Action], test: &dyn Fn(&Santorini) -> bool) -> bool {
    let Some((action, rest)) = actions.split_first().filter(|_| game.outcome().is_none()) else {
        return test(game);
    };
    let mut chance = DrawAt {
        place: 0,
        places: 1,
    };
    while chance.place < chance.places {
        let mut next = *game;
        next.apply(game.mover(), *action, &mut chance, &mut |_| ())
            .unwrap();
        if !always(&next, rest, test) {
            return false;
        }
        chance.place += 1;
    }
    true
}

fn any_turn(game: &Santorini, test: impl Fn(&[Action]) -> bool) -> bool {
    let mut found = false;
    assert!(game.each_whole_turn(&mut |actions, _| found = found || test(actions)));
    found
}

fn has_won(game: &Santorini, seat: Seat) -> bool {
    game.result().is_some_and(|(winner, _)| winner == seat)
}

/// Whether `seat` has won, or is to move and surely wins in this turn.
fn wins_in_one(game: &Santorini, seat: Seat) -> bool {
    has_won(game, seat) || any_turn(game, |turn| always(game, turn, &|next| has_won(next, seat)))
}

/// Whether the first seat has won, or wins in its next turn whatever the second plays now.
fn is_lost_for_second(game: &Santorini) -> bool {
    let escapes = |turn: &[Action]| !always(game, turn, &|next| wins_in_one(next, FIRST));
    !has_won(game, SECOND) && !any_turn(game, escapes)
}

/// Boards on which `god` moves first and second by turns, and neither side has more than `most_turns`.
fn boards_with(god: God, most_turns: u64) -> impl Iterator<Item = Santorini> {
    let mut chance = FastChance::new(god as u64);
    let rivals: Vec<_> = pairings().filter(|gods| gods[0] == god).collect();
    let boards = (0..).map(move |number| {
        let mut gods = rivals[chance.index(rivals.len())];
        gods.rotate_left(number % 2);
        random_board(gods, &mut chance)
    });
    let is_small = move |position: &Position| {
        position.perft(1).max(position.passed(false).perft(1)) <= most_turns
    };
    let games = boards
        .filter(is_small)
        .map(|position| Santorini::at(position, FIRST));
    games.filter(|game| game.outcome().is_none())
}

fn check_wins_in_two(puzzles: usize, most_turns: u64) {
    for &god in God::ALL {
        let wins_in_two = |game: &Santorini| {
            !wins_in_one(game, FIRST)
                && any_turn(game, |turn| always(game, turn, &is_lost_for_second))
        };
        let games = boards_with(god, most_turns)
            .filter(wins_in_two)
            .take(puzzles);
        for (game, budget) in games.zip(SMALLEST_BUDGETS.into_iter().cycle()) {
            assert!(
                is_lost_for_second(&play_turn(game, Level::Hard, budget)),
                "{game:?}"
            );
        }
    }
}

/// Returns how many of the boards had a turn that loses by getting stuck.
fn check_losses_in_one(boards: usize, most_turns: u64) -> usize {
    let is_safe = |next: &Santorini| !wins_in_one(next, SECOND);
    let is_plain = |next: &Santorini| next.position.can_win() || is_safe(next);
    let mut by_getting_stuck = 0;
    for &god in God::ALL {
        let games = boards_with(god, most_turns).filter(|game| !game.position.can_win());
        for (game, budget) in games.take(boards).zip(SMALLEST_BUDGETS.into_iter().cycle()) {
            if any_turn(&game, |turn| always(&game, turn, &is_safe)) {
                by_getting_stuck +=
                    usize::from(any_turn(&game, |turn| !always(&game, turn, &is_plain)));
                assert!(is_safe(&play_turn(game, Level::Hard, budget)), "{game:?}");
            }
        }
    }
    by_getting_stuck
}

#[test]
fn hard_never_misses_a_win_in_two_turns() {
    check_wins_in_two(6, 60);
}

#[test]
fn hard_never_allows_an_avoidable_loss_in_one_turn() {
    let by_getting_stuck = check_losses_in_one(20, 60);
    assert!(by_getting_stuck > 20, "{by_getting_stuck}");
}

#[test]
#[ignore = "takes minutes"]
fn hard_keeps_both_promises_on_many_boards_with_more_turns() {
    check_wins_in_two(60, 400);
    check_losses_in_one(150, 400);
}

#[test]
fn every_level_above_random_takes_a_win() {
    let mut reasons = Vec::new();
    for &god in God::ALL {
        let games = boards_with(god, 200).filter(|game| wins_in_one(game, FIRST));
        for game in games.take(12) {
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                let result = play_turn(game, level, Budget::Nodes(0)).result();
                assert_eq!(
                    result.map(|(seat, _)| seat),
                    Some(FIRST),
                    "{level} in {game:?}"
                );
                reasons.extend(result.map(|(_, reason)| reason));
            }
        }
    }
    for reason in [
        WinReason::Drop,
        WinReason::Meeting,
        WinReason::Towers,
        WinReason::NoMoves,
    ] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}
