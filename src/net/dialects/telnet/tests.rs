//! The words that are typed in each language, for commands and for every game.

use std::collections::{BTreeMap, BTreeSet};

use super::command::words::{COMMANDS, WORDS};
use super::command::{self, Command, TableCommand};
use super::games::Games;
use super::help::COMMAND_WORDS;
use super::settings::NewTable;
use crate::games::text::tests::{check_reasons, messages, source, string};
use crate::games::text::vocabulary::{Entry, spellings};
use crate::games::text::{Language, Vocabulary};
use crate::games::{Json, Registry};
use crate::protocol::ErrorReason;

const COMMAND_PARSERS: &str = "net/dialects/telnet/command";
const UNTRANSLATED: &str = "a built-in game has words in every language";
const SETTINGS_PARSERS: &str = "net/dialects/telnet/settings";

fn games() -> Games {
    Games::new(&Registry::built_in())
}

fn entries(vocabulary: &Vocabulary) -> Vec<Entry> {
    Language::all()
        .flat_map(|language| vocabulary.entries(language))
        .collect()
}

/// The strings in some parsers. Those that `|` joins mean the same.
fn english_synonyms(paths: &[&str]) -> Vec<Vec<String>> {
    let mut groups = Vec::new();
    for tokens in paths.iter().flat_map(|path| source(path)) {
        let patterns = tokens.split(|token| string(token).is_none() && token.to_string() != "|");
        groups.extend(patterns.map(|tokens| Vec::from_iter(tokens.iter().filter_map(string))));
    }
    groups.retain(|group| !group.is_empty());
    groups
}

fn double_meanings(entries: &[Entry], english: &[Vec<String>]) -> BTreeSet<String> {
    let (mut meanings, mut doubles) = (BTreeMap::new(), BTreeSet::new());
    for Entry {
        english: meaning,
        words,
    } in entries
    {
        for word in words.iter().flat_map(|word| spellings(word)) {
            let mut groups = english
                .iter()
                .filter(|group| group.contains(&word))
                .peekable();
            let is_other_english =
                groups.peek().is_some() && !groups.any(|group| group.contains(meaning));
            if *meanings.entry(word.clone()).or_insert(meaning) != meaning || is_other_english {
                doubles.insert(word);
            }
        }
    }
    doubles
}

#[test]
fn no_word_means_two_things() {
    let check = |entries: &[Entry], parsers: &[&str]| {
        let doubles = double_meanings(entries, &english_synonyms(parsers));
        assert_eq!(Vec::from_iter(doubles), [""; 0], "for {parsers:?}");
    };
    check(&entries(&WORDS), &[COMMAND_PARSERS]);
    for game in games().iter() {
        let (text, parsers) = (game.text(), &*format!("games/{}/text", game.id()));
        let mut moves = entries(text.move_vocabulary().expect(UNTRANSLATED));
        check(&moves, &[parsers]);
        let settings = entries(text.settings_vocabulary().expect(UNTRANSLATED));
        check(
            &settings,
            &[parsers, SETTINGS_PARSERS, "games/text/options.rs"],
        );

        // A line may begin with a command or with a move.
        let verbs = text.move_words(Language::ENGLISH);
        moves.retain(|entry| verbs.contains(&entry.english));
        moves.extend(entries(&COMMANDS));
        check(&moves, &[parsers, COMMAND_PARSERS]);
    }
}

#[test]
fn a_double_meaning_is_found_across_languages_and_spellings() {
    let entry = |english: &str, word: &str| Entry {
        english: english.to_owned(),
        words: vec![word.to_owned()],
    };
    let planted = [
        entry("moves", "züge"),
        entry("trains", "zuege"),
        entry("say", "top"),
        entry("analysis", "analyse"),
    ];
    let doubles = double_meanings(&planted, &english_synonyms(&[COMMAND_PARSERS]));
    assert_eq!(Vec::from_iter(doubles), ["top", "zuege"]);
}

#[test]
fn every_language_has_a_word_for_each_meaning_and_all_are_understood() {
    let games = games();
    let of_games = games.iter().map(|game| game.text());
    let of_games = of_games.flat_map(|text| [text.move_vocabulary(), text.settings_vocabulary()]);
    for vocabulary in of_games.flatten().chain([&WORDS]) {
        // A phrase may be needed in only one language.
        let meanings = |entries: Vec<Entry>| {
            let meanings = entries.into_iter().map(|entry| entry.english);
            BTreeSet::from_iter(meanings.filter(|english| !english.contains(' ')))
        };
        for language in Language::all().skip(1) {
            let lacking = &meanings(entries(vocabulary)) - &meanings(vocabulary.entries(language));
            assert_eq!(Vec::from_iter(lacking), [""; 0], "{}", language.code());
        }
        for Entry { english, words } in entries(vocabulary) {
            for word in words {
                for typed in spellings(&word)
                    .into_iter()
                    .chain([word.to_uppercase(), word])
                {
                    assert_eq!(vocabulary.to_english(&typed), english, "{typed}");
                }
            }
        }
    }
}

