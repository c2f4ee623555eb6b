//! Settings, the choice of a god and the draft in a terminal.

use serde_json::{Map, Value, json};

use super::*;
use crate::games::santorini::options::Options;
use crate::games::santorini::pairings::{first_seat_wins, is_fair, is_lopsided};
use crate::games::santorini::tests::boards::pairings;
use crate::games::text::options::split_words;

fn options(text: &str) -> Result<Value, String> {
    let words: Vec<_> = text.split(',').flat_map(split_words).collect();
    let (mut rest, mut fields) = (&words[..], Map::new());
    while !rest.is_empty() {
        let phrase = Santorini::parse_option(rest, Language::default())?
            .ok_or(format!("{} is left", rest[0]))?;
        rest = &rest[phrase.word_count..];
        fields.insert(phrase.field, phrase.value.unwrap());
    }
    Ok(fields.into())
}

#[test]
fn settings_are_read_as_people_type_them_and_as_they_are_shown() {
    for (texts, expected) in [
        (
            &["gods draft", "draft", "draft gods"][..],
            json!({"gods": "draft"}),
        ),
        (
            &[
                "deck all",
                "all gods",
                "gods all",
                "advanced gods",
                "all 30 gods",
                "full deck",
            ],
            json!({"deck": "all"}),
        ),
        (&["deck simple", "simple gods"], json!({"deck": "simple"})),
        (
            &[
                "gods draft, deck all",
                "deck all gods draft",
                "draft with all gods",
            ],
            json!({"gods": "draft", "deck": "all"}),
        ),
        (
            &[
                "gods random, deck all",
                "all gods random",
                "random advanced gods",
            ],
            json!({"gods": "random", "deck": "all"}),
        ),
        (
            &[
                "gods zeus hera",
                "gods zeus and hera",
                "zeus vs hera",
                "zeus against hera",
            ],
            json!({"gods": ["zeus", "hera"]}),
        ),
        (&["gods none zeus"], json!({"gods": ["none", "zeus"]})),
        (&["no gods", "gods none"], json!({"gods": "none"})),
    ] {
        for text in texts {
            assert_eq!(options(text), Ok(expected.clone()), "{text}");
        }
        let read = |value| serde_json::from_value::<Options>(value).unwrap();
        let shown =
            Santorini::describe_options(&read(expected.clone()), Language::default()).join(", ");
        assert_eq!(read(options(&shown).unwrap()), read(expected), "{shown}");
    }
    for (text, advice) in [
        ("deck", "`deck all`"),
        ("deck big", "`deck all`"),
        ("zeus", "`gods apollo pan`"),
        ("gods zues hera", "Did you mean `zeus`?"),
        ("random", "random is left"),
    ] {
        assert!(options(text).unwrap_err().contains(advice), "{text}");
    }
}

#[test]
fn a_draft_is_typed_with_or_without_its_verbs() {
    let draft = new_game(r#"{"gods":"draft","deck":"all"}"#, 0);
    let offers = vec![offer(God::Zeus), offer(God::Hera)];
    for line in [
        "offer zeus hera",
        "zeus, hera",
        "choose zeus and hera",
        "offer zeus offer hera",
    ] {
        assert_eq!(typed(&draft, line), Ok(offers.clone()), "{line}");
    }
    let offered = draft.then(&offers);
    assert!(prompt(&offered).contains(God::Zeus.power()));
    for line in ["hera", "choose hera", "take hera", "pick the god hera"] {
        assert_eq!(typed(&offered, line), Ok(vec![choose(God::Hera)]), "{line}");
    }
    let choice = typed(&new_game("{}", 0), "choose no god");
    assert_eq!(choice, Ok(vec![choose(God::None)]));
}

/// A pairing of two gods that the first seat wins lopsidedly.
fn lopsided_pair(is_wanted: impl Fn(&God) -> bool) -> [God; 2] {
    let mut pairs =
        pairings().filter(|gods| !gods.contains(&God::None) && gods.iter().all(&is_wanted));
    let found = pairs
        .find(|&[one, other]| is_lopsided(one, other) && first_seat_wins(one, other) > Some(50));
    found.unwrap()
}

fn warning(game: &Santorini, actions: &[Action]) -> Option<String> {
    with_scene(game, "Ann", |scene| Santorini::confirmation(scene, actions))
}

#[test]
fn a_lopsided_choice_is_marked_and_waits_for_a_yes() {
    let [strong, weak] = lopsided_pair(|_| true);
    let share = format!("{}%", 100 - first_seat_wins(strong, weak).unwrap());
    let second_choice = new_game(r#"{"deck":"all"}"#, 0).then(&[choose(strong)]);
    assert!(prompt(&second_choice).contains(&format!(" -{} ", weak.key())));
    assert!(
        warning(&second_choice, &[choose(weak)])
            .unwrap()
            .contains(&share)
    );
    assert_eq!(warning(&second_choice, &[choose(God::None)]), None);

    let draft = new_game(r#"{"gods":"draft","deck":"all"}"#, 0);
    let offers = [offer(weak), offer(strong)];
    assert!(warning(&draft, &offers).is_some());
    assert_eq!(warning(&draft.then(&offers), &[choose(strong)]), None);

    let named = prompt(&new_game_between([strong, weak], 0));
    assert!(
        named.contains(&format!("lopsided: {strong} wins")),
        "{named}"
    );
    let [one, other] = pairings()
        .find(|&[one, other]| is_fair(one, other))
        .unwrap();
    assert!(!prompt(&new_game_between([one, other], 0)).contains("lopsided"));
}

#[test]
fn the_default_table_marks_a_lopsided_choice_but_asks_no_question() {
    let [strong, weak] = lopsided_pair(|god| !god.is_advanced());
    let second_choice = new_game("{}", 0).then(&[choose(strong)]);
    assert!(prompt(&second_choice).contains(&format!("-{} ", weak.key())));
    assert_eq!(warning(&second_choice, &[choose(weak)]), None);
}
