//! The telnet dialect, over real sockets.

mod advice;
mod catan_for_six;
mod devices;
mod endings;
mod games;
mod gods;
mod host;
mod input;
mod languages;
mod negotiation;
mod offers;
mod screen;
mod shared;
mod slow_games;
mod tables;
mod tournaments;
mod undo;
mod watchers;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};

use crate::support::{Client, Server, TIMEOUT, Value};

const TOKEN_LINE: &str = "To come back as the same player";

/// A person at a terminal. Every line is checked to fit 80 columns and to have no control codes.
pub struct Terminal {
    socket: BufReader<TcpStream>,
    /// Every line so far.
    pub seen: Vec<String>,
    allows_color: bool,
    /// How the answer to `token` begins in this terminal's language.
    token_line: &'static str,
    /// The commands that have come before lines. With `None` any fails the test.
    negotiation: Option<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub enum MoveInput {
    Numbers,
    Words,
}

impl Terminal {
    pub fn connect(server: &Server) -> Self {
        let socket = TcpStream::connect(("127.0.0.1", server.tcp_port)).unwrap();
        socket.set_read_timeout(Some(TIMEOUT)).unwrap();
        socket.set_nodelay(true).unwrap();
        Self {
            socket: BufReader::new(socket),
            seen: Vec::new(),
            allows_color: false,
            token_line: TOKEN_LINE,
            negotiation: None,
        }
    }

    pub fn named(server: &Server, name: &str) -> Self {
        let mut terminal = Self::connect(server);
        terminal.send(format!("{name}\r\n"));
        terminal.read_until("  help ");
        terminal
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.socket.get_mut().write_all(bytes.as_ref()).unwrap();
    }

    /// `None` once the connection has closed.
    #[track_caller]
    fn line(&mut self) -> Option<String> {
        while let Some(negotiation) = &mut self.negotiation
            && self.socket.fill_buf().unwrap().starts_with(&[255])
        {
            let mut command = [0; 3];
            self.socket.read_exact(&mut command).unwrap();
            negotiation.extend(command);
        }
        let mut line = String::new();
        let read = self.socket.read_line(&mut line);
        if read.unwrap_or_else(|error| panic!("{error} after:\n{}", self.last_screen())) == 0 {
            return None;
        }
        let line = line.strip_suffix("\r\n").expect("lines end in CR LF");
        if !self.allows_color {
            assert!(!line.contains(char::is_control), "{line:?}");
            assert!(line.chars().count() <= 80, "too wide: {line}");
        }
        self.seen.push(line.to_owned());
        Some(line.to_owned())
    }

    fn last_screen(&self) -> String {
        self.seen[self.seen.len().saturating_sub(60)..].join("\n")
    }

    /// Reads up to a line that starts with `start`, and returns that line.
    #[track_caller]
    pub fn read_until(&mut self, start: &str) -> String {
        loop {
            let line = self.line().expect("the connection closed");
            if line.starts_with(start) {
                return line;
            }
        }
    }

    /// The last line that starts with `start`, waiting for one if there has been none.
    #[track_caller]
    pub fn find_line(&mut self, start: &str) -> String {
        let seen = self
            .seen
            .iter()
            .rfind(|line| line.starts_with(start))
            .cloned();
        seen.unwrap_or_else(|| self.read_until(start))
    }

    /// Types a line and returns all that was shown up to the end of its answer. To find that end,
    /// it types `token` next.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.ask_raw(format!("{line}\r\n").as_bytes())
    }

    #[track_caller]
    fn ask_raw(&mut self, bytes: &[u8]) -> String {
        let first = self.seen.len();
        self.send([bytes, b"token\r\n"].concat());
        self.read_until(self.token_line);
        self.seen[first..self.seen.len() - 1].join("\n")
    }

    #[track_caller]
    pub fn expect(&mut self, line: &str, expected: &str) -> String {
        let answer = self.ask(line);
        assert!(
            answer.contains(expected),
            "{line:?} gave no {expected:?} in:\n{answer}"
        );
        answer
    }

