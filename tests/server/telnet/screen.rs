//! The window's size, the half-typed line, and what is on the screen together.

use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use super::{Terminal, against_json, listed_moves};
use crate::support::{Server, json, santorini};

/// Longer than the server allows a script for answering its greeting.
const TYPING_TIME: Duration = Duration::from_millis(350);

impl Terminal {
    /// Waits for the greeting, and types a name as slowly as a person.
    fn typing_slowly(server: &Server, line: &str) -> Self {
        let mut terminal = Self::connect(server);
        terminal.read_until("What is your name?");
        sleep(TYPING_TIME);
        terminal.send(line);
        terminal
    }

    #[track_caller]
    fn expect_bytes(&mut self, expected: &[u8]) {
        let mut bytes = vec![0; expected.len()];
        self.socket.read_exact(&mut bytes).unwrap();
        assert_eq!(
            bytes.escape_ascii().to_string(),
            expected.escape_ascii().to_string()
        );
    }

    fn send_size(&mut self, columns: u8, rows: u8) {
        self.send([255, 250, 31, 0, columns, 0, rows, 255, 240]);
    }

    /// What a window of 24 rows shows above its cursor.
    pub fn window(&self) -> String {
        self.seen[self.seen.len().saturating_sub(23)..].join("\n")
    }
}

#[test]
fn telnet_is_asked_for_its_size_and_keeps_its_half_typed_line() {
    let server = Server::start();
    let mut bo = server.player("Bo");
    let table = bo.create(santorini());
    let mut ada = Terminal::typing_slowly(&server, "Ada\r\n");
    ada.expect_bytes(b"\xff\xfd\x1f");
    ada.read_until("  help ");
    ada.send(b"\xff\xfb\x1f");
    ada.send_size(100, 30);
    ada.expect_bytes(b"\xff\xfb\x01\xff\xfb\x03\xff\xfd\x00");
    ada.expect("size", "100 columns and 30 rows");
    ada.ask(&format!("watch {table}"));

    ada.send(b"\xff\xfd\x01say hellp");
    ada.expect_bytes(b"say hellp");
    bo.ok("chat", json!({"text": "hi"}));
    ada.expect_bytes(b"\x1b[G\x1b[K[chat] Bo: hi\r\nsay hellp");
    ada.send(b"\x7f");
    ada.expect_bytes(b"\x1b[G\x1b[Ksay hell");
    ada.send(b"o\r\0");
    bo.push_where("chat", |chat| chat["text"] == "hello");
}

#[test]
fn netcat_and_programs_get_no_telnet_commands() {
    let server = Server::start();
    let mut netcat = Terminal::typing_slowly(&server, "Ada\n");
    netcat.expect_bytes(b"Welcome, Ada.");
    let mut program = Terminal::typing_slowly(&server, "{\"type\":\"hello\",\"name\":\"Bo\"}\r\n");
    program.expect_bytes(b"{\"");
    let mut script = Terminal::connect(&server);
    script.send("Cy\r\n");
    script.send_size(100, 30);
    script.read_until("  help ");
    script.expect("size", "100 columns and 30 rows");
}

#[test]
fn chat_starts_on_a_new_line_in_a_terminal_that_echoes_by_itself() {
    let server = Server::start();
    let mut bo = server.player("Bo");
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask(&format!("watch {}", bo.create(santorini())));
    bo.ok("chat", json!({"text": "hi"}));
    ada.expect_bytes(b"\r\n[chat] Bo: hi\r\n");
}

#[test]
fn a_resize_draws_the_board_again_and_text_is_wrapped_to_the_new_width() {
    let server = Server::start();
    let (mut ada, _bo) = against_json(&server, santorini());
    ada.ask("");
    ada.send_size(50, 24);
    ada.expect("", "Your move");
    let help = ada.expect("help resign", "gives the game up");
    assert!(help.lines().all(|line| line.len() <= 50), "{help}");
    ada.expect("size 70x9999", "70 columns and 200 rows");
    ada.expect("size 70", "`size 100 40`");
}

#[test]
fn catans_board_the_bots_moves_and_the_prompt_share_24_rows() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.send("play catan fast, seed 3\r\n");
    ada.read_until("Your move");
    let board = ada.ask("board");
    let top = board.lines().find(|line| !line.is_empty()).unwrap();
    assert!(board.trim().lines().count() <= 23, "{board}");
    for _ in 0..2 {
        let (_, words) = listed_moves(&ada.ask("moves")).remove(0);
        ada.send(format!("{words}\r\n"));
        ada.read_until("Your move");
    }
    let window = ada.window();
    let start: String = top.chars().take(20).collect();
    assert!(
        window.lines().any(|line| line.starts_with(&start)),
        "{window}"
    );
    assert!(window.contains(" built a road"), "{window}");

    let log = ada.expect("log", "You built a settlement");
    assert_eq!(log.matches("built a settlement").count(), 7, "{log}");
    assert_eq!(ada.ask("log 1").matches(" built ").count(), 1);
    ada.expect("score", "Easy bot 2");
    ada.expect("costs", "ore");
}

#[test]
fn help_explains_commands_moves_and_gods_and_slips_get_a_suggestion() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    for line in ["help", "help new", "help host"] {
        assert!(ada.ask(line).lines().count() <= 23, "{line}");
    }
    for (line, expected) in [
        ("help trade", "bank"),
        ("help apollo", "Apollo"),
        ("help host", "give seat 2 to NAME"),
        ("help undo", "takes back your last move"),
        ("help slow", "third time in a row"),
        ("help link", "ten minutes"),
        ("help hermse", "Did you mean `help hermes`?"),
        ("unod", "Did you mean `undo`?"),
        ("help rematch", "`rematch no`"),
        ("help remacth", "Did you mean `help rematch`?"),
        ("histroy", "Did you mean `history`?"),
        ("paly catan", "Did you mean `play catan`?"),
        ("play katan", "Did you mean `play catan`?"),
        ("yes", "There is nothing to answer"),
        ("play santorini no gods", "Your move"),
        ("palce a1", "Did you mean `place a1`?"),
        ("play catan", "Table "),
        ("bulid raod 3", "Did you mean `build road 3`?"),
        ("tarde wool wood", "Did you mean `trade wool wood`?"),
    ] {
        ada.expect(line, expected);
    }
}

#[test]
fn a_right_to_left_name_is_isolated_wherever_it_is_shown() {
    let server = Server::start();
    let (mut ada, mut noa) = (Terminal::named(&server, "Ada"), server.player("נועה לוי"));
    let table = noa.create(santorini());
    noa.join(&table);
    ada.ask(&format!("join {table}"));
    noa.start();
    noa.ok("chat", json!({"text": "1"}));
    noa.ok("resign", json!({}));
    ada.read_until("Game over");
    ada.ask("history");
    let shown = ada.seen.join("\n");
    let isolated = shown.matches("\u{2068}נועה\u{a0}לוי\u{2069}").count();
    assert!(
        isolated >= 5 && isolated == shown.matches("נועה").count(),
        "{shown}"
    );
}
