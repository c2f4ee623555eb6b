//! Tables with the options of release 1 are as they were.

use serde_json::json;

use super::*;
use crate::games::Chance;

/// A generator that no library's release can change.
struct FixedChance(u64);

impl FixedChance {
    fn index(&mut self, len: usize) -> usize {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
        (self.0 >> 33) as usize % len
    }
}

impl Chance for FixedChance {
    fn below(&mut self, bound: u8) -> u8 {
        self.index(bound.into()) as u8
    }
}

/// An FNV hash of the options, setups, views, legal actions and events of some random games.
fn digest(options: &str, games: u64) -> u64 {
    let options = serde_json::from_str(options).unwrap();
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |text: serde_json::Result<String>| {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        hash = text.unwrap().bytes().fold(hash, mix);
    };
    let mut chance = FixedChance(games);
    for _ in 0..games {
        let mut game = Santorini::new(&options, SeatSet::first_n(2), &mut chance);
        add(serde_json::to_string(&(&options, game.setup())));
        while let Some(seat) = game.to_act().first() {
            let (mut legal, mut facts) = (Vec::new(), Vec::new());
            game.legal(seat, &mut legal);
            let action = legal[chance.index(legal.len())];
            let played = game.apply(seat, action, &mut chance, &mut |fact| facts.push(fact));
            assert!(played.is_ok());
            let event = |fact| game.event(fact, Viewer::Spectator);
            let events: Vec<_> = facts.into_iter().map(event).collect();
            let view = game.view(Viewer::Spectator);
            add(serde_json::to_string(&(legal, events, view)));
        }
    }
    hash
}

/// The digests come from the same function, run on release 1. So no deal, field, value or order of
/// actions has changed, and its records replay as they were played.
#[test]
fn games_send_the_same_bytes_as_in_release_1() {
    for (options, games, expected) in [
        ("{}", 60, 0xb394_7f79_6a9e_a918),
        (r#"{"gods":"random"}"#, 60, 0x542e_9b1b_0f1f_8b26),
        (r#"{"gods":"none"}"#, 3, 0x3971_8cbf_aaab_23d9),
        (r#"{"gods":["hermes","athena"]}"#, 3, 0x0589_8bb8_f726_d0b2),
    ] {
        assert_eq!(digest(options, games), expected, "{options}");
        assert!(Santorini::fits_protocol_1(
            &serde_json::from_str(options).unwrap()
        ));
    }
}

#[test]
fn a_draft_the_whole_deck_and_an_advanced_god_need_protocol_2() {
    for options in [
        json!({"gods": "draft"}),
        json!({"deck": "all"}),
        json!({"gods": ["none", "aphrodite"]}),
        json!({"gods": ["zeus", "prometheus"]}),
    ] {
        let options = serde_json::from_value(options).unwrap();
        assert!(!Santorini::fits_protocol_1(&options), "{options:?}");
    }
}
