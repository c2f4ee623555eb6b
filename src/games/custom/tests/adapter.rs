use serde_json::{Value, json};

use super::bids::Bids;
use crate::games::chance::FastChance;
use crate::games::custom::adapter::Adapter;
use crate::games::dynamic::{self, Actions};
use crate::games::{Json, Match, Seat, SeatSet, Viewer};
use crate::testing::connect_four::ConnectFour;
use crate::testing::dice_race::DiceRace;
use parlor::Games;

fn seats(numbers: &[usize]) -> SeatSet {
    numbers.iter().copied().map(Seat::new).collect()
}

fn start<G: parlor::Game>(at: &[usize]) -> Box<dyn Match> {
    let (options, chance) = (Json::of(&json!({})), &mut FastChance::new(1));
    (dynamic::module::<Adapter<G>>().set_up(1, &options, seats(at), chance)).unwrap()
}

/// Returns whether the step is final because of a secret.
fn play(game: &mut dyn Match, seat: usize, action: &Value) -> bool {
    let (action, chance) = (Json::of(action), &mut FastChance::new(1));
    let tried = game.try_actions(Seat::new(seat), Actions::One(&action), chance);
    let (_, trial) = tried.unwrap();
    let shows_secret = trial.shows_secret;
    game.commit(trial);
    shows_secret
}

#[test]
fn players_who_decide_at_once_share_a_clock_and_do_not_read_each_others_choice() {
    let mut game = start::<Bids>(&[0, 1, 2]);
    let turn = game.turn();
    assert!(!play(&mut *game, 1, &json!(300)));
    assert_eq!((game.turn(), game.due()), (turn, seats(&[0, 2])));
    let events = game.all_events(Viewer::Spectator).parse::<Value>().unwrap();
    assert_eq!(
        events,
        json!([{"event": "moved", "seat": 1, "label": null}])
    );
    play(&mut *game, 0, &json!(1));
    assert!(play(&mut *game, 2, &json!(1)));
    assert_eq!((game.turn(), game.due()), (turn + 1, seats(&[0, 1, 2])));
}

#[test]
fn a_table_with_empty_seats_has_players_without_gaps() {
    let mut game = start::<DiceRace>(&[1, 3]);
    let card = game.legal(Seat::new(1)).parse::<Value>().unwrap()[1].take();
    play(&mut *game, 1, &card);
    assert_eq!(game.to_act(), seats(&[3]));
    let view = game.view(Viewer::Seat(Seat::new(3)));
    let view: Value = view.parse().unwrap();
    assert_eq!(view["scores"], json!([null, card["card"], null, 0]));
    assert!(view["board"].as_str().unwrap().ends_with("[?][?] {seat 3}"));
    assert!(
        !view["secret_board"]
            .as_str()
            .unwrap()
            .ends_with("[?] {seat 3}")
    );

    let drawing = |viewer| game.all_events(viewer).parse::<Value>().unwrap()[1].take();
    let public = json!({"event": "said", "seat": null, "text": "{seat 1} draws a card."});
    assert_eq!(drawing(Viewer::Seat(Seat::new(3))), public);
    assert_eq!(drawing(Viewer::Spectator), public);
    assert!(drawing(Viewer::Seat(Seat::new(1)))["secret_text"].is_string());
}

#[test]
fn options_get_their_defaults_and_keep_to_their_schema() {
    let complete = |options: Value| {
        let module = dynamic::module::<Adapter<ConnectFour>>();
        match module.complete_options(Some(&Json::of(&options)), 2) {
            Ok(options) => options.text().to_owned(),
            Err(error) => error.to_string(),
        }
    };
    for (options, answer) in [
        (json!({"rows": 4}), r#"{"columns":7,"rows":4}"#),
        (json!({"rows": 3}), "rows: it must be from 4 to 9"),
        (
            json!({"rows": "x"}),
            "rows: invalid type: string \"x\", expected usize",
        ),
        (
            json!({"row": 4}),
            "unknown field `row`, expected `columns` or `rows`",
        ),
        (
            json!({"rows": ["\u{1b}[2J"]}),
            "rows: it must have no control characters",
        ),
        (
            json!({"rows": "x".repeat(500)}),
            "rows: it must have at most 500 bytes",
        ),
    ] {
        assert_eq!(complete(options), answer);
    }
}

#[test]
fn a_list_of_games_that_cannot_be_served_says_why() {
    let error = |games: Games| games.into_registry().err().unwrap();
    assert!(error(Games::new()).contains("no game to offer"));
    let twice = Games::new().with::<DiceRace>().with::<DiceRace>();
    assert!(error(twice).contains("\"dice_race\" cannot be offered: another game"));
}
