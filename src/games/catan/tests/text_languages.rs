//! Catan in a terminal, in other languages than English.

use super::text::{parse_in, with_rows, with_scene};
use super::*;
use crate::games::text::tests::{check_reasons, in_other_languages};
use crate::games::text::{Language, ParseError, Scene, Terminal, Text};

#[test]
fn every_refusal_has_a_message() {
    check_reasons::<Refusal>("catan-refusal", &[]);
    let (cost, missing) = (Hand::CITY, Hand::one(crate::games::catan::Resource::Ore));
    let refusal = Refusal::CannotPay { cost, missing };
    assert_eq!(
        Catan::describe_refusal(&refusal, Language::ENGLISH),
        refusal.to_string()
    );
    assert_eq!(
        Catan::describe_refusal(&refusal, Language::find("de").unwrap()),
        "das kostet 2 Getreide, 3 Erz, und du brauchst noch 1 Erz"
    );
}

#[test]
fn labels_read_back_and_everything_fits_on_both_islands() {
    for players in [3, 6] {
        let mut chance = FastChance::new(players as u64);
        let seats = SeatSet::first_n(players);
        let options = Catan::options_for(Options::default(), players).unwrap();
        let mut game = Catan::new(&options, seats, &mut chance);
        for step in 0..300 {
            let Some(seat) = game.due().first() else {
                break;
            };
            let offers = random_offers(&game, seat, &mut chance);
            let rows = [24, 60][step % 2];
            with_rows(&game, seat, rows, |scene| {
                in_other_languages(scene, |scene| {
                    for action in scene.legal.iter().chain(&offers) {
                        let command = Catan::label(scene, *action).command;
                        assert_eq!(
                            Catan::parse_move(scene, &command),
                            Ok(vec![*action]),
                            "{command}"
                        );
                    }
                    for text in [Catan::draw(scene), Catan::prompt(scene)] {
                        assert!(
                            text.lines().all(|line| line.chars().count() <= 80),
                            "{text}"
                        );
                    }
                })
            });
            let actions = legal(&game, seat);
            let action = actions[chance.index(actions.len())];
            game.apply(seat, action, &mut chance, &mut |_| ()).unwrap();
        }
    }
}

#[test]
fn moves_are_parsed_as_people_type_them() {
    for (meaning, lines) in [
        ("roll", &["würfeln", "wuerfle", "wurfel", "gooien"][..]),
        (
            "end",
            &[
                "zug beenden",
                "beende den zug",
                "fertig",
                "einde beurt",
                "beurt beeindigen",
            ],
        ),
        (
            "build road 14",
            &[
                "baue straße 14",
                "strasse 14",
                "straße bauen 14",
                "straße 14 bauen",
                "bouw een straat op 14",
                "baue straße bei 14",
                "baue eine straße neben kante nr. 14",
                "bouw weg bij 14",
                "bouw straat naast nr 14",
            ],
        ),
        (
            "buy card",
            &[
                "karte kaufen",
                "kaufe eine entwicklungskarte",
                "kaart kopen",
            ],
        ),
        (
            "robber desert blue",
            &[
                "räuber wüste blau",
                "raeuber wueste blau",
                "ra\u{308}uber auf die wuste bo peep",
                "zet de rover op de woestijn blauw",
            ],
        ),
        (
            "trade wool grain",
            &[
                "tausche 4 schafe gegen 1 weizen",
                "wolle gegen getreide tauschen",
                "ruil 4wol voor graan",
                "trade wolle graan",
            ],
        ),
        (
            "offer 2 wood for 1 ore",
            &[
                "biete zwei holz für ein erz an",
                "bied 2 hout voor 1 erts aan",
            ],
        ),
        (
            "offer 1 wood for 1 ore to blue",
            &[
                "biete holz fuer erz an blau",
                "biete holz für erz an bo peep",
                "biete blau holz gegen erz",
                "bied hout voor erts aan blauw",
            ],
        ),
        (
            "discard 3 wool 1 ore",
            &[
                "wirf 3 wolle und 1 erz ab",
                "3 wolle 1 erz abwerfen",
                "leg drie wol en een erts af",
            ],
        ),
        (
            "knight",
            &["ritter spielen", "spiele einen ritter", "speel ridder"],
        ),
        (
            "plenty 1 brick 1 ore",
            &["erfindung lehm erz", "uitvinding baksteen erts"],
        ),
        ("road building", &["strassenbau", "stratenbouw"]),
    ] {
        for line in lines {
            assert_eq!(
                parse_in(&Catan::staged(), RED, line),
                Ok(meaning.to_owned()),
                "{line}"
            );
        }
    }
}

