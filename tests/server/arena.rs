//! `parlor arena`, with built-in bots and with outside programs.

use crate::support::{Server, Value, json, parlor};

struct Run {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

fn arena(args: &str, more_args: &[&str]) -> Run {
    let output = parlor()
        .arg("arena")
        .args(args.split(' '))
        .args(more_args)
        .output()
        .unwrap();
    Run {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    #[track_caller]
    fn report(&self) -> Value {
        assert!(self.succeeded, "{}", self.stderr);
        let mut report: Value = serde_json::from_str(&self.stdout).unwrap();
        assert!(report["seconds"].take().is_number());
        assert!(report["think_seconds"].take()[0].is_number());
        report
    }
}

fn total(counts: &Value) -> u64 {
    counts
        .as_array()
        .unwrap()
        .iter()
        .map(|count| count.as_u64().unwrap())
        .sum()
}

/// A `--program` that runs `tests/server/arena_bot.py` with one of its behaviours.
fn program(name: &str, behaviour: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/arena_bot.py");
    format!("--program={name}=python3 '{script}' {behaviour}")
}

#[test]
fn wins_are_in_the_order_of_the_players_whose_seats_rotate() {
    for (players, stronger) in [("hard,random", 0), ("random,hard", 1)] {
        let report = arena(
            "santorini --games 10 --seed 1 --nodes 300 --json --players",
            &[players],
        )
        .report();
        assert_eq!(report["wins"][stronger], 10, "{report}");
        assert_eq!(report["wins_by_seat"], json!([5, 5]));
        assert_eq!(
            [
                &report["games"],
                &report["turn_limit"],
                &report["unfinished"]
            ],
            [10, 0, 0]
        );
        assert!(report["actions"].as_u64().unwrap() > 100);
    }
}

#[test]
fn a_seed_repeats_a_run_on_any_number_of_threads() {
    for args in [
        "santorini --players hard,medium --games 8 --nodes 300 --json",
        "catan --players hard,medium,easy --games 3 --nodes 20 --option points_to_win=5 --json",
    ] {
        let report = |seed, threads| arena(args, &["--seed", seed, "--threads", threads]).report();
        let first = report("1", "1");
        assert_eq!(first, report("1", "3"));
        assert_ne!(first["actions"], report("2", "3")["actions"]);
        assert_eq!(first["unfinished"], 0);
    }
}

#[test]
fn a_game_that_the_turn_limit_cuts_off_is_nobodys_win() {
    let report = arena(
        r#"catan --players random,easy --games 4 --options {"max_turns":2} --json"#,
        &[],
    )
    .report();
    assert_eq!(
        (&report["turn_limit"], &report["wins"]),
        (&json!(4), &json!([0, 0]))
    );
    assert_eq!(report["options"]["max_turns"], 2);
}

#[test]
fn the_table_shows_win_rates_with_intervals() {
    let run = arena(
        "Santorini --games 10 --seed 1 --nodes 300 --option gods=pan,atlas --players",
        &["Hard, random"],
    );
    assert!(
        run.stdout
            .contains("hard         10  100.0%  72.2% to 100.0%"),
        "{}",
        run.stdout
    );
    assert!(
        run.stdout.contains(r#"{"gods":["pan","atlas"]}"#),
        "{}",
        run.stdout
    );
}

#[test]
fn a_bad_command_line_gets_advice() {
    for (args, advice) in [
        ("santorini --players hard", "Santorini takes 2 players"),
        (
            "catan --players easy,easy,easy,easy,easy,easy,easy --seats 7",
            "Catan takes 2 to 6 players",
        ),
        ("catan --players easy,easy --seats 3", "names only 2"),
        (
            "santorini --players hard,harder",
            "random, easy, medium or hard",
        ),
        (
            "santorini --players hard,easy --option gods=odin",
            r#""choose", "none""#,
        ),
        (
            "santorini --players hard,easy --option gods",
            "such as discard_limit=7 or gods=choose",
        ),
        (
            "catan --players hard,easy --option points=5",
            "points_to_win",
        ),
        ("santorini --players hard,easy --games 0", "--games"),
        (
            "santorini --players hard,easy --program mine=bot",
            "name it in --players",
        ),
        (
            "santorini --players hard,easy --program easy=bot",
            "another name",
        ),
        (
            "santorini --players hard,mine --program mine=",
            "a name and a command",
        ),
        ("chess --players hard,easy", "catan or santorini"),
    ] {
        let run = arena(args, &[]);
        assert!(!run.succeeded && run.stdout.is_empty(), "{args}");
        assert!(run.stderr.contains(advice), "{args}: {}", run.stderr);
    }
}

#[test]
fn an_outside_program_plays_from_each_seat() {
    let run = arena(
        "santorini --players mine,hard --games 2 --seed 1 --nodes 300 --timeout 2m --json",
        &[&program("mine", "play")],
    );
    let report = run.report();
    assert_eq!(
        (&report["wins"], &report["wins_by_seat"]),
        (&json!([0, 2]), &json!([1, 1])),
        "{}",
        run.stderr
    );
    assert!(
        run.stderr.contains("[mine, game 1] played seat 0")
            && run.stderr.contains("[mine, game 2] played seat 1"),
        "{}",
        run.stderr
    );
}

#[test]
fn outside_programs_play_each_other_and_take_placeholders() {
    let programs = [
        program("one", "play"),
        program("two", "play {host} {port} {table}"),
    ];
    let run = arena(
        "santorini --players one,two --games 2 --timeout 2m --json",
        &[&programs[0], &programs[1]],
    );
    assert_eq!(total(&run.report()["wins"]), 2, "{}", run.stderr);
}

#[test]
fn an_outside_program_plays_catan_among_built_in_bots() {
    let args = "catan --players easy,mine,medium --games 1 --seed 1 --nodes 20 --option points_to_win=5 --timeout 2m --json";
    let run = arena(args, &[&program("mine", "play")]);
    assert_eq!(total(&run.report()["wins"]), 1, "{}", run.stderr);
}

#[test]
fn a_program_that_fails_loses_by_forfeit_and_the_reason_is_printed() {
    for (program, timeout, reason) in [
        (
            program("mine", "crash"),
            "2m",
            "ended before the game did (exit status: 3)",
        ),
        (
            program("mine", "cheat"),
            "2m",
            "its last error was: choose a god first",
        ),
        // On a slow machine it may not even get to join.
        (program("mine", "stall"), "1s", "within 1s"),
        (
            "--program=mine=./no-such-bot".to_owned(),
            "2m",
            "could not be started",
        ),
    ] {
        let run = arena(
            "santorini --players mine,easy --games 2 --json --timeout",
            &[timeout, &program],
        );
        let report = run.report();
        assert_eq!(
            (
                &report["forfeits"],
                &report["wins"],
                &report["win_rates"][0]["rate"]
            ),
            (&json!([2, 0]), &json!([0, 2]), &json!(0.0)),
            "{program}"
        );
        assert!(
            run.stderr.contains("game 2: mine in seat 1") && run.stderr.contains(reason),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_game_of_catan_goes_on_without_a_program_that_crashes() {
    let args = "catan --players easy,mine,easy --games 1 --nodes 20 --option points_to_win=4 --timeout 2m --json";
    let report = arena(args, &[&program("mine", "crash")]).report();
    assert_eq!(report["forfeits"], json!([0, 1, 0]));
    // The other two can share the win, if the bot in the forfeited seat reaches the goal.
    assert!(
        total(&report["wins"]) >= 1 && report["wins"][1] == 0,
        "{report}"
    );
    assert!(report["actions"].as_u64().unwrap() > 12);
}

#[test]
fn more_players_than_seats_play_whole_round_robins() {
    let args = "santorini --players easy,random,random --games 4 --seed 1";
    let report = arena(args, &["--json"]).report();
    assert_eq!(
        (&report["games"], &report["played"]),
        (&json!(6), &json!([4, 4, 4]))
    );
    let games = report["results"].as_array().unwrap().iter();
    let easy_is_first = games.filter(|game| game["players"][0] == "easy");
    assert_eq!(easy_is_first.count(), 2);
    let text = arena(args, &[]).stdout;
    assert_eq!(
        text.lines().filter(|line| line.contains("(won)")).count(),
        6
    );
}

#[test]
fn games_that_are_kept_replay_on_a_server() {
    let folder = tempfile::TempDir::new().unwrap();
    let database = folder.path().join("parlor.db").display().to_string();
    let args = "santorini --players easy,random --games 2 --json --db";
    let report = arena(args, &[&database]).report();
    let server = Server::in_folder(folder, &[]);
    for index in 0..2 {
        let path = format!(
            "/api/games/{}/replay",
            report["tables"][index].as_str().unwrap()
        );
        let result = &server.get_json(&path)["table"]["result"];
        assert_eq!(result["winners"], report["results"][index]["winners"]);
    }
}
