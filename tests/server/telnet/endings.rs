//! Results, absence, calling a game off, and rematches.

use super::{Terminal, against_json, pass_and_play, two_terminals};
use crate::support::{Server, Transport, Value, catan, eventually, json, santorini, with};

fn quick_match(server: &Server) -> [Terminal; 2] {
    let mut terminals = ["Ada", "Bo"].map(|name| Terminal::named(server, name));
    for terminal in &mut terminals {
        terminal.ask("quick santorini");
    }
    for terminal in &mut terminals {
        terminal.find_line("Until everyone has moved, `abort`");
    }
    terminals
}

#[test]
fn every_viewer_reads_one_ending_and_can_read_it_again() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    let mut cy = Terminal::named(&server, "Cy");
    cy.ask(&format!("watch {}", ada.table()));
    cy.expect("result", "The game is not over");
    ada.ask("resign");
    let ending = "Game over: Bo wins by resignation. Ada resigned.\n  Place 1: Bo\n  Place 2: Ada (resigned)";
    for terminal in [&mut ada, &mut bo, &mut cy] {
        terminal.find_line("  Place 2");
        assert!(
            terminal.seen.join("\n").contains(ending),
            "{}",
            terminal.last_screen()
        );
        terminal.expect("result", ending);
        terminal.expect("log", "Ada resigns.");
    }
    bo.expect("history", "Result: Bo wins by resignation. Ada resigned.");
}

#[test]
fn a_rated_ending_shows_the_changes_and_new_players_are_provisional() {
    let server = Server::start();
    let [mut ada, mut bo] = quick_match(&server);
    bo.expect("resign", "Place 2: Bo (resigned, rating -");
    ada.find_line("  Place 1: Ada (rating +");
    let leaderboard = ada.ask("leaderboard santorini");
    assert_eq!(
        leaderboard.matches("(provisional)").count(),
        3,
        "{leaderboard}"
    );
}

#[test]
fn a_rated_game_is_called_off_before_the_first_moves_and_stays_in_the_history() {
    let server = Server::start();
    let [mut ada, mut bo] = quick_match(&server);
    bo.expect(
        "abort",
        "Game over: nobody wins, because the game was called off.",
    );
    ada.find_line("Game over: nobody wins");
    ada.expect("history", "no result");
}

#[test]
fn a_resigned_game_that_goes_on_is_in_the_history() {
    let server = Server::start();
    let (mut ada, mut bo) = (Terminal::named(&server, "Ada"), server.player("Bo"));
    let table = bo.create(catan(3));
    bo.join(&table);
    ada.ask(&format!("join {table}"));
    bo.add_bot("easy");
    bo.start();
    ada.expect("resign", "Ada resigns.");
    ada.expect("history", "  1. running     Catan      resigned");
}

#[test]
fn a_second_connection_ends_the_wait_for_a_quick_match() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("quick santorini");
    let mut browser = server.returning(Transport::WebSocket, &ada.token());
    browser.ok("quick", json!({"game": "santorini"}));
    ada.read_until("You asked for a quick match from another connection.");
    ada.expect("cancel", "There is nothing to cancel");
}

#[test]
fn quitting_says_what_will_happen_to_the_seat() {
    let server = Server::start();
    for (settings, expected) in [
        ("santorini", "After 60 seconds a bot plays for you"),
        ("santorini absent wait", "The game waits for you"),
        ("santorini clock 30m", "Your clock keeps running"),
    ] {
        let [_ada, mut bo] = two_terminals(&server, settings);
        bo.send("quit\r\n");
        let line = bo.read_until("Your seat is kept.");
        assert!(line.contains(expected), "{line}");
    }
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("play santorini");
    ada.expect("new catan", "The game pauses until you are back.");
}

#[test]
fn who_goes_to_another_table_is_away_and_is_told_what_a_stand_in_played() {
    let server = Server::with(&["--grace", "100ms"]);
    let [mut ada, mut bo] = two_terminals(&server, "santorini no gods, fast");
    let table = ada.table();
    ada.ask("new catan");
    bo.find_line("  A bot stands in for Ada.");
    bo.find_line("  [stand-in] Ada places");
    bo.find_line("Your move");
    let back = ada.expect(
        &format!("join {table}"),
        "These moves were made for you:\n  [stand-in] Ada places",
    );
    assert!(back.contains("Your other table stays open"), "{back}");
    bo.find_line("  Ada takes the seat back.");
}

#[test]
fn a_table_that_waits_lets_its_host_call_a_stand_in() {
    let server = Server::start();
    let [mut ada, bo] = two_terminals(&server, "santorini absent wait");
    ada.expect("who", "absent wait");
    ada.expect("standin bo", "The player in seat 2 is here");
    drop(bo);
    ada.find_line("  Bo is away. The game waits. After 60 seconds, `standin 2`");
    ada.expect(
        "standin 2",
        "too early for a stand-in: type `standin 2` again in",
    );

    let server = Server::with(&["--grace", "10ms"]);
    let [mut ada, bo] = two_terminals(&server, "santorini absent wait");
    drop(bo);
    ada.find_line("  Bo is away");
    eventually("a bot is called", || {
        ada.ask("standin bo").contains("A bot stands in for Bo.")
    });
}

