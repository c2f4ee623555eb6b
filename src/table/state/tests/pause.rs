use super::*;

#[test]
fn a_pause_stops_the_clock_and_the_moves_and_says_who_paused() {
    let (ada, bo, cy) = (person("Ada"), person("Bo"), person("Cy"));
    let mut table = TestTable::playing(&[&ada, &bo], Some(90));
    table.ok(&cy, TableRequest::Watch);
    table.wait(30);
    table.sent.clear();
    assert_eq!(table.refusal(&bo, TableRequest::Pause), "host_only");
    table.ok(&ada, TableRequest::Pause);
    table.ok(&ada, TableRequest::Pause);
    let pushes = table.pushes(&bo);
    let [info, note] = &pushes[..] else {
        panic!("{pushes:?}")
    };
    assert_eq!(info["paused_by"], json!(ada.player()));
    assert_eq!(
        (&info["paused_by_name"], &info["paused"]),
        (&json!("Ada"), &json!(false))
    );
    assert_eq!(
        (&note["note"], &note["name"]),
        (&json!("paused"), &json!("Ada"))
    );

    table.wait(3_600);
    assert_eq!(table.refusal(&ada, table.roll(None)), "paused");
    assert_eq!(table.refusal(&cy, TableRequest::Unpause), "not_a_player");
    table.ok(&bo, TableRequest::Unpause);
    table.ok(&ada, TableRequest::Unpause);
    let state = table.last_push(&ada, "state");
    assert_eq!(
        (&state["clock_ms"], &state["history"]),
        (&json!(60_000), &json!([]))
    );
    assert_eq!(table.notes(), ["paused 0", "unpaused 1"]);
}

#[test]
fn a_pause_stops_bots_and_stand_ins_and_outlasts_a_restart() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::new(&ada, 3, None);
    table.join(&ada);
    table.join(&bo);
    table.ok(&ada, add_bot(Level::Easy));
    assert_eq!(table.refusal(&ada, TableRequest::Pause), "not_started");
    table.ok(&ada, TableRequest::Start);
    table.ok(&ada, TableRequest::Pause);
    table.load_again();
    table.join(&ada);
    table.wait(3_600);
    assert_eq!((table.bot_level(1), table.bot_level(2)), (None, None));
    assert_eq!(
        table.refusal(&ada, TableRequest::StandIn(Seat::new(1))),
        "paused"
    );

    table.ok(&ada, TableRequest::Unpause);
    table.wait(59);
    assert_eq!(
        (table.bot_level(1), table.bot_level(2)),
        (None, Some(Level::Easy))
    );
    table.wait(1);
    assert_eq!(table.bot_level(1), Some(Level::Medium));
}

#[test]
fn a_host_without_a_seat_can_pause_but_not_without_end() {
    let ada = person("Ada");
    let mut table = TestTable::new(&ada, 2, None);
    table.ok(&ada, add_bot(Level::Easy));
    table.ok(&ada, add_bot(Level::Easy));
    table.ok(&ada, TableRequest::Start);
    for _ in 0..100 {
        table.sent.clear();
        table.ok(&ada, TableRequest::Pause);
        table.ok(&ada, TableRequest::Unpause);
    }
    assert_eq!(table.notes()[0], "paused null");
    assert_eq!(table.refusal(&ada, TableRequest::Pause), "table_limit");
}

#[test]
fn a_game_that_ends_during_a_pause_is_no_longer_paused() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&ada, TableRequest::Pause);
    table.ok(&bo, TableRequest::Resign(None));
    assert_eq!(table.info().get("paused_by"), None);
    table.ok(&bo, TableRequest::OfferRematch);
    assert_eq!(table.new_tables[0].controls.pause, None);
}

#[test]
fn the_time_left_outlasts_a_restart_and_a_new_player_gets_a_full_clock() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    for (gives_the_seat, seconds) in [(false, 60), (true, 90)] {
        let mut table = against_bots(&ada, 2, settings(Some(90)));
        table.play();
        table.wait(30);
        table.ok(&ada, TableRequest::Pause);
        if gives_the_seat {
            table.ok(&bo, TableRequest::Watch);
            table.ok(&ada, give_seat(1, &bo));
        }
        table.load_again();
        table.join(&ada);
        assert_eq!(table.info()["paused_clock_ms"], seconds * 1_000);
        table.ok(&ada, TableRequest::Unpause);
        assert_eq!(table.seconds_left(), Some(seconds));
    }
}
