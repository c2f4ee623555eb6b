//! `parlor bot` and the example bots, as processes at a real server.

use std::io::{Read, copy};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};
use std::thread;

use crate::available_bots::start_against_the_available_bot;
use crate::identity::members_only;
use crate::support::{
    Client, Server, Transport, Value, catan, eventually, json, parlor, santorini, with,
};

/// A bot's process, which is killed when this is dropped.
pub struct Program(Child);

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    fn built_in(port: u16, table: &str, flags: &[&str]) -> Self {
        let address = format!("127.0.0.1:{port}");
        Self::start(
            parlor()
                .args([
                    "bot",
                    "--connect",
                    &address,
                    "--table",
                    table,
                    "--think-ms",
                    "5",
                ])
                .args(flags),
        )
    }

    fn example(interpreter: &str, file: &str, port: u16, table: &str) -> Self {
        Self::start(&mut Self::example_command(interpreter, file, port, table))
    }

    fn example_command(interpreter: &str, file: &str, port: u16, table: &str) -> Command {
        let path = format!("{}/protocol/examples/{file}", env!("CARGO_MANIFEST_DIR"));
        let mut command = Command::new(interpreter);
        command.args([&path, "127.0.0.1", &port.to_string(), table]);
        command
    }

    /// Returns its standard output if `code` is 0, and otherwise its standard error.
    #[track_caller]
    pub fn exits_with(mut self, code: i32) -> String {
        eventually("the bot exits", || self.0.try_wait().unwrap().is_some());
        let (mut output, mut errors) = (String::new(), String::new());
        self.0
            .stdout
            .take()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();
        self.0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        assert_eq!(
            self.0.wait().unwrap().code(),
            Some(code),
            "{output}{errors}"
        );
        if code == 0 { output } else { errors }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn both_games() -> [Value; 2] {
    let short = json!({"options": {"points_to_win": 4, "max_turns": 60}});
    [
        with(santorini(), json!({"options": {"gods": "choose"}})),
        with(catan(2), short),
    ]
}

fn wait_for_seat(host: &mut Client, seat: usize) {
    host.push_where("table", |table| !table["seats"][seat].is_null());
}

fn check_example(interpreter: &str, file: &str) {
    let server = Server::start();
    for settings in both_games() {
        let mut host = server.player("Host");
        let table = host.create(settings);
        let bot = Program::example(interpreter, file, server.tcp_port, &table);
        wait_for_seat(&mut host, 0);
        host.add_bot("easy");
        host.start();
        let result = host.result();
        let output = bot.exits_with(0);
        let printed: Value =
            serde_json::from_str(output.strip_prefix("Game over:").unwrap()).unwrap();
        assert_eq!(printed, result);
    }
    let no_table = Program::example(interpreter, file, server.tcp_port, "aaaaaaaaaa");
    assert!(no_table.exits_with(1).contains("no table aaaaaaaaaa"));
}

#[test]
fn the_python_example_plays_both_games() {
    if Command::new("python3").arg("--version").output().is_err()
        && std::env::var_os("CI").is_none()
    {
        // Not `eprintln!`, which the test harness would swallow.
        let notice = b"SKIPPED: the Python example needs python3\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
    check_example("python3", "bot.py");
}

#[test]
fn the_javascript_example_plays_both_games() {
    check_example("node", "bot.mjs");
}

#[test]
fn parlor_bot_plays_both_games_and_names_the_winner() {
    let server = Server::start();
    for settings in both_games() {
        let mut host = server.player("Host");
        let table = host.create(settings);
        let first = Program::built_in(
            server.tcp_port,
            &table,
            &["--level", "easy", "--name", "Ada"],
        );
        wait_for_seat(&mut host, 0);
        let second = Program::built_in(
            server.tcp_port,
            &table,
            &["--level", "random", "--name", "Bo"],
        );
        wait_for_seat(&mut host, 1);
        host.start();
        let winner = ["Ada", "Bo"][host.result()["winners"][0].as_u64().unwrap() as usize];
        let output = first.exits_with(0);
        assert!(
            output.starts_with(&format!("Game over: {winner} ")),
            "{output}"
        );
        assert_eq!(second.exits_with(0), output);
    }
}

/// A fixed port that forwards to `target`, because a restarted server has new ports. While
/// `target` is 0 it closes every connection.
pub fn relay(target: Arc<AtomicU16>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let forward = |from: &TcpStream, to: &TcpStream| {
        let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
        let _ = to.set_nodelay(true);
        thread::spawn(move || {
            let _ = copy(&mut from, &mut to);
            let _ = to.shutdown(Shutdown::Both);
        });
    };
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let port = Some(target.load(Ordering::SeqCst)).filter(|port| *port != 0);
            if let Some(Ok(server)) = port.map(|port| TcpStream::connect(("127.0.0.1", port))) {
                forward(&client, &server);
                forward(&server, &client);
            }
        }
    });
    port
}

