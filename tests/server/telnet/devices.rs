//! Codes for another device, signing out, and the join code.

use super::{TOKEN_LINE, Terminal};
use crate::support::{Server, Transport, json};

fn code_in(answer: &str) -> String {
    let (_, rest) = answer.split_once("/link#").expect("a link");
    rest.lines().next().unwrap().to_owned()
}

fn with_first_line(server: &Server, line: &str) -> Terminal {
    let mut terminal = Terminal::connect(server);
    terminal.send(format!("{line}\r\n"));
    terminal
}

#[test]
fn a_code_in_place_of_a_name_goes_on_with_the_game_and_works_once() {
    let server = Server::start();
    let mut laptop = Terminal::named(&server, "Ada");
    laptop.ask("play santorini no gods");
    let shown = laptop.expect("link", "It works once, for ten minutes.");
    let code = code_in(&shown);
    assert!(shown.contains(&format!("Your code is {code}.")), "{shown}");
    let mut phone = with_first_line(&server, &code.to_uppercase());
    phone.read_until("Welcome back, Ada.");
    phone.read_until("Your move, Ada.");
    assert_ne!(phone.token(), laptop.token());
    laptop.read_until("You took your seat from another connection");

    let mut late = with_first_line(&server, &format!("resume {code}"));
    late.read_until("That code is wrong, used, replaced or over ten minutes old");
    late.read_until("What is your name?");
}

#[test]
fn a_name_that_could_be_a_code_is_still_a_name() {
    let server = Server::start();
    with_first_line(&server, "anna2345").read_until("Welcome, anna2345.");
    let mut wrong = with_first_line(&server, "k7m2-q9xw");
    wrong.read_until("That code is wrong");
    wrong.send("name k7m2-q9xw\r\n");
    wrong.read_until("Welcome, k7m2-q9xw.");
}

#[test]
fn a_player_with_games_is_asked_before_becoming_another() {
    let server = Server::start();
    let mut browser = server.player("Ada");
    let mut link = || {
        browser.ok("link", json!({}))["link_code"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let mut terminal = Terminal::named(&server, "New");
    terminal.expect(&format!("link {}", link()), "Welcome back, Ada.");

    let mut bo = Terminal::named(&server, "Bo");
    let (token, resume) = (bo.token(), format!("resume {}", link()));
    for line in ["play santorini", "resign", "leave"] {
        bo.ask(line);
    }
    bo.expect(&resume, "You are Bo here, and have games");
    bo.expect("no", "Nothing was done.");
    bo.ask(&resume);
    bo.expect(
        "yes",
        &format!("To be Bo again, type: resume {token}\nWelcome back, Ada."),
    );
}

#[test]
fn a_recovery_code_outlasts_signing_out() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.expect("recovery", "ends any that you have saved");
    let code = code_in(&ada.expect("y", "Save it now"));
    let mut other = with_first_line(&server, &code);
    other.read_until("Welcome back, Ada.");
    let mut browser = server.returning(Transport::WebSocket, &other.token());

    ada.expect_words("sign out others", "Sign them out?");
    ada.expect("yes", "Your other devices are signed out.");
    browser.push("signed_out");
    other.read_until("Another of your devices has signed this one out");
    other.read_until("Goodbye.");
    assert_eq!(other.line(), None);
    with_first_line(&server, &other.token()).read_until("No player has this token");
    with_first_line(&server, &format!("http://localhost/link#{code}"))
        .read_until("Welcome back, Ada.");
}

#[test]
fn the_join_code_is_asked_for_once_after_the_name() {
    let server = Server::with(&["--join-code", "tuesday"]);
    let mut ada = with_first_line(&server, "Ada");
    ada.read_until("This server is for members only.");
    ada.read_until("What is its join code?");
    ada.send("monday\r\n");
    ada.read_until("That is not this server's join code.");
    ada.read_until("What is its join code?");
    ada.send("tuesday\r\n");
    ada.read_until("Welcome, Ada.");
    ada.read_until(TOKEN_LINE);
    ada.expect("name Grace", "Your name is now Grace.");
    ada.expect("new santorini", "also needs its join code");

    with_first_line(&server, &ada.token()).read_until("Welcome back, Grace.");
    let code = code_in(&ada.ask("link"));
    with_first_line(&server, &format!("Grace\r\nresume {code}")).read_until("Welcome back, Grace.");
}
