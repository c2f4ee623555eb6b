//! What `referee::conformance` asks of every game, over a random game of each pairing.

use std::collections::HashSet;

use super::boards::{pairings, random_boards};
use super::*;
use crate::games::Chance;
use crate::games::santorini::turn_change::MAX_TURNS;

/// The longest `legal`, and the most actions in a turn, as `protocol/santorini.md` states them.
const MAX_LEGAL: usize = 269;
const MAX_ACTIONS: usize = 34;

/// Draws at random and keeps the draws, or repeats them.
enum Draws {
    Recording(FastChance, Vec<u8>),
    Replaying(std::vec::IntoIter<u8>),
}

impl Chance for Draws {
    fn below(&mut self, bound: u8) -> u8 {
        match self {
            Self::Recording(chance, draws) => *draws.push_mut(chance.below(bound)),
            Self::Replaying(draws) => draws.next().unwrap(),
        }
    }
}

struct NoDraws;

impl Chance for NoDraws {
    fn below(&mut self, _bound: u8) -> u8 {
        panic!("this draws")
    }
}

fn stray_action(chance: &mut FastChance) -> Action {
    let mut square = || Square::at(chance.index(WIDTH), chance.index(WIDTH));
    let (at, to) = (square(), square());
    let god = God::ALL[chance.index(God::ALL.len())];
    let actions = [
        offer(god),
        choose(god),
        Action::Place { at },
        Action::Move { from: at, to },
        Action::Force { from: at, to },
        Action::Walk {
            to: at.only() | to.only(),
        },
        Action::Build { at, dome: false },
        Action::Build { at, dome: true },
        Action::Remove { at },
        SKIP,
    ];
    actions[chance.index(actions.len())]
}

fn check_actions(game: &Santorini, legal: &[Action], chance: &mut FastChance) {
    for (index, &action) in legal.iter().enumerate() {
        assert!(
            !legal[..index].contains(&action),
            "{action:?} is listed twice"
        );
        // Only an action that must come last may draw.
        let played = match game.must_come_last(action) {
            true => { *game }.apply(game.mover(), action, chance, &mut |_| ()),
            false => { *game }.apply(game.mover(), action, &mut NoDraws, &mut |_| ()),
        };
        assert_eq!(played, Ok(()), "{action:?} in {game:?}");
    }
    let out_of_turn = { *game }.apply(game.opponent(), legal[0], &mut NoDraws, &mut |_| ());
    assert_eq!(out_of_turn, Err(Refusal::OutOfTurn));
    let stray = stray_action(chance);
    if !legal.contains(&stray) {
        let refusal = game.refusal(stray);
        assert_eq!(sent_and_read(&refusal), refusal);
    }
}

fn sent_and_read<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn check_default_actions(start: &Santorini) {
    let mut game = *start;
    for _ in 0..20 {
        game.run(&[game.default_action(game.mover()).unwrap()]);
        if game.turn() != start.turn() || game.outcome().is_some() {
            return;
        }
    }
    panic!("the turn does not end in {start:?}");
}