#[test]
fn every_command_has_help_in_every_language() {
    for language in Language::all() {
        for word in &COMMAND_WORDS[4..] {
            let english = WORDS.to_english(&WORDS.translate(word, language));
            assert!(super::help::command(&english, language).is_some(), "{word}");
        }
    }
}

/// Whether `example` is a move, a setting or a command, in no other words than `language`'s own.
fn can_be_typed(
    example: &str,
    language: Language,
    games: &Games,
    known: &BTreeSet<String>,
) -> bool {
    // An English word that the language has a word for is translated here.
    let is_in = |words: &Vocabulary| {
        words.to_english(example) != example || words.translate(example, language) == example
    };
    let is_one_word_of =
        |words: &Vocabulary| !example.contains(' ') && words.to_english(example) != example;
    let is_for_a_game = games.iter().any(|game| {
        let (moves, settings) = (
            game.text().move_vocabulary().expect(UNTRANSLATED),
            game.text().settings_vocabulary().expect(UNTRANSLATED),
        );
        let (english, is_known) = (moves.to_english(example), |word: &str| {
            word.len() < 3 || known.contains(word)
        });
        let is_move =
            english.split(' ').all(is_known) && (english != example || example.contains("c3"));
        let in_tournament = format!("tournament new {} {example}", game.id());
        let is_setting = NewTable::parse_for(game, example, language).is_ok()
            || command::parse(&in_tournament, games, language).is_ok();
        (is_move && is_in(moves)) || (is_setting && is_in(settings)) || is_one_word_of(settings)
    });
    is_for_a_game
        || match command::parse(example, games, language) {
            Ok(Command::Move(_)) => is_one_word_of(&WORDS),
            Ok(_) => is_in(&WORDS),
            Err(_) => !example.contains(' ') && is_in(&WORDS),
        }
}

#[test]
fn every_example_in_a_translation_can_be_typed() {
    let (games, mut wrong, mut known) = (games(), Vec::new(), BTreeSet::new());
    for game in games.iter() {
        known.extend(english_synonyms(&[&format!("games/{}/text", game.id())]).concat());
        known.extend(game.text().move_words(Language::ENGLISH));
        let meanings = entries(game.text().move_vocabulary().expect(UNTRANSLATED)).into_iter();
        known.extend(meanings.map(|entry| entry.english));
    }
    for language in Language::all().skip(1) {
        let is_right = |example: &str| {
            ["2", &games.example(), "k7m2-q9xw"].iter().any(|value| {
                let is_placeholder = |word: &str| word.chars().all(char::is_uppercase);
                let words = example
                    .split(' ')
                    .map(|word| if is_placeholder(word) { value } else { word });
                let typed = Vec::from_iter(words).join(" ").replace("{}", value);
                can_be_typed(&typed, language, &games, &known)
            })
        };
        for (id, message) in messages(language) {
            let examples = message.text.split('`').skip(1).step_by(2);
            let written_out = examples.filter(|example| !example.starts_with("{}"));
            let bad = written_out.filter(|example| !is_right(example));
            wrong.extend(bad.map(|example| format!("{}: {id}: {example}", language.code())));
        }
        for example in [
            "play catan",
            "move b2 c3",
            "baue hütte 14",
            "neu catan riesig",
        ] {
            assert!(!is_right(example), "{example}");
        }
    }
    assert_eq!(wrong, [""; 0]);
}

fn create(line: &str) -> Json {
    match command::parse(line, &games(), Language::ENGLISH) {
        Ok(Command::New(table) | Command::Play(table)) => Json::of(&(table.create, table.level)),
        Ok(_) => panic!("{line} makes no table"),
        Err(error) => panic!("{line}: {error}"),
    }
}

