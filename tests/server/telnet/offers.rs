//! Catan's offers, and moves that must be confirmed or are refused.

use super::{Terminal, after_setup, against_json, listed_moves, pass_and_play};
use crate::support::{Server, catan, eventually, json, with};

const RESOURCES: [&str; 5] = ["brick", "wood", "wool", "grain", "ore"];

/// The resources of which the shown seat holds at least `least`.
fn held(keyboard: &mut Terminal, least: u32) -> Vec<&'static str> {
    let hand = keyboard.expect("hand", " hold ");
    let (_, cards) = hand.rsplit_once(" hold").unwrap();
    let cards = cards.lines().next().unwrap();
    let has =
        |resource: &&str| (least..20).any(|count| cards.contains(&format!(" {count} {resource}")));
    RESOURCES.into_iter().filter(has).collect()
}

/// Ada has rolled. Returns a resource of hers, and another that the guest holds.
fn ready_to_trade(server: &Server, guest: &str) -> (Terminal, &'static str, &'static str) {
    let mut keyboard = after_setup(server, guest);
    keyboard.ask("roll");
    keyboard.ask("seat 2");
    let theirs = held(&mut keyboard, 1)[0];
    keyboard.ask("seat 1");
    let own = held(&mut keyboard, 1)
        .into_iter()
        .find(|own| *own != theirs);
    (keyboard, own.unwrap(), theirs)
}

/// Rolls, ends the turn, or else plays the first listed move. Returns whether there was one.
fn play_passively(terminal: &mut Terminal) -> bool {
    let moves = listed_moves(&terminal.ask("moves"));
    let passive = moves
        .iter()
        .find(|(_, words)| words == "roll" || words == "end");
    let chosen = passive.or(moves.first());
    chosen.map(|(_, words)| terminal.ask(words)).is_some()
}

#[test]
fn a_counter_offer_at_a_shared_keyboard_is_answered_with_the_hands_hidden() {
    let server = Server::start();
    let (mut keyboard, own, theirs) = ready_to_trade(&server, "Bo");
    keyboard.expect(
        &format!("offer {own} for {theirs}"),
        "To let Bo answer, type `seat 2`.",
    );
    keyboard.expect("seat 2", "When only Bo is looking");
    keyboard.expect("hand", "Offer 1: Ada gives");
    keyboard.expect(
        &format!("counter 1 {theirs} for 2 {own}"),
        "Pass the keyboard to Ada.",
    );
    assert!(
        !keyboard.window().contains(" hold "),
        "{}",
        keyboard.window()
    );
    keyboard.expect("hand", "Counter-offer 2: Bo gives");
    keyboard.expect("n", "You declined offer 2.");
    let log = keyboard.expect("log", "Offer 1 is closed: it was countered.");
    assert!(!log.contains("Bo declined"), "{log}");
}

#[test]
fn every_offer_ends_with_a_reason() {
    let server = Server::start();
    let (mut keyboard, own, theirs) = ready_to_trade(&server, "Bo");
    for (lines, end) in [
        (&["withdraw"][..], "Ada withdrew offer 1."),
        (&["seat 2", "no"], "Offer 2 is closed: it was declined."),
        (&["end"], "Offer 3 is closed: the turn ended."),
    ] {
        keyboard.expect(&format!("offer {own} for {theirs}"), "offered");
        lines.iter().for_each(|line| drop(keyboard.ask(line)));
        keyboard.expect("log 3", end);
    }
}

#[test]
fn a_long_offer_is_wrapped_once() {
    let server = Server::start();
    let guest = "Bartholomew Maximilian the Third";
    let (mut keyboard, own, theirs) = ready_to_trade(&server, guest);
    keyboard.ask(&format!("offer {own} for {theirs}"));
    keyboard.ask("seat 2");
    keyboard.ask(&format!("counter 1 {theirs} for 1 {own}"));
    for columns in [40, 53, 66] {
        keyboard.ask(&format!("size {columns} 24"));
        for (line, start, end) in [("log", "Ada offered", ")."), ("hand", "Counter-offer", ".")] {
            keyboard.ask("hide");
            let answer = keyboard.expect(line, start);
            let rows: Vec<&str> = answer
                .lines()
                .skip_while(|row| !row.contains(start))
                .collect();
            let last = rows.iter().position(|row| row.ends_with(end)).unwrap();
            assert!(last > 0, "{answer}");
            // A second wrapping would leave a row that had room for the next word.
            for pair in rows[..=last].windows(2) {
                let next = pair[1].split_whitespace().next().unwrap();
                assert!(
                    (columns - next.len()..=columns).contains(&pair[0].len()),
                    "{columns}:\n{answer}"
                );
            }
        }
    }
}

