//! Signals and variables.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::support::*;

const FREE_PORTS: [&str; 3] = ["--http-port=0", "--tcp-port=0", "--classic-port=0"];

/// Returns once the server has said that it is open.
fn started(command: &mut Command, folder: &TempDir) -> Child {
    let command = command.args(FREE_PORTS).current_dir(folder);
    let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut server = piped.spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.as_mut().unwrap()).lines();
    if !lines.any(|line| line.unwrap().starts_with("Press")) {
        panic!("{:?}", server.wait_with_output());
    }
    server
}

/// Whether the server ignores SIGHUP, if `env` starts it with `handling`, and how it ends after `signal`.
#[cfg(target_os = "linux")]
fn under(handling: &str, signal: rustix::process::Signal) -> (bool, std::process::Output, TempDir) {
    let (folder, mut env) = (TempDir::new().unwrap(), Command::new("/usr/bin/env"));
    env.env_clear().arg(handling).arg(parlor().get_program());
    let server = started(&mut env, &folder);
    let status = procfs::process::Process::new(server.id() as i32).and_then(|it| it.status());
    rustix::process::kill_process(rustix::process::Pid::from_child(&server), signal).unwrap();
    let output = server.wait_with_output().unwrap();
    (status.unwrap().sigign & 1 == 1, output, folder)
}

#[cfg(target_os = "linux")]
#[test]
fn sighup_stops_the_server_in_good_order_unless_nohup_started_it() {
    use rustix::process::Signal;

    let (is_ignored, output, folder) = under("--default-signal=HUP", Signal::HUP);
    assert!(!is_ignored && output.status.success(), "{output:?}");
    assert!(!folder.path().join("parlor.db-wal").exists());
    assert!(under("--ignore-signal=HUP", Signal::TERM).0);
}

fn printed(command: &mut Command) -> (String, String) {
    let output = command.output().unwrap();
    [output.stdout, output.stderr]
        .map(|text| String::from_utf8(text).unwrap())
        .into()
}

/// The command, with every variable that its help names set to nothing.
fn with_empty_variables(subcommand: &str) -> Command {
    let (help, _) = printed(parlor().args([subcommand, "--help"]));
    let names = help.split("[env: ").skip(1);
    let names: Vec<_> = names
        .map(|rest| rest.split(['=', ']']).next().unwrap())
        .collect();
    assert!(!names.is_empty(), "{help}");
    let mut command = parlor();
    command.envs(names.iter().chain(&["RUST_LOG"]).map(|name| (name, "")));
    command
}

#[test]
fn a_server_takes_empty_variables_as_unset_and_warns_of_an_empty_join_code() {
    for subcommand in [&[][..], &["serve"]] {
        let folder = TempDir::new().unwrap();
        let mut server = started(with_empty_variables("serve").args(subcommand), &folder);
        server.kill().unwrap();
        let log = error_output(&server.wait_with_output().unwrap());
        assert!(log.contains("PARLOR_JOIN_CODE is empty"), "{log}");
        assert!(folder.path().join("parlor.db").exists());
    }
}

#[test]
fn the_other_subcommands_take_empty_variables_as_unset() {
    let folder = TempDir::new().unwrap();
    for (arguments, expected) in [
        (
            &["backup", "--to=b"][..],
            "parlor.db: there is no such file",
        ),
        (&["copy-db"], "required arguments were not provided"),
    ] {
        let mut command = with_empty_variables(arguments[0]);
        let (_, error) = printed(command.args(arguments).current_dir(&folder));
        assert!(error.contains(expected), "{error}");
    }
}
