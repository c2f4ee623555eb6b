use super::*;

#[test]
fn a_bot_stands_in_after_the_grace_until_the_player_is_back() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&ada, table.roll(None));
    table.disconnect(&bo);
    table.wait(59);
    assert_eq!(table.bot_level(1), None);
    table.wait(1);
    assert_eq!(table.bot_level(1), Some(Level::Medium));
    assert_eq!(table.info()["seats"][1]["stand_in"], true);

    let stand_in = Recipient::Bot(Seat::new(1));
    assert!(
        table
            .sent
            .iter()
            .any(|(to, push)| *to == stand_in && push["history"].is_array())
    );
    table
        .input(Input::Request(stand_in.clone(), table.roll(None)))
        .unwrap();
    assert_eq!(table.steps()[1]["by"], "stand_in");

    table.ok(&ada, table.roll(None));
    table.join(&bo);
    assert_eq!(table.bot_level(1), None);
    let late = table.input(Input::Request(stand_in, table.roll(None)));
    assert_eq!(late.unwrap_err().reason, "no_seat");
}

#[test]
fn bots_and_the_clock_wait_while_no_player_is_connected() {
    let ada = person("Ada");
    let mut table = TestTable::new(&ada, 2, Some(30));
    for request in [join(None), add_bot(Level::Easy), TableRequest::Start] {
        table.ok(&ada, request);
    }
    assert_eq!(table.bot_level(1), Some(Level::Easy));
    table.wait(10);
    table.disconnect(&ada);
    table.wait(200);
    assert_eq!((table.bot_level(0), table.bot_level(1)), (None, None));
    assert_eq!(table.info()["paused"], true);
    table.join(&ada);
    assert_eq!(table.pushes(&ada).pop().unwrap()["clock_ms"], 20_000);
}

#[test]
fn an_outage_restarts_the_grace_and_the_clock() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&bo, &ada], Some(90));
    table.disconnect(&bo);
    table.wait(50);
    table.state.extend_deadlines(table.now.instant);
    table.wait(59);
    assert_eq!((table.bot_level(0), table.steps().len()), (None, 0));
    table.wait(31);
    assert_eq!(
        (table.bot_level(0), table.steps().len()),
        (Some(Level::Medium), 1)
    );
}

#[test]
fn an_absent_host_is_replaced_by_a_spectator_only_before_the_start() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    for starts in [false, true] {
        let mut table = TestTable::new(&ada, 2, None);
        table.ok(&ada, add_bot(Level::Easy));
        table.ok(&ada, add_bot(Level::Easy));
        table.ok(&bo, TableRequest::Watch);
        if starts {
            table.ok(&ada, TableRequest::Start);
        }
        table.disconnect(&ada);
        table.wait(9);
        assert_eq!(table.stored.host, Some(ada.player()));
        table.wait(1);
        assert_eq!(
            table.stored.host,
            Some(if starts { &ada } else { &bo }.player())
        );
    }
}

#[test]
fn an_empty_table_is_unloaded_and_a_watched_one_that_nobody_plays_expires() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let deserted = |watcher: Option<&Client>| {
        let mut table = TestTable::playing(&[&ada, &bo], None);
        watcher.map(|watcher| table.ok(watcher, TableRequest::Watch));
        table.disconnect(&ada);
        table.disconnect(&bo);
        table.wait(299);
        assert!(!table.is_unloaded);
        table.wait(1);
        table
    };
    assert!(deserted(None).is_unloaded);
    let mut watched = deserted(Some(&cy));
    assert!(!watched.is_unloaded);
    watched.wait(7 * 86_400 - 300);
    assert_eq!(
        watched.info()["result"],
        json!({"winners": [], "reason": "expired", "places": [1, 1], "forfeits": []})
    );
}

#[test]
fn with_a_clock_no_stand_in_comes_before_the_absent_seats_own_time_has_run_out() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], Some(3_500));
    table.disconnect(&bo);
    table.wait(3_000);
    table.ok(&ada, table.roll(None));
    table.wait(3_499);
    assert_eq!(table.bot_level(1), None);
    table.wait(1);
    assert_eq!(table.notes(), ["timed_out 1", "stand_in 1"]);
}

#[test]
fn an_earlier_timeout_does_not_shorten_the_clock_of_a_later_absence() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], Some(600));
    table.wait(601);
    table.ok(&bo, table.roll(None));
    table.disconnect(&ada);
    table.wait(599);
    assert_eq!(table.bot_level(0), None);
}

