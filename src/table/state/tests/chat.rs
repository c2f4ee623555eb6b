use super::*;

fn earlier_chat(table: &mut TestTable) -> Vec<Value> {
    let newcomer = person("Newcomer");
    table.ok(&newcomer, TableRequest::Watch);
    table.disconnect(&newcomer);
    let pushes = table.pushes(&newcomer).into_iter();
    let lines = pushes.filter(|push| push["type"] == "chat" && push["earlier"] == true);
    lines.map(|mut line| line["text"].take()).collect()
}

#[test]
fn the_last_fifty_lines_are_stored_once_each_and_in_order() {
    let (ada, bo, cy) = (person("Ada"), person("Bo"), person("Cy"));
    let mut table = TestTable::playing(&[&ada, &bo], None);
    for number in 0..60 {
        let speaker = [&ada, &cy][number % 2];
        table.ok(speaker, TableRequest::Watch);
        table.ok(speaker, say(&number.to_string()));
        if number == 30 {
            table.load_again();
        }
    }
    let numbers = table.stored_chat.iter().map(|line| line.number);
    assert_eq!(Vec::from_iter(numbers), Vec::from_iter(1..=60));
    let expected = Vec::from_iter((10..60).map(|number| json!(number.to_string())));
    assert_eq!(earlier_chat(&mut table), expected);
    table.load_again();
    assert_eq!(earlier_chat(&mut table), expected);
}

#[test]
fn a_banned_players_lines_are_dropped_for_good() {
    let (ada, bo, pest) = (person("Ada"), person("Bo"), person("Pest"));
    let mut table = TestTable::playing(&[&ada, &bo], None);
    table.ok(&pest, TableRequest::Watch);
    table.ok(&pest, say("Boo"));
    table.ok(&bo, say("Hush"));
    table.ok(&ada, ban(&pest));
    assert_eq!(earlier_chat(&mut table), ["Hush"]);
    table.load_again();
    assert_eq!(earlier_chat(&mut table), ["Hush"]);
}
