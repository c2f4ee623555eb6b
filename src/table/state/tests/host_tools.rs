use super::*;

#[test]
fn configure_changes_what_it_names_and_keeps_the_rest() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::created(&ada, 4, real_game("catan", Some(90)));
    table.ok(&bo, join(Some(2)));
    let change = json!({"options": {"points_to_win": 6}, "private": true, "seats": 3});
    assert_eq!(
        table.refusal(&bo, table.configure(change.clone())),
        "host_only"
    );
    table.ok(&ada, table.configure(change));
    let change = json!({"options": {"open_hands": true}, "clock": null, "seed": null});
    table.ok(&ada, table.configure(change));

    let info = table.last_push(&bo, "table");
    assert_eq!(info["seats"].as_array().unwrap().len(), 3);
    let options = &info["options"];
    assert_eq!(
        (&options["points_to_win"], &options["open_hands"]),
        (&json!(6), &json!(true))
    );
    assert_eq!([&info["private"], &info["undo"]], [true, true]);
    assert!(info["clock"].is_null() && info["seed"].is_null());
    assert_eq!(table.stored.settings, table.state.settings);
}

#[test]
fn configure_names_what_it_cannot_do_and_changes_nothing() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::created(&ada, 4, real_game("catan", None));
    table.ok(&bo, join(Some(2)));
    let before = table.stored.clone();
    for (change, reason) in [
        (json!({"seats": 2, "locked": true}), "seat_in_use"),
        (json!({"seats": 9}), "seats_out_of_range"),
        (json!({"options": {"colour": 1}}), "invalid_options"),
        (json!({"options": 3}), "invalid_options"),
        (
            json!({"clock": {"turn_s": 1_209_601}}),
            "clock_out_of_range",
        ),
    ] {
        assert_eq!(table.refusal(&ada, table.configure(change)), reason);
    }
    assert_eq!(table.stored, before);

    table.join(&ada);
    table.ok(&ada, table.configure(json!({"clock": {"turn_s": 45}})));
    table.ok(&ada, TableRequest::Start);
    assert_eq!(table.seconds_left(), Some(45));
    let change = table.configure(json!({"options": {"open_hands": true}}));
    assert_eq!(table.refusal(&ada, change), "already_started");
}

#[test]
fn a_lock_keeps_out_only_newcomers() {
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(person);
    let mut table = TestTable::new(&ada, 4, None);
    table.join(&bo);
    table.ok(&cy, TableRequest::Watch);
    table.ok(&ada, table.configure(json!({"locked": true})));
    assert_eq!(table.info()["locked"], true);
    table.load_again();
    // A second press must not forget those who are away just now.
    table.ok(&ada, table.configure(json!({"locked": true})));
    assert_eq!(table.refusal(&di, TableRequest::Watch), "table_locked");
    assert_eq!(table.refusal(&di, join(None)), "table_locked");
    for client in [&ada, &bo, &cy] {
        table.join(client);
    }
    table.ok(&ada, TableRequest::Start);
    table.ok(&ada, table.configure(json!({"locked": false})));
    table.ok(&di, TableRequest::Watch);
}