#[test]
fn parlor_bot_takes_its_seat_back_after_a_restart() {
    let mut server = Server::start();
    let target = Arc::new(AtomicU16::new(server.tcp_port));
    let mut ada = server.player("Ada");
    let table = ada.create(santorini());
    ada.join(&table);
    let bot = Program::built_in(relay(target.clone()), &table, &["--level", "easy"]);
    wait_for_seat(&mut ada, 1);
    ada.start();
    ada.turn();

    target.store(0, Ordering::SeqCst);
    server.restart();
    target.store(server.tcp_port, Ordering::SeqCst);
    let mut ada = server.returning(Transport::Tcp, &ada.token());
    ada.join(&table);
    ada.play_to_the_end(1);
    assert!(bot.exits_with(0).starts_with("Game over"));
    let record = server.get_json(&format!("/api/games/{table}"));
    assert!(
        record["steps"]
            .as_array()
            .unwrap()
            .iter()
            .all(|step| step["by"].is_null())
    );
}

#[test]
fn parlor_bot_stays_for_several_tables_and_is_available_again_after_a_restart() {
    let mut server = Server::start();
    let target = Arc::new(AtomicU16::new(server.tcp_port));
    let address = format!("127.0.0.1:{}", relay(target.clone()));
    let flags = ["bot", "--stay", "--level", "easy", "--connect", &address];
    let _bot = Program::start(parlor().args(flags));
    let hosts = both_games().map(|settings| {
        let mut ada = server.player("Ada");
        start_against_the_available_bot(&mut ada, settings);
        ada.turn();
        ada
    });

    target.store(0, Ordering::SeqCst);
    server.restart();
    target.store(server.tcp_port, Ordering::SeqCst);
    for ada in hosts {
        let mut ada = server.rejoin(Transport::Tcp, &ada);
        let result = &ada.play_to_the_end(1)["result"];
        assert_eq!(result["forfeits"], json!([]));
        assert_eq!(
            ada.request("bots", json!({}))["bots"][0]["name"],
            "Easy outside bot"
        );
    }
}

#[test]
fn parlor_bot_says_why_it_cannot_play() {
    let server = Server::start();
    let fails = |bot: Program, cause: &str| {
        let errors = bot.exits_with(1);
        assert!(errors.contains(cause), "{errors}");
    };
    let (full, _bo) = server.two_seated(santorini());
    fails(
        Program::built_in(server.tcp_port, "aaaaaaaaaa", &[]),
        "no table aaaaaaaaaa",
    );
    fails(
        Program::built_in(server.tcp_port, &full.table, &[]),
        "seats are taken",
    );
    fails(
        Program::built_in(relay(Arc::default()), &full.table, &[]),
        "--connect takes",
    );

    for (request, cause) in [("remove", "freed the seat"), ("abort", "called off")] {
        let mut host = server.player("Host");
        let bot = Program::built_in(server.tcp_port, &host.create(santorini()), &[]);
        wait_for_seat(&mut host, 0);
        host.ok(request, json!({"seat": 0}));
        fails(bot, cause);
    }
}

#[test]
fn parlor_bot_gives_up_on_a_server_that_stays_down() {
    let mut server = Server::start();
    let target = Arc::new(AtomicU16::new(server.tcp_port));
    let mut ada = server.player("Ada");
    let table = ada.create(santorini());
    let bot = Program::built_in(relay(target.clone()), &table, &["--retry-for", "1s"]);
    wait_for_seat(&mut ada, 0);
    target.store(0, Ordering::SeqCst);
    server.kill();
    assert!(bot.exits_with(1).contains("gave up"));
}

#[test]
fn bots_of_every_kind_play_on_after_a_pause_that_refused_their_move() {
    let server = Server::start();
    let mut host = server.player("Host");
    let table = host.create(santorini());
    let slow = Program::built_in(
        server.tcp_port,
        &table,
        &["--level", "easy", "--pace-ms", "100"],
    );
    wait_for_seat(&mut host, 0);
    let example = Program::example("node", "bot.mjs", server.tcp_port, &table);
    wait_for_seat(&mut host, 1);
    host.start();
    host.ok("pause", json!({}));
    // Long enough, as a rule, for the first bot to send its move.
    thread::sleep(std::time::Duration::from_millis(400));
    host.ok("unpause", json!({}));
    host.result();
    slow.exits_with(0);
    example.exits_with(0);
}

#[test]
fn every_bot_can_give_a_join_code() {
    let server = members_only(&[]);
    let mut host = server.member("Host");
    let (table, port) = (host.create(catan(3)), server.tcp_port);
    let refusal = Program::built_in(port, &table, &[]).exits_with(1);
    assert!(refusal.contains("--join-code"), "{refusal}");
    let refusal = Program::built_in(port, &table, &["--join-code=monday"]).exits_with(1);
    assert!(refusal.contains("not this server's join code"), "{refusal}");

    let _built_in = Program::built_in(port, &table, &["--join-code=tuesday"]);
    let _examples = [("python3", "bot.py"), ("node", "bot.mjs")].map(|(interpreter, file)| {
        let mut command = Program::example_command(interpreter, file, port, &table);
        Program::start(command.env("PARLOR_JOIN_CODE", "tuesday"))
    });
    wait_for_seat(&mut host, 2);
}
