//! PostgreSQL and NATS that demand TLS and a password.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::Command;

use tempfile::TempDir;

use super::startup::failed_start;
use super::{Cluster, Services, play_from};
use crate::support::*;

const PASSWORD: &str = "p@ss/w:rd";
const URL_ENCODED_PASSWORD: &str = "p%40ss%2Fw%3Ard";

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Returns the self-signed certificate.
fn require_tls_and_password(services: &Services) -> Vec<u8> {
    let data = services.folder.path().join("postgres");
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt \
        -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let mut openssl = Command::new("openssl");
    run(openssl.current_dir(&data).args(request.split_whitespace()));
    let (certificate, key) = (data.join("server.crt"), data.join("server.key"));
    chown(&key, Some(data.metadata().unwrap().uid()), None).unwrap();

    let password = format!("ALTER ROLE parlor PASSWORD '{PASSWORD}'");
    let statements = ["-c", &password, "-c", "ALTER SYSTEM SET ssl = on"];
    run(Command::new("psql")
        .arg(services.database())
        .args(statements));
    let rule = "hostssl all all all scram-sha-256";
    fs::write(data.join("pg_hba.conf"), rule).unwrap();
    let nats = json!({
        "authorization": {"user": "parlor", "password": PASSWORD},
        "tls": {"cert_file": certificate, "key_file": key},
    });
    let settings = services.folder.path().join("nats.conf");
    fs::write(settings, format!("{nats:#}\n")).unwrap();
    services.run("stop", &[]);
    services.run("start", &[]);
    fs::read(certificate).unwrap()
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn nodes_play_over_tls_with_passwords_and_refuse_an_unknown_certificate() {
    let services = Services::start(&[]);
    let certificate = require_tls_and_password(&services);
    let [postgres, nats, _] = services.ports;
    let database = format!(
        "postgres://parlor:{URL_ENCODED_PASSWORD}@127.0.0.1:{postgres}/postgres?sslmode=verify-full"
    );
    let nats = format!("tls://parlor:{URL_ENCODED_PASSWORD}@127.0.0.1:{nats}");
    let flags = ["--db", &database, "--nats", &nats];
    let refusal = failed_start(&flags);
    assert!(refusal.contains("certificate"), "{refusal}");

    let roots = services.folder.path().join("postgres/server.crt");
    let trusting = format!("{database}&sslrootcert={}", roots.display());
    let nats_refusal = failed_start(&["--db", &trusting, "--nats", &nats]);
    assert!(
        nats_refusal.contains("NATS: IO error: invalid peer certificate"),
        "{nats_refusal}"
    );

    let nodes = Vec::from([(); 2].map(|()| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("roots.pem"), &certificate).unwrap();
        Server::in_folder(folder, &flags)
    }));
    let cluster = Cluster { nodes, services };
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [1, 0]);
    play_from(&mut ada, 0);
    bo.push_where("state", |state| state["seq"] == 1);
    for stderr in [refusal, nats_refusal, cluster.nodes[0].log()] {
        assert!(
            !stderr.contains(PASSWORD) && !stderr.contains(URL_ENCODED_PASSWORD),
            "{stderr}"
        );
    }
}
