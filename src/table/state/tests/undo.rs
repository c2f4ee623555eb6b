use super::*;
use crate::games::Viewer;
use crate::referee::replay::{FinishedGame, ReplayReader};

fn view(table: &TestTable) -> Json {
    table
        .state
        .log
        .as_ref()
        .unwrap()
        .game()
        .view(Viewer::Hindsight)
}

/// Plays until `seat` has acted.
fn play_through(table: &mut TestTable, seat: usize) {
    while table.play().index() != seat {}
}

#[test]
fn an_undo_takes_back_the_last_step_and_everyone_gets_a_first_state() {
    let (ada, bo, cy) = (person("Ada"), person("Bo"), person("Cy"));
    let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", None));
    table.ok(&cy, TableRequest::Watch);
    let before = view(&table);
    assert_eq!(table.refusal(&ada, undo(None)), "nothing_to_undo");
    table.play();
    assert_eq!(table.last_push(&ada, "state")["can_undo"], true);
    assert_eq!(table.last_push(&bo, "state")["can_undo"], false);
    assert_eq!(table.refusal(&cy, undo(None)), "no_seat");

    assert_eq!(table.ok(&ada, undo(Some(1))).seq, Some(2));
    assert_eq!(view(&table), before);
    for client in [&ada, &bo, &cy] {
        let state = table.last_push(client, "state");
        assert_eq!(
            (&state["seq"], &state["can_undo"]),
            (&json!(2), &json!(false))
        );
        assert_eq!(state["history"], json!([]));
        assert_eq!(
            state["notes"],
            json!([{"note": "undone", "seat": 0, "at": 0}])
        );
    }
}

#[test]
fn every_seq_before_an_undo_is_stale_also_after_a_restart() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", None));
    table.play();
    table.play();
    let (_, answer_to_the_undone) = table.legal_move();
    table.ok(&ada, undo(Some(2)));
    assert_eq!(table.refusal(&ada, undo(Some(2))), "undone_since");
    table.load_again();
    table.join(&ada);
    table.join(&bo);
    assert_eq!(table.refusal(&bo, answer_to_the_undone), "undone_since");
    assert_eq!(table.ok(&ada, undo(Some(3))).seq, Some(4));
    table.play();
    assert_eq!(table.last_push(&ada, "state")["seq"], 5);
}

#[test]
fn bots_steps_are_taken_back_too_but_never_another_persons() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = against_bots(&ada, 2, real_game("santorini", None));
    table.play();
    let before = view(&table);
    play_through(&mut table, 1);
    table.ok(&ada, undo(None));
    assert_eq!(view(&table), before);

    let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", None));
    play_through(&mut table, 1);
    let failure = table.request(&ada, undo(None)).unwrap_err();
    assert_eq!(
        (&*failure.reason, &failure.params["name"]),
        ("undo_after_other", &json!("Bo"))
    );
    table.ok(&bo, undo(None));
    table.ok(&ada, undo(None));
}

#[test]
fn at_a_shared_screen_the_seat_that_acted_last_is_meant() {
    let ada = person("Ada");
    let mut table = TestTable::created(&ada, 2, real_game("santorini", None));
    table.ok(&ada, join(Some(0)));
    table.ok(&ada, join(Some(1)));
    table.ok(&ada, TableRequest::Start);
    play_through(&mut table, 1);
    let (seat, seq) = (Some(Seat::new(0)), None);
    assert_eq!(
        table.refusal(&ada, TableRequest::Undo { seat, seq }),
        "undo_after_other"
    );
    table.ok(&ada, undo(None));
    assert_eq!(table.notes(), ["undone 1"]);
}

#[test]
fn chance_a_secret_and_a_timeout_are_final() {
    let ada = person("Ada");
    let mut table = against_bots(
        &ada,
        2,
        Settings {
            undo: true,
            ..settings(None)
        },
    );
    table.play();
    assert_eq!(table.refusal(&ada, undo(None)), "undo_after_chance");

    let mut table = against_bots(&ada, 2, real_game("santorini", Some(30)));
    table.play();
    table.wait(30);
    assert_eq!(table.refusal(&ada, undo(None)), "undo_after_timeout");

    let mut table = against_bots(&ada, 2, real_game("catan", None));
    let offer = loop {
        let view: Value = view(&table).parse().unwrap();
        let hand = view["players"][0]["hand"].as_object().unwrap();
        let card = hand
            .iter()
            .find(|(name, count)| *name != "ore" && **count != 0);
        match card.filter(|_| view["phase"] == "main" && table.legal_move().0.index() == 0) {
            Some((card, _)) => break json!({"do": "offer", "give": {card: 1}, "get": {"ore": 1}}),
            None => table.play(),
        };
    };
    let (id, seq) = (table.state.id(), table.state.log.as_ref().unwrap().seq());
    table.ok(
        &ada,
        TableRequest::Act(Act::new(id, Seat::new(0), seq, &[offer])),
    );
    assert_eq!(table.refusal(&ada, undo(None)), "undo_after_secret");
}

