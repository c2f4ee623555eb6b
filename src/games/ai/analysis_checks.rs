//! Measures any game's analysis on games between bots, in which one blunder is planted.

use std::time::{Duration, Instant};

use super::{Analysis, Budget, Level, Opponents, PlayedGame};
use crate::games::chance::FastChance;
use crate::games::{SeatSet, Viewer};

const NODES: u64 = 1000;

/// A game between bots of one level, and the index of its blunder's first action. `plant` is asked
/// before each action until it has given a blunder for the first seat that is due.
pub fn play<G: Opponents>(
    (options, seats): (&G::Options, usize),
    level: Level,
    seed: u64,
    mut plant: impl FnMut(&G, &mut FastChance) -> Option<Vec<G::Action>>,
) -> (PlayedGame<G>, Option<usize>) {
    let (mut chance, seats) = (FastChance::new(seed), SeatSet::first_n(seats));
    let mut game = PlayedGame::new(G::new(options, seats, &mut chance));
    let brain = |seat| (seat, G::brain(level, seat, &game.end.setup(), seed));
    let (mut brains, mut planted) = (Vec::from_iter(seats.iter().map(brain)), None);
    while let Some(due) = game.end.due().first() {
        let (now, done) = (game.end.clone(), game.actions.len());
        let answered = G::answered(&now.view(Viewer::Spectator));
        let asked = now.to_act().minus(now.due()).minus(answered).first();
        let seat = asked.unwrap_or(due);
        let may_plant = planted.is_none() && asked.is_none();
        let blunder = may_plant.then(|| plant(&now, &mut chance)).flatten();
        planted = planted.or(blunder.as_ref().map(|_| done));
        let actions = blunder.unwrap_or_else(|| {
            let (view, mut legal) = (now.view(Viewer::Seat(seat)), Vec::new());
            now.legal(seat, &mut legal);
            let (_, brain) = &mut brains[seat.index()];
            vec![brain.decide(&view, &legal, Budget::Nodes(NODES))]
        });
        for action in actions {
            game.play(seat, action, true, &mut chance).unwrap();
        }
        for fact in game.actions[done..].iter().flat_map(|played| &played.facts) {
            for (seat, brain) in &mut brains {
                brain.observe(&game.end.event(fact.clone(), Viewer::Seat(*seat)));
            }
        }
    }
    (game, planted)
}

/// Whether the action is among the mistakes that are shown, and its better move can be played.
pub fn is_marked<G: Opponents>(game: &PlayedGame<G>, found: Analysis<G>, index: usize) -> bool {
    let shown = super::worst_of_each_seat(game, found.mistakes);
    for mistake in &shown {
        let first = &game.actions[mistake.actions.start];
        let mut state = first.before.clone();
        for action in &mistake.better {
            state.rehearse(first.seat, action.clone()).unwrap();
        }
    }
    shown.iter().any(|mistake| mistake.actions.contains(&index))
}

/// Prints how often the blunder of 100 games is marked, and how long their analysis takes.
pub fn measure_blunders<G: Opponents>(mut game: impl FnMut(u64) -> (PlayedGame<G>, Option<usize>)) {
    let games = (0..).filter_map(|seed| {
        let (game, planted) = game(seed);
        Some((game, planted?))
    });
    let (mut marked, mut times) = (0, Vec::<Duration>::new());
    for (game, planted) in games.take(100) {
        let began = Instant::now();
        let found = G::analyse(&game, &mut drop).unwrap();
        times.push(began.elapsed());
        marked += usize::from(is_marked(&game, found, planted));
    }
    times.sort();
    let (median, longest) = (times[50], times[99]);
    println!("{marked} of 100 marked. A game takes {median:.1?}, and at most {longest:.1?}");
    assert!(marked >= 90);
}

/// Prints how many of the positions with each estimate were won. Each turn counts once.
pub fn measure_calibration<G: Opponents>(
    games: impl Iterator<Item = (PlayedGame<G>, Vec<super::PerSeat>)>,
) {
    let mut tenths = [(0, 0); 11];
    for (game, chances) in games {
        let winners = game.end.outcome().unwrap().winners;
        let seats = SeatSet::from_iter(game.actions.iter().map(|played| played.seat));
        let begins_turn = |index: &usize| game.after(index - 1).turn() != game.after(*index).turn();
        for index in (1..game.actions.len()).filter(begins_turn) {
            for seat in seats.iter() {
                let (won, all) =
                    &mut tenths[(chances[index][seat.index()] * 10.0).round() as usize];
                (*won, *all) = (*won + u32::from(winners.contains(seat)), *all + 1);
            }
        }
    }
    let percent = |(won, all): (u32, u32)| 100 * won / all.max(1);
    for (tenth, counts) in tenths.into_iter().enumerate() {
        println!(
            "says {}%: won {}% of {}",
            10 * tenth,
            percent(counts),
            counts.1
        );
    }
    assert!((60..=80).contains(&percent(tenths[7])));
}
