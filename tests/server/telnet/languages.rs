//! German and Dutch, alone and beside each other.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::{Terminal, listed_moves};
use crate::support::Server;

struct Language {
    name: &'static str,
    file: &'static str,
    token_line: &'static str,
    game_over: &'static str,
    asks_again: &'static str,
    moves: &'static str,
    games: [&'static str; 2],
    /// Lines to type after a game, both right and wrong.
    tour: &'static str,
}

const GERMAN: Language = Language {
    name: "deutsch",
    file: include_str!("../../../src/games/text/languages/de.ftl"),
    token_line: "Um als derselbe Spieler",
    game_over: "Spielende: ",
    asks_again: "Trotzdem?",
    moves: "züge",
    games: [
        "spiele santorini zufall, schnell, götter zufall, stapel alle",
        "spiele catan 3 spieler, 4 punkte, 40 züge, schnell",
    ],
    tour: "wer; stand; kosten; verlauf; ergebnis; regeln; hilfe; hilfe neu; hilfe götter; \
           hilfe gastgeber; hilfe turnier; hilfe räuber; partien; meine; liste; rangliste; \
           zurück; tipp; revanche nein; turniere; programme; neu catan 99 spieler; uhr; zuschauer",
};

const DUTCH: Language = Language {
    name: "nederlands",
    file: include_str!("../../../src/games/text/languages/nl.ftl"),
    token_line: "Typ om als dezelfde speler",
    game_over: "Spel afgelopen: ",
    asks_again: "Toch doen?",
    moves: "zetten",
    games: [
        "speel santorini willekeurig, snel, goden willekeurig, stapel alle",
        "speel catan 3 spelers, 4 punten, 40 beurten, snel",
    ],
    tour: "wie; stand; kosten; log; uitslag; regels; help; help nieuw; help goden; \
           help gastheer; help toernooi; help rover; partijen; mijn; lijst; ranglijst; \
           terug; hint; revanche nee; toernooien; programma's; nieuw catan 99 spelers; klok; kijkers",
};

const NAMES: &str = "catan santorini telnet localhost apollo artemis athena atlas demeter \
    hephaestus hermes minotaur pan prometheus aphrodite ares bia chaos charon chronus circe dionysus \
    eros hera hestia hypnus limus medusa morpheus persephone poseidon selene triton zeus";

/// Without ids, codes and the board's marks.
fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    // A road may touch a tile's name.
    let words = words.map(|word| {
        ["rr", "bb", "ww"]
            .iter()
            .fold(word, |word, road| word.trim_start_matches(road))
    });
    words.map(str::to_lowercase).filter(|word| {
        let may_be_an_id = word.len() == 10 && !word.contains(['i', 'l', 'o']);
        let is_a_mark = BTreeSet::from_iter(word.chars()).len() <= 2;
        word.chars().all(char::is_alphabetic) && !may_be_an_id && !is_a_mark
    })
}

impl Language {
    fn terminal(&self, server: &Server, name: &str) -> Terminal {
        let mut terminal = Terminal::connect(server);
        terminal.token_line = self.token_line;
        terminal.ask(&format!("{}\r\n{name}", self.name));
        // The welcome has shown the token too.
        terminal.read_until(self.token_line);
        terminal.seen.clear();
        terminal
    }

