//! What watchers cost the server, counted in states decoded and boards drawn.

use super::Terminal;
use crate::cluster::Cluster;
use crate::support::{ActionPicker, Client, Server, Value, catan, json, with};

/// Catan has four sizes of board, each with and without colours.
const LOOKS: f64 = 8.0;

fn endless_catan() -> Value {
    with(
        catan(2),
        json!({"options": {"points_to_win": 15}, "seed": 1}),
    )
}

fn watcher(server: &Server, table: &str, commands: &str) -> Terminal {
    let mut terminal = Terminal::named(server, "Watcher");
    terminal.allows_color = true;
    terminal.ask(&format!("{commands}\r\nwatch {table}"));
    terminal
}

/// No two have the same size.
fn crowd(server: &Server, table: &str) -> Vec<Terminal> {
    let commands = |n: usize| {
        let color = ["on", "off"][n % 2];
        format!("size {} {}\r\ncolor {color}", 40 + 3 * n, 10 + 7 * n % 60)
    };
    (0..40)
        .map(|n| watcher(server, table, &commands(n)))
        .collect()
}

/// The states decoded, the events decoded and the boards drawn during `run`.
fn work(server: &Server, run: impl FnOnce()) -> [f64; 3] {
    let names = ["states_decoded", "events_decoded", "boards_drawn"];
    let read = || names.map(|name| server.metric(&format!("{name}_total")));
    let before = read();
    run();
    let after = read();
    std::array::from_fn(|index| after[index] - before[index])
}

/// The players' last chat line follows all their moves.
fn wait_for_all(player: &mut Client, watchers: &mut [Terminal]) {
    player.ok("chat", json!({"text": "Done"}));
    for watcher in watchers {
        watcher.read_until("[chat] Ada: Done");
    }
}

fn assert_a_crowd_shares_its_work(of_players: &Server, of_watchers: &Server) {
    let mut ada = of_players.solo_game(endless_catan());
    let mut watchers = crowd(of_watchers, &ada.table);
    let [states, _, boards] = work(of_watchers, || {
        ada.play_moves(16);
        wait_for_all(&mut ada, &mut watchers);
    });
    assert_eq!(states, 16.0);
    assert!((LOOKS..=LOOKS * states).contains(&boards), "{boards}");
    for (n, watcher) in watchers.iter_mut().enumerate() {
        let board = watcher.ask("board");
        assert_eq!(board.contains('\x1b'), n % 2 == 0, "{board}");
        assert!(n % 2 == 0 || board.lines().all(|line| line.len() <= 40 + 3 * n));
        assert!(watcher.seen.iter().any(|line| line.contains(" built a")));
    }
}

#[test]
fn watchers_of_any_size_and_colour_share_each_state_and_a_few_boards() {
    let server = Server::start();
    assert_a_crowd_shares_its_work(&server, &server);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn watchers_on_another_node_share_them_too() {
    let cluster = Cluster::of(2, &[]);
    assert_a_crowd_shares_its_work(&cluster.nodes[0], &cluster.nodes[1]);
}

#[test]
fn a_flood_of_commands_draws_each_look_once() {
    let server = Server::start();
    let ada = server.solo_game(endless_catan());
    let mut cy = watcher(&server, &ada.table, "");
    let [states, _, boards] = work(&server, || {
        for n in 0..100 {
            cy.ask(&format!(
                "size {} {}\r\nboard\r\ncolor\r\nlog 500",
                40 + n,
                10 + n * 7 % 60
            ));
        }
    });
    assert_eq!([states, boards], [0.0, LOOKS - 1.0]);
}

#[test]
fn of_a_long_game_only_the_end_is_decoded() {
    let server = Server::start();
    let mut ada = server.solo_game(endless_catan());
    let mut early = watcher(&server, &ada.table, "");
    let mut late = Terminal::named(&server, "Late");
    std::thread::scope(|threads| {
        threads.spawn(|| early.read_until("[chat] Ada: Done"));
        ada.play_moves(600);
        wait_for_all(&mut ada, &mut []);
    });
    let (_, first) = server.watch_briefly(&ada, &ada.table);
    assert!(first["history"].as_array().unwrap().len() > 700);
    let [states, events, _] = work(&server, || drop(late.ask(&format!("watch {}", ada.table))));
    assert_eq!([states, events], [1.0, 500.0]);
    for terminal in [&mut early, &mut late] {
        terminal.ask("");
    }
    let log = late.ask("log 300");
    assert!(log.lines().count() >= 300);
    assert_eq!(log, early.ask("log 300"));
}

#[test]
fn a_watcher_who_falls_behind_skips_boards_and_is_told() {
    let server = Server::start();
    let mut ada = server.solo_game(endless_catan());
    let mut cy = watcher(&server, &ada.table, "size 100 60\r\ncolor on");
    cy.send("board\r\n".repeat(200));
    let (mut picker, mut state) = (ActionPicker::new(1), ada.turn());
    let mut play_some_turns = || {
        let end = state["view"]["turn"].as_u64().unwrap() + 3;
        while state["view"]["turn"].as_u64().unwrap() < end {
            state = ada.play_one_move(&state, &mut picker);
        }
    };
    // Until the unread boards have filled the socket, new ones are still drawn.
    while !matches!(work(&server, &mut play_some_turns), [states, _, 0.0] if states > 3.0) {}
    play_some_turns();
    cy.read_until("Your connection fell behind by ");
    cy.read_until("Waiting for Ada");
    cy.expect("log", " rolled ");
}
