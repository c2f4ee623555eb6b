//! A real server with games that are written on the public API.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::connect_four::ConnectFour;
use super::dice_race::DiceRace;
use super::guess::Guess;
use super::server::{TestClient, TestServer};
use crate::Games;
use crate::games::Registry;

fn games() -> Registry {
    let games = Games::new().with::<ConnectFour>().with::<DiceRace>();
    games.with::<Guess>().into_registry().unwrap()
}

fn start(folder: &Path) -> TestServer {
    TestServer::start(folder, games())
}

/// With the `hello` that returns as this player.
fn player(server: &TestServer, name: &str) -> (TestClient, Value) {
    let mut client = server.connect();
    let welcome = client.request(json!({"type": "hello", "name": name, "protocol": 2}));
    let hello = json!({"type": "hello", "token": welcome["token"], "protocol": 2});
    (client, hello)
}

fn create(game: &str, options: Value) -> Value {
    json!({"type": "create", "game": game, "options": options, "pace_ms": 0, "undo": true})
}

fn act(client: &mut TestClient, action: Value) -> Value {
    client.request(json!({"type": "act", "action": action}))
}

/// Whoever is in seat 0 of a game of `Guess` hides 1, and the other guesses 2.
fn draw(clients: [&mut TestClient; 2]) -> Value {
    let mut clients = clients.map(|client| {
        // A tournament's first state can come before the reply to its start.
        if client.state.is_null() {
            client.await_state();
        }
        client.table = client.state["table"].clone();
        client
    });
    clients.sort_by_key(|client| client.state["seat"].as_u64());
    for (client, number) in clients.iter_mut().zip([1, 2]) {
        assert_eq!(act(client, json!(number))["type"], "ok");
    }
    clients[1].await_turn();
    clients[1].state["result"].clone()
}

#[test]
fn a_game_with_dice_and_a_hidden_hand_goes_on_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let (mut before, hello) = player(&server, "Ada");
    before.start_against_a_bot(create("dice_race", json!({})));
    before.play_a_move();
    let hands = &before.state["view"]["data"]["hands"];
    assert!(hands[0][0].is_number() && hands[1] == json!([null, null]));
    assert_eq!(
        before.request(json!({"type": "undo"}))["code"],
        "wrong_status"
    );
    let hint = before.request(json!({"type": "hint"}));
    assert!((before.state["legal"].as_array().unwrap()).contains(&hint["actions"][0]));
    server.stop();

    let server = start(folder.path());
    let mut ada = server.connect();
    ada.request(hello);
    ada.table = before.table.clone();
    ada.request(json!({"type": "join"}));
    ada.await_turn();
    assert_eq!(ada.state["view"], before.state["view"]);
    ada.finish();
    let route = format!("/api/games/{}/replay", ada.table.as_str().unwrap());
    let first = &server.get_json(&route)["positions"][0];
    assert!(first["view"]["data"]["hands"][1][0].is_number());
    let analysis = std::iter::repeat_with(|| ada.request(json!({"type": "analysis"})))
        .inspect(|_| std::thread::sleep(Duration::from_millis(20)))
        .find(|reply| reply["type"] == "error");
    assert_eq!(analysis.unwrap()["reason"], "no_analysis");
    server.stop();
}

#[test]
fn a_game_has_its_catalog_entry_refusals_undo_and_clock() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let (mut ada, _) = player(&server, "Ada");
    let catalog = ada.request(json!({"type": "catalog"}))["games"].take();
    assert_eq!(catalog[0]["options"]["properties"]["rows"]["maximum"], 9);
    assert_eq!(
        catalog[1]["seats"],
        json!({"min": 2, "default": 2, "max": 4})
    );
    assert_eq!(
        catalog[1]["custom"]["files"],
        json!(["board.js", "board.css"])
    );

    ada.start_against_a_bot(create("connect_four", json!({})));
    let empty = ada.state["view"].clone();
    let refusal = act(&mut ada, json!({"do": "drop", "column": 0}));
    assert_eq!(refusal["reason"], "no_such_column");
    assert_eq!(refusal["message"], "the columns are 1 to 7");
    ada.play_a_move();
    assert_eq!(ada.request(json!({"type": "undo"}))["type"], "ok");
    ada.await_turn();
    assert_eq!(ada.state["view"], empty);

    let mut old = server.connect();
    old.request(json!({"type": "hello", "name": "Old"}));
    assert_eq!(old.request(json!({"type": "list"}))["tables"], json!([]));

    let (mut slow, _) = player(&server, "Slow");
    slow.start_against_a_bot(json!({"type": "create", "game": "guess", "clock": {"turn_s": 1}}));
    while slow.state["result"].is_null() {
        slow.await_state();
    }
    assert_eq!(slow.state["view"]["data"]["hidden"], 1);
    server.stop();
}

