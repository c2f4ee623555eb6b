//! PostgreSQL behind PgBouncer.

use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use super::{Services, assert_refused, url, wait_until_it_writes};
use crate::cluster::services::free_port;
use crate::support::*;

struct PgBouncer {
    process: Child,
    port: u16,
}

impl PgBouncer {
    fn start(services: &Services, more_settings: &str) -> Self {
        let (port, postgres) = (free_port(), services.ports[0]);
        // It refuses to run as root.
        let user = match rustix::process::geteuid().is_root() {
            true => "user = postgres",
            false => "",
        };
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={postgres} user=parlor\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\n{user}\n{more_settings}\n"
        );
        let file = services.folder.path().join(format!("pgbouncer-{port}.ini"));
        std::fs::write(&file, settings).unwrap();
        let path = std::env::var("PATH").unwrap() + ":/usr/sbin";
        let mut command = Command::new("pgbouncer");
        command.env("PATH", path).arg(file).stderr(Stdio::null());
        let process = command.spawn().expect("the package pgbouncer is installed");
        let pooler = Self { process, port };
        eventually("PgBouncer listens", || {
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        pooler
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

#[test]
#[ignore = "needs PostgreSQL and PgBouncer"]
fn a_pooler_works_in_session_mode_and_is_refused_in_any_other() {
    let services = Services::start(&["postgres"]);
    for settings in [
        "pool_mode = transaction",
        "pool_mode = transaction\ndefault_pool_size = 1",
        "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 2",
        "pool_mode = statement",
    ] {
        let pooler = PgBouncer::start(&services, settings);
        assert_refused(&["--db", &url(&[pooler.port])], "in session mode");
    }

    let pooler = PgBouncer::start(
        &services,
        "pool_mode = session\ndefault_pool_size = 6\nserver_login_retry = 1",
    );
    let flags = ["--db", &url(&[pooler.port])];
    let mut server = Server::with(&flags);
    let record = format!("/api/games/{}", server.play_a_game());
    assert_refused(&flags, "another Parlor server is using it");
    // The pooler's backends outlive the server, and its lock must not.
    server.restart();
    server.get_json(&record);
    services.run("stop", &["postgres"]);
    services.run("start", &["postgres"]);
    wait_until_it_writes(&server);
}
