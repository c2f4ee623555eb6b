//! Catan's large island, paired turns and house rules at a terminal.

use super::{MoveInput, Terminal, listed_moves};
use crate::support::{Schemas, Server};

fn server() -> Server {
    let mut server = Server::start();
    server.schemas = Schemas::CurrentOnly;
    server
}

/// Six people at one keyboard.
fn six_at_a_keyboard(server: &Server, settings: &str) -> Terminal {
    let mut keyboard = Terminal::named(server, "Ada");
    keyboard.ask(&format!("new catan 6 players, {settings}"));
    for guest in ["Bo", "Cy", "Di", "Eve", "Finn"] {
        keyboard.ask(&format!("guest {guest}"));
    }
    keyboard.expect("start", "Your move");
    keyboard
}

#[test]
fn six_people_play_to_a_winner() {
    let server = server();
    let mut keyboard = six_at_a_keyboard(&server, "4 points, seed 3");
    let end = keyboard.play_to_the_end(&server, &[0, 1, 2, 3, 4, 5], MoveInput::Words, 1);
    assert!(end.contains("wins on points"), "{end}");
    let log = keyboard.ask("log 500");
    assert!(log.contains("-- Short turn "), "{log}");
}

#[test]
fn a_short_turn_says_what_it_is_and_what_it_does_not_allow() {
    let server = server();
    let mut keyboard = six_at_a_keyboard(&server, "no sevens in the first round, seed 1");
    for _ in 0..24 {
        let (_, words) = listed_moves(&keyboard.ask("moves")).remove(0);
        keyboard.expect(&words, "built");
    }
    keyboard.expect("roll", "You rolled");
    keyboard.expect("end", "-- Short turn 1: ");
    keyboard.expect_words("hand", "Your short turn: no roll, and no offers.");
    keyboard.expect_words("roll", "A short turn has no roll");
    keyboard.expect_words(
        "offer wood for ore",
        "A short turn has no trades with other players",
    );
    keyboard.expect_words("help short", "the third player after them");
    keyboard.expect("end", "-- Turn 2: ");
}

#[test]
fn house_rules_are_typed_in_words_and_shown_to_all_before_the_start() {
    let server = server();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    let rules = "friendly robber, no sevens for 2 rounds, balanced layout";
    let typed = "new catan, no 7s for two rounds, 5 players, Friendly Robber, balanced board";
    ada.expect_words(typed, &format!("large island, {rules}"));
    bo.expect_words("list", "friendly robber");
    bo.expect_words(&format!("join {}", ada.table()), rules);
    ada.expect_words("set standard island", "5 need the large island");
    ada.ask("set 3 players, standard island, no friendly robber, no sevens off");
    let settings = bo.expect_words("who", "balanced layout");
    let (_, settings) = settings.rsplit_once("Table ").unwrap();
    assert!(
        ["large", "friendly", "sevens"]
            .iter()
            .all(|word| !settings.contains(word)),
        "{settings}"
    );
    ada.expect_words("set no sevens", "as in `no sevens for 2 rounds`");
    ada.expect_words("set no sevens 11 rounds", "from 0 to 10");
    ada.ask("start");
    bo.find_line("The game starts");
    bo.expect("score", "House rules: balanced layout.");
}
