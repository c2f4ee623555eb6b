use super::*;
use crate::protocol::Status;

#[test]
fn a_bot_plays_a_resigned_seat_until_only_one_player_is_left() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo, &cy], None);
    table.ok(&bo, TableRequest::Resign(None));
    assert_eq!(table.bot_level(1), Some(Level::Medium));
    assert_eq!(table.pushes(&bo).pop().unwrap()["seat"], Value::Null);

    table.ok(&cy, TableRequest::Resign(None));
    let last = table.pushes(&cy).pop().unwrap();
    assert_eq!(
        last["result"],
        json!({"winners": [0], "reason": "resignation", "places": [1, 2, 2], "forfeits": [1, 2]})
    );
    assert_eq!(last["seat"], 2);
    assert_eq!(table.bot_level(1), None);
    assert_eq!(
        table.refusal(&ada, TableRequest::Resign(None)),
        "already_over"
    );
}

#[test]
fn a_leaving_host_passes_the_role_on_and_the_last_one_ends_the_table() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::new(&ada, 2, None);
    table.join(&bo);
    table.ok(&ada, TableRequest::Leave(None));
    assert_eq!(table.stored.host, Some(bo.player()));
    assert_eq!(table.state.role_of(&ada), None);
    table.ok(&bo, TableRequest::Leave(None));
    assert_eq!(table.stored.status(), Status::Abandoned);
}

#[test]
fn the_host_cannot_abort_a_game_of_others_but_the_operator_can() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut table = TestTable::playing(&[&ada, &bo], None);
    assert_eq!(table.refusal(&bo, TableRequest::Abort), "host_only");
    assert_eq!(table.refusal(&ada, TableRequest::Abort), "others_seated");
    table.input(Input::Close).unwrap();
    assert_eq!(
        table.pushes(&bo).pop().unwrap()["result"]["reason"],
        "aborted"
    );
    assert_eq!(
        table.input(Input::Close).unwrap_err().reason,
        "already_over"
    );
}
