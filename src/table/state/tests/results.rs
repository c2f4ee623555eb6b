use super::*;

/// Plays until `seat` has won by the rules, with other dice until that happens. `players` has
/// `None` for a seat that a bot plays.
fn won_by(
    seat: usize,
    players: &[Option<&Client>],
    set_up: impl Fn(u64) -> TestTable,
) -> TestTable {
    let play = |seed| {
        let mut table = set_up(seed);
        while let Some(due) = table
            .state
            .running_log()
            .and_then(|log| log.game().due().first())
        {
            match players[due.index()] {
                Some(player) => drop(table.ok(player, table.roll(None))),
                None => table.bot_rolls(due.index()),
            }
        }
        table
    };
    let has_won = |table: &TestTable| table.steps().last().unwrap()["seat"] == seat;
    (0..100).map(play).find(has_won).unwrap()
}

fn seeded(seed: u64) -> Settings {
    Settings {
        seed: Some(seed),
        ..settings(None)
    }
}

#[test]
fn if_a_resigned_seats_bot_reaches_the_goal_the_best_of_the_others_wins() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = won_by(0, &[None, Some(&bo), Some(&cy)], |seed| {
        let mut table = TestTable::started(&[&ada, &bo, &cy], seeded(seed));
        table.ok(&ada, TableRequest::Resign(None));
        table
    });
    let last = table.pushes(&ada).pop().unwrap();
    let [of_bo, of_cy] = [1, 2].map(|seat| last["view"][seat].as_u64().unwrap());
    assert_ne!(of_bo, of_cy);
    let (winner, places) = if of_bo > of_cy {
        (1, [3, 1, 2])
    } else {
        (2, [3, 2, 1])
    };
    assert_eq!(
        last["result"],
        json!({"winners": [winner], "reason": "resignation", "places": places, "forfeits": [0]})
    );
}

#[test]
fn a_stand_ins_win_is_its_players_unless_the_game_is_rated() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let result = |rated| {
        let table = won_by(0, &[None, Some(&bo)], |seed| {
            let mut table = TestTable::started(
                &[&ada, &bo],
                Settings {
                    rated,
                    ..seeded(seed)
                },
            );
            table.ok(&ada, table.roll(None));
            table.disconnect(&ada);
            table.wait(60);
            table
        });
        json!(table.stored.result())
    };
    assert_eq!(
        result(false),
        json!({"winners": [0], "reason": "goal", "places": [1, 2], "forfeits": []})
    );
    assert_eq!(
        result(true),
        json!({"winners": [1], "reason": "resignation", "places": [2, 1], "forfeits": [0]})
    );
}

#[test]
fn a_game_that_every_seat_forfeits_is_aborted() {
    let ada = person("Ada");
    let mut table = TestTable::new(&ada, 3, None);
    for request in [
        join(None),
        join(Some(2)),
        TableRequest::Start,
        TableRequest::Resign(None),
    ] {
        table.ok(&ada, request);
    }
    let last = table.pushes(&ada).pop().unwrap();
    assert_eq!(
        last["result"],
        json!({"winners": [], "reason": "aborted", "places": [1, null, 1], "forfeits": [0, 2]})
    );
    assert_eq!(
        last["notes"],
        json!([{"note": "resigned", "seat": 0}, {"note": "resigned", "seat": 2}])
    );
}

#[test]
fn any_player_may_call_a_rated_game_off_until_every_seat_has_moved() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::rated(&[&ada, &bo]);
    table.ok(&ada, table.roll(None));
    assert_eq!(table.pushes(&bo)[0]["can_abort"], true);
    assert_eq!(table.refusal(&cy, TableRequest::Abort), "host_only");
    table.ok(&bo, TableRequest::Abort);
    assert_eq!(table.info()["result"]["reason"], "aborted");

    let mut table = TestTable::rated(&[&ada, &bo]);
    table.ok(&ada, table.roll(None));
    table.ok(&bo, table.roll(None));
    assert_eq!(table.pushes(&bo).pop().unwrap()["can_abort"], Value::Null);
    assert_eq!(table.refusal(&ada, TableRequest::Abort), "others_seated");
}

#[test]
fn a_player_who_never_shows_calls_a_rated_game_off() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let no_show = json!({"winners": [], "reason": "aborted", "places": [1, 2], "forfeits": [1]});
    let mut waited = TestTable::rated(&[&ada, &bo]);
    waited.ok(&ada, waited.roll(None));
    waited.wait(90);
    assert_eq!(waited.info()["result"], no_show);

    let mut left = TestTable::rated(&[&ada, &bo]);
    left.disconnect(&bo);
    left.ok(&ada, TableRequest::Leave(None));
    assert_eq!(left.info()["result"], no_show);
}
