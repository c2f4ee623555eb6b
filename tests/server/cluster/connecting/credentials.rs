//! libpq's ways to give a password and certificates.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;
use std::process::Command;

use super::{SECRET, Services, assert_refused, wait_for_warning, wait_until_it_writes};
use crate::cluster::upgrade::sql;
use crate::support::*;

fn require(services: &Services, rules: &str) {
    fs::write(services.folder.path().join("postgres/pg_hba.conf"), rules).unwrap();
    services.run("stop", &["postgres"]);
    services.run("start", &["postgres"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_password_comes_from_keywords_a_variable_or_a_file_and_is_never_shown() {
    let services = Services::start(&["postgres"]);
    let (admin, port) = (services.database(), services.ports[0]);
    let create = format!("CREATE ROLE ada LOGIN SUPERUSER PASSWORD 'a: {SECRET}'");
    sql(&admin, &create);
    let rules = "host all parlor all trust\nhost all ada all scram-sha-256";
    require(&services, rules);
    let keywords = format!("host=127.0.0.1 port={port} user=ada dbname=postgres");
    let wrong = format!("{keywords} password={SECRET}");
    assert_refused(&["--db", &wrong], "password authentication failed");
    assert_refused(&["--db", &keywords], "password missing");

    let folder = services.folder.path().to_str().unwrap();
    let passfile = format!("{folder}/.pgpass");
    let write_passfile = |password: &str| {
        let lines = format!("*:*:*:bo:other\n127.0.0.1:{port}:*:ada:{password}\n");
        fs::write(&passfile, lines).unwrap();
    };
    write_passfile(&format!(r"a\: {SECRET}"));
    let start = |database: &str, variables: &[(&str, &str)]| {
        let variables = [variables, &[("RUST_LOG", "trace")]].concat();
        let server = Server::with_variables(&["--db", database], &variables);
        server.player("Ada");
        assert!(!server.log().contains(SECRET));
        let files = server.folder.path().read_dir().unwrap();
        let names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
        assert_eq!(names, ["log"]);
        server
    };
    start(&format!("{keywords} password='a: {SECRET}'"), &[]);
    start(&keywords, &[("PGPASSWORD", &format!("a: {SECRET}"))]);
    start(&keywords, &[("PGPASSFILE", &passfile)]);
    start(&keywords, &[("HOME", folder)]);
    let url = format!("postgres://ada@127.0.0.1:{port}/postgres?passfile={passfile}");
    let server = start(&url, &[]);

    sql(&admin, &format!("ALTER ROLE ada PASSWORD 'new{SECRET}'"));
    require(&services, rules);
    wait_for_warning(&server, "password authentication failed");
    write_passfile(&format!("new{SECRET}"));
    wait_until_it_writes(&server);
    assert!(!server.log().contains(SECRET));
}

/// Makes `NAME.crt` and `NAME.key`.
fn make_certificate(folder: &Path, name: &str, more_arguments: &str) {
    let arguments = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} \
         -keyout {name}.key -out {name}.crt {more_arguments}"
    );
    let mut openssl = Command::new("openssl");
    openssl
        .current_dir(folder)
        .args(arguments.split_whitespace());
    let output = openssl.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_private_authority_and_a_client_certificate_are_used_and_checked() {
    let services = Services::start(&["postgres"]);
    let data = services.folder.path().join("postgres");
    let signed = "-CA root.crt -CAkey root.key -addext basicConstraints=CA:FALSE";
    let named = "-addext subjectAltName=DNS:db.test";
    make_certificate(&data, "root", "");
    make_certificate(&data, "other", named);
    make_certificate(&data, "server", &format!("{signed} {named}"));
    make_certificate(&data, "parlor", signed);
    for key in ["server.key", "other.key"] {
        chown(data.join(key), Some(data.metadata().unwrap().uid()), None).unwrap();
    }
    let settings = data.join("postgresql.auto.conf");
    fs::write(&settings, "ssl = on\nssl_ca_file = 'root.crt'").unwrap();
    require(&services, "hostssl all all all cert");

    let (port, folder) = (services.ports[0], data.display());
    let own = format!("sslcert={folder}/parlor.crt sslkey={folder}/parlor.key");
    let database = |host: &str, root: &str, more: &str| {
        format!(
            "hostaddr=127.0.0.1 port={port} user=parlor dbname=postgres host={host} \
             sslrootcert={folder}/{root}.crt {more}"
        )
    };
    let [full, ca] = ["full", "ca"].map(|check| format!("{own} sslmode=verify-{check}"));
    let wrong_key = format!("{own} sslkey={folder}/other.key");
    for (refused, cause) in [
        (services.database(), "no encryption"),
        (
            database("db.test", "other", &ca),
            "invalid peer certificate",
        ),
        (database("else.test", "root", &full), "not valid for name"),
        (database("db.test", "root", ""), "valid client certificate"),
        (database("db.test", "root", &wrong_key), "not the key of"),
        (database("db.test", "missing", &full), "missing.crt"),
    ] {
        assert_refused(&["--db", &refused], cause);
    }
    Server::with(&["--db", &database("db.test", "root", &full)]).player("Ada");
    Server::with(&["--db", &database("else.test", "root", &ca)]).player("Ada");

    // A self-signed certificate is trusted only if it is the one that is named.
    let self_signed = "ssl_cert_file = 'other.crt'\nssl_key_file = 'other.key'";
    fs::write(settings, format!("ssl = on\n{self_signed}")).unwrap();
    require(&services, "hostssl all all all trust");
    let (trusted, unknown) = (
        database("db.test", "other", ""),
        database("db.test", "root", ""),
    );
    assert_refused(&["--db", &unknown], "invalid peer certificate");
    Server::with(&["--db", &trusted]).player("Ada");
}
