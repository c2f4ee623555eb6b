//! Santorini in a terminal, in other languages than English.

use super::*;
use crate::games::text::tests::{check_reasons, in_other_languages};

#[test]
fn every_refusal_has_a_message() {
    check_reasons::<Refusal>("santorini-refusal", &[]);
    let (at, god) = ("C4".parse().unwrap(), God::Demeter);
    for refusal in [
        Refusal::NoWorker {
            at,
            own: squares("A1 B2"),
        },
        Refusal::TooFar {
            to: at,
            near: squares("A1 E1"),
        },
        Refusal::TooHigh {
            to: at,
            level: 2,
            own: 0,
        },
        Refusal::NoSecondBuild { god, at },
        Refusal::NotInDeck { god: God::None },
    ] {
        assert_eq!(
            Santorini::describe_refusal(&refusal, Language::ENGLISH),
            refusal.to_string()
        );
    }
}

#[test]
fn labels_read_back_and_the_screen_fits_in_80_columns_and_24_rows() {
    let mut too_large = Vec::new();
    for game in games_of_all_gods().chain(second_choices()) {
        with_scene(&game, &"N".repeat(32), |scene| {
            in_other_languages(scene, |scene| {
                for &action in scene.legal.iter().step_by(7) {
                    let words = Santorini::label(scene, action).command;
                    assert_eq!(
                        Santorini::parse_move(scene, &words),
                        Ok(vec![action]),
                        "{words}"
                    );
                }
                let screen = [Santorini::draw(scene), Santorini::prompt(scene)].join("\n");
                if screen.lines().count() > 22
                    || screen.lines().any(|line| line.chars().count() > 80)
                {
                    too_large.push(screen);
                }
            })
        });
    }
    assert!(too_large.is_empty(), "{}", too_large.join("\n\n"));
}

#[test]
fn a_gods_example_is_the_same_turn_in_every_language() {
    let words = Santorini::move_vocabulary().unwrap();
    for god in God::ALL {
        let example = |language| {
            let help = Santorini::help_topic(god.key(), language).unwrap();
            let last = help.strip_suffix('`')?.rsplit('`').next()?;
            Some(words.to_english(last))
        };
        for language in Language::all() {
            assert_eq!(example(language), example(Language::ENGLISH), "{god}");
        }
    }
}

#[test]
fn a_turn_is_parsed_as_people_type_it() {
    for line in [
        "ziehe a1 b1 baue c1",
        "zieh von a1 nach b1, dann bau auf c1",
        "zet a1 naar b1 en bouw op c1",
        "move a1 b1 bouw c1",
    ] {
        assert_eq!(
            parse(God::None, line),
            Ok(vec![go("A1", "B1"), build("C1")]),
            "{line}"
        );
    }
    assert_eq!(
        parse(God::None, "von a1 nach b1 ziehen"),
        Ok(vec![go("A1", "B1")])
    );
    for (line, god) in [
        ("waehle kirke", God::Circe),
        ("keinen gott", God::None),
        ("pan kiezen", God::Pan),
    ] {
        assert_eq!(
            typed(&new_game("{}", 0), line),
            Ok(vec![choose(god)]),
            "{line}"
        );
    }
}