#[test]
fn an_undo_does_not_change_the_dice_of_a_seeded_table() {
    let ada = person("Ada");
    let play = |undos| {
        let mut table = against_bots(&ada, 2, real_game("catan", None));
        for _ in 0..undos {
            play_through(&mut table, 0);
            table.ok(&ada, undo(None));
        }
        while table.state.log.as_ref().unwrap().game().turn() < 12 {
            table.play();
        }
        view(&table)
    };
    assert_eq!(play(3), play(0));
}

#[test]
fn an_undo_gives_back_the_time_that_was_left_and_no_more() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    for (thinking, after_undo) in [(50, 40), (85, 15)] {
        let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", Some(90)));
        table.wait(thinking);
        while table.legal_move().0.index() == 0 {
            table.play();
        }
        table.wait(20);
        table.ok(&ada, undo(None));
        assert_eq!(table.seconds_left(), Some(after_undo));
    }
}

#[test]
fn the_record_and_the_replay_hold_the_game_as_finally_played() {
    let ada = person("Ada");
    let mut table = against_bots(&ada, 2, real_game("santorini", None));
    play_through(&mut table, 1);
    table.ok(&ada, TableRequest::Pause);
    table.ok(&ada, TableRequest::Unpause);
    table.ok(&ada, undo(None));
    table.play();
    table.ok(&ada, TableRequest::Resign(None));

    let game = FinishedGame {
        games: &games(),
        meta: &table.stored,
        opening: table.stored.opening.as_ref().unwrap(),
        steps: &table.journal,
    };
    let (record, replay) = (
        json!(game.record().unwrap()),
        json!(ReplayReader::new(&game).unwrap().page(0).unwrap()),
    );
    let column = |list: &Value, field: &str| {
        json!(Vec::from_iter(
            list.as_array().unwrap().iter().map(|row| &row[field])
        ))
    };
    assert_eq!(column(&record["steps"], "seat"), json!([0, 0]));
    assert_eq!(column(&record["notes"], "seq"), json!([1, 1, 1, 2]));
    assert_eq!(column(&replay["positions"], "seq"), json!([0, 1, 2]));
    assert_eq!(replay["positions"][2]["view"], json!(view(&table)));
}

#[test]
fn undo_is_off_by_default_and_has_a_limit() {
    let ada = person("Ada");
    let mut table = against_bots(&ada, 2, settings(None));
    table.play();
    assert_eq!(table.last_push(&ada, "state").get("can_undo"), None);
    assert_eq!(table.refusal(&ada, undo(None)), "undo_off");

    let mut table = against_bots(&ada, 2, real_game("santorini", None));
    for _ in 0..200 {
        table.play();
        table.ok(&ada, undo(None));
        table.sent.clear();
    }
    table.play();
    assert_eq!(table.last_push(&ada, "state")["can_undo"], false);
    assert_eq!(table.refusal(&ada, undo(None)), "table_limit");
}

#[test]
fn a_slow_game_remembers_the_time_for_an_undo_while_it_is_unloaded() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = TestTable::started(&[&ada, &bo], real_game("santorini", Some(86_400)));
    table.wait(86_000);
    table.play();
    table.play();
    table.load_again();
    table.join(&ada);
    table.ok(&ada, undo(None));
    assert_eq!(table.seconds_left(), Some(400));
}

#[test]
fn nothing_is_taken_back_past_a_seat_that_changed_hands() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = against_bots(&ada, 2, real_game("santorini", None));
    play_through(&mut table, 1);
    table.ok(&bo, TableRequest::Watch);
    table.ok(&ada, give_seat(1, &bo));
    for client in [&ada, &bo] {
        assert_eq!(table.refusal(client, undo(None)), "undo_after_seat_given");
    }
}