#[test]
fn watchers_are_listed_once_each_under_the_names_that_they_chat_with() {
    let [ada, first, second] = ["Ada", "Bo", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    table.join(&ada);
    for client in [&first, &second, &second_connection(&first)] {
        table.ok(client, TableRequest::Watch);
    }
    table.wait(1);
    let watchers = json!([
        {"player": first.player(), "name": "Bo"},
        {"player": second.player(), "name": "Bo 2"},
    ]);
    assert_eq!(table.last_push(&ada, "table")["watchers"], watchers);
    assert_eq!(table.info().get("watchers"), None);
    table.ok(&second, say("Hi"));
    assert_eq!(table.last_push(&ada, "chat")["from"], "Bo 2");

    std::sync::Arc::make_mut(&mut table.state.config).max_spectators = 100;
    (0..30).for_each(|_| drop(table.ok(&person("Cy"), TableRequest::Watch)));
    table.wait(1);
    assert_eq!(
        table.last_push(&ada, "table")["watchers"]
            .as_array()
            .unwrap()
            .len(),
        20
    );
}

#[test]
fn a_watcher_takes_over_from_a_bot_with_a_full_clock() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = against_bots(&ada, 2, settings(Some(90)));
    table.play();
    assert_eq!(table.refusal(&ada, give_seat(1, &bo)), "not_watching");
    table.ok(&bo, TableRequest::Watch);
    assert_eq!(table.refusal(&bo, give_seat(1, &bo)), "host_only");
    assert_eq!(table.refusal(&ada, give_seat(0, &bo)), "played_by_person");
    assert_eq!(table.refusal(&ada, give_seat(3, &bo)), "no_such_seat");
    table.wait(80);
    table.ok(&ada, give_seat(1, &bo));

    let state = table.last_push(&bo, "state");
    assert_eq!(
        (&state["seat"], &state["clock_ms"]),
        (&json!(1), &json!(90_000))
    );
    let note = table.last_push(&ada, "note");
    assert_eq!(
        [&note["note"], &note["name"], &note["former_name"]],
        ["seat_given", "Bo", "Easy bot"]
    );
    assert_eq!(table.bot_level(1), None);
    table.ok(&bo, table.roll(None));
    assert_eq!(table.steps()[1].get("by"), None);
}

#[test]
fn nobody_is_given_a_second_hand() {
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(person);
    let mut table = TestTable::new(&ada, 4, None);
    table.join(&bo);
    table.join(&cy);
    table.ok(&ada, add_bot(Level::Easy));
    table.ok(&ada, add_bot(Level::Easy));
    table.ok(&ada, TableRequest::Start);
    table.ok(&bo, TableRequest::Resign(None));
    assert_eq!(table.refusal(&ada, give_seat(2, &bo)), "had_another_seat");
    table.ok(&ada, ban(&cy));
    assert_eq!(
        table.refusal(&ada, give_seat(1, &ada)),
        "host_cannot_take_seat"
    );

    table.ok(&di, TableRequest::Watch);
    table.ok(&ada, give_seat(0, &di));
    let former = json!([{"seat": 0, "player": bo.player(), "name": "Bo", "resigned": true}]);
    assert_eq!(table.info()["former_players"], former);
    assert_eq!(table.refusal(&ada, give_seat(2, &bo)), "had_another_seat");
    table.ok(&di, TableRequest::Resign(None));
    table.ok(&ada, give_seat(0, &bo));
    assert_eq!(table.info()["former_players"][0]["name"], "Di");
    assert_eq!(table.info()["seats"][0]["resigned"], false);
    table.ok(&ada, give_seat(2, &ada));
    assert_eq!(table.refusal(&ada, give_seat(3, &ada)), "had_another_seat");
}

#[test]
fn a_player_whose_stand_in_seat_is_given_away_is_told_and_only_watches() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.play();
    table.wait(300);
    table.ok(&ada, TableRequest::StandIn(Seat::new(1)));
    table.ok(&cy, TableRequest::Watch);
    table.sent.clear();
    table.ok(&ada, give_seat(1, &cy));
    let pushes = table.pushes(&bo);
    assert_eq!(
        (&pushes[0]["type"], &pushes[2]["seat"]),
        (&json!("removed"), &Value::Null)
    );
    assert_eq!(table.refusal(&bo, join(None)), "seat_given_away");
    table.load_again();
    assert_eq!(table.info()["seats"][1]["stand_in"], false);
}

