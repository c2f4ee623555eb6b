//! Link codes and tokens on PostgreSQL, and across nodes.

use super::{Cluster, Services};
use crate::identity::{
    assert_a_race_has_one_winner, assert_the_least_recently_used_token_ends, at_once,
};
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn codes_and_sign_outs_hold_on_every_node() {
    let mut cluster = Cluster::of(2, &[]);
    let [first, second] = &mut cluster.nodes[..] else {
        unreachable!()
    };
    assert_a_race_has_one_winner([first, second]);
    assert_the_least_recently_used_token_ends(second);

    let mut laptop = first.solo_game(santorini());
    let mut phone = second.linked(&laptop.short_code());
    phone.join(&laptop.table);
    assert_eq!(phone.play_moves(1)["seq"], 1);
    let (short, recovery) = (laptop.short_code(), laptop.recovery_code());
    phone.ok("sign_out_others", json!({}));
    assert!(!first.knows(&laptop.token()) && first.knows(&phone.token()));
    first.assert_has_no_link(&short);

    // Two devices that sign each other out at once must not both lose.
    for _ in 0..6 {
        let mut devices = [first.linked(&recovery), second.linked(&recovery)];
        at_once(&mut devices, |device| {
            device.try_request("sign_out_others", json!({}))
        });
        let known = devices.iter().filter(|device| first.knows(&device.token()));
        assert_eq!(known.count(), 1);
    }

    let short = first.player("Bo").short_code();
    first.kill();
    assert_eq!(second.linked(&short).welcome["name"], "Bo");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tokens_and_codes_are_copied_to_postgres() {
    let mut before = Server::start();
    let mut laptop = before.player("Ada");
    let phone = before.linked(&laptop.short_code());
    let (short, recovery) = (laptop.short_code(), laptop.recovery_code());
    before.terminate();

    let services = Services::start(&["postgres"]);
    let database = services.database();
    let mut copy = parlor();
    copy.current_dir(&before.folder);
    let copied = copy.args(["copy-db", "--to", &database]).output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    let after = Server::with(&["--db", &database]);
    assert!(after.knows(&laptop.token()) && after.knows(&phone.token()));
    for code in [short, recovery] {
        assert_eq!(
            after.linked(&code).welcome["player"],
            laptop.welcome["player"]
        );
    }
}
