//! `parlor backup`, `parlor restore`, and the files that `parlor copy-db` refuses.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Output;

use tempfile::TempDir;

use crate::support::*;

fn run_in(folder: impl AsRef<Path>, arguments: &str) -> Output {
    let mut command = parlor();
    command.current_dir(folder).args(arguments.split(' '));
    command.output().unwrap()
}

#[track_caller]
fn succeeds(folder: impl AsRef<Path>, arguments: &str) -> String {
    let output = run_in(folder, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The command must fail with `cause`, and leave the folder as it was.
#[track_caller]
fn refuses(folder: impl AsRef<Path>, arguments: &str, cause: &str) -> String {
    let before = files_in(&folder);
    let error = error_output(&run_in(&folder, arguments));
    assert!(error.contains(cause), "{arguments}: {error}");
    assert!(before == files_in(&folder), "{arguments} changed a file");
    error
}

fn records_in(database: impl AsRef<Path>) -> i64 {
    let database = rusqlite::Connection::open(database).unwrap();
    let count = database.query_row("SELECT count(*) FROM records", [], |row| row.get(0));
    count.unwrap()
}

fn set_aside_in(printed: &str) -> &str {
    let (_, name) = printed.split_once("kept as ").unwrap();
    name.trim_end().trim_end_matches('.')
}

/// A server that has stopped in good order, with one record and a `backup.db`.
fn backed_up_server() -> Server {
    let mut server = Server::start();
    server.play_a_game();
    server.terminate();
    succeeds(&server.folder, "backup --to backup.db");
    server
}

#[test]
fn a_running_server_is_backed_up_and_restored_twice_from_another_folder() {
    let (mut server, elsewhere) = (Server::start(), TempDir::new().unwrap());
    let database = server.database().display().to_string();
    let mut ada = server.solo_game(catan(2));
    let mut kept = Vec::new();
    for round in 1..=2 {
        server.play_a_game();
        let seq = ada.play_moves(3)["seq"].take();
        let printed = succeeds(&elsewhere, &format!("backup --db {database} --to copy.db"));
        assert!(
            printed.contains(&format!("tables: 1, records: {round}")),
            "{printed}"
        );
        assert_eq!(Vec::from_iter(files_in(&elsewhere).keys()), ["copy.db"]);

        // This game is only in the log that the crash leaves.
        server.play_a_game();
        let restore = format!("restore --from copy.db --db {database}");
        refuses(&elsewhere, &restore, "another Parlor server has it open");
        server.kill();
        kept.push(set_aside_in(&succeeds(&elsewhere, &restore)).to_owned());
        server.restart();
        assert_eq!(server.count("records"), round);
        ada = server.rejoin(Transport::Tcp, &ada);
        let state = ada.turn();
        assert_eq!(state["seq"], seq);
        ada.pushes.push_front(state);
    }
    assert_eq!(Vec::from_iter(kept.iter().map(records_in)), [2, 3]);
    assert!(!server.log().contains("-wal"));
}

#[test]
fn a_crashed_servers_backup_has_its_last_game_and_its_files_stay() {
    let mut server = Server::start();
    server.play_a_game();
    server.kill();
    let before = fs::read(server.database()).unwrap();
    succeeds(&server.folder, "backup --to backup.db");
    assert_eq!(records_in(server.folder.path().join("backup.db")), 1);
    assert!(fs::read(server.database()).unwrap() == before);
}

/// The index then disagrees with its table, and every page is still well formed.
fn damage_an_index(database: &Path) {
    let connection = rusqlite::Connection::open(database).unwrap();
    let redefine = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = 'CREATE INDEX records_by_age ON records (sheet)'
        WHERE name = 'records_by_age'";
    connection.execute_batch(redefine).unwrap();
    drop(connection);
    let connection = rusqlite::Connection::open(database).unwrap();
    let quick = connection.query_row("PRAGMA quick_check", [], |row| row.get::<_, String>(0));
    assert_eq!(quick.unwrap(), "ok");
}

const COPY_DB: &str = "copy-db --to postgres://parlor@%2Fnonexistent/parlor --from";

#[test]
fn a_file_that_is_not_whole_replaces_nothing() {
    let server = backed_up_server();
    let (folder, whole) = (server.folder.path(), fs::read(server.database()).unwrap());
    for (name, bytes) in [
        ("empty", &[][..]),
        ("half", &whole[..whole.len() / 2]),
        ("index", &whole),
        ("text", b"wool, ore"),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
    damage_an_index(&folder.join("index"));
    let recipes = rusqlite::Connection::open(folder.join("foreign")).unwrap();
    recipes.execute("CREATE TABLE recipes (name)", []).unwrap();
    for (name, cause) in [
        ("absent", "there is no such file"),
        ("empty", "it is empty"),
        ("half", "it is corrupt"),
        ("index", "it is corrupt"),
        ("text", "it is corrupt"),
        ("foreign", "not a Parlor database"),
        (".", "it is a folder"),
    ] {
        refuses(folder, &format!("backup --to backup.db --db {name}"), cause);
        for command in ["restore --from", COPY_DB] {
            let error = refuses(folder, &format!("{command} {name}"), cause);
            assert!(
                error.contains("--from") && !error.contains("--db"),
                "{error}"
            );
        }
    }
    let serve = "--http-port=0 --tcp-port=0 --no-classic --db index";
    assert!(error_output(&run_in(folder, serve)).contains("it is corrupt"));
}

#[test]
fn a_backup_is_never_written_over_a_database_in_use() {
    let mut server = backed_up_server();
    for (to, cause) in [
        ("./parlor.db", "is being copied"),
        ("parlor.db-wal", "is being copied"),
        ("absent/", "cannot end in a slash"),
        ("backup.db/", "cannot end in a slash"),
        ("absent/backup.db", "its folder does not exist"),
        (".", "it is a folder"),
    ] {
        refuses(&server.folder, &format!("backup --to {to}"), cause);
    }
    refuses(
        &server.folder,
        "restore --from parlor.db",
        "is being copied",
    );
    let postgres = "backup --to backup.db --db postgres://parlor:secret@%2Fnonexistent/parlor";
    assert!(!refuses(&server.folder, postgres, "pg_dump").contains("secret"));

    server.restart();
    server.play_a_game();
    let swapped = "backup --db backup.db --to parlor.db";
    assert!(error_output(&run_in(&server.folder, swapped)).contains("has it open"));
    server.kill();
    assert_eq!(
        records_in(set_aside_in(&succeeds(&server.folder, swapped))),
        2
    );
    assert_eq!(records_in(server.database()), 1);
}

#[cfg(unix)]
#[test]
fn a_backup_that_runs_out_of_room_leaves_the_earlier_one() {
    let server = backed_up_server();
    let before = files_in(&server.folder);
    // In blocks of 512 bytes: room for the log's index, and not for a copy.
    let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" backup --db parlor.db --to backup.db";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script]).arg(parlor().get_program());
    let error = error_output(&shell.current_dir(&server.folder).output().unwrap());
    assert!(error.contains("no copy can be written"), "{error}");
    assert!(error.contains("--to") && !error.contains("--db"), "{error}");
    assert!(before == files_in(&server.folder));
}

#[test]
fn a_file_of_another_kind_is_set_aside_and_not_written_over() {
    let server = backed_up_server();
    fs::write(server.folder.path().join("notes"), "wool, ore").unwrap();
    let printed = succeeds(&server.folder, "backup --to notes");
    assert_eq!(fs::read(set_aside_in(&printed)).unwrap(), b"wool, ore");
}

#[test]
fn a_file_without_its_log_is_recognised() {
    let mut server = backed_up_server();
    server.restart();
    server.play_a_game();
    let copies = TempDir::new().unwrap();
    let copy = copies.path().join("parlor.db");
    fs::copy(server.database(), &copy).unwrap();
    refuses(&copies, &format!("{COPY_DB} parlor.db"), "-wal file");
    refuses(&copies, "restore --from parlor.db --db new.db", "-wal file");
    fs::copy(
        server.folder.path().join("backup.db"),
        copies.path().join("good.db"),
    )
    .unwrap();
    refuses(&copies, "backup --to good.db", "--without-wal");
    assert!(succeeds(&copies, "backup --to other.db --without-wal").contains("records: 1"));
    let anyway = succeeds(
        &copies,
        "restore --from parlor.db --db new.db --without-wal",
    );
    assert!(anyway.contains("records: 1"), "{anyway}");
    assert!(
        Server::in_folder(copies, &[])
            .log()
            .contains("has no -wal file")
    );

    server.terminate();
    let whole = succeeds(&server.folder, "restore --from parlor.db --db new.db");
    assert!(whole.contains("records: 2"), "{whole}");
}

#[test]
fn copy_db_refuses_a_database_that_nobody_has_used() {
    let mut server = Server::start();
    server.terminate();
    refuses(
        &server.folder,
        &format!("{COPY_DB} parlor.db"),
        "nothing to copy",
    );
}

#[cfg(unix)]
#[test]
fn other_users_can_read_neither_a_database_nor_its_backups() {
    use std::os::unix::fs::PermissionsExt;

    let mut server = backed_up_server();
    let folder = server.folder.path().to_owned();
    let modes = || -> BTreeMap<_, _> {
        let mode = |name| folder.join(name).metadata().unwrap().permissions().mode() & 0o777;
        let names = files_in(&folder).into_keys().filter(|name| name != "log");
        names.map(|name| (name.clone(), mode(name))).collect()
    };
    let assert_private = |files: usize| {
        assert_eq!(
            Vec::from_iter(modes().into_values()),
            vec![0o600; files],
            "{:?}",
            modes()
        );
    };
    let set_mode = |name: &str, mode| {
        fs::set_permissions(folder.join(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    assert_private(3);
    server.restart();
    assert_private(5);

    server.kill();
    modes().keys().for_each(|name| set_mode(name, 0o644));
    server.restart();
    succeeds(&folder, "backup --to backup.db");
    assert_private(5);
    server.terminate();
    set_mode("backup.db", 0o644);
    succeeds(&folder, "restore --from backup.db");
    fs::remove_file(folder.join("backup.db")).unwrap();
    assert_private(3);

    set_mode("parlor.db", 0o640);
    server.restart();
    assert_eq!(modes()["parlor.db"], 0o640);
}

#[cfg(unix)]
#[test]
fn a_restore_by_root_leaves_the_database_to_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let server = backed_up_server();
    // Nobody else can give a file away.
    if chown(server.database(), Some(10_001), Some(10_001)).is_ok() {
        succeeds(&server.folder, "restore --from backup.db");
        assert_eq!(server.database().metadata().unwrap().uid(), 10_001);
    }
}

#[test]
fn a_running_server_whose_log_is_empty_is_backed_up() {
    let server = Server::start();
    server.play_a_game();
    eventually("the log is emptied", || {
        let empty = "PRAGMA wal_checkpoint(TRUNCATE)";
        server.sql().query_row(empty, [], |row| row.get(0)).ok() == Some(0)
    });
    assert!(succeeds(&server.folder, "backup --to backup.db").contains("records: 1"));
}

#[test]
fn a_backup_is_not_lost_to_an_empty_another_or_an_older_database() {
    let mut server = backed_up_server();
    let folder = server.folder.path().canonicalize().unwrap();
    fs::copy(folder.join("backup.db"), folder.join("older.db")).unwrap();
    server.restart();
    server.play_a_game();
    server.terminate();
    assert!(!succeeds(&folder, "backup --to backup.db").contains("kept as"));

    let mut other = Server::start();
    other.terminate();
    let other_file = other.database().canonicalize().unwrap();
    let other_file = other_file.to_str().unwrap();
    let from_other = format!("backup --to backup.db --db {other_file}");
    assert!(refuses(&folder, &from_other, "holds no players or games").contains(other_file));

    let printed = succeeds(&folder, "backup --to backup.db --db older.db");
    assert_eq!(records_in(set_aside_in(&printed)), 2);

    other.restart();
    other.play_a_game();
    other.play_a_game();
    let printed = succeeds(&folder, &from_other);
    assert!(printed.contains(other_file), "{printed}");
    assert_eq!(records_in(set_aside_in(&printed)), 1);

    let recipes = rusqlite::Connection::open(folder.join("foreign")).unwrap();
    recipes.execute("CREATE TABLE recipes (name)", []).unwrap();
    let before = fs::read(folder.join("foreign")).unwrap();
    let printed = succeeds(&folder, "backup --to foreign");
    assert!(fs::read(set_aside_in(&printed)).unwrap() == before);
}

#[test]
fn the_log_of_a_database_that_was_moved_away_is_kept_and_recovers_its_games() {
    for leaves_an_empty_file in [false, true] {
        let mut server = Server::start();
        server.play_a_game();
        server.kill();
        let folder = server.folder.path().to_owned();
        fs::rename(server.database(), folder.join("old.db")).unwrap();
        if leaves_an_empty_file {
            fs::write(server.database(), "").unwrap();
        }
        server.restart();
        assert_eq!(server.count("records"), 0);
        server.terminate();

        let log = server.log();
        let (kept, advice) = set_aside_in(&log).split_once(". To get").unwrap();
        assert!(advice.contains("parlor restore --from OLD"), "{advice}");
        fs::rename(kept, folder.join("old.db-wal")).unwrap();
        assert!(succeeds(&folder, "restore --from old.db").contains("records: 1"));
    }
}

#[test]
fn a_restore_names_a_log_that_it_found_alone() {
    let mut server = backed_up_server();
    server.restart();
    server.kill();
    fs::remove_file(server.database()).unwrap();
    let printed = succeeds(&server.folder, "restore --from backup.db");
    assert!(printed.contains("only its -wal file"), "{printed}");
    assert!(Path::new(set_aside_in(&printed)).is_file(), "{printed}");
}

#[cfg(unix)]
#[test]
fn a_group_keeps_its_access_to_a_file_that_is_replaced() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let server = backed_up_server();
    for (name, command) in [
        ("backup.db", "backup --to backup.db"),
        ("parlor.db", "restore --from backup.db"),
    ] {
        let file = server.folder.path().join(name);
        // Only root can choose any group. For others the file keeps theirs.
        let _ = chown(&file, None, Some(10_002));
        fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
        let group = file.metadata().unwrap().gid();
        succeeds(&server.folder, command);
        let after = file.metadata().unwrap();
        assert_eq!((after.gid(), after.mode() & 0o777), (group, 0o640));
    }
}

#[test]
fn a_flag_of_a_related_command_is_answered_with_the_right_one() {
    let folder = TempDir::new().unwrap();
    refuses(&folder, "restore --from a --to b", "takes that as --db");
    refuses(&folder, "backup --from a --to b", "takes that as --db");
    refuses(&folder, "copy-db --db a", "takes that as --from or --to");
}

#[test]
fn a_host_and_port_is_no_name_for_a_new_database() {
    let folder = TempDir::new().unwrap();
    for db in ["127.0.0.1:22100", "[::1]:5432", "localhost:5432/parlor"] {
        let serve = format!("--http-port=0 --tcp-port=0 --no-classic --db {db}");
        refuses(&folder, &serve, "postgres:// URL");
    }
    let file = folder
        .path()
        .canonicalize()
        .unwrap()
        .join("127.0.0.1:22100");
    fs::write(&file, "").unwrap();
    let server = Server::in_folder(folder, &["--db", "127.0.0.1:22100"]);
    assert!(
        server
            .log()
            .contains(&format!("games are kept in {}", file.display()))
    );
}
