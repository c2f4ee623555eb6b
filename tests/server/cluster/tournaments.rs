//! Tournaments and available bots across nodes.

use super::Cluster;
use crate::available_bots::check_a_bot_is_listed_seated_and_unlisted;
use crate::tournaments::check_a_tournament_goes_on;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_bot_is_seated_from_another_node_and_a_tournament_outlasts_the_node_of_its_tables() {
    let mut cluster = Cluster::of(2, &[]);
    check_a_bot_is_listed_seated_and_unlisted([&cluster.nodes[0], &cluster.nodes[1]]);
    check_a_tournament_goes_on(
        &mut cluster,
        |cluster| [&cluster.nodes[0], &cluster.nodes[1]],
        |cluster| {
            cluster.nodes[0].kill();
            &cluster.nodes[1]
        },
    );
}