/// Plays to the end, with the costly checks in one state out of `checked_one_in`, and replays.
fn play_and_replay(start: Santorini, seed: u64, checked_one_in: usize) {
    let mut chance = FastChance::new(seed);
    let mut draws = Draws::Recording(FastChance::new(seed), Vec::new());
    let (mut game, mut record, mut events, mut in_turn) = (start, Vec::new(), Vec::new(), 0);
    while game.outcome().is_none() {
        let (legal, turn) = (game.actions(), game.turn());
        assert!((1..=MAX_LEGAL).contains(&legal.len()), "{game:?}");
        assert_eq!(game.to_act(), SeatSet::only(game.mover()));
        assert_eq!(Santorini::from_view(game.seats, &game.seen()), game);
        if chance.index(checked_one_in) == 0 {
            check_actions(&game, &legal, &mut chance);
            check_default_actions(&game);
            assert_eq!(sent_and_read(&game.seen()), game.seen());
        }
        let action = legal[chance.index(legal.len())];
        game.apply(game.mover(), action, &mut draws, &mut |fact| {
            events.push(fact)
        })
        .unwrap();
        record.push(action);
        in_turn = if game.turn() == turn { in_turn + 1 } else { 0 };
        assert!(
            in_turn < MAX_ACTIONS && game.turn() <= MAX_TURNS,
            "{game:?}"
        );
    }
    assert!(game.to_act().is_empty() && game.actions().is_empty());
    assert_eq!(game.setup(), start.setup());

    let Draws::Recording(_, draws) = draws else {
        unreachable!()
    };
    let (mut replayed, mut draws) = (start, Draws::Replaying(draws.into_iter()));
    let mut events = events.into_iter();
    for action in sent_and_read(&record) {
        let mut compare = |fact| assert_eq!(Some(fact), events.next());
        replayed
            .apply(replayed.mover(), action, &mut draws, &mut compare)
            .unwrap();
    }
    assert_eq!(replayed, game);
}

#[test]
fn a_random_game_of_every_pairing_conforms_and_ends() {
    assert_eq!(pairings().count(), 31 * 30 + 1 - 2);
    for (gods, seed) in pairings().zip(0..) {
        play_and_replay(new_game_between(gods, seed), seed, 12);
    }
}

#[test]
fn random_games_of_every_deal_conform_and_end() {
    for gods in ["choose", "draft", "random"] {
        for (deck, seed) in ["simple", "all"].into_iter().cycle().zip(0..8) {
            let options = format!(r#"{{"gods":"{gods}","deck":"{deck}"}}"#);
            play_and_replay(new_game(&options, seed), seed, 1);
        }
    }
}

#[test]
fn hermes_on_an_open_board_has_the_longest_list() {
    let open = game([God::Hermes, God::None], "", "B2 D4", "A5 E1");
    assert_eq!(open.actions().len(), MAX_LEGAL);
}

#[test]
fn an_action_that_only_the_enemys_power_forbids_is_refused_in_that_gods_name() {
    for god in [God::Aphrodite, God::Hypnus, God::Limus, God::Persephone] {
        let mut hindered = HashSet::new();
        let boards = random_boards(pairings().filter(|gods| gods[1] == god), 40);
        for (position, seed) in boards.zip(0..) {
            let (mut game, mut chance) = (Santorini::at(position, FIRST), FastChance::new(seed));
            while game.turn == 0 && game.outcome.is_none() {
                let legal = game.actions();
                for action in game.without_limits().actions() {
                    if !legal.contains(&action) {
                        let refusal = game.refusal(action).to_string();
                        assert!(refusal.contains(&god.to_string()), "{refusal}");
                        hindered.insert(position.card);
                    }
                }
                game.run(&[legal[chance.index(legal.len())]]);
            }
        }
        // Every other card, and none.
        assert_eq!(hindered.len(), God::ALL.len() - 1, "{god}: {hindered:?}");
    }
}

#[test]
fn both_players_share_the_win_at_the_turn_limit() {
    let mut game = new_game_between([God::Morpheus, God::Ares], 0);
    game.run(&["A1", "E1", "A5", "C5"].map(|name| Action::Place { at: at(name) }));
    // Morpheus never builds, and Ares takes away the block that he has just built.
    let turns = [
        &[go("A1", "A2"), SKIP][..],
        &[go("A5", "A4"), build("B5"), lower("B5")],
        &[go("A2", "A1"), SKIP],
        &[go("A4", "A5"), build("B5"), lower("B5")],
    ];
    let mut events = Vec::new();
    for turn in turns.iter().cycle().take((MAX_TURNS - game.turn) as usize) {
        events = game.run(turn);
    }
    let outcome = game.outcome().unwrap();
    assert_eq!(
        (outcome.winners, outcome.reason),
        (SeatSet::first_n(2), WinReason::TurnLimit)
    );
    assert_eq!(
        (game.turn(), events.last()),
        (500, Some(&Event::TurnLimit {}))
    );
}