#[test]
fn a_banned_player_is_told_on_every_connection_and_cannot_come_back() {
    let (ada, pest) = (person("Ada"), person("Pest"));
    let other_tab = second_connection(&pest);
    let mut table = TestTable::new(&ada, 2, None);
    let seat = table.join(&pest);
    table.ok(&other_tab, TableRequest::Watch);
    assert_eq!(table.refusal(&pest, ban(&ada)), "host_only");
    assert_eq!(table.refusal(&ada, ban(&ada)), "cannot_ban");
    table.sent.clear();
    table.ok(&ada, TableRequest::Ban(Target::Seat(seat)));
    table.ok(&ada, ban(&pest));
    assert_eq!(table.push_types(&pest), ["removed", "banned"]);
    assert_eq!(table.push_types(&other_tab), ["banned"]);
    assert_eq!(table.info()["seats"], json!([null, null]));

    table.load_again();
    for request in [
        TableRequest::Watch,
        join(None),
        say("Hi"),
        TableRequest::Start,
    ] {
        assert_eq!(table.refusal(&pest, request), "banned");
    }
    (1..100).for_each(|_| drop(table.ok(&ada, ban(&person("Pest")))));
    assert_eq!(table.refusal(&ada, ban(&person("Pest"))), "table_limit");
}

#[test]
fn a_ban_forfeits_a_running_game_and_holds_at_the_rematch() {
    let (ada, pest) = (person("Ada"), person("Pest"));
    let mut table = TestTable::playing(&[&ada, &pest], None);
    table.ok(&ada, ban(&pest));
    let info = table.info();
    assert_eq!(
        (&info["result"]["winners"], &info["result"]["forfeits"]),
        (&json!([0]), &json!([1]))
    );
    assert_eq!(info["seats"][1]["forfeit"], "banned");
    assert_eq!(table.notes(), ["banned 1"]);
    assert_eq!(table.refusal(&pest, TableRequest::OfferRematch), "banned");

    table.ok(&ada, TableRequest::OfferRematch);
    let mut rematch = TestTable::from_stored(table.new_tables.remove(0));
    rematch.ok(&ada, TableRequest::AcceptRematch);
    assert_eq!(rematch.refusal(&pest, join(None)), "banned");
    rematch.ok(&ada, add_bot(Level::Easy));
    rematch.ok(&ada, TableRequest::Start);
}

#[test]
fn a_host_who_stands_in_cannot_turn_the_tools_on_the_owner() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.disconnect(&ada);
    table.wait(60);
    table.ok(&cy, TableRequest::Watch);
    assert_eq!(table.refusal(&bo, ban(&ada)), "owner_only");
    assert_eq!(table.refusal(&bo, give_seat(0, &cy)), "owner_only");
    table.ok(&bo, table.configure(json!({"locked": true})));
    table.join(&ada);
}

#[test]
fn a_rated_game_allows_none_of_the_tools() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::rated(&[&ada, &bo]);
    let lock = table.configure(json!({"locked": true}));
    for request in [lock, ban(&bo), give_seat(1, &ada), TableRequest::Pause] {
        assert_eq!(table.refusal(&ada, request), "rated_game");
    }
}

#[test]
fn a_passer_by_cannot_change_the_table_of_an_owner_who_is_away() {
    for (turn_s, reason) in [(None, "owner_only"), (Some(86_400), "host_only")] {
        let (ada, bo) = (person("Ada"), person("Bo"));
        let mut table = TestTable::new(&ada, 2, turn_s);
        table.join(&ada);
        table.disconnect(&ada);
        table.ok(&bo, TableRequest::Watch);
        table.wait(60);
        let change = table.configure(json!({"clock": {"turn_s": 1}}));
        assert_eq!(table.refusal(&bo, change), reason);
    }
}

#[test]
fn a_ban_reaches_a_rematch_that_is_on_offer_and_ends_the_banned_players_own() {
    let (ada, pest) = (person("Ada"), person("Pest"));
    for (maker, status) in [(&ada, "waiting"), (&pest, "abandoned")] {
        let mut table = TestTable::playing(&[&ada, &pest], None);
        table.ok(&pest, TableRequest::Resign(None));
        table.ok(maker, TableRequest::OfferRematch);
        let mut rematch = TestTable::from_stored(table.new_tables.remove(0));
        rematch.ok(maker, TableRequest::AcceptRematch);
        table.ok(&ada, ban(&pest));
        let (to, notification) = table.notifications.remove(0);
        assert_eq!(to, rematch.stored.table);
        rematch.ok(&person("Server"), notification);
        assert_eq!(rematch.refusal(&pest, join(None)), "banned");
        assert_eq!(rematch.info()["status"], status);
    }
}