    /// The words of the file's texts, without its English ids, arguments, keys and comments.
    fn words(&self) -> BTreeSet<String> {
        let (texts, typed) = self.file.split_once("\nwords-").unwrap();
        let texts = texts
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|line| {
                let is_variant = line.trim_start().starts_with(['[', '*']);
                let start = if is_variant {
                    "]"
                } else if line.starts_with(' ') {
                    ""
                } else {
                    "="
                };
                line.split_once(start).unwrap_or_default().1
            });
        let outside_braces = texts
            .flat_map(|text| text.split('}'))
            .filter_map(|text| text.split('{').next());
        let typed = typed
            .lines()
            .filter_map(|line| Some(line.split_once(": ")?.1));
        outside_braces
            .chain(typed)
            .chain([NAMES])
            .flat_map(words)
            .collect()
    }

    #[track_caller]
    fn assert_is_all_that_was_read(&self, terminal: &Terminal) {
        let known = self.words();
        let lines = terminal.seen.iter();
        let lines =
            lines.filter(|line| !line.contains("http://") && !line.starts_with(self.token_line));
        let foreign = lines.filter(|line| words(line).any(|word| !known.contains(&word)));
        assert_eq!(Vec::from_iter(foreign), [""; 0]);
    }

    /// Types the words of a listed move, if there is any.
    fn play_a_move(&self, terminal: &mut Terminal, rng: &mut StdRng) -> bool {
        let moves = listed_moves(&terminal.ask(self.moves));
        let Some((_, words)) = moves.choose(rng) else {
            return false;
        };
        if terminal.ask(words).contains(self.asks_again) {
            terminal.ask("ja");
        }
        true
    }

    fn has_ended(&self, terminal: &Terminal) -> bool {
        terminal
            .seen
            .iter()
            .any(|line| line.starts_with(self.game_over))
    }
}

#[test]
fn a_whole_game_of_each_kind_has_no_word_of_another_language() {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(1));
    for language in [GERMAN, DUTCH] {
        for game in language.games {
            let mut ada = language.terminal(&server, "Ada");
            ada.ask(game);
            ada.ask("");
            while !language.has_ended(&ada) {
                let seen = ada.seen.len();
                // If the only answer was that it is not Ada's turn, wait for something to happen.
                if !language.play_a_move(&mut ada, &mut rng)
                    && ada.seen.len() == seen + 2
                    && !language.has_ended(&ada)
                {
                    ada.line().unwrap();
                }
            }
            language
                .tour
                .split("; ")
                .for_each(|line| drop(ada.ask(line)));
            language.assert_is_all_that_was_read(&ada);
        }
    }
}

#[test]
fn each_person_at_a_table_reads_their_own_language() {
    let (server, mut rng) = (Server::start(), StdRng::seed_from_u64(2));
    let (mut ada, mut bo) = (
        GERMAN.terminal(&server, "Ada"),
        DUTCH.terminal(&server, "Bo"),
    );
    ada.ask("neu santorini apollo gegen pan");
    let table = ada.find_line("Tisch ")["Tisch ".len()..][..10].to_owned();
    bo.ask(&format!("meedoen {table}"));
    // Watchers get the very same frames.
    let mut watchers = [
        GERMAN.terminal(&server, "Ada"),
        DUTCH.terminal(&server, "Bo"),
        Terminal::named(&server, "Cy"),
    ];
    ada.ask("start");
    for watcher in &mut watchers {
        watcher.ask(&format!("watch {table}"));
    }
    ada.seen.clear();
    while !GERMAN.has_ended(&ada) {
        GERMAN.play_a_move(&mut ada, &mut rng);
        DUTCH.play_a_move(&mut bo, &mut rng);
    }
    let [mut german, mut dutch, mut english] = watchers;
    german.read_until(GERMAN.game_over);
    dutch.read_until(DUTCH.game_over);
    english.read_until("Game over");
    english.find_line("  Ada places a worker");
    ada.find_line("Du bist dran, Ada");
    bo.find_line("Jouw zet, Bo");
    for (language, terminal) in [
        (GERMAN, &ada),
        (GERMAN, &german),
        (DUTCH, &bo),
        (DUTCH, &dutch),
    ] {
        language.assert_is_all_that_was_read(terminal);
    }
    ada.ask("sag Räuber, roll the dice");
    assert_eq!(
        dutch.read_until("[chat]"),
        "[chat] Ada: Räuber, roll the dice"
    );
}

