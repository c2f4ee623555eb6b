//! Tournaments, through the JSON protocol and HTTP.

use std::collections::HashSet;

use crate::available_bots::available;
use crate::support::*;

/// Returns the fields that name it.
pub fn create(organiser: &mut Client, settings: Value) -> Value {
    let reply = organiser.ok("create_tournament", with(json!({"name": "Cup"}), settings));
    json!({"tournament": reply["tournament"]})
}

pub fn enter_levels(organiser: &mut Client, cup: &Value, levels: &[&str]) {
    for level in levels {
        organiser.ok("enter", with(cup.clone(), json!({"level": level})));
    }
}

pub fn standings_once(client: &mut Client, cup: &Value, test: impl Fn(&Value) -> bool) -> Value {
    let now = client.request("standings", with(cup.clone(), json!({"subscribe": true})));
    match test(&now) {
        true => now,
        false => client.push_where("standings_update", test),
    }
}

pub fn final_standings(client: &mut Client, cup: &Value) -> Value {
    standings_once(client, cup, |now| now["status"] == "finished")
}

pub fn entrant<'a>(standings: &'a Value, name: &str) -> &'a Value {
    let mut entrants = standings["entrants"].as_array().unwrap().iter();
    entrants.find(|entrant| entrant["name"] == name).unwrap()
}

fn column(standings: &Value, field: &str) -> Value {
    let entrants = standings["entrants"].as_array().unwrap().iter();
    entrants.map(|entrant| entrant[field].clone()).collect()
}

/// Every game replays, and each entrant's figures follow from the games' own records.
pub fn assert_agrees_with_the_records(server: &Server, standings: &Value) {
    let replay_of = |game: &Value| {
        let path = format!(
            "/api/games/{}/replay?from=100000",
            game["table"].as_str().unwrap()
        );
        let table = server.get_json(&path)["table"].take();
        assert_eq!(table["result"], game["result"]);
        assert_eq!(table["tournament"], standings["tournament"]);
        assert_eq!(table["origin"], "tournament");
        table
    };
    let tables: Vec<_> = standings["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(replay_of)
        .collect();
    for entrant in standings["entrants"].as_array().unwrap() {
        let count = |field: &str| {
            let is_in = |table: &&Value| {
                let seats = match field {
                    "games" => (0..6).map(Value::from).collect(),
                    _ => table["result"][field].as_array().unwrap().clone(),
                };
                let name_at =
                    |seat: &Value| &table["seats"][seat.as_u64().unwrap() as usize]["name"];
                seats.iter().any(|seat| *name_at(seat) == entrant["name"])
            };
            json!(tables.iter().filter(is_in).count())
        };
        let shown = ["games", "wins", "forfeits"].map(|field| entrant[field].clone());
        assert_eq!(
            shown,
            ["games", "winners", "forfeits"].map(count),
            "{entrant}"
        );
    }
    let points = column(standings, "points");
    assert!((points.as_array().unwrap()).is_sorted_by(|a, b| a.as_f64() >= b.as_f64()));
}

/// The first state of this client's next game, which then is its table.
fn next_game(client: &mut Client) -> Value {
    let last = client.table.clone();
    let state = client.push_where("state", |state| state["table"] != last);
    client.table = state["table"].as_str().unwrap().to_owned();
    state
}

#[test]
fn built_in_bots_play_tournaments_of_each_game_and_kind() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    for (settings, rounds, games_each) in [
        (santorini(), 5, json!(vec![4; 5])),
        (
            with(santorini(), json!({"rounds": 5})),
            5,
            json!(vec![4; 5]),
        ),
        (
            with(catan(4), json!({"options": {"max_turns": 4}})),
            5,
            json!(vec![4; 5]),
        ),
    ] {
        let cup = create(&mut ada, settings.clone());
        enter_levels(
            &mut ada,
            &cup,
            &["easy", "random", "random", "random", "random"],
        );
        ada.ok("start_tournament", cup.clone());
        let standings = final_standings(&mut ada, &cup);
        assert_eq!(
            [&standings["round"], &standings["rounds"]],
            [rounds, rounds]
        );
        assert_eq!(column(&standings, "games"), games_each, "{settings}");
        assert_agrees_with_the_records(&server, &standings);
        let second = ada.request("standings", with(cup, json!({"round": 2})));
        let tables = second["tables"].as_array().unwrap();
        assert!(!tables.is_empty() && tables.iter().all(|table| table["round"] == 2));
    }
}