#[test]
fn timeouts_are_told_and_marked_and_the_seat_can_be_taken_back() {
    let server = Server::start();
    let settings = with(santorini(), json!({"clock": {"turn_s": 1}}));
    let (mut ada, _bo) = against_json(&server, settings);
    ada.read_until("Your time ran out, Ada");
    ada.read_until("  [clock] Ada ");
    ada.read_until("  Bo ran out of time.");
    ada.read_until("A bot now plays for you, Ada. Type `join`");
    ada.expect("join", "These moves were made for you:");
}

#[test]
fn a_rematch_is_offered_declined_withdrawn_and_accepted() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini no gods");
    ada.ask("resign");
    ada.expect("rematch no", "No rematch is on offer");
    for (is_declined, who) in [(true, "Bo"), (false, "Ada")] {
        ada.send("rematch\r\n");
        ada.read_until("The rematch waits for Bo.");
        bo.read_until("A rematch is waiting, offered by Ada.");
        match is_declined {
            true => bo.send("n\r\n"),
            false => ada.send("rematch no\r\n"),
        }
        for terminal in [&mut ada, &mut bo] {
            terminal.read_until(&format!("The rematch was called off by {who}."));
        }
    }
    ada.ask("rematch");
    bo.read_until("A rematch is waiting");
    bo.expect("say one more", "[chat] Bo: one more");
    bo.send("y\r\n");
    ada.read_until("The rematch starts");
    ada.read_until("Waiting for Bo");
    bo.read_until("Your move");

    bo.ask("resign");
    bo.ask("rematch");
    ada.read_until("A rematch is waiting");
    bo.send("quit\r\n");
    ada.read_until("The rematch was called off by Bo.");
}

#[test]
fn the_ending_names_who_was_stuck() {
    let server = Server::start();
    let mut keyboard = pass_and_play(&server, "santorini gods pan atlas");
    // Pan's workers end on A1 and A2, behind Atlas's workers and a dome.
    for line in [
        "place a1 b2",
        "place c1 a3",
        "move b2 a2 build b2",
        "move c1 c2 dome b2",
        "move a1 b1 build c1",
        "move c2 c3 dome b3",
        "move b1 a1 build b1",
    ] {
        assert!(!keyboard.ask(line).contains("Nothing was played"), "{line}");
    }
    let ending = "Game over: Bo wins because Ada had no move left.";
    keyboard.expect("move c3 c2 dome b1", ending);
    keyboard.expect("result", ending);
    keyboard.expect("history", "Result: Bo wins because Ada had no move left.");
}

#[test]
fn a_forfeited_seat_that_reaches_the_goal_is_not_called_the_winner() {
    let server = Server::start();
    let (mut ada, mut bo) = (Terminal::named(&server, "Ada"), server.player("Bo"));
    let table = bo.create(with(catan(3), json!({"options": {"points_to_win": 3}})));
    ada.ask(&format!("join {table}"));
    for seat in [1, 2] {
        bo.ok("join", json!({"seat": seat}));
    }
    bo.start();
    ada.expect("resign", "Ada resigns.");
    let ending = std::thread::scope(|scope| {
        let reading = scope.spawn(|| ada.read_until("Game over"));
        // Bo builds nothing after the setup, so only the bot in Ada's seat can get a third point.
        let mut state = bo.turn();
        while state["result"].is_null() {
            let legal = state["legal"].as_array().unwrap();
            let is_passive = |action: &&Value| {
                ["roll", "end_turn", "decline"].contains(&action["do"].as_str().unwrap())
            };
            let action = legal.iter().find(is_passive).unwrap_or(&legal[0]);
            bo.request(
                "act",
                json!({"action": action, "seq": state["seq"], "seat": state["seat"]}),
            );
            state = bo.turn();
        }
        reading.join().unwrap()
    });
    assert!(
        ending.starts_with("Game over: Bo") && ending.contains("by resignation"),
        "{ending}"
    );
    let log = ada.expect("log all", "  Ada reached ");
    assert!(!log.contains(" won") && !log.contains(" wins"), "{log}");
    let mut marked = log.lines().filter(|line| line.starts_with("  [stand-in] "));
    assert!(
        marked.clone().count() > 0 && marked.all(|line| line.starts_with("  [stand-in] Ada ")),
        "{log}"
    );
    ada.expect("result", "2 points = 2 settlements (2)");
    ada.expect("result", "Place 3: Ada (resigned), ");
}

#[test]
fn a_player_who_comes_back_takes_up_their_offer_of_a_rematch_but_accepts_no_others() {
    let server = Server::start();
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    ada.ask("resign");
    ada.ask("rematch");
    let [mut ada_again, mut bo_again] =
        ["Someone", "Another"].map(|name| Terminal::named(&server, name));
    let listed = bo_again.expect(
        &format!("resume {}", bo.token()),
        "a rematch, which `join` accepts",
    );
    assert!(!listed.contains("Table "), "{listed}");
    ada_again.expect(
        &format!("resume {}", ada.token()),
        "The rematch starts when all have accepted.",
    );
    bo_again.expect("join 1", "Your move");
}

#[test]
fn an_offer_of_a_rematch_lapses_when_its_maker_is_gone() {
    let server = Server::with(&["--grace", "10ms"]);
    let [mut ada, mut bo] = two_terminals(&server, "santorini");
    ada.ask("resign");
    ada.ask("rematch");
    drop(ada);
    bo.read_until("The offer of a rematch has lapsed.");
}