#[test]
fn settings_are_read_as_people_type_them() {
    for lines in [
        [
            "play catan hard, 3 players",
            "Spiele Catan gegen schwere Bots mit 3 Spielern",
            "speel catan moeilijk met 3 spelers",
        ],
        [
            "new catan 8 points, clock 3d, private",
            "neu catan bis 8 Punkte, Uhr 3 Tage, privat",
            "nieuw catan 8 punten, klok drie dagen, prive",
        ],
        [
            "new catan clock 30m, no undo",
            "neu catan uhr eine halbe Stunde, ohne Ruecknahme",
            "nieuw catan klok een half uur, zonder terugnemen",
        ],
        [
            "new catan large island, friendly robber",
            "NEU CATAN GROSSE INSEL, freundlicher rauber",
            "nieuw catan groot eiland, vriendelijke struikrover",
        ],
        [
            "new catan no sevens 2 rounds",
            "neu catan keine sieben in den ersten zwei runden",
            "nieuw catan geen 7 in de eerste 2 rondes",
        ],
        [
            "new santorini gods apollo circe, clock 90m",
            "neu santorini Apollon gegen Kirke, uhr 1,5 std",
            "nieuw santorini goden apollo circe, klok 1u30",
        ],
        [
            "new catan balanced layout",
            "neu catan Ausgewogene Insel",
            "nieuw catan Evenwichtig eiland",
        ],
        [
            "new santorini gods draft, deck all",
            "neu santorini Götter anbieten, Kartensatz alle",
            "nieuw santorini goden aanbieden, kaartenset alle",
        ],
        [
            "play santorini no gods",
            "spiel santorini ohne Götter",
            "speel santorini zonder goden",
        ],
    ] {
        assert_eq!(lines.map(create), [lines[0]; 3].map(create), "{}", lines[0]);
    }
}

#[test]
fn a_wrong_setting_is_explained_in_the_readers_language() {
    for (line, expected) in [
        (
            "neu catan 6 spieler, normale insel",
            "die normale Insel fasst höchstens 4 Spieler: 6 brauchen die große Insel",
        ),
        (
            "new catan 6 players, 20 points",
            "`siegpunkte` braucht eine ganze Zahl von 3 bis 15",
        ),
        (
            "neu catan ohne 7 für 11 runden",
            "`ohne sieben runden` braucht eine ganze Zahl von 0 bis 10",
        ),
        (
            "neu santorini pan pan",
            "nicht beide können Pan haben: Nenne zwei verschiedene Götter",
        ),
    ] {
        let error = command::parse(line, &games(), Language::find("de").unwrap()).err();
        assert_eq!(error.as_deref(), Some(expected));
    }
}

#[test]
fn settings_are_shown_as_they_are_typed() {
    for (id, settings) in [
        (
            "catan",
            "8 points, discard limit 9, 200 turns, open hands, roads cross, large island",
        ),
        (
            "catan",
            "friendly robber, no sevens 1 round, balanced layout",
        ),
        ("santorini", "gods draft, deck all"),
        ("santorini", "gods none zeus"),
        ("santorini", "no gods"),
    ] {
        let game = games().find(id).unwrap();
        let options = |text: &str| {
            let table = NewTable::parse_for(game, text, Language::ENGLISH).unwrap();
            game.complete_options(table.create.options.as_ref(), 2)
                .unwrap()
        };
        for language in Language::all() {
            let shown = game.text().describe_options(&options(settings), language);
            assert_eq!(options(&shown.unwrap().join(", ")), options(settings));
        }
    }
}

#[test]
fn every_error_that_a_terminal_can_meet_has_a_message() {
    let for_programs = "not_utf8 not_an_object too_deep malformed_json missing_type unknown_type \
        invalid_field invalid_options invalid_query invalid_action hello_first name_needed \
        game_needed action_needed empty_actions future_seq wrong_game classic_off not_a_handshake \
        no_such_route seat_or_player_needed level_or_player_needed max_tables_out_of_range \
        admin_off admin_token_needed";
    check_reasons::<ErrorReason>("error", &Vec::from_iter(for_programs.split(' ')));
}

#[test]
fn everyday_phrases_are_understood_and_chat_keeps_every_word() {
    for (line, expected) in [
        ("nein danke", "no"),
        ("Nee, dank je!", "no"),
        ("ja graag", "yes"),
        ("Ich biete 1 lehm für 1 wolle", "biete 1 lehm für 1 wolle"),
        ("ik geef hout voor erts graag", "geef hout voor erts"),
        ("ik bouw een straat op 30", "bouw een straat op 30"),
        ("ich gebe auf", "resign"),
        ("zet terugnemen", "undo"),
        ("zug zurücknehmen bitte", "undo"),
        ("aufstehen", "leave"),
        ("weggaan", "leave"),
        ("plaats b2", "plaats b2"),
        ("sag ich sage danke", "ich sage danke"),
    ] {
        let found = match command::parse(line, &games(), Language::ENGLISH) {
            Ok(Command::Move(text) | Command::AtTable(TableCommand::Say(text))) => text,
            Ok(Command::Answer(true)) => "yes".to_owned(),
            Ok(Command::Answer(false)) => "no".to_owned(),
            Ok(Command::AtTable(TableCommand::Resign(None))) => "resign".to_owned(),
            Ok(Command::AtTable(TableCommand::Undo)) => "undo".to_owned(),
            Ok(Command::AtTable(TableCommand::Leave)) => "leave".to_owned(),
            _ => "something else".to_owned(),
        };
        assert_eq!(found, expected, "{line}");
    }
}