/// `interrupt` comes in the first round, and gives the server to go on with.
pub fn check_a_tournament_goes_on<'a, T>(
    servers: &'a mut T,
    before: impl Fn(&T) -> [&Server; 2],
    interrupt: impl FnOnce(&'a mut T) -> &'a Server,
) {
    let [first, second] = before(servers);
    let mut ada = first.player("Ada");
    let cup = create(&mut ada, santorini());
    let mut players =
        [(first, "Bo"), (second, "Cy"), (second, "Di")].map(|(at, name)| at.player(name));
    ada.ok("enter", cup.clone());
    for player in &mut players {
        player.ok("enter", cup.clone());
    }
    ada.ok("start_tournament", cup.clone());
    let [mut bo, mut cy, mut di] = players;
    let tokens = [&mut ada, &mut bo, &mut cy, &mut di].map(|player| {
        next_game(player);
        player.token()
    });
    drop((ada, bo, cy, di));

    let server = interrupt(servers);
    // Each loses to all who come before it here.
    let mut players = tokens.map(|token| server.returning(Transport::Tcp, &token));
    for _ in 0..3 {
        let mut begun = HashSet::new();
        for player in &mut players {
            next_game(player);
            if !begun.insert(player.table.clone()) {
                player.ok("resign", json!({}));
            }
        }
    }
    let standings = final_standings(&mut players[0], &cup);
    assert_eq!(column(&standings, "name"), json!(["Ada", "Bo", "Cy", "Di"]));
    assert_eq!(column(&standings, "points"), json!([3.0, 2.0, 1.0, 0.0]));
    let refusal = players[0].request("rematch", json!({}));
    assert_eq!(refusal["reason"], "no_rematch_in_tournament");
    assert_agrees_with_the_records(server, &standings);
}

#[test]
fn a_tournament_outlasts_a_kill_and_its_entrants_need_only_say_hello() {
    check_a_tournament_goes_on(
        &mut Server::start(),
        |server| [server; 2],
        |server| {
            server.restart();
            server
        },
    );
}

#[test]
fn who_stays_away_forfeits_and_who_withdraws_is_left_out() {
    let server = Server::with(&["--grace", "300ms"]);
    let mut ada = server.player("Ada");
    let cup = create(&mut ada, santorini());
    server.player("Gone").ok("enter", cup.clone());
    let mut quitter = server.player("Quitter");
    quitter.ok("enter", cup.clone());
    enter_levels(&mut ada, &cup, &["random", "random"]);
    ada.ok("start_tournament", cup.clone());
    next_game(&mut quitter);
    quitter.ok("enter", with(cup.clone(), json!({"cancel": true})));
    assert_eq!(
        quitter.request("enter", cup.clone())["reason"],
        "tournament_started"
    );
    quitter.request("resign", json!({}));

    let standings = final_standings(&mut ada, &cup);
    assert_eq!(column(&standings, "games"), json!([3, 3, 3, 3]));
    assert_eq!(standings["tables"].as_array().unwrap().len(), 4);
    assert_eq!(entrant(&standings, "Quitter")["withdrawn"], true);
    for name in ["Gone", "Quitter"] {
        assert!(
            entrant(&standings, name)["forfeits"].as_u64() >= Some(2),
            "{standings}"
        );
    }
    assert_eq!(
        [
            &column(&standings, "points")[0],
            &column(&standings, "points")[1]
        ],
        [3.0, 2.0]
    );
}

