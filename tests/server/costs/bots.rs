use std::time::Instant;

use crate::support::*;

#[test]
fn bots_that_play_alone_get_their_share_of_moves_and_bots_with_people_all_they_need() {
    // The address gets 50 moves at once, and then one in four seconds.
    let server = Server::with(&["--rate-limit", "1000", "--bot-moves", "1"]);
    let (began, mut pest) = (Instant::now(), server.player("Pest"));
    let endless = json!({"options": {"points_to_win": 15}, "clock": {"turn_s": 1}});
    let tables = [(); 3].map(|()| {
        let table = pest.create(with(catan(4), endless.clone()));
        (0..4).for_each(|_| pest.add_bot("random"));
        pest.start();
        pest.ok("leave", json!({}));
        table
    });
    eventually("they have had the moves that come at once", || {
        server.metric("moves_total") >= 40.0
    });

    let mut ada = server.player("Ada");
    let table = ada.create(santorini());
    ada.join(&table);
    ada.add_bot("easy");
    ada.start();
    ada.play_to_the_end(1);

    let states = tables.map(|table| server.watch_briefly(&pest, &table).1);
    let moves = states.iter().map(|state| state["seq"].as_u64().unwrap());
    assert!(moves.sum::<u64>() <= 51 + began.elapsed().as_secs() / 4);
    assert!(states.iter().all(|state| state["clock_ms"].is_null()));
}
