use super::*;

/// A game that is over, of Ada, a hard bot and Bo.
fn finished(ada: &Client, bo: &Client) -> TestTable {
    let mut table = TestTable::new(ada, 3, None);
    table.join(ada);
    table.ok(ada, add_bot(Level::Hard));
    table.join(bo);
    table.ok(ada, TableRequest::Start);
    assert_eq!(table.refusal(bo, TableRequest::Rematch), "not_over");
    table.input(Input::Close).unwrap();
    table
}

fn rematch_of(table: &mut TestTable, client: &Client, request: TableRequest) -> TestTable {
    table.ok(client, request);
    TestTable::from_stored(table.new_tables.pop().unwrap())
}

fn names(table: &TestTable) -> Value {
    let seats = table.info()["seats"].take();
    seats
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat["name"].clone())
        .collect()
}

#[test]
fn all_who_ask_get_one_rematch_in_which_the_bots_keep_their_seats() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = finished(&ada, &bo);
    assert_eq!(table.refusal(&cy, TableRequest::Rematch), "not_a_player");
    let mut next = rematch_of(&mut table, &bo, TableRequest::Rematch);
    assert_eq!(
        table.ok(&ada, TableRequest::Rematch).table,
        Some(next.stored.table)
    );
    assert!(table.new_tables.is_empty());
    assert_eq!(names(&next), json!([null, "Hard bot", null]));
    next.join(&ada);
    next.join(&bo);
    assert_eq!(names(&next), json!(["Ada", "Hard bot", "Bo"]));
    assert_eq!(
        json!([next.info()["status"], next.info()["origin"]]),
        json!(["waiting", "rematch"])
    );
    next.ok(&bo, TableRequest::Start);
}

#[test]
fn an_offer_keeps_every_seat_and_starts_when_the_last_person_sits() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    for accepts in [TableRequest::AcceptRematch, join(None)] {
        let mut next = rematch_of(&mut finished(&ada, &bo), &ada, TableRequest::OfferRematch);
        assert_eq!(
            next.ok(&ada, TableRequest::AcceptRematch).seat,
            Some(Seat::new(2))
        );
        assert_eq!(names(&next), json!(["Hard bot", "Bo", "Ada"]));
        assert_eq!(next.refusal(&cy, join(None)), "all_seats_taken");
        assert_eq!(
            next.refusal(&ada, TableRequest::Start),
            "waiting_for_rematch"
        );
        next.load_again();
        next.ok(&bo, accepts);
        assert_eq!(next.info()["status"], "playing");
    }
}

#[test]
fn accepting_a_plain_rematch_makes_it_an_offer() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut next = rematch_of(&mut finished(&ada, &bo), &ada, TableRequest::Rematch);
    next.ok(&bo, TableRequest::AcceptRematch);
    assert_eq!(next.info()["seats"][2]["kept"], true);
    next.join(&ada);
    assert_eq!(next.info()["status"], "playing");
}

#[test]
fn the_host_can_go_on_without_somebody_by_freeing_their_seat() {
    let [ada, bo] = ["Ada", "Bo"].map(person);
    let mut next = rematch_of(&mut finished(&ada, &bo), &ada, TableRequest::OfferRematch);
    for request in [
        TableRequest::AcceptRematch,
        TableRequest::Remove(Target::Seat(Seat::new(1))),
        TableRequest::Start,
    ] {
        next.ok(&ada, request);
    }
    assert_eq!(names(&next), json!(["Hard bot", null, "Ada"]));
}

#[test]
fn an_offer_that_is_declined_withdrawn_or_left_can_be_made_again() {
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(person);
    let mut table = finished(&ada, &bo);
    let endings = [
        (&bo, TableRequest::CancelRematch),
        (&ada, TableRequest::CancelRematch),
        (&ada, TableRequest::Leave(None)),
    ];
    for (player, ends_it) in endings {
        let mut next = rematch_of(&mut table, &ada, TableRequest::OfferRematch);
        assert_eq!(table.info()["rematch_by"], json!(ada.player()));
        next.ok(&ada, TableRequest::AcceptRematch);
        assert_eq!(
            next.refusal(&cy, TableRequest::CancelRematch),
            "not_a_player"
        );
        next.ok(player, ends_it);
        assert_eq!(next.info()["status"], "abandoned");

        let (to, ended) = next.notifications.pop().unwrap();
        assert_eq!(to, table.stored.table);
        table.ok(&cy, ended);
        let shown = table.pushes(&bo).pop().unwrap();
        assert_eq!(
            json!([shown["rematch"], shown["rematch_cancelled_by"]]),
            json!([null, player.player()])
        );
    }
}

#[test]
fn an_offer_lapses_once_its_maker_has_been_away_for_the_grace_unless_the_game_is_slow() {
    for (turn_s, status) in [(None, "abandoned"), (Some(3_600), "waiting")] {
        let [ada, bo] = ["Ada", "Bo"].map(person);
        let mut finished = TestTable::playing(&[&ada, &bo], turn_s);
        finished.ok(&ada, TableRequest::Resign(None));
        finished.ok(&ada, TableRequest::OfferRematch);
        let mut offer = TestTable::from_stored(finished.new_tables.remove(0));
        offer.ok(&ada, TableRequest::AcceptRematch);
        offer.wait(600);
        offer.disconnect(&ada);
        offer.wait(59);
        assert_eq!(offer.info()["status"], "waiting");
        offer.wait(1);
        assert_eq!(offer.info()["status"], status);
        assert_eq!(offer.notifications.len(), usize::from(turn_s.is_none()));
    }
}