#[test]
fn after_two_timeouts_in_a_row_a_stand_in_plays_until_the_player_acts() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], Some(30));
    // A move of her own in between starts the count again.
    for times_out in [true, false, true] {
        match times_out {
            true => table.wait(30),
            false => drop(table.ok(&ada, table.roll(None))),
        }
        table.ok(&bo, table.roll(None));
        assert_eq!(table.bot_level(0), None);
    }
    table.sent.clear();
    table.wait(30);
    assert_eq!(table.push_types(&ada), ["state", "table", "note"]);
    assert_eq!(table.bot_level(0), Some(Level::Medium));

    table.ok(&bo, table.roll(None));
    table.sent.clear();
    table.ok(&ada, table.roll(None));
    let state = table.pushes(&bo).pop().unwrap();
    assert_eq!(state["notes"], json!([{"note": "returned", "seat": 0}]));
    assert_eq!(
        (table.bot_level(0), &state["played_for"]),
        (None, &Value::Null)
    );
}

#[test]
fn whoever_returns_is_told_what_was_played_for_them_even_after_a_restart() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&ada, table.roll(None));
    table.disconnect(&bo);
    table.wait(60);
    table.bot_rolls(1);
    table.load_again();
    table.join(&ada);
    assert_eq!(table.bot_level(1), Some(Level::Medium));
    table.join(&bo);
    let state = table.pushes(&bo).pop().unwrap();
    assert_eq!(
        json!([state["notes"], state["played_for"]]),
        json!([
            [{"note": "stand_in", "seat": 1, "at": 1}, {"note": "returned", "seat": 1, "at": 2}],
            [{"seat": 1, "by": "stand_in", "from": 1, "to": 2}],
        ])
    );
}

#[test]
fn a_table_that_waits_gets_a_stand_in_only_from_its_host() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let waits = Settings {
        absent: Absent::Wait,
        ..settings(None)
    };
    let mut table = TestTable::started(&[&ada, &bo, &cy], waits);
    let call = || TableRequest::StandIn(Seat::new(2));
    assert_eq!(table.refusal(&ada, call()), "still_playing");
    table.disconnect(&cy);
    table.wait(45);
    let too_early = table.request(&ada, call()).unwrap_err();
    assert_eq!(
        json!(too_early.params),
        json!({"seat": 2, "wait_ms": 15_000})
    );
    table.wait(86_400);
    assert_eq!(table.bot_level(2), None);
    assert_eq!(table.refusal(&bo, call()), "host_only");
    table.ok(&ada, call());
    assert_eq!(table.bot_level(2), Some(Level::Medium));
    assert_eq!(table.refusal(&ada, call()), "already_played_by_bot");
}

#[test]
fn a_player_who_is_silent_on_turn_can_be_replaced_after_five_graces() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    let call = || TableRequest::StandIn(Seat::new(0));
    table.wait(299);
    assert_eq!(table.refusal(&bo, call()), "too_early_for_stand_in");
    table.wait(1);
    table.ok(&cy, TableRequest::Watch);
    assert_eq!(table.pushes(&cy).pop().unwrap()["waited_ms"], 300_000);
    assert_eq!(table.refusal(&cy, call()), "no_seat");
    table.ok(&bo, call());
    assert_eq!(table.push_types(&ada), ["table", "note"]);
    table.join(&ada);
    assert_eq!(table.notes(), ["stand_in 0", "returned 0"]);

    let mut timed = TestTable::playing(&[&ada, &bo], Some(3_600));
    timed.wait(300);
    assert_eq!(timed.refusal(&bo, call()), "has_clock");
}

#[test]
fn the_owner_cannot_be_shut_out_and_hosts_again_on_returning() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 3, None);
    let own_seat = table.join(&ada);
    table.join(&bo);
    table.ok(&ada, TableRequest::Unwatch);
    table.wait(10);
    table.ok(&bo, add_bot(Level::Easy));
    assert_eq!(
        table.refusal(&bo, TableRequest::Remove(Target::Seat(own_seat))),
        "owner_only"
    );
    assert_eq!(table.refusal(&bo, TableRequest::Abort), "owner_only");
    table.ok(&ada, TableRequest::Watch);
    assert_eq!(table.stored.host, Some(ada.player()));
}

#[test]
fn a_table_outlives_a_guest_while_its_unseated_owner_is_away() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    table.join(&bo);
    table.ok(&ada, TableRequest::Unwatch);
    table.wait(10);
    table.ok(&bo, TableRequest::Leave(None));
    assert_eq!(
        json!([table.info()["status"], table.info()["host"]]),
        json!(["waiting", ada.player()])
    );
}

#[test]
fn a_stand_in_keeps_within_the_clock_and_its_timeouts_are_not_the_players() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let settings = Settings {
        pace_ms: 600,
        ..real_game("santorini", Some(1))
    };
    let mut table = TestTable::started(&[&ada, &bo], settings);
    table.wait(4);
    let notes = table.notes();
    assert_eq!(
        table.state.bot_for(Seat::new(0)).unwrap().pace.as_millis(),
        50
    );
    table.wait(2);
    assert_eq!(table.notes(), notes);
}

#[test]
fn resigning_against_a_player_who_never_showed_calls_a_rated_game_off() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::rated(&[&ada, &bo]);
    table.play();
    table.disconnect(&bo);
    table.ok(&ada, TableRequest::Resign(None));
    assert_eq!(table.info()["result"]["reason"], "aborted");
}
