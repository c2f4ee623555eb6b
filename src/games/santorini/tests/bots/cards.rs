//! Choosing and drafting by the table of pairings.

use super::*;
use crate::games::santorini::pairings::{first_seat_wins, is_lopsided};

/// The cards after two bots have taken them, and the first seat's percentage with those.
fn dealt(options: &str, levels: [Level; 2], seed: u64) -> ([God; 2], u8) {
    let mut game = new_game(options, seed);
    while game.step != TurnStep::Place {
        let mover = game.mover();
        let mut brain = Santorini::brain(
            levels[mover.index()],
            mover,
            &game.setup(),
            seed + u64::from(game.turn),
        );
        game.run(&[brain.decide(&game.seen(), &game.actions(), Budget::Nodes(0))]);
    }
    let [first, second] = game.seen().gods.map(Option::unwrap);
    ([first, second], first_seat_wins(first, second).unwrap())
}

#[test]
fn the_table_has_every_pairing_that_is_allowed_and_no_other() {
    for (first, second) in God::ALL
        .iter()
        .flat_map(|one| God::ALL.iter().map(move |other| (*one, *other)))
    {
        let is_listed = first_seat_wins(first, second).is_some_and(|percent| percent <= 100);
        assert_eq!(
            is_listed,
            first.may_meet(second),
            "{first} against {second}"
        );
    }
}

#[test]
fn every_level_drafts_from_either_seat_and_deck() {
    for options in [r#"{"gods":"draft"}"#, r#"{"gods":"draft","deck":"all"}"#] {
        for (seed, level) in (0..40).zip(Level::ALL.into_iter().cycle()) {
            let ([first, second], _) = dealt(options, [level; 2], seed);
            assert!(first != God::None && second != God::None, "{level}");
        }
    }
}

#[test]
fn a_bot_offers_varied_pairs_of_which_neither_order_is_lopsided() {
    for options in [r#"{"gods":"draft"}"#, r#"{"gods":"draft","deck":"all"}"#] {
        let mut offers = Vec::new();
        for seed in 0..30 {
            let ([first, second], _) = dealt(options, [Level::Random, Level::Hard], seed);
            assert!(
                !is_lopsided(first, second) && !is_lopsided(second, first),
                "{first}, {second}"
            );
            if !offers.contains(&[first, second]) {
                offers.push([first, second]);
            }
        }
        assert!(offers.len() >= 5, "{offers:?}");
    }
}

#[test]
fn a_bot_takes_the_better_of_two_offered_cards() {
    for seed in 0..30 {
        let options = r#"{"gods":"draft","deck":"all"}"#;
        let ([taken, left], percent) = dealt(options, [Level::Medium, Level::Random], seed);
        assert!(
            Some(percent) >= first_seat_wins(left, taken),
            "{taken}, {left}"
        );
    }
}

#[test]
fn a_bot_chooses_well_from_either_seat() {
    let mean = |levels| {
        let percents = (0..30).map(|seed| dealt(r#"{"deck":"all"}"#, levels, seed).1);
        percents.map(u32::from).sum::<u32>() / 30
    };
    assert!(mean([Level::Hard, Level::Random]) > 65);
    assert!(mean([Level::Random, Level::Hard]) < 35);
}