#[test]
fn a_draw_is_rated_stored_and_scored_as_a_draw() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| player(&server, name).0);
    for client in [&mut ada, &mut bo] {
        client.request(json!({"type": "quick", "game": "guess"}));
    }
    let result = json!({
        "winners": [], "reason": "draw", "places": [1, 1], "forfeits": [], "rating_changes": [0, 0],
    });
    assert_eq!(draw([&mut ada, &mut bo]), result);
    let past = ada.request(json!({"type": "history"}))["games"][0].take();
    assert_eq!(
        [&past["table"]["status"], &past["won"]],
        [&json!("finished"), &json!(false)]
    );
    let own = ada.request(json!({"type": "leaderboard", "game": "guess"}))["you"].take();
    assert_eq!([&own["games"], &own["wins"]], [1, 0]);

    let [mut ada, mut bo] = ["Cy", "Di"].map(|name| player(&server, name).0);
    let cup = ada.request(json!({"type": "create_tournament", "name": "Cup", "game": "guess"}));
    let about = |kind| json!({"type": kind, "tournament": cup["tournament"]});
    ada.request(about("enter"));
    bo.request(about("enter"));
    ada.request(about("start_tournament"));
    draw([&mut ada, &mut bo]);
    let entrants = ada.request(about("standings"))["entrants"].take();
    assert_eq!([&entrants[0]["points"], &entrants[1]["points"]], [0.5, 0.5]);
    server.stop();
}

#[test]
fn a_panic_in_a_game_costs_its_own_table_alone() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let (mut bystander, _) = player(&server, "Bo");
    bystander.start_against_a_bot(create("dice_race", json!({})));
    let (mut ada, _) = player(&server, "Ada");
    let panicking = |place| create("guess", json!({ "panics": place }));
    assert_eq!(
        ada.request(panicking("in_options"))["reason"],
        "invalid_options"
    );

    ada.table = ada.request(panicking("in_new"))["table"].take();
    let replies = ["join", "add_bot", "start"]
        .map(|kind| ada.request(json!({"type": kind, "level": "easy"})));
    assert_eq!(replies[2]["reason"], "broken_game");
    let options = json!({"panics": "in_new"});
    let cup =
        json!({"type": "create_tournament", "name": "Cup", "game": "guess", "options": options});
    let cup = ada.request(cup)["tournament"].take();
    let replies = ["enter", "enter", "start_tournament"]
        .map(|kind| ada.request(json!({"type": kind, "tournament": cup, "level": "easy"})));
    assert_eq!(replies[2]["reason"], "broken_game");

    ada.start_against_a_bot(panicking("in_why_not"));
    assert_eq!(act(&mut ada, json!(9))["reason"], "not_legal");
    ada.start_against_a_bot(panicking("in_search"));
    ada.play_a_move();
    assert!(ada.state["result"].is_object());
    ada.start_against_a_bot(panicking("in_apply"));
    assert_eq!(act(&mut ada, json!(1))["code"], "unavailable");
    ada.start_against_a_bot(panicking("in_board"));
    act(&mut ada, json!(1));
    assert_eq!(
        ada.request(json!({"type": "join"}))["reason"],
        "broken_game"
    );

    assert_eq!(ada.request(json!({"type": "mine"}))["type"], "mine");
    bystander.finish();
    server.stop();
}

