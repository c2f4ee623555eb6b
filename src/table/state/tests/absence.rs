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
