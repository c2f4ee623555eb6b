//! Databases and roles other than the usual ones.

use super::{Services, assert_refused};
use crate::cluster::copying::restore_fixture;
use crate::cluster::upgrade::sql;
use crate::support::*;

fn url(services: &Services, role: &str, database: &str) -> String {
    let port = services.ports[0];
    format!("postgres://{role}@127.0.0.1:{port}/{database}")
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_keeps_every_name_or_is_refused_for_its_encoding() {
    let services = Services::start(&["postgres"]);
    let [latin, ascii] = ["latin1", "sql_ascii"].map(|name| {
        let create = format!("CREATE DATABASE {name} ENCODING '{name}' TEMPLATE template0");
        sql(&services.database(), &create);
        url(&services, "parlor", name)
    });
    assert_refused(&["--db", &latin], "its encoding is LATIN1");
    let tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(sql(&latin, tables), "0");

    let mut server = Server::with(&["--db", &ascii]);
    let name = "Zoë 李 🎲";
    let mut player = server.player(name);
    player.start_solo_game(santorini());
    server.restart();
    let mut back = server.returning(Transport::Tcp, &player.token());
    back.join(&player.table);
    assert_eq!(back.push("table")["seats"][0]["name"], name);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_role_that_does_not_own_the_database_is_told_what_it_lacks_and_then_plays() {
    let services = Services::start(&["postgres"]);
    let owner = services.database();
    sql(&owner, "CREATE ROLE guest LOGIN");
    sql(&owner, "REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    let flags = ["--db", &url(&services, "guest", "postgres")];
    assert_refused(&flags, "the role guest may not create tables");

    let grant = || {
        let grants = "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO guest;
                      GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO guest";
        sql(&owner, grants)
    };
    restore_fixture(&owner, 1);
    assert_refused(&flags, "the role guest may not use");
    grant();
    assert_refused(&flags, "Start once as the role parlor");
    drop(Server::with(&["--db", &owner]));
    grant();
    let server = Server::with(&flags);
    server.play_a_game();
    let mut waiting = server.player("Bo");
    waiting.ok("quick", json!({"game": "santorini"}));
    let mut other = server.player("Cy");
    other.ok("quick", json!({"game": "santorini"}));
    waiting.push("state");
    assert!(!server.log().contains("permission denied"));
    drop(server);

    sql(&owner, "CREATE DATABASE shared");
    let schema = "CREATE SCHEMA AUTHORIZATION guest";
    sql(&url(&services, "parlor", "shared"), schema);
    Server::with(&["--db", &url(&services, "guest", "shared")]).player("Ada");
}
