use super::*;

#[test]
fn a_move_reaches_each_seat_and_the_spectators_with_their_own_state() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&cy, TableRequest::Watch);
    table.sent.clear();
    assert_eq!(table.ok(&ada, table.roll(Some(0))).seq, Some(1));
    let shown = [&ada, &bo, &cy].map(|client| {
        let [state] = &table.pushes(client)[..] else {
            panic!("not one push")
        };
        json!([state["seat"], state["legal"]])
    });
    assert_eq!(
        shown,
        [
            json!([0, []]),
            json!([1, [{"do": "roll"}]]),
            json!([null, []])
        ]
    );
}

#[test]
fn a_move_is_refused_with_its_cause() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    assert_eq!(table.refusal(&cy, table.roll(None)), "no_seat");
    assert_eq!(table.refusal(&ada, table.roll(Some(1))), "future_seq");
    let failure = table.request(&bo, table.roll(None)).unwrap_err();
    assert_eq!(json!(failure.params), json!({"due": [0], "names": ["Ada"]}));
    table.ok(&ada, table.roll(Some(0)));
    assert_eq!(table.refusal(&ada, table.roll(Some(0))), "already_acted");
    // Another seat's step does not make a `seq` stale.
    table.ok(&bo, table.roll(Some(0)));
    assert_eq!(table.steps().len(), 2);
}

#[test]
fn a_move_that_could_not_be_stored_shows_nothing_and_costs_no_time() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], Some(30));
    table.wait(29);
    table.store_is_down = true;
    assert_eq!(
        table.refusal(&ada, table.roll(Some(0))),
        "database_unavailable"
    );
    assert!(table.sent.is_empty());
    table.store_is_down = false;
    table.wait(29);
    assert_eq!(table.ok(&ada, table.roll(Some(0))).seq, Some(1));
}

#[test]
fn the_clock_moves_for_a_seat_when_its_time_is_up() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], Some(30));
    table.wait(29);
    assert!(table.steps().is_empty());
    table.wait(1);
    assert_eq!(table.steps()[0]["by"], "clock");
    assert_eq!(table.pushes(&bo)[0]["clock_ms"], 30_000);
}

#[test]
fn the_last_step_and_the_result_are_stored_together_and_load_again() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    for player in [&ada, &bo].into_iter().cycle() {
        table.ok(player, table.roll(None));
        let last = table.pushes(&bo).pop().unwrap();
        assert_eq!(last["result"], json!(table.stored.result()));
        if !last["result"].is_null() {
            break;
        }
    }
    let loaded = TableState::load(CONFIG.into(), &Race::<1>::registry(), table.stored_table());
    assert_eq!(
        loaded.log.unwrap().game().outcome(),
        table.stored.result().map(|result| result.outcome())
    );
}
