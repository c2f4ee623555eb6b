use super::*;

const DAY: u64 = 86_400;

fn slow() -> Settings {
    settings(Some(DAY as u32))
}

/// Lets time pass with the table out of memory, and loads it as its deadline would.
fn time_out_while_unloaded(table: &mut TestTable) {
    table.wait(2);
    assert!(table.is_unloaded);
    table.set_time(table.now.instant + table.stored_time_left().unwrap());
    table.load_again();
    table.wait(0);
}

#[test]
fn the_clock_runs_with_nobody_there_and_its_deadline_outlasts_unloading() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], slow());
    table.wait(100);
    table.play();
    table.disconnect(&ada);
    table.disconnect(&bo);
    assert_eq!(table.info()["paused"], false);
    table.wait(1_000);
    assert!(table.is_unloaded);
    table.load_again();
    assert_eq!(table.seconds_left(), Some(DAY - 1_000));

    time_out_while_unloaded(&mut table);
    assert_eq!(table.notes(), ["timed_out 1"]);
    assert_eq!(table.stored_time_left().unwrap().as_secs(), DAY);
}

#[test]
fn a_bot_answers_after_the_person_has_gone_and_only_then_is_the_table_unloaded() {
    let ada = person("Ada");
    let mut table = against_bots(&ada, 2, slow());
    table.play();
    table.disconnect(&ada);
    table.wait(60);
    assert!(!table.is_unloaded);
    table.bot_rolls(1);
    table.wait(2);
    assert!(table.is_unloaded);
    let unloading = table.state.unloading(table.now).unwrap();
    assert_eq!(json!(unloading.turn.due), json!([0]));
    assert!(unloading.extra_wait.as_secs() > 10_000 * DAY);
}

#[test]
fn no_stand_in_comes_and_the_third_timeout_in_a_row_forfeits() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", Some(DAY as u32)));
    table.disconnect(&ada);
    table.disconnect(&bo);
    (0..5).for_each(|_| time_out_while_unloaded(&mut table));
    let timeouts = ["timed_out 0", "timed_out 1", "timed_out 0", "timed_out 1"];
    assert_eq!(table.notes(), [&timeouts[..], &["forfeited 0"]].concat());
    let info = table.info();
    assert_eq!(
        (&info["result"]["winners"], &info["result"]["forfeits"]),
        (&json!([1]), &json!([0]))
    );
    assert_eq!(info["seats"][0]["forfeit"], "timed_out");
}

#[test]
fn a_move_of_ones_own_starts_the_count_of_timeouts_again() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], real_game("catan", Some(DAY as u32)));
    let mut timeouts = 0;
    for is_silent in [true, true, false, true, true] {
        while table.legal_move().0.index() != 0 {
            table.play();
        }
        if is_silent {
            table.wait(DAY);
            timeouts += 1;
        } else {
            table.play();
        }
    }
    assert_eq!(table.notes(), vec!["timed_out 0"; timeouts]);
}

#[test]
fn after_a_forfeit_the_bot_in_that_seat_has_time_to_move() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::started(&[&ada, &bo, &cy], slow());
    for _ in 0..2 {
        table.wait(DAY);
        table.play();
        table.play();
    }
    table.wait(DAY);
    assert_eq!(table.notes(), ["timed_out 0", "timed_out 0", "forfeited 0"]);
    assert_eq!(
        (table.bot_level(0), table.seconds_left()),
        (Some(Level::Medium), Some(DAY))
    );
}

#[test]
fn a_pause_is_stored_with_the_time_that_was_left() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], slow());
    table.wait(400);
    table.ok(&ada, TableRequest::Pause);
    table.wait(30 * DAY);
    table.load_again();
    table.ok(&bo, TableRequest::Unpause);
    table.wait(100);
    assert_eq!(table.stored_time_left().unwrap().as_secs(), DAY - 500);
    assert_eq!(table.seconds_left(), Some(DAY - 500));
}

#[test]
fn an_outage_adds_only_what_the_store_says_and_no_full_clock() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], slow());
    table.wait(DAY - 100);
    table.store_is_down = true;
    assert_eq!(
        table.refusal(&ada, table.roll(None)),
        "database_unavailable"
    );
    table.store_is_down = false;
    table.state.extend_deadlines(table.now.instant);
    table.stored_clock.as_mut().unwrap().0.left += Duration::from_secs(50);
    table.wait(149);
    assert!(table.steps().is_empty());
    table.wait(1);
    assert_eq!(table.notes(), ["timed_out 0"]);
}

#[test]
fn the_host_keeps_the_role_while_away() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], slow());
    table.disconnect(&ada);
    table.wait(600);
    assert_eq!(table.refusal(&bo, TableRequest::Pause), "host_only");
}
