//! The lobby and the waiting room.

use super::Terminal;
use crate::support::{Server, json, santorini, with};

#[test]
fn settings_are_read_from_plain_words() {
    let server = Server::start();
    let (mut ada, mut bo) = (Terminal::named(&server, "Ada"), server.player("Bo"));
    for (words, pointer, value) in [
        ("catan 3 points 8", "/options/points_to_win", json!(8)),
        ("catan 3 points 8", "/seats/2", json!(null)),
        (
            "Catan with 8 points to win and 2 players",
            "/options/points_to_win",
            json!(8),
        ),
        (
            "catan points_to_win=12",
            "/options/points_to_win",
            json!(12),
        ),
        ("catan discard limit 9", "/options/discard_limit", json!(9)),
        ("catan max turns 200", "/options/max_turns", json!(200)),
        (
            "catan open hands, roads cross",
            "/options/roads_cross",
            json!(true),
        ),
        ("catan 3 clock 90", "/clock/turn_s", json!(90)),
        ("catan 3 clock 2m", "/clock/turn_s", json!(120)),
        ("catan 45 seconds a turn", "/clock/turn_s", json!(45)),
        ("catan clock 3d.", "/clock/turn_s", json!(259_200)),
        (
            "catan 3 players, 2 days per move",
            "/clock/turn_s",
            json!(172_800),
        ),
        ("santorini 1h30m/turn undo", "/clock/turn_s", json!(5400)),
        ("santorini with undo", "/undo", json!(true)),
        ("santorini undo off", "/undo", json!(false)),
        ("private santorini", "/private", json!(true)),
        ("santorini anyone starts", "/anyone_starts", json!(true)),
        ("santorini seed 7 pace 200ms", "/pace_ms", json!(200)),
        ("santorini no gods", "/options/gods", json!("none")),
        ("santorini random gods", "/options/gods", json!("random")),
        (
            "santorini gods Apollo, Pan",
            "/options/gods",
            json!(["apollo", "pan"]),
        ),
        ("santorini hard", "/seats/1/bot", json!("hard")),
    ] {
        ada.expect(&format!("new {words}"), "Ada (you, host)");
        let table = ada.table();
        bo.watch(&table);
        let info = bo.push_where("table", |info| info["table"] == table);
        assert_eq!(info.pointer(pointer), Some(&value), "{words}");
        assert_eq!(
            info["seats"].get(3).is_some(),
            words.to_lowercase().starts_with("catan")
                && !words.contains(" 3 ")
                && !words.contains("2 players"),
            "{words}"
        );
    }
}

#[test]
fn bad_commands_say_what_would_be_right() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    for (line, advice) in [
        ("new", "`new catan`"),
        ("play chess", "`play catan`"),
        ("catan", "`play catan`"),
        ("play catan brutal", "`help new`"),
        ("new catan 9", "from 2 to 6"),
        (
            "new catan 99 points",
            "Points to win must be a whole number from 3 to 15",
        ),
        (
            "new catan 0 turns",
            "Max turns must be a whole number from 1",
        ),
        ("new catan 99999999999999999999 vp", "Points to win must be"),
        ("new catan clock 0", "from 1 second to 14 days"),
        ("new catan clock 3 weeks", "from 1 second to 14 days"),
        ("new catan slow", "`clock 3d`"),
        ("new catan pace 99999", "The pace in milliseconds must be"),
        ("new santorini gods odin pan", "\"odin\" is no god"),
        ("new santorini gods", "`gods apollo pan`"),
        ("list chess", "no game \"chess\": choose catan or santorini"),
        ("new catan clock", "`clock 90s`"),
        ("new santorini 8 points", "Santorini has no setting"),
        ("new santorini gods pan pan", "two different gods"),
        ("quick catan private", "standard rules"),
        ("join 1", "`list`"),
        ("join aaaaaaaaaa", "no table aaaaaaaaaa: `list` shows"),
        ("start", "You are at no table"),
        ("resume 123", "26 letters"),
        ("frobnicate", "`help`"),
        (r#"{"type":"list"}"#, "typed commands"),
        ("help", "quit"),
        ("help new", "8 points"),
        ("rules catan", "build road"),
        ("list", "No table is open"),
    ] {
        ada.expect(line, advice);
    }
}

#[test]
fn a_host_invites_players_adds_bots_and_frees_seats() {
    let server = Server::with(&["--public-url=https://games.example", "--public-tcp-port=23"]);
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    ada.expect("new catan 3 private", "telnet games.example 23");
    let link = ada.find_line("  https://");
    assert_eq!(link, format!("  https://games.example/t/{}", ada.table()));
    ada.expect("start", "needs 2 players");
    bo.expect("list", "No table is open");
    bo.expect(&format!("join {link}"), "2. Bo (you)");
    ada.find_line("  Bo takes seat 2");
    bo.expect("start", "Only the table's host");
    ada.expect("bot hard", "Hard bot takes seat 3");
    ada.expect("remove 3", "Hard bot leaves seat 3");
    ada.expect("remove bo", "Bo leaves seat 2");
    bo.find_line("The host has freed your seat");
    bo.expect("join", "2. Bo (you)");
    ada.expect("leave", "You left the table");
    bo.find_line("You are now the host");
    bo.expect("abort", "called off");
}

