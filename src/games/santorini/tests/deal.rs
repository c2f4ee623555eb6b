//! The deck, the draft and the random deal.

use std::collections::HashSet;

use super::*;
use crate::games::Chance;
use crate::games::santorini::options::Options;
use crate::games::santorini::pairings::is_fair;

const WHOLE_DECK: &str = r#"{"deck":"all"}"#;
const DRAFT: &str = r#"{"gods":"draft","deck":"all"}"#;
const RANDOM: &str = r#"{"gods":"random","deck":"all"}"#;

fn cards(options: &str) -> Vec<God> {
    let cards = new_game(options, 0).setup().cards;
    cards.iter().map(|card| card.god).collect()
}

#[test]
fn a_table_lists_and_deals_only_its_deck() {
    let simple = [&[God::None], God::SIMPLE].concat();
    assert_eq!(cards("{}"), simple);
    assert_eq!(cards(WHOLE_DECK), God::ALL);
    assert_eq!(
        cards(r#"{"gods":["pan","zeus"]}"#),
        [&simple[..], &[God::Zeus]].concat()
    );
    assert_eq!(new_game(WHOLE_DECK, 0).actions().len(), 31);
    let god = God::Zeus;
    assert_eq!(
        new_game("{}", 0).refusal(choose(god)),
        Refusal::NotInDeck { god }
    );
    let draft = new_game(r#"{"gods":"draft"}"#, 0);
    assert_eq!(draft.refusal(offer(god)), Refusal::NotInDeck { god });
}

#[test]
fn in_a_draft_the_second_seat_offers_and_gets_the_card_that_is_left() {
    let (god, other) = (God::Zeus, God::Hera);
    let mut game = new_game(DRAFT, 0);
    assert_eq!((game.mover(), game.actions().len()), (SECOND, 30));
    assert_eq!(
        game.refusal(offer(God::None)),
        Refusal::NotInDeck { god: God::None }
    );
    game.run(&[offer(god)]);
    assert_eq!(game.refusal(offer(god)), Refusal::AlreadyOffered { god });
    game.run(&[offer(other)]);
    assert_eq!(
        (game.mover(), game.actions()),
        (FIRST, vec![choose(other), choose(god)])
    );
    for god in [God::None, God::Pan] {
        assert_eq!(game.refusal(choose(god)), Refusal::NotOffered { god });
    }
    let chose = |seat, god| Event::Chose { seat, god };
    assert_eq!(
        game.run(&[choose(god)]),
        [chose(FIRST, god), chose(SECOND, other)]
    );
    let view = game.seen();
    assert_eq!(
        (view.gods, view.mover, view.step),
        ([Some(god), Some(other)], FIRST, TurnStep::Place)
    );
    assert!(view.offered.is_empty());
}

#[test]
fn circe_never_meets_eros() {
    for [other, god] in [[God::Circe, God::Eros], [God::Eros, God::Circe]] {
        let refusal = Refusal::NeverMeet { god, other };
        assert_eq!(
            new_game(WHOLE_DECK, 0)
                .then(&[choose(other)])
                .refusal(choose(god)),
            refusal
        );
        assert_eq!(
            new_game(DRAFT, 0).then(&[offer(other)]).refusal(offer(god)),
            refusal
        );
        let named = serde_json::from_value::<Options>(serde_json::json!({"gods": [other, god]}));
        assert!(
            named
                .unwrap_err()
                .to_string()
                .contains("never plays against")
        );
    }
}

#[test]
fn the_whole_deck_deals_fair_pairings_of_advanced_gods_too() {
    let mut dealt = HashSet::new();
    for seed in 0..200 {
        let [first, second] = new_game(RANDOM, seed).seen().gods.map(Option::unwrap);
        assert!(
            is_fair(first, second) && first.may_meet(second),
            "{first} {second}"
        );
        dealt.extend([first, second]);
    }
    assert!(dealt.len() > 20 && !dealt.contains(&God::None), "{dealt:?}");
}

/// Repeats the numbers of a record, as the referee does, whatever is allowed today.
struct Recorded(std::array::IntoIter<u8, 2>);

impl Chance for Recorded {
    fn below(&mut self, _bound: u8) -> u8 {
        panic!("a place in a list would change with the table of pairings")
    }

    fn one_of(&mut self, _allowed: &[u8], _bound: u8) -> u8 {
        self.0.next().unwrap()
    }
}

#[test]
fn a_recorded_deal_names_its_gods_whatever_the_table_of_pairings_now_says() {
    let options = serde_json::from_str(RANDOM).unwrap();
    let mut unfair = 0;
    for gods in
        boards::pairings().filter(|gods| !gods.contains(&God::None) && !gods.contains(&God::Chaos))
    {
        let mut record = Recorded(gods.map(|god| god as u8).into_iter());
        let game = Santorini::new(&options, SeatSet::first_n(2), &mut record);
        assert_eq!(game.seen().gods, gods.map(Some));
        unfair += usize::from(!is_fair(gods[0], gods[1]));
    }
    assert!(unfair > 0);
}

/// Records of the whole deck hold these numbers.
#[test]
fn the_advanced_gods_keep_their_numbers() {
    let names: Vec<_> = God::ALL[11..31].iter().map(|god| god.key()).collect();
    assert!(names.is_sorted() && (names[0], names[19]) == ("aphrodite", "zeus"));
}
