//! `parlor copy-db`, and PostgreSQL databases of every format.

use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

use super::Services;
use crate::formats::{assert_opens_whole_and_plays_on, fixture, format_version};
use crate::support::*;

pub fn psql(database: &str) -> Command {
    let mut psql = Command::new("psql");
    psql.args([database, "--set", "ON_ERROR_STOP=1"]);
    psql
}

pub fn restore_fixture(database: &str, version: i64) {
    let dump = fixture(version, "postgres.sql");
    let restored = psql(database).arg("--file").arg(dump).output().unwrap();
    assert!(restored.status.success(), "{restored:?}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_sqlite_database_is_copied_whole_and_plays_on() {
    let mut before = Server::start();
    let (mut ada, mut bo) = (before.player("Ada"), before.player("Bo"));
    for player in [&mut ada, &mut bo] {
        player.ok("quick", json!({"game": "santorini"}));
    }
    let finished = bo.push("table")["table"].take();
    bo.ok("resign", json!({"table": finished}));
    let waiting = ada.create(catan(4));
    ada.start_solo_game(catan(2));
    ada.play_moves(20);
    before.fold_the_journal();
    let mut ada = before.rejoin(Transport::Tcp, &ada);
    ada.play_moves(20);
    let seen_on = |server: &Server| {
        let mut player = server.rejoin(Transport::Tcp, &ada);
        let listed = player.request("list", json!({}))["tables"][0]["table"].take();
        let leaderboard = player.request("leaderboard", json!({"game": "santorini"}));
        let record = server.get_json(&format!("/api/games/{}", finished.as_str().unwrap()));
        json!([
            listed,
            leaderboard,
            record,
            player.request("history", json!({})),
            player.push("state")
        ])
    };
    let seen = seen_on(&before);
    assert_eq!((&seen[0], &seen[4]["seq"]), (&json!(waiting), &json!(40)));
    assert_eq!(seen[1]["players"].as_array().unwrap().len(), 2);
    assert_eq!(seen[3]["games"].as_array().unwrap().len(), 1);

    let services = Services::start(&["postgres"]);
    let (from, to) = (before.database(), services.database());
    let copy = || copy_db(&from, &to);
    assert!(error_output(&copy()).contains("another Parlor server has it open"));
    before.kill();
    let files = files_in(&before.folder);
    let copied = copy();
    assert!(copied.status.success(), "{copied:?}");
    assert!(String::from_utf8_lossy(&copied.stderr).contains("Copying records: 0 of 1"));
    assert!(files == files_in(&before.folder), "the source was changed");
    eventually("a second copy is refused", || {
        error_output(&copy()).contains("already holds")
    });

    let after = Server::with(&["--db", &to]);
    assert_eq!(seen_on(&after), seen);
    assert_eq!(
        after.rejoin(Transport::Tcp, &ada).play_to_the_end(1)["result"]["reason"],
        "points"
    );
}

fn copy_db(from: &Path, to: &str) -> Output {
    let mut command = parlor();
    command.args(["copy-db", "--to", to, "--from"]).arg(from);
    command.output().unwrap()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_file_of_format_1_is_copied_and_stays_as_it_is() {
    let (services, folder) = (Services::start(&["postgres"]), TempDir::new().unwrap());
    let (from, to) = (folder.path().join("parlor.db"), services.database());
    std::fs::copy(fixture(1, "db"), &from).unwrap();
    let files = files_in(&folder);
    assert!(copy_db(&from, &to).status.success());
    assert!(files == files_in(&folder), "the source was changed");

    assert_opens_whole_and_plays_on(&Server::with(&["--db", &to]), 1);
    let error = error_output(&copy_db(&from, &format!("{to}-absent")));
    assert!(error.contains("--to") && !error.contains("--db"), "{error}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_commit_that_only_timed_out_is_not_called_a_failure() {
    let services = Services::start(&["postgres"]);
    let (from, to) = (fixture(1, "db"), services.database());
    Server::with(&["--db", &to]).terminate();
    let sql = |sql: &str| assert!(psql(&to).args(["-qc", sql]).status().unwrap().success());
    // A commit waits for as long as `gate` has a row.
    sql("CREATE TABLE gate AS SELECT 1;
         CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             WHILE EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.05); END LOOP; RETURN NULL;
         END $$;
         CREATE CONSTRAINT TRIGGER slow_commit AFTER INSERT ON uptime INITIALLY DEFERRED
         FOR EACH ROW EXECUTE FUNCTION wait_at_gate()");
    let error = error_output(&copy_db(&from, &to));
    assert!(error.contains("either whole or absent"), "{error}");
    sql("DELETE FROM gate");
    eventually("the copy turns out to be whole", || {
        error_output(&copy_db(&from, &to)).contains("already holds")
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgres_database_of_every_format_opens_whole_and_plays_on() {
    for version in 1..=format_version(&Server::start()) {
        let services = Services::start(&["postgres"]);
        let database = services.database();
        restore_fixture(&database, version);
        assert_opens_whole_and_plays_on(&Server::with(&["--db", &database]), version);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_mistyped_database_or_role_is_a_refusal_and_not_an_outage() {
    let (services, mut source) = (Services::start(&["postgres"]), Server::start());
    source.player("Ada");
    source.terminate();
    let url = services.database();
    let separator = if url.contains('?') { '&' } else { '?' };
    for key in ["dbname", "user"] {
        let url = format!("{url}{separator}{key}=mistyped");
        let mut serve = parlor();
        serve.args([
            "--http-port=0",
            "--tcp-port=0",
            "--no-classic",
            "--db",
            &url,
        ]);
        for output in [serve.output().unwrap(), copy_db(&source.database(), &url)] {
            let error = error_output(&output);
            assert!(
                error.contains("answered, but refused") && error.contains("mistyped"),
                "{error}"
            );
        }
    }
}