#[test]
fn a_language_is_chosen_at_the_first_prompt() {
    let server = Server::start();
    let mut ada = Terminal::connect(&server);
    assert!(ada.read_until("Other languages: ").contains("`deutsch`"));
    for (line, answer) in [
        ("language xx", "There is no language \"xx\" here"),
        ("Sprache de", "Wie heißt du?"),
        ("taal", "Die Sprache ist Deutsch."),
        ("NEDERLANDS", "Hoe heet je?"),
        ("Dutch", "Welkom, Dutch."),
        ("language engels", "The language is English."),
    ] {
        ada.send(format!("{line}\r\n"));
        ada.read_until(answer);
    }
}

#[test]
fn another_language_in_a_game_keeps_the_seat_and_rewords_the_log() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("play santorini random fast, no gods");
    ada.find_line("Your move");
    ada.ask("place a1");
    ada.token_line = GERMAN.token_line;
    ada.ask("deutsch");
    ada.find_line("Du bist dran");
    ada.expect("verlauf", "Ada setzt einen Arbeiter auf A1.");
    ada.expect("wer", "Bot Zufall (Bot)");
    ada.expect("stze b1", "Meinst du `setze b1`?");
    ada.expect("setze a1", "Auf A1 steht ein Arbeiter");
    ada.ask("aufgeben");
    ada.find_line("Spielende: Bot Zufall gewinnt durch Aufgabe.");
    ada.token_line = DUTCH.token_line;
    ada.ask("nederlands");
    ada.expect("log", "Ada plaatst een werker op A1.");
}

#[test]
fn a_name_cannot_pass_for_the_servers_words_or_a_bot_in_any_language() {
    let server = Server::start();
    let mut ada = GERMAN.terminal(&server, "Ada");
    ada.ask("neu catan");
    ada.expect("bot leicht", "  Bot Leicht nimmt Platz 2 ein.");
    ada.expect("gast Bot Schwer", "  \"Bot Schwer\" nimmt Platz 3 ein.");
    ada.expect("gast Du bist dran", "  \"Du bist dran\" nimmt Platz 4 ein.");
    ada.expect("entferne bot leicht", "Bot Leicht verlässt Platz 2.");
}

#[test]
fn help_fits_the_screen_in_every_language() {
    let server = Server::start();
    for language in [GERMAN, DUTCH] {
        let mut ada = language.terminal(&server, "Ada");
        for topic in ["help", "help new", "rules santorini", "rules catan"] {
            let narrow = ada.ask(topic);
            ada.ask("size 200 24");
            assert_eq!(ada.ask(topic), narrow, "a row is too wide");
            ada.ask("size 80 24");
            assert!(
                narrow.lines().count() <= 23 || topic == "rules catan",
                "{narrow}"
            );
        }
    }
}

#[test]
fn a_first_command_or_an_invitation_chooses_its_language() {
    let server = Server::start();
    let mut ada = GERMAN.terminal(&server, "Ada");
    ada.expect("neu catan große insel, rücknahme", "große Insel, Rücknahme");
    let table = ada.find_line("Tisch ")["Tisch ".len()..][..10].to_owned();
    for (lines, answer) in [
        ("hilfe".to_owned(), "Wie heißt du?"),
        (format!("meedoen {table}"), "Geef eerst je naam"),
        (format!("Bo\r\nmeedoen {table}"), "Tafel "),
        (
            format!("english\r\nmeedoen {table}"),
            "Give your name first",
        ),
    ] {
        let mut newcomer = Terminal::connect(&server);
        newcomer.send(format!("{lines}\r\n"));
        newcomer.read_until(answer);
    }
}

#[test]
fn an_error_quotes_the_word_that_was_typed() {
    let server = Server::start();
    let mut ada = GERMAN.terminal(&server, "Ada");
    ada.ask("spiele catan schnell");
    ada.find_line("Du bist dran");
    ada.expect("baue siedlung schaf", "\"schaf\" ist keine Nummer");
}
