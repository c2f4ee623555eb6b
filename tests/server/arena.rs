//! `parlor arena`, with built-in bots and with outside programs.

use crate::support::{Value, json, parlor};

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
            "catan --players easy,easy,easy,easy,easy,easy,easy",
            "Catan takes 2 to 6 players",
        ),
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
        run.stderr.contains("played seat 0") && run.stderr.contains("played seat 1"),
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
fn a_program_that_fails_leaves_its_games_unfinished_and_the_reason_is_printed() {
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
            (&report["unfinished"], &report["wins"]),
            (&json!(2), &json!([0, 0])),
            "{program}"
        );
        assert!(
            run.stderr.contains("game 2: mine in seat 1") && run.stderr.contains(reason),
            "{}",
            run.stderr
        );
    }
}
