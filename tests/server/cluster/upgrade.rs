//! From format 1 on PostgreSQL.

use std::process::Output;

use super::Services;
use super::copying::{psql, restore_fixture};
use super::startup::failed_start;
use crate::support::*;
use crate::upgrade::{FORMAT_1_CASES, assert_is_upgraded, folder_of_format_1};

fn try_sql(database: &str, sql: &str) -> Output {
    let mut psql = psql(database);
    psql.args(["--tuples-only", "--no-align", "--command", sql]);
    psql.output().unwrap()
}

#[track_caller]
pub fn sql(database: &str, sql: &str) -> String {
    let output = try_sql(database, sql);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_database_is_upgraded_only_once_no_older_node_holds_a_lease() {
    let services = Services::start(&[]);
    let (database, nats) = (services.database(), services.nats());
    let flags = ["--db", &database, "--nats", &nats];
    restore_fixture(&database, 1);
    sql(&database, FORMAT_1_CASES);
    // This is how a node of format 1 takes its lease.
    let take_lease = "INSERT INTO nodes VALUES (1, clock_timestamp() + interval '1 hour')";
    sql(&database, take_lease);
    let refusal = failed_start(&flags);
    assert!(
        refusal.contains("an older Parlor node holds a lease"),
        "{refusal}"
    );
    assert_eq!(
        sql(&database, "SELECT max(version) FROM parlor_format"),
        "1"
    );

    // The older node is killed, and two new ones start at once.
    sql(
        &database,
        "UPDATE nodes SET lease_until = now() + interval '1 second'",
    );
    let nodes = std::thread::scope(|scope| {
        let starting = [(); 2].map(|()| scope.spawn(|| Server::with(&flags)));
        starting.map(|node| node.join().unwrap())
    });
    nodes.iter().for_each(assert_is_upgraded);
    assert!(error_output(&try_sql(&database, take_lease)).contains("\"format\""));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_copy_of_a_file_of_format_1_is_upgraded() {
    let (services, folder) = (Services::start(&["postgres"]), folder_of_format_1());
    let database = services.database();
    let mut copy = parlor();
    copy.current_dir(&folder)
        .args(["copy-db", "--to", &database]);
    let copied = copy.output().unwrap();
    assert!(copied.status.success(), "{copied:?}");
    assert_is_upgraded(&Server::with(&["--db", &database]));
}
