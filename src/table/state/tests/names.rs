use super::*;
use crate::protocol::ChatText;

fn names(table: &TestTable) -> Vec<String> {
    table.stored.seats.names().map(Name::to_string).collect()
}

fn name_in_chat(table: &mut TestTable, client: &Client) -> Value {
    table.ok(client, TableRequest::Chat(ChatText::new("Hi").unwrap()));
    table.pushes(client).pop().unwrap()["from"].take()
}

#[test]
fn nobody_at_a_table_looks_like_anybody_else() {
    let [ada, twin, fake, watcher, another] =
        ["Ada", "\u{410}da", "Easy bot", "ada", "ada"].map(person);
    let mut table = TestTable::new(&ada, 4, None);
    for player in [&ada, &twin, &fake] {
        table.join(player);
    }
    table.ok(&ada, add_bot(Level::Easy));
    assert_eq!(
        names(&table),
        ["Ada", "\u{410}da 2", "Easy bot (person)", "Easy bot"]
    );
    table.ok(&watcher, TableRequest::Watch);
    table.ok(&another, TableRequest::Watch);
    let speakers =
        [&twin, &watcher, &another, &watcher].map(|client| name_in_chat(&mut table, client));
    assert_eq!(speakers, ["\u{410}da 2", "ada 3", "ada 4", "ada 3"]);
}

#[test]
fn a_rename_reaches_seat_and_chat_but_not_a_seat_with_its_own_name() {
    let ada = person("Ada");
    let mut table = TestTable::new(&ada, 3, None);
    let (seat, name) = (Some(Seat::new(2)), Some(Name::trusted("Gran")));
    for request in [
        join(None),
        join(Some(1)),
        TableRequest::Join { seat, name },
        TableRequest::Start,
    ] {
        table.ok(&ada, request);
    }
    ada.rename(Name::trusted("Eve"));
    table.ok(&ada, TableRequest::Rename);
    assert_eq!(names(&table), ["Eve", "Eve 2", "Gran"]);
    assert_eq!(name_in_chat(&mut table, &ada), "Eve");

    table.disconnect(&ada);
    ada.rename(Name::trusted("Ida"));
    table.join(&ada);
    assert_eq!(names(&table), ["Ida", "Ida 2", "Gran"]);
}

#[test]
fn nobody_gets_a_name_under_which_another_has_spoken() {
    let [ada, bo, watcher] = ["Ada", "Bo", "Ada"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&watcher, TableRequest::Watch);
    table.ok(&watcher, say("Hi"));
    bo.rename(Name::trusted("Ada"));
    table.ok(&bo, TableRequest::Rename);
    table.join(&ada);
    let names = [&ada, &watcher, &bo].map(|speaker| {
        table.ok(speaker, say("Hi"));
        table.last_push(speaker, "chat")["from"].take()
    });
    assert_eq!(names, ["Ada", "Ada 2", "Ada 3"]);
}

#[test]
fn chat_and_newcomers_do_not_have_the_list_of_watchers_worked_out_again() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    let watchers = ["Cy"; 22].map(person);
    std::sync::Arc::make_mut(&mut table.state.config).max_spectators = watchers.len();
    for watcher in &watchers[..20] {
        table.ok(watcher, TableRequest::Watch);
    }
    let given = table.state.watcher_names.given();
    for watcher in &watchers[20..] {
        table.ok(watcher, TableRequest::Watch);
    }
    for (number, watcher) in (1..).zip(&watchers).skip(1) {
        assert_eq!(name_in_chat(&mut table, watcher), format!("Cy {number}"));
    }
    assert_eq!(table.state.watcher_names.given(), given + 2);

    watchers[1].rename(Name::trusted("Bo"));
    assert_eq!(name_in_chat(&mut table, &watchers[1]), "Bo 2");
}
