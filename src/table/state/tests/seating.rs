use super::*;
use crate::client::Membership;
use crate::protocol::ChatText;
use crate::table::state::Role;

#[test]
fn a_seat_is_refused_with_its_cause() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    table.join(&bo);
    assert_eq!(table.refusal(&cy, join(Some(0))), "seat_taken");
    assert_eq!(table.refusal(&cy, join(Some(2))), "no_such_seat");
    assert_eq!(table.refusal(&bo, join(Some(1))), "already_seated");
    assert_eq!(table.refusal(&bo, add_bot(Level::Easy)), "host_only");
    assert_eq!(table.refusal(&ada, TableRequest::Start), "too_few_players");
    table.join(&ada);
    assert_eq!(table.refusal(&cy, join(None)), "all_seats_taken");
    table.ok(&ada, TableRequest::Start);
    assert_eq!(table.refusal(&cy, join(None)), "too_late_to_join");
    assert_eq!(table.state.role_of(&cy), None);
}

#[test]
fn further_seats_and_bots_of_one_level_are_numbered() {
    let ada = person("Ada");
    let mut table = TestTable::new(&ada, 4, None);
    for request in [
        join(None),
        join(Some(1)),
        add_bot(Level::Hard),
        add_bot(Level::Hard),
    ] {
        table.ok(&ada, request);
    }
    let names = table
        .stored
        .seats
        .iter()
        .map(|(_, occupant)| occupant.name().as_str());
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["Ada", "Ada 2", "Hard bot", "Hard bot 2"]
    );
}

#[test]
fn a_seat_that_could_not_be_stored_is_not_taken() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    let before = table.info();
    table.sent.clear();
    table.store_is_down = true;
    assert_eq!(table.refusal(&bo, join(None)), "database_unavailable");
    assert_eq!((table.info(), table.state.role_of(&bo)), (before, None));
    assert!(table.sent.is_empty());
}

#[test]
fn the_newest_connection_gets_the_seat_and_the_older_one_watches() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let (mut table, newer) = (
        TestTable::playing(&[&ada, &bo], None),
        second_connection(&ada),
    );
    table.join(&newer);
    assert_eq!(table.push_types(&ada), ["replaced", "table", "state"]);
    assert_eq!(table.state.role_of(&ada), Some(Role::Spectator));
    assert_eq!(table.refusal(&ada, table.roll(None)), "seat_held_elsewhere");
    assert_eq!(
        table.refusal(&ada, TableRequest::Resign(None)),
        "no_seat_to_give_up"
    );
    table.disconnect(&ada);
    table.ok(&newer, table.roll(None));
}

#[test]
fn a_removed_player_is_told_and_watches() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    let seat = table.join(&bo);
    table.sent.clear();
    table.ok(&ada, TableRequest::Remove(Target::Seat(seat)));
    assert_eq!(table.push_types(&bo), ["removed", "table"]);
    assert_eq!(table.state.role_of(&bo), Some(Role::Spectator));
    assert_eq!(
        table.refusal(&ada, TableRequest::Remove(Target::Seat(seat))),
        "seat_empty"
    );
}

#[test]
fn spectators_are_capped_and_their_number_is_announced_once() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    for name in ["Cy", "Di", "Ed"] {
        table.ok(&person(name), TableRequest::Watch);
    }
    assert_eq!(
        table.refusal(&person("Flo"), TableRequest::Watch),
        "spectator_limit"
    );
    assert!(table.pushes(&ada).is_empty());
    table.wait(5);
    let pushes = table.pushes(&ada);
    assert_eq!((pushes.len(), &pushes[0]["spectators"]), (1, &json!(3)));
}

#[test]
fn a_newcomer_gets_the_last_fifty_lines_of_chat_once() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    let say = |number: u32| TableRequest::Chat(ChatText::new(&number.to_string()).unwrap());
    assert_eq!(table.refusal(&bo, say(0)), "not_at_table");
    for number in 1..=55 {
        table.ok(&ada, say(number));
    }
    table.ok(&bo, TableRequest::Watch);
    table.join(&bo);
    let mut lines = table.pushes(&bo);
    lines.retain(|push| push["type"] == "chat");
    assert_eq!((lines.len(), &lines[0]["text"]), (50, &json!("6")));
    assert!(lines.iter().all(|line| line["earlier"] == true));
}

#[test]
fn a_client_from_another_node_gets_its_seat_back_unless_it_was_taken() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    let seated = Membership {
        seen: None,
        seated: true,
        finished: false,
    };
    table.disconnect(&bo);
    table.input(Input::Readmit(bo.clone(), seated)).unwrap();
    assert_eq!(table.state.role_of(&bo), Some(Role::Seated));

    let older = second_connection(&ada);
    table.input(Input::Readmit(older.clone(), seated)).unwrap();
    assert_eq!(table.push_types(&older), ["replaced", "table", "state"]);
    assert_eq!(table.state.role_of(&ada), Some(Role::Seated));
}

#[test]
fn a_watching_connection_gives_up_nothing_even_if_the_seat_has_no_connection() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let (mut table, watcher) = (
        TestTable::playing(&[&ada, &bo], None),
        second_connection(&ada),
    );
    table.ok(&watcher, TableRequest::Watch);
    table.disconnect(&ada);
    assert_eq!(
        table.refusal(&watcher, TableRequest::Resign(None)),
        "no_seat_to_give_up"
    );
    table.ok(&watcher, TableRequest::Leave(None));
    assert_eq!(
        json!([table.info()["status"], table.info()["host"]]),
        json!(["playing", ada.player()])
    );
}