    /// As `expect`, wherever the lines are broken.
    #[track_caller]
    fn expect_words(&mut self, line: &str, expected: &str) -> String {
        let answer = self.ask(line);
        let words = answer.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            words.contains(expected),
            "{line:?} gave no {expected:?} in:\n{answer}"
        );
        words
    }

    pub fn token(&mut self) -> String {
        self.find_line(self.token_line)
            .rsplit(' ')
            .next()
            .unwrap()
            .to_owned()
    }

    /// The id of the table that was last shown.
    pub fn table(&mut self) -> String {
        self.find_line("Table ")["Table ".len()..][..10].to_owned()
    }

    /// Plays entries of `moves` at random for `seats`, and returns the line that ends the game.
    /// The game's record must then have every move that was typed.
    pub fn play_to_the_end(
        &mut self,
        server: &Server,
        seats: &[u64],
        input: MoveInput,
        seed: u64,
    ) -> String {
        let mut rng = StdRng::seed_from_u64(seed);
        let first_line = self.seen.len();
        let table = self.table();
        // Reads past the numbered list of seats, which looks like a list of moves.
        self.ask("");
        let (_, state) = server.watch_briefly(&server.player("Watcher"), &table);
        let mut typed = 0;
        let end = loop {
            let answer = self.ask("moves");
            let mut new_lines = self.seen[first_line..].iter();
            if let Some(end) = new_lines.rfind(|line| line.starts_with("Game over")) {
                break end.clone();
            }
            let moves = listed_moves(&answer);
            let Some((number, words)) = moves.choose(&mut rng) else {
                // If the only line was "It is not your turn", wait for something to happen.
                if answer.lines().count() == 1 {
                    self.line().unwrap();
                }
                continue;
            };
            let played = match input {
                MoveInput::Numbers => self.ask(&number.to_string()),
                MoveInput::Words => self.ask(words),
            };
            if played.contains("Do it anyway?") {
                self.ask("y");
            }
            assert!(!played.contains("Unknown command"), "{played}");
            typed += usize::from(!answers_an_offer(words));
        };

        let record = server.get_json(&format!("/api/games/{table}"));
        let steps = &record["steps"].as_array().unwrap()[state["seq"].as_u64().unwrap() as usize..];
        let stored = steps.iter().filter(|step| {
            seats.contains(&step["seat"].as_u64().unwrap())
                && !answers_an_offer(step["actions"][0]["do"].as_str().unwrap())
        });
        let screen = self.seen[first_line..].join("\n");
        assert_eq!(
            stored.count(),
            typed,
            "a listed move was not played:\n{screen}"
        );
        end
    }
}

/// Ada is at a terminal in seat 0, and Bo is a JSON client in seat 1.
fn against_json(server: &Server, settings: Value) -> (Terminal, Client) {
    let (mut ada, mut bo) = (Terminal::named(server, "Ada"), server.player("Bo"));
    let table = bo.create(settings);
    ada.expect(&format!("join {table}"), "Waiting for the host");
    bo.join(&table);
    bo.start();
    ada.read_until("The game starts");
    (ada, bo)
}

/// One keyboard with both seats, so that nothing moves by itself.
fn pass_and_play(server: &Server, settings: &str) -> Terminal {
    let mut ada = Terminal::named(server, "Ada");
    ada.ask(&format!("new {settings}"));
    ada.expect("guest Bo", "Bo takes seat 2");
    ada.expect("start", "Your move");
    ada
}

fn two_terminals(server: &Server, settings: &str) -> [Terminal; 2] {
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(server, name));
    ada.ask(&format!("new {settings}"));
    bo.ask(&format!("join {}", ada.table()));
    ada.expect("start", "The game starts");
    bo.find_line("The game starts");
    [ada, bo]
}

/// Catan at one keyboard after its setup, with Ada to roll.
fn after_setup(server: &Server, guest: &str) -> Terminal {
    let mut ada = Terminal::named(server, "Ada");
    ada.ask("new catan 2 players, seed 1, undo");
    ada.ask(&format!("guest {guest}"));
    ada.ask("start");
    for _ in 0..8 {
        let (_, words) = listed_moves(&ada.ask("moves")).remove(0);
        ada.expect(&words, "built");
    }
    ada
}

/// These are the only listed moves that may be refused, because an offer can close at any time.
fn answers_an_offer(words: &str) -> bool {
    words.starts_with("accept") || words.starts_with("decline")
}

/// The numbers and words in an answer to `moves`.
fn listed_moves(answer: &str) -> Vec<(usize, String)> {
    let cells = answer.lines().flat_map(|line| line.split("  "));
    let entry = |cell: &str| {
        let (number, words) = cell.trim().split_once(". ")?;
        // A wrapped line of narration can begin with the number that ends a sentence.
        words.chars().next().filter(char::is_ascii_lowercase)?;
        Some((number.parse().ok()?, words.split(" (").next()?.to_owned()))
    };
    let mut moves: Vec<_> = cells.filter_map(entry).collect();
    moves.sort();
    moves
}
