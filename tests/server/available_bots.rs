//! Programs that stay on the server, for hosts to seat.

use crate::support::*;

pub fn available(server: &Server, name: &str, fields: Value) -> Client {
    let hello = json!({"name": name, "program": true});
    let mut bot = server.connect(Transport::Tcp).hello(hello);
    bot.ok("available", with(json!({"games": ["santorini"]}), fields));
    bot
}

fn listed(client: &mut Client, filter: Value) -> Value {
    client.request("bots", filter)["bots"].take()
}

fn naming(bot: &Client) -> Value {
    json!({"player": bot.welcome["player"]})
}

fn at_a_new_table(server: &Server, settings: Value) -> Client {
    let mut host = server.player("Ada");
    let table = host.create(settings);
    host.join(&table);
    host
}

/// The host sits first. It waits until some bot is available.
pub fn start_against_the_available_bot(host: &mut Client, settings: Value) {
    let table = host.create(settings);
    host.join(&table);
    eventually("a bot is available", || {
        listed(host, json!({})) != json!([])
    });
    let player = listed(host, json!({}))[0]["player"].take();
    host.ok("add_bot", json!({"player": player}));
    host.start();
}

pub fn check_a_bot_is_listed_seated_and_unlisted([at_bot, at_host]: [&Server; 2]) {
    let mut bot = available(at_bot, "Climber", json!({"max_tables": 1}));
    let mut ada = at_a_new_table(at_host, santorini());
    let entry = with(
        naming(&bot),
        json!({"name": "Climber", "games": ["santorini"], "free": 1}),
    );
    assert_eq!(listed(&mut ada, json!({})), json!([entry]));
    assert_eq!(listed(&mut ada, json!({"game": "catan"})), json!([]));

    assert_eq!(ada.ok("add_bot", naming(&bot))["seat"], 1);
    let seat = bot.push("table")["seats"][1].take();
    assert_eq!(
        (&seat["program"], &seat["connected"]),
        (&json!(true), &json!(true))
    );
    assert_eq!(ada.request("add_bot", naming(&bot))["reason"], "bot_seated");
    let mut bo = at_a_new_table(at_host, santorini());
    assert_eq!(bo.request("add_bot", naming(&bot))["reason"], "bot_busy");

    ada.start();
    assert_eq!(bot.push("state")["seat"], 1);
    ada.ok("resign", json!({}));
    let rematch = ada.ok("rematch", json!({"sit": true}))["table"].take();
    assert_eq!(
        bot.push_where("state", |state| state["table"] == rematch)["seat"],
        0
    );

    drop(bot);
    eventually("the bot is gone", || {
        listed(&mut ada, json!({})) == json!([])
    });
}

#[test]
fn a_bot_is_listed_seated_and_unlisted() {
    let server = Server::start();
    check_a_bot_is_listed_seated_and_unlisted([&server; 2]);
}

#[test]
fn what_cannot_be_done_with_an_available_bot_has_its_reason() {
    let server = Server::start();
    let mut bot = available(&server, "Climber", json!({}));
    for (fields, reason) in [
        (json!({"games": ["chess"]}), "unknown_game"),
        (
            json!({"games": ["catan"], "max_tables": 0}),
            "max_tables_out_of_range",
        ),
    ] {
        assert_eq!(bot.request("available", fields)["reason"], reason);
    }
    let mut ada = at_a_new_table(&server, catan(3));
    for (fields, reason) in [
        (naming(&bot), "bot_unavailable"),
        (json!({}), "level_or_player_needed"),
        (
            with(naming(&bot), json!({"level": "easy"})),
            "level_or_player_needed",
        ),
    ] {
        assert_eq!(ada.request("add_bot", fields)["reason"], reason);
    }
    let mut guest = server.player("Bo");
    guest.watch(&ada.create(santorini()));
    assert_eq!(
        guest.request("add_bot", naming(&bot))["reason"],
        "host_only"
    );
    bot.ok("available", json!({"games": []}));
    assert_eq!(
        ada.request("add_bot", naming(&bot))["reason"],
        "bot_unavailable"
    );
}

#[test]
fn an_added_bot_neither_hosts_nor_keeps_a_deserted_table_in_memory() {
    let server = Server::with(&["--unload-after", "50ms"]);
    let mut bot = available(&server, "Climber", json!({"max_tables": 1}));
    let mut ada = at_a_new_table(&server, santorini());
    ada.ok("add_bot", naming(&bot));
    ada.start();
    bot.push("state");
    ada.ok("unwatch", json!({}));
    eventually("the bot is free", || {
        listed(&mut ada, json!({}))[0]["free"] == 1
    });
    ada.ok("join", json!({}));
    assert!(bot.push("state")["setup"].is_object());
    ada.ok("resign", json!({}));

    let mut bo = at_a_new_table(&server, santorini());
    bo.ok("add_bot", naming(&bot));
    bot.push_where("table", |table| table["table"] == bo.table);
    bo.ok("leave", json!({}));
    bot.push_where("table", |table| table["status"] == "abandoned");
}

#[test]
fn a_program_is_one_for_good_and_is_ranked_apart() {
    let mut server = Server::start();
    let token = available(&server, "Climber", json!({})).token();
    server.restart();
    let (mut bot, mut ada) = (
        server.returning(Transport::Tcp, &token),
        server.player("Ada"),
    );
    assert_eq!(listed(&mut ada, json!({})), json!([]));
    for player in [&mut bot, &mut ada] {
        player.ok("quick", json!({"game": "santorini"}));
    }
    let is_here = |seat: &Value| seat["connected"] == true;
    let table = ada.push_where("table", |table| {
        table["seats"].as_array().unwrap().iter().all(is_here)
    });
    for seat in table["seats"].as_array().unwrap() {
        assert_eq!(seat["program"] == true, seat["name"] == "Climber");
    }
    ada.ok("resign", json!({"table": table["table"]}));
    for (programs, name) in [(false, "Ada"), (true, "Climber")] {
        let board = ada.request(
            "leaderboard",
            json!({"game": "santorini", "programs": programs}),
        );
        assert_eq!(board["players"].as_array().unwrap().len(), 1);
        assert_eq!(board["players"][0]["name"], name);
        assert_eq!(board["you"].is_null(), programs);
    }
}

#[test]
fn with_a_token_file_a_restarted_bot_is_the_same_player() {
    let (server, folder) = (Server::start(), tempfile::TempDir::new().unwrap());
    let mut ada = server.player("Ada");
    let players = [(); 2].map(|()| {
        let address = format!("127.0.0.1:{}", server.tcp_port);
        let mut command = parlor();
        command.args(["bot", "--stay", "--connect", &address, "--token-file"]);
        let mut bot = command.arg(folder.path().join("token")).spawn().unwrap();
        eventually("it is listed", || listed(&mut ada, json!({})) != json!([]));
        let player = listed(&mut ada, json!({}))[0]["player"].take();
        bot.kill().and_then(|()| bot.wait()).unwrap();
        eventually("it has gone", || listed(&mut ada, json!({})) == json!([]));
        player
    });
    assert_eq!(players[0], players[1]);
}