#[test]
fn entries_are_listed_told_apart_and_only_the_organiser_runs_it() {
    let server = Server::start();
    let [mut ada, mut bo, mut other_bo] = ["Ada", "Bo", "Bo"].map(|name| server.player(name));
    let bot = available(&server, "Climber", json!({}));
    let cup = create(&mut ada, with(santorini(), json!({"private": true})));
    let with_cup = |fields| with(cup.clone(), fields);
    let listed =
        |client: &mut Client| client.request("tournaments", json!({}))["tournaments"].take();
    assert_eq!(
        ada.request("start_tournament", cup.clone())["reason"],
        "too_few_entrants"
    );
    assert_eq!(listed(&mut bo), json!([]));
    bo.ok("enter", cup.clone());
    bo.ok("enter", cup.clone());
    other_bo.ok("enter", cup.clone());
    assert_eq!(listed(&mut bo)[0]["entrant_count"], 2);
    for (kind, fields) in [
        ("start_tournament", json!({})),
        ("abort_tournament", json!({})),
        ("enter", json!({"level": "easy"})),
        (
            "enter",
            json!({"player": other_bo.welcome["player"], "cancel": true}),
        ),
    ] {
        assert_eq!(
            bo.request(kind, with_cup(fields))["reason"],
            "organiser_only"
        );
    }
    let not_available = with_cup(json!({"player": server.player("Cy").welcome["player"]}));
    assert_eq!(
        ada.request("enter", not_available)["reason"],
        "bot_unavailable"
    );
    ada.ok("enter", with_cup(json!({"player": bot.welcome["player"]})));
    enter_levels(&mut ada, &cup, &["easy", "easy", "hard"]);
    ada.ok("enter", with_cup(json!({"level": "hard", "cancel": true})));
    let standings = ada.request("standings", cup.clone());
    let names = ["Bo", "Bo 2", "Climber", "Easy bot", "Easy bot 2"];
    assert_eq!(column(&standings, "name"), json!(names));
    assert_eq!(entrant(&standings, "Climber")["program"], true);

    ada.ok("abort_tournament", cup.clone());
    assert_eq!(
        bo.request("enter", cup.clone())["reason"],
        "tournament_over"
    );
    assert_eq!(listed(&mut ada)[0]["status"], "abandoned");
    assert_eq!(listed(&mut server.player("Di")), json!([]));
}

#[test]
fn each_limit_of_tournaments_has_its_reason() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    for (fields, reason) in [
        (json!({"rounds": 0}), "rounds_out_of_range"),
        (json!({"rounds": 101}), "rounds_out_of_range"),
        (json!({"name": " "}), "blank_name"),
        (json!({"seats": 3}), "seats_out_of_range"),
        (json!({"options": {"gods": "many"}}), "invalid_options"),
    ] {
        let request = with(json!({"name": "Cup", "game": "santorini"}), fields);
        assert_eq!(ada.request("create_tournament", request)["reason"], reason);
    }
    let unknown = json!({"tournament": "2222222222"});
    assert_eq!(
        ada.request("standings", unknown)["reason"],
        "unknown_tournament"
    );
    assert_eq!(server.http("GET", "/api/tournaments/nonsense", &[]).0, 404);

    let cups = [(); 10].map(|()| create(&mut ada, santorini()));
    let one_more = with(santorini(), json!({"name": "Cup"}));
    assert_eq!(
        ada.request("create_tournament", one_more)["reason"],
        "tournament_limit"
    );
    for cup in &cups {
        standings_once(&mut ada, cup, |_| true);
    }
    let eleventh = with(
        create(&mut server.player("Bo"), santorini()),
        json!({"subscribe": true}),
    );
    assert_eq!(
        ada.request("standings", eleventh)["reason"],
        "subscription_limit"
    );
    enter_levels(&mut ada, &cups[0], &["random"; 100]);
    assert_eq!(
        ada.request("enter", cups[0].clone())["reason"],
        "entrant_limit"
    );
}

#[test]
fn names_stay_text_in_the_csv_file() {
    let server = Server::start();
    let cup = create(&mut server.player("Ada"), santorini());
    for name in ["=1+1", "@SUM(A1)", "Bo \"the, best\";=1", "007", "Zoë"] {
        server.player(name).ok("enter", cup.clone());
    }
    let path = format!("/api/tournaments/{}", cup["tournament"].as_str().unwrap());
    assert_eq!(server.get_json(&path)["entrants"][0]["name"], "=1+1");
    let (status, file) = server.http("GET", &format!("{path}/standings.csv"), &[]);
    let starts = file
        .lines()
        .skip(1)
        .map(|line| line.split(",\"person\"").next().unwrap());
    let expected = [
        r#"1,"'=1+1""#,
        r#"2,"'@SUM(A1)""#,
        r#"3,"Bo ""the, best"";=1""#,
        r#"4,"'007""#,
        r#"5,"Zoë""#,
    ];
    assert_eq!((status, starts.collect::<Vec<_>>()), (200, expected.into()));
}