#[test]
fn a_bots_offer_says_how_long_there_is_to_answer() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    let is_time = |line: &&String| line.starts_with("You have ") && line.ends_with(" to answer.");
    // Ada never builds, so she soon has cards that a bot asks for.
    ada.ask("play catan medium, fast, 15 points");
    eventually("a bot makes an offer", || {
        if ada.ask("result").contains("Game over") {
            ada.ask("play catan medium, fast, 15 points");
        }
        play_passively(&mut ada);
        ada.seen.iter().any(|line| is_time(&line))
    });
    let line = ada.seen.iter().find(is_time).unwrap();
    let seconds: u32 = line.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(
        (1..=10).contains(&seconds) && line.contains(" second"),
        "{line}"
    );
}

#[test]
fn a_trade_that_only_loses_cards_waits_for_yes() {
    let server = Server::start();
    let mut keyboard = after_setup(&server, "Bo");
    let resource = loop {
        let is_main_phase = keyboard.ask("moves").contains(". end");
        match held(&mut keyboard, 4).pop().filter(|_| is_main_phase) {
            Some(resource) => break resource,
            None => assert!(play_passively(&mut keyboard)),
        }
    };
    let trade = format!("trade {resource} {resource}");
    keyboard.expect(&trade, "Do it anyway?");
    keyboard.expect("no", "Nothing was played.");
    keyboard.ask(&trade);
    keyboard.ask("score");
    assert!(!keyboard.ask("yes").contains("traded"));
    keyboard.ask(&trade);
    keyboard.expect("y", &format!("to the bank for 1 {resource}."));
    assert!(!keyboard.ask("y").contains("traded"));
}

#[test]
fn a_refused_corner_is_refused_again() {
    let server = Server::start();
    let mut keyboard = pass_and_play(&server, "catan 2 players, seed 1");
    keyboard.expect("26", "built a settlement");
    let (road, _) = listed_moves(&keyboard.ask("moves"))[0];
    keyboard.expect(&road.to_string(), "built a road");
    for line in ["26", "26", "moves", "26", "26"] {
        let answer = keyboard.ask(line);
        assert!(
            !answer.is_empty() && !answer.contains("You built"),
            "{answer}"
        );
    }
    assert_eq!(keyboard.ask("log").matches("settlement").count(), 1);
}

#[test]
fn a_number_that_is_typed_twice_builds_once() {
    let server = Server::start();
    let mut keyboard = pass_and_play(&server, "catan 2 players, seed 7");
    keyboard.expect("1", "built a settlement");
    for _ in 0..2 {
        keyboard.expect("1", "Your last move was 1 too");
    }
    keyboard.expect("y", "built a road");
}

#[test]
fn yes_never_accepts_an_offer_that_has_just_replaced_another() {
    let server = Server::start();
    let (mut ada, mut bo) = against_json(&server, with(catan(2), json!({"seed": 1})));
    // Both play until Bo may offer a resource of his for another that Ada holds.
    let (give, get) = loop {
        let state = bo.push("state");
        if state["due"] == json!([0]) {
            eventually("Ada is told", || play_passively(&mut ada));
            continue;
        }
        let Some(last) = state["legal"].as_array().unwrap().last() else {
            continue;
        };
        if state["view"]["phase"] == "main" {
            let hand = &state["view"]["players"][1]["hand"];
            let get = held(&mut ada, 1).pop();
            let is_spare = |own: &&str| Some(*own) != get && hand[*own].as_u64() > Some(0);
            if let Some(terms) = RESOURCES.into_iter().find(is_spare).zip(get) {
                break terms;
            }
        }
        bo.ok("act", json!({"action": last}));
    };
    let offer = json!({"do": "offer", "give": {give: 1}, "get": {get: 1}});
    bo.ok("act", json!({"action": offer}));
    ada.read_until("  `accept 1` (y)");
    bo.ok("act", json!({"action": {"do": "withdraw", "offer": 1}}));
    bo.ok("act", json!({"action": offer}));
    ada.expect("y", "Nothing was played: the game changed as you typed.");
    ada.expect_words(
        "accept 2",
        "You accepted offer 2. Its maker may still confirm it",
    );
}