fn parse_as(code: &str, names: [&str; 3], line: &str) -> Result<String, ParseError> {
    with_scene(&Catan::staged(), RED, |scene| {
        let mut terminal = Terminal {
            language: Language::find(code).unwrap(),
            ..scene.terminal.clone()
        };
        terminal.names[..3].clone_from_slice(&names.map(String::from));
        let scene = &Scene {
            terminal: &terminal,
            ..*scene
        };
        Ok(Catan::command(scene, Catan::parse_move(scene, line)?[0]))
    })
}

#[test]
fn a_name_that_is_a_word_of_some_language_still_names_its_player() {
    let names = ["Ann", "Dan", "Jan van Hout"];
    for (code, line, expected) in [
        (
            "en",
            "give wood to dan for ore",
            "offer 1 wood for 1 ore to blue",
        ),
        (
            "en",
            "offer wood for ore to jan van hout",
            "offer 1 wood for 1 ore to white",
        ),
        (
            "nl",
            "bied hout voor erts aan jan van hout",
            "bied 1 hout voor 1 erts aan wit",
        ),
    ] {
        assert_eq!(parse_as(code, names, line), Ok(expected.to_owned()));
    }
}

#[test]
fn a_slip_is_answered_in_the_readers_language() {
    for (code, line, advice) in [
        (
            "de",
            "monopol getriede",
            "\"getriede\" ist kein Rohstoff. Meinst du `getreide`?",
        ),
        (
            "de",
            "monopoly woool",
            "\"woool\" ist kein Rohstoff. Meinst du `wolle`?",
        ),
        (
            "de",
            "biete zwei steine für holz",
            "Was meinst du? Tippe `lehm` oder `erz`",
        ),
        (
            "de",
            "baue stadt",
            "Sag wo, mit einer Nummer vom Brett. Beispiel: baue stadt 14",
        ),
        (
            "en",
            "baue stadt",
            "Say where, with a label from the board. Example: build city 14",
        ),
        (
            "nl",
            "rover erts 13",
            "Op het bord ligt geen tegel \"erts 13\". Voorbeeld: struikrover erts 8 blauw",
        ),
    ] {
        assert_eq!(
            parse_as(code, ["Ann", "Bo", "Cy"], line),
            Err(ParseError::Invalid(advice.to_owned()))
        );
    }
}

#[test]
fn the_colours_of_each_language_have_their_own_initials() {
    let words = Catan::move_vocabulary().unwrap();
    for language in Language::all() {
        let colours = ["red", "blue", "white", "orange", "purple", "teal"];
        let initials = colours.map(|colour| words.translate(colour, language).chars().next());
        assert_eq!(
            std::collections::BTreeSet::from(initials).len(),
            6,
            "{initials:?}"
        );
    }
}

#[test]
fn an_offer_is_answered_and_closed_with_the_words_of_the_webs_buttons() {
    let mut game = Catan::staged();
    game.grant(RED, [0, 4, 0, 0, 0]);
    game.grant(BLUE, [0, 0, 0, 0, 1]);
    let play = |game: &mut Catan, seat, line| {
        let actions = with_scene(game, seat, |scene| Catan::parse_move(scene, line));
        game.act(seat, actions.unwrap()[0]);
    };
    play(&mut game, RED, "biete holz für erz");
    assert_eq!(parse_in(&game, BLUE, "afslaan"), Ok("decline 1".to_owned()));
    play(&mut game, BLUE, "aannemen");
    let confirmed = parse_in(&game, RED, "confirm blue").unwrap();
    for line in ["tausche mit blau", "mit blau tauschen", "ruilen met blauw"] {
        assert_eq!(parse_in(&game, RED, line), Ok(confirmed.clone()), "{line}");
    }
}
