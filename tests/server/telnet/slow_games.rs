//! Games over days, and `mine`.

use super::{Terminal, against_json, two_terminals};
use crate::slow_games::{DAY_MS, pass};
use crate::support::{Server, json, santorini, with};

#[test]
fn a_slow_game_shows_days_and_says_what_leaving_does() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini no gods, clock 3d");
    assert!(ada.find_line("Table ").contains("clock 3d"));
    let clock = ada.expect("clock", "Your move, Ada (");
    assert!(
        clock.contains("(3 days left)") || clock.contains("(2 days 23 hours left)"),
        "{clock}"
    );
    bo.expect_words("leave", "`leave` gives this game up");
    bo.expect("no", "Nothing was done.");
    let away = bo.expect_words(
        "unwatch",
        "The game goes on while you are away, with 3 days for each turn.",
    );
    assert!(
        away.contains("third time in a row you lose") && !away.contains(" bot "),
        "{away}"
    );
    ada.ask("leave");
    ada.expect("yes", "You gave the game up");

    ada.ask("play santorini clock 12h");
    ada.expect_words(
        "unwatch",
        "The game goes on while you are away, with 12 hours",
    );
}

#[test]
fn a_seat_at_a_slow_table_is_kept_before_the_start_and_the_first_turn_is_announced() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    let mut bo = server.player("Bo");
    let table = bo.create(with(santorini(), json!({"clock": {"turn_s": 86_400}})));
    ada.ask(&format!("join {table}"));
    ada.expect_words("new catan", "is kept. The game may start without you");
    bo.join(&table);
    bo.start();
    let line = ada.find_line("It is your turn in Santorini with Bo (");
    assert!(line.contains(" left)."), "{line}");
    ada.expect(&format!("join {table}"), "Your move, Ada (");
}

#[test]
fn mine_puts_the_most_urgent_turn_first_and_a_returning_player_goes_there() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.expect("mine", "You have no unfinished game.");
    let mut tables = Vec::new();
    for (name, days) in [("Bo", 5), ("Cy", 2), ("Di", 9)] {
        let mut other = server.player(name);
        let table = other.create(with(
            santorini(),
            json!({"clock": {"turn_s": days * 86_400}}),
        ));
        ada.ask(&format!("join {table}"));
        other.join(&table);
        other.start();
        tables.push(table);
    }
    ada.expect("place a1 b1", "Waiting for Di (");
    let mine = ada.ask("my games");
    let starts = [
        "  1. Santorini with Cy: YOUR TURN (",
        "  2. Santorini with Bo: YOUR TURN (",
        "  3. Santorini with Di (this table): waiting for Di (",
    ];
    let lines: Vec<&str> = mine.lines().filter(|line| line.starts_with("  ")).collect();
    assert!(
        lines.len() == 3
            && lines
                .iter()
                .zip(starts)
                .all(|(line, start)| line.starts_with(start)),
        "{mine}"
    );
    ada.expect("join 2", &format!("Table {}", tables[0]));

    let mut later = Terminal::connect(&server);
    later.send(format!("{}\r\n", ada.token()));
    later.read_until("Your move, Ada (");
    assert_eq!(later.table(), tables[1]);
    assert!(
        later
            .window()
            .contains("It is your turn at 1 other table: type `mine`."),
        "{}",
        later.window()
    );
}

#[test]
fn a_long_list_of_own_tables_comes_a_screenful_at_a_time() {
    let server = Server::start();
    let mut browser = server.player("Ada");
    let first = browser.create(santorini());
    browser.join(&first);
    for _ in 0..54 {
        let table = browser.create(santorini());
        browser.join(&table);
    }
    let mut ada = Terminal::named(&server, "Somebody");
    ada.ask(&format!("resume {}", browser.token()));
    for (line, expected) in [("mine", " 21. "), ("more", " 42. "), ("more", " 55. ")] {
        assert!(ada.expect(line, expected).lines().count() <= 23);
    }
    ada.expect("more", "no further page");
    ada.expect("join 55", "Ada (you, host)");
}

#[test]
fn moves_that_the_clock_made_are_told_only_until_the_player_has_moved_again() {
    let server = Server::start();
    let settings = with(santorini(), json!({"clock": {"turn_s": 3}}));
    let (mut ada, mut bo) = against_json(&server, settings);
    bo.turn();
    bo.ok("pause", json!({}));
    ada.expect("join", "These moves were made for you:");
    let again = ada.expect("unpause", "Ada ends the pause.");
    assert!(!again.contains("were made for you"), "{again}");
    ada.read_until("Your move");
    ada.send("moves\r\n1\r\n");
    ada.read_until("  Ada moves from");
    bo.ok("pause", json!({}));
    let back = ada.expect("join", "paused by Bo");
    assert!(!back.contains("were made for you"), "{back}");
}

#[test]
fn the_ending_names_who_timed_out() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.send("play santorini no gods, fast, random, clock 1d\r\n");
    for timeouts in 1..=3 {
        ada.read_until("Your move, Ada (");
        pass(&server, DAY_MS);
        if timeouts < 3 {
            let line = ada.read_until("Your time ran out, Ada");
            assert!(line.contains("The third time in a row"), "{line}");
        }
    }
    ada.read_until("Game over: Random bot wins by forfeit. Ada timed out three times in a row.");
    ada.expect("result", "Place 2: Ada (timed out)");
    ada.expect("log", "Ada timed out three times in a row, and forfeits.");
}

#[test]
fn a_player_who_is_elsewhere_is_told_that_a_slow_game_has_ended() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    let mut bo = server.player("Bo");
    let table = bo.create(with(santorini(), json!({"clock": {"turn_s": 86_400}})));
    ada.ask(&format!("join {table}"));
    ada.ask("unwatch");
    bo.join(&table);
    bo.start();
    ada.find_line("It is your turn in Santorini with Bo");
    bo.ok("resign", json!({}));
    ada.find_line("Santorini with Bo has ended for you.");
}