#[test]
fn games_of_an_unregistered_kind_are_kept_and_break_no_list() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let ((mut ada, hello), (mut bo, _)) = (player(&server, "Ada"), player(&server, "Bo"));
    for client in [&mut ada, &mut bo] {
        client.request(json!({"type": "quick", "game": "guess"}));
    }
    draw([&mut ada, &mut bo]);
    ada.request(json!({"type": "create_tournament", "name": "Cup", "game": "guess"}));
    ada.start_against_a_bot(create("connect_four", json!({})));
    let (table, view) = (ada.table.clone(), ada.state["view"].clone());
    server.stop();

    let server = TestServer::start_with(folder.path(), Registry::built_in(), |config| {
        config.admin_token = Some("secret".into());
        config.times.expire_after = Duration::from_millis(20);
    });
    let mut ada = server.connect();
    assert_eq!(
        ada.request(hello.clone())["tables"][0]["game"],
        "connect_four"
    );
    // A table that can be played shows when the time to expire has passed.
    let other = ada.request(json!({"type": "create", "game": "santorini"}))["table"].take();
    ada.table = other.clone();
    ada.request(json!({"type": "unwatch"}));
    let unfinished = || server.admin("GET", "/api/admin/tables").to_string();
    while unfinished().contains(other.as_str().unwrap()) {
        std::thread::sleep(Duration::from_millis(20));
    }
    server.admin("POST", "/api/admin/prune?older_than=10ms");
    assert_eq!(
        ada.request(json!({"type": "mine"}))["tables"][0]["table"],
        table
    );
    assert_eq!(
        ada.request(json!({"type": "history"}))["games"][0]["table"]["game"],
        "guess"
    );
    assert_eq!(
        ada.request(json!({"type": "tournaments"}))["tournaments"][0]["game"],
        "guess"
    );
    assert_eq!(ada.request(json!({"type": "list"}))["type"], "tables");
    ada.table = table.clone();
    assert_eq!(
        ada.request(json!({"type": "join"}))["reason"],
        "broken_game"
    );
    server.stop();

    let server = start(folder.path());
    let mut ada = server.connect();
    ada.request(hello);
    let own = ada.request(json!({"type": "leaderboard", "game": "guess"}))["you"].take();
    assert_eq!(own["games"], 1);
    ada.table = table;
    ada.request(json!({"type": "join"}));
    ada.await_turn();
    assert_eq!(
        (&ada.state["view"], &ada.state["result"]),
        (&view, &Value::Null)
    );
    server.stop();
}

/// Types each line when the screen has shown its cue, and returns all up to `end`.
fn session(server: &TestServer, script: &[(&str, &str)], end: &str) -> String {
    let (mut terminal, mut screen) = (server.connect(), String::new());
    terminal.send_line("Ada");
    for (cue, line) in script.iter().chain([&(end, "")]) {
        let from = screen.len();
        while !screen[from..].contains(cue) {
            screen += &terminal.read_line();
        }
        terminal.send_line(line);
    }
    screen
}

#[test]
fn a_terminal_plays_by_labels_and_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(folder.path());
    let script = [
        ("", "play connect_four easy 5 rows fast"),
        ("Your move", "drop 9"),
        ("`drop 7`", "Drop 3"),
        ("Your move", "7"),
    ];
    let screen = session(&server, &script, "Ada plays \"drop 7\"");
    assert!(
        screen.contains("Ada plays \"drop 3\"") && screen.contains("X Ada"),
        "{screen}"
    );

    // Both seats are at this keyboard, so the hidden number must not stay on the screen.
    let script = [
        ("", "new guess panics in why not"),
        ("`start`", "guest Bo"),
        ("Bo", "start"),
        ("Your move", "hand"),
        ("`4`", "1"),
        ("Your move, Bo", "hand"),
        ("`4`", "2"),
    ];
    let screen = session(&server, &script, "Place 1: Bo");
    assert!(screen.contains("because it is a draw"), "{screen}");
    assert!(screen.contains("panics in why not"), "{screen}");
    let (_, of_bo) = screen.split_once("Pass the keyboard to Bo").unwrap();
    let (of_bo, _) = of_bo.split_once("`4`").unwrap();
    assert!(
        of_bo.contains("Hidden: None") && !of_bo.contains("Some"),
        "{screen}"
    );
    server.stop();
}