#[test]
fn the_tables_errors_name_the_commands_to_type() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| Terminal::named(&server, name));
    ada.ask("new santorini");
    let join = format!("join {}", ada.table());
    let watch = format!("watch {}", ada.table());
    ada.expect("start", "`invite` somebody or add a `bot`.");
    bo.ask(&join);
    cy.expect(&join, &format!("taken: you can `watch` it.\nType: {watch}"));
    ada.ask("start");
    cy.expect(&join, &format!("free: you can `watch` it.\nType: {watch}"));
    cy.ask(&watch);
    cy.expect("resign", "You have no seat at this table");
    ada.expect("abort", "`resign`.");
    ada.ask("resign");
    ada.expect("abort", "The game is over: `rematch` sets up another.");
}

#[test]
fn a_long_list_is_numbered_across_its_pages() {
    let server = Server::start();
    let mut bo = server.player("Bo");
    (0..51).for_each(|_| drop(bo.create(santorini())));
    let mut ada = Terminal::named(&server, "Ada");
    ada.expect("list santorini", "`more`");
    let last = ada.expect("more", " 51. ")[5..15].to_owned();
    ada.expect("more", "no further page");
    ada.ask("join 51");
    assert_eq!(ada.table(), last);
}

#[test]
fn a_quick_match_is_played_and_rated() {
    let server = Server::start();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Terminal::named(&server, name));
    ada.expect("quick catan 2", "Looking for");
    ada.expect("cancel", "no longer waiting");
    bo.ask("quick catan 2");
    ada.ask("quick santorini");
    bo.ask("quick santorini");
    for terminal in [&mut ada, &mut bo] {
        assert!(
            terminal
                .find_line("Table ")
                .contains("Santorini, clock 90s, rated")
        );
    }
    bo.expect("resign", "Game over: Ada wins");
    ada.find_line("Game over: Ada wins");
    ada.expect("history", "won +");
    ada.expect("leaderboard", "  1. Ada");
}

#[test]
fn bots_are_offered_when_nobody_comes() {
    let server = Server::start();
    let mut ada = Terminal::named(&server, "Ada");
    ada.ask("quick catan 3");
    ada.find_line("Nobody has come yet");
    let answer = ada.expect("bots", "3. Easy bot 2 (bot)");
    assert!(!answer.contains("rated"));
}

#[test]
fn chat_is_marked_and_can_be_muted() {
    let server = Server::start();
    let (mut bo, mut cy) = (server.player("Bo"), server.player("Cy"));
    let table = bo.create(with(santorini(), json!({"private": true})));
    cy.watch(&table);
    bo.ok("chat", json!({"text": "first"}));
    let mut ada = Terminal::named(&server, "Ada");
    ada.expect(&format!("watch {table}"), "[earlier] Bo: first");
    ada.expect("say Good  Luck", "[chat] Ada: Good Luck");
    bo.push_where("chat", |chat| chat["text"] == "Good Luck");

    ada.expect("mute BO", "no longer hear Bo");
    bo.ok("chat", json!({"text": "muted"}));
    cy.ok("chat", json!({"text": "heard"}));
    assert_eq!(ada.read_until("[chat]"), "[chat] Cy: heard");
    ada.ask("unmute");
    bo.ok("chat", json!({"text": "back"}));
    assert_eq!(ada.read_until("[chat]"), "[chat] Bo: back");
}

#[test]
fn an_invitation_names_the_address_that_the_server_listens_on() {
    let server = Server::with(&["--host", "127.0.0.1"]);
    let mut ada = Terminal::named(&server, "Ada");
    let invitation = ada.expect("new santorini", "http://127.0.0.1:");
    assert!(invitation.contains("telnet 127.0.0.1 "), "{invitation}");
}

#[test]
fn an_option_that_is_out_of_range_is_named_once() {
    let server = Server::start();
    let create = json!({"game": "catan", "options": {"points_to_win": 99}});
    assert_eq!(
        server.player("Ada").fails("create", create, "bad_request"),
        "options, points_to_win: must be a whole number from 3 to 15"
    );
}

#[test]
fn earlier_chat_leaves_the_board_on_the_screen_and_can_be_read_whole() {
    let server = Server::start();
    let (mut bo, _cy) = server.two_seated(santorini());
    for line in 1..=60 {
        bo.ok("chat", json!({"text": format!("line {line}")}));
    }
    let mut ada = Terminal::named(&server, "Ada");
    ada.send(format!("watch {}\r\n", bo.table));
    ada.read_until("`chatlog` shows 50 earlier lines of chat.");
    let rest = ada.ask("");
    assert!(
        rest.lines().count() == 4 && rest.ends_with("line 60"),
        "{rest}"
    );
    assert!(ada.expect("chatlog", "`chatlog all`").lines().count() <= 23);
    assert_eq!(ada.expect("chatlog all", "line 11").lines().count(), 50);

    bo.start();
    let mut di = Terminal::named(&server, "Di");
    di.expect(&format!("watch {}", bo.table), "`chatlog` shows 50");
    di.seen.pop();
    let arrival = di.window();
    let board = di.ask("board");
    let top = board.lines().find(|line| !line.is_empty()).unwrap();
    assert!(arrival.contains(top), "{arrival}");
}
