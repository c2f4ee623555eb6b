//! One suite for both databases. The PostgreSQL half runs with `cargo test -- --ignored postgres`.

#[path = "../../tests/server/cluster/services.rs"]
mod services;

mod faults;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use futures_util::future::join_all;

use super::*;
use crate::games::{EndReason, Registry, Seat, SeatSet};
use crate::protocol::{GameResult, Json, Name, Settings, Timestamp};
use faults::*;
use services::Services;

const GAME: GameId = GameId::new("any");

macro_rules! on_both_databases {
    ($($check:ident),*) => {
        mod on_sqlite {$(
            #[test]
            fn $check() {
                let folder = tempfile::tempdir().unwrap();
                super::run(super::$check(folder.path().join("parlor.db").to_str().unwrap()));
            }
        )*}

        mod on_postgres {$(
            #[test]
            #[ignore = "needs PostgreSQL"]
            fn $check() {
                let services = super::Services::start(&["postgres"]);
                super::run(super::$check(&services.database()));
            }
        )*}
    };
}

on_both_databases!(
    a_player_is_found_by_token_and_names_stay_text,
    interleaved_steps_come_back_in_order_after_a_restart,
    a_finished_game_becomes_a_record_and_counts_once,
    history_is_paged_and_hides_private_games_from_others,
    only_uptime_makes_an_unloaded_table_expire,
    pruning_takes_old_records_and_idle_players,
    pruning_keeps_a_player_with_a_rating_in_any_game,
    records_of_an_unregistered_game_are_found_and_not_pruned,
    an_upgrade_that_is_cut_short_goes_on_at_the_next_start,
    a_journal_takes_only_its_next_entry,
    a_faulty_write_fails_alone_and_is_no_outage,
    the_last_mark_of_a_table_is_stored_after_an_outage,
    a_second_server_is_refused
);

fn run(test: impl Future<Output = ()>) {
    actix::System::new().block_on(test);
}

/// In a rated game a winner gains 1 in skill, which is 100 points, and a loser loses as much.
const SIMPLE_RULE: RatingRule = RatingRule {
    initial: Rating {
        skill: 10.0,
        uncertainty: 1.0,
        played_at: None,
    },
    changes: simple_changes,
    points: |skill| (skill * 100.0) as i64,
    games_to_establish: 2,
};

fn simple_changes(
    meta: &TableMeta,
    read_rating: &mut ReadRating,
) -> StoreResult<Vec<RatingChange>> {
    let change = |(seat, person): (Seat, &Person)| {
        let won = meta.result().unwrap().winners.contains(seat);
        let before = read_rating(person.player)?;
        let skill = before.skill + if won { 1.0 } else { -1.0 };
        Ok(RatingChange {
            player: person.player,
            after: Rating { skill, ..before },
            points_gained: if won { 100 } else { -100 },
        })
    };
    let rated = meta.seats.people().filter(|_| meta.settings.rated);
    rated.map(change).collect()
}

fn try_open(
    location: &str,
    deployment: Deployment,
    old_result: OldResult,
) -> Result<Store, OpenError> {
    let setup = StoreSetup {
        deployment,
        rating_rule: SIMPLE_RULE,
        old_result,
        table_count: TableCount::default(),
    };
    std::thread::scope(|scope| scope.spawn(|| Store::open(location, setup)).join().unwrap())
}

fn open(location: &str, deployment: Deployment) -> Store {
    open_upgrading(location, deployment, |_, _| None)
}

/// PostgreSQL takes a moment to notice that the store before this one has gone.
fn open_upgrading(
    location: &str,
    deployment: Deployment,
    old_result: impl Fn(&TableMeta, &str) -> Option<GameResult> + Clone + Send + 'static,
) -> Store {
    for _ in 0..1_000 {
        match try_open(location, deployment, Box::new(old_result.clone())) {
            Err(OpenError::InUseWithoutNats) => std::thread::sleep(Duration::from_millis(20)),
            opened => return with_a_long_lease(opened.unwrap()),
        }
    }
    panic!("the database stays in use");
}

/// No cluster runs here that would renew it.
fn with_a_long_lease(store: Store) -> Store {
    if store.shared.is_some() {
        store.write(|db| db.execute("UPDATE nodes SET lease_until = 'infinity'", &[]));
    }
    store
}

async fn player(store: &Store, name: &str) -> (Player, Token) {
    let token = Token::random();
    let player = Player {
        id: PlayerId::random(),
        name: Name::trusted(name),
        seen_at: Timestamp(1),
    };
    store.insert_player(player.clone(), token).await.unwrap();
    (player, token)
}

async fn running_game(
    store: &Store,
    players: &[&Player],
    adjust: impl FnOnce(&mut Settings),
) -> TableMeta {
    let mut settings = Settings {
        seed: Some(u64::MAX),
        ..Settings::plain(GAME, Json::of(&serde_json::json!({"size": 5})))
    };
    adjust(&mut settings);
    let seats = players
        .iter()
        .map(|player| Some(Occupant::person(player.id, player.name.clone())));
    let mut meta = TableMeta::new(settings, seats.collect(), players[0].id);
    meta.opening = Some(Opening {
        rules_version: 1,
        chance: vec![3, 1],
    });
    store.insert_table(meta.clone()).await.unwrap();
    meta
}

fn step(table: TableId, seq: u64) -> Change {
    Change {
        table,
        entries: vec![(seq, format!("{{\"n\":{seq}}}"))],
        meta: None,
        rematch: None,
        clock: None,
    }
}

fn meta_change(meta: TableMeta) -> Change {
    Change {
        table: meta.table,
        entries: Vec::new(),
        meta: Some(Box::new(meta)),
        rematch: None,
        clock: None,
    }
}

fn steps_up_to(last: u64) -> String {
    (1..=last).map(|seq| format!("{{\"n\":{seq}}}\n")).collect()
}

fn won_by_seat_0(meta: &TableMeta, at: i64) -> TableMeta {
    let result = GameResult {
        winners: SeatSet::only(Seat::new(0)),
        reason: EndReason::from_win_reason("goal"),
        places: vec![Some(1), Some(2)],
        forfeits: SeatSet::EMPTY,
        rating_changes: Vec::new(),
    };
    TableMeta {
        ending: Some(Ending {
            result,
            at: Timestamp(at),
            stand_ins: SeatSet::EMPTY,
        }),
        ..meta.clone()
    }
}

fn whole_history(player: &Player) -> HistoryQuery {
    HistoryQuery {
        player: player.id,
        with_private: true,
        protocol: Default::default(),
        after: None,
    }
}

async fn a_player_is_found_by_token_and_names_stay_text(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, token) = player(&store, "Ada").await;
    let name = Name::trusted("'); DROP TABLE players; -- $1 é");
    store.rename_player(ada.id, name.clone()).await.unwrap();
    let found = store.find_player(token).await.unwrap().unwrap().player;
    assert_eq!((found.id, found.name), (ada.id, name));
    assert!(store.find_player(Token::random()).await.unwrap().is_none());
}

async fn interleaved_steps_come_back_in_order_after_a_restart(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    let players = [&ada];
    let metas = join_all((0..5).map(|_| running_game(&store, &players, |_| ()))).await;
    for seq in 1..=60 {
        let stored = join_all(metas.iter().map(|meta| store.change(step(meta.table, seq)))).await;
        assert!(stored.iter().all(Result::is_ok), "{stored:?}");
    }
    if store.shared.is_none() {
        let count = store.between_commits(|db| db.query("SELECT count(*) FROM journal", &[]));
        let rows = count.await.unwrap()[0].int(0).unwrap();
        assert!(rows < 100, "the journal keeps {rows} of 300 rows");
    }
    store.close().await;
    drop(store);

    let store = open(location, Deployment::SingleServer);
    assert_eq!(store.loaded_tables().await.unwrap().len(), 5);
    assert_eq!(store.tables_held_by(ada.id).await.unwrap().len(), 5);
    for meta in metas {
        assert_eq!(store.claim(meta.table).await.unwrap(), None);
        store.change(step(meta.table, 61)).await.unwrap();
        let stored = store.load(meta.table).await.unwrap().unwrap();
        assert_eq!((stored.meta, stored.steps), (meta, steps_up_to(61)));
    }
    assert!(store.load(TableId::random()).await.unwrap().is_none());
}

async fn a_finished_game_becomes_a_record_and_counts_once(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let ((ada, _), (bo, _)) = (player(&store, "Ada").await, player(&store, "Bo").await);
    let meta = running_game(&store, &[&ada, &bo], |settings| settings.rated = true).await;
    store.change(step(meta.table, 1)).await.unwrap();
    assert!(store.load_record(meta.table).await.unwrap().is_none());

    let mut over = won_by_seat_0(&meta, 5);
    let ending = Change {
        meta: Some(Box::new(over.clone())),
        ..step(meta.table, 2)
    };
    let changes = store.change(ending).await.unwrap();
    assert_eq!(changes, [Some(100), Some(-100)]);
    over.ending.as_mut().unwrap().result.rating_changes = changes;
    assert_eq!(
        store.load_record(meta.table).await.unwrap().unwrap().meta,
        over
    );
    let with_rematch = TableMeta {
        rematch: Some(TableId::random()),
        ..over
    };
    store
        .change(meta_change(with_rematch.clone()))
        .await
        .unwrap();

    let record = store.load_record(meta.table).await.unwrap().unwrap();
    assert_eq!((record.meta, record.steps), (with_rematch, steps_up_to(2)));
    assert!(store.tables_held_by(ada.id).await.unwrap().is_empty());
    let (best, own) = store.leaderboard(GAME, bo.id, false).await.unwrap();
    let standings: Vec<_> = best
        .iter()
        .chain(&own)
        .map(|line| (line.name.as_str(), line.rating, line.games, line.wins))
        .collect();
    assert_eq!(
        standings,
        [("Ada", 1100, 1, 1), ("Bo", 900, 1, 0), ("Bo", 900, 1, 0)]
    );
    let (games, _) = store.history(whole_history(&bo)).await.unwrap();
    assert_eq!(
        games
            .iter()
            .map(|game| (game.won, game.rating_change))
            .collect::<Vec<_>>(),
        [(false, Some(-100))]
    );
}

async fn history_is_paged_and_hides_private_games_from_others(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    for number in 0..25 {
        let meta = running_game(&store, &[&ada], |settings| settings.private = number >= 3).await;
        store
            .change(meta_change(won_by_seat_0(&meta, number / 10)))
            .await
            .unwrap();
    }
    let (first, has_more) = store.history(whole_history(&ada)).await.unwrap();
    let after = first
        .last()
        .map(|game| (game.finished_at, game.table.table));
    let (second, has_yet_more) = store
        .history(HistoryQuery {
            after,
            ..whole_history(&ada)
        })
        .await
        .unwrap();
    assert_eq!(
        (first.len(), has_more, second.len(), has_yet_more),
        (20, true, 5, false)
    );
    let order: Vec<_> = first
        .iter()
        .chain(&second)
        .map(|game| (game.finished_at, game.table.table))
        .collect();
    assert!(order.is_sorted_by(|newer, older| newer > older));

    let (public, _) = store
        .history(HistoryQuery {
            with_private: false,
            protocol: Default::default(),
            ..whole_history(&ada)
        })
        .await
        .unwrap();
    assert_eq!(public.len(), 3);
    assert!(
        store
            .leaderboard(GAME, ada.id, false)
            .await
            .unwrap()
            .0
            .is_empty()
    );
}

async fn only_uptime_makes_an_unloaded_table_expire(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    let table = running_game(&store, &[&ada], |_| ()).await.table;
    let (longest, tick) = (Duration::from_millis(20), Duration::from_millis(30));
    store.skip_downtime().await.unwrap();
    store
        .mark_unloaded(table, Unloading::default())
        .await
        .unwrap();
    store.advance_uptime().await.unwrap();
    assert!(store.loaded_tables().await.unwrap().is_empty());
    let down_for = Duration::from_secs(1);
    tokio::time::sleep(down_for).await;
    store.skip_downtime().await.unwrap();
    assert_eq!(store.expired_tables(down_for).await.unwrap(), []);
    tokio::time::sleep(tick).await;
    store.advance_uptime().await.unwrap();
    assert_eq!(store.expired_tables(longest).await.unwrap(), [table]);
    store.mark_loaded(table).await.unwrap();
    assert_eq!(store.expired_tables(longest).await.unwrap(), []);
}

async fn pruning_takes_old_records_and_idle_players(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let ((ada, ada_token), (_, idle_token)) =
        (player(&store, "Ada").await, player(&store, "Idle").await);
    let game = async || running_game(&store, &[&ada], |_| ()).await;
    let (old, recent, running) = (game().await, game().await, game().await);
    store
        .change(meta_change(won_by_seat_0(&old, 10)))
        .await
        .unwrap();
    store
        .change(meta_change(won_by_seat_0(&recent, 30)))
        .await
        .unwrap();

    assert_eq!(
        prune::prune_records(&store, Timestamp(20), |_| false)
            .await
            .unwrap(),
        1
    );
    assert_eq!(
        prune::prune_players(&store, Timestamp(20)).await.unwrap(),
        1
    );
    assert!(
        store.load_record(old.table).await.unwrap().is_none()
            && store.load_record(recent.table).await.unwrap().is_some()
    );
    assert!(
        store.find_player(idle_token).await.unwrap().is_none()
            && store.find_player(ada_token).await.unwrap().is_some()
    );
    assert_eq!(store.unfinished_tables(None).await.unwrap().0, [running]);
}

async fn pruning_keeps_a_player_with_a_rating_in_any_game(location: &str) {
    let store = open(location, Deployment::SingleServer);
    for game in ["first", "second", "third"] {
        let (rated, _) = player(&store, "Rated").await;
        let adjust =
            |settings: &mut Settings| (settings.game, settings.rated) = (GameId::new(game), true);
        let meta = running_game(&store, &[&rated], adjust).await;
        store
            .change(meta_change(won_by_seat_0(&meta, 10)))
            .await
            .unwrap();
    }
    let (_, idle_token) = player(&store, "Idle").await;

    assert_eq!(
        prune::prune_records(&store, Timestamp(20), |_| false)
            .await
            .unwrap(),
        3
    );
    assert_eq!(
        prune::prune_players(&store, Timestamp(20)).await.unwrap(),
        1
    );
    assert!(store.find_player(idle_token).await.unwrap().is_none());
}

async fn records_of_an_unregistered_game_are_found_and_not_pruned(location: &str) {
    let (store, games) = (
        open(location, Deployment::SingleServer),
        Registry::built_in(),
    );
    let (ada, _) = player(&store, "Ada").await;
    let registered = games.iter().next().unwrap().id();
    // More than a batch of each, which all ended at one time.
    for game in [registered, GameId::new("other")].repeat(25) {
        let meta = running_game(&store, &[&ada], |settings| settings.game = game).await;
        let ended = store.change(meta_change(won_by_seat_0(&meta, 10)));
        ended.await.unwrap();
    }
    running_game(&store, &[&ada], |_| ()).await;

    let pruned = prune::prune(&store, &games, Timestamp(20), Duration::ZERO).await;
    assert_eq!(serde_json::json!(pruned.unwrap())["records"], 25);
    let found = store.unregistered_games(&games).await.unwrap();
    assert_eq!(Vec::from_iter(found), ["any", "other"]);
}

async fn an_upgrade_that_is_cut_short_goes_on_at_the_next_start(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let ((ada, _), (bo, _)) = (player(&store, "Ada").await, player(&store, "Bo").await);
    let mut tables = Vec::new();
    for at in 0..5 {
        let meta = running_game(&store, &[&ada, &bo], |_| ()).await;
        store
            .change(meta_change(won_by_seat_0(&meta, at)))
            .await
            .unwrap();
        tables.push(meta.table);
    }
    tables.sort();
    let begin = "INSERT INTO upgrades VALUES ('records', '')";
    store.write(|db| db.execute(begin, &[])).await.unwrap();
    store.close().await;
    drop(store);

    let seen = Arc::new(parking_lot::Mutex::new(Vec::new()));
    let won_by_seat_1 = {
        let seen = seen.clone();
        move |meta: &TableMeta, _: &str| {
            seen.lock().push(meta.table);
            assert!(seen.lock().len() != 4, "the first start stops here");
            Some(GameResult {
                winners: SeatSet::only(Seat::new(1)),
                ..meta.result()?.clone()
            })
        }
    };
    let start = || open_upgrading(location, Deployment::SingleServer, won_by_seat_1.clone());
    assert!(catch_unwind(AssertUnwindSafe(start)).is_err());
    let store = start();
    // The first batch of two was committed, and the second was not.
    assert_eq!(*seen.lock(), [&tables[..4], &tables[2..]].concat());
    for (player, won) in [(&ada, false), (&bo, true)] {
        let (games, _) = store.history(whole_history(player)).await.unwrap();
        assert_eq!(Vec::from_iter(games.iter().map(|game| game.won)), [won; 5]);
    }
}

async fn a_second_server_is_refused(location: &str) {
    let (first, location) = (
        open(location, Deployment::SingleServer),
        location.to_owned(),
    );
    let second = std::thread::spawn(move || {
        try_open(&location, Deployment::SingleServer, Box::new(|_, _| None)).err()
    });
    // A server that stayed silent would be taken for frozen.
    while !second.is_finished() {
        player(&first, "Ada").await;
    }
    let error = second.join().unwrap().unwrap();
    assert!(
        error.to_string().starts_with("another Parlor server"),
        "{error}"
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_a_write_needs_the_lease_and_the_latest_epoch() {
    let services = Services::start(&["postgres"]);
    run(async {
        let [first, second] = [(); 2].map(|()| open(&services.database(), Deployment::Cluster));
        let (ada, _) = player(&second, "Ada").await;
        let table = running_game(&first, &[&ada], |_| ()).await.table;
        let is_refused = async |store: &Store, seq| {
            matches!(
                store.change(step(table, seq)).await,
                Err(StoreError::NotOwner)
            )
        };
        let sql =
            async |sql: &'static str| second.write(move |db| db.execute(sql, &[])).await.unwrap();
        first.change(step(table, 1)).await.unwrap();
        assert_eq!(
            second.claim(table).await.unwrap(),
            first.shared.as_ref().map(|shared| shared.node)
        );
        assert!(is_refused(&second, 2).await);

        sql("UPDATE ownership SET epoch = epoch + 1").await;
        assert!(is_refused(&first, 2).await);
        assert_eq!(first.claim(table).await.unwrap(), None);
        first.change(step(table, 2)).await.unwrap();

        sql("UPDATE nodes SET lease_until = now() WHERE id IN (SELECT node FROM ownership)").await;
        assert!(is_refused(&first, 3).await);
        assert_eq!(
            second
                .shared
                .as_ref()
                .unwrap()
                .unowned_tables()
                .await
                .unwrap(),
            [table]
        );
        assert_eq!(second.claim(table).await.unwrap(), None);
        assert_eq!(
            first.shared.as_ref().unwrap().renew_lease().await.unwrap(),
            Lease::Replaced
        );
        assert!(is_refused(&first, 3).await);
        second.change(step(table, 3)).await.unwrap();
        assert_eq!(
            first.load(table).await.unwrap().unwrap().steps,
            steps_up_to(3)
        );
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_tickets_are_shared_and_each_node_collects_its_own() {
    let services = Services::start(&["postgres"]);
    run(async {
        let stores = [(); 2].map(|()| open(&services.database(), Deployment::Cluster));
        let [first, second] = stores
            .each_ref()
            .map(|store| store.shared.as_ref().unwrap());
        let (ada, _) = player(&stores[1], "Ada").await;
        let meta = TableMeta {
            table: TableId::random(),
            ..running_game(&stores[1], &[&ada], |_| ()).await
        };
        let ticket = |store: &SharedStore, number| Ticket {
            node: Some(store.node),
            number,
            player: ada.id,
            name: ada.name.clone(),
            queue: Queue {
                game: GAME,
                seats: 2,
            },
        };
        // Returns the node's closed tickets, and all that were waiting.
        let update =
            async |store: &SharedStore, waiting: &[&Ticket], withdrawn: &[i64], changes| {
                let own = NodeTickets {
                    waiting: waiting.iter().copied().cloned().collect(),
                    withdrawn: withdrawn.to_vec(),
                };
                let decide = move |queued: Vec<QueuedTicket>| (changes, queued);
                store.update_tickets(own, decide).await.unwrap()
            };
        let none = TicketChanges::default;
        let (withdrawn, kept) = (ticket(first, 1), ticket(first, 2));
        assert_eq!(update(first, &[&withdrawn, &kept], &[], none()).await.0, []);
        assert_eq!(update(first, &[&kept], &[1], none()).await.0, []);

        let (dropped, matched) = (ticket(second, 1), ticket(second, 2));
        let (_, queued) = update(second, &[&dropped, &matched], &[], none()).await;
        let tickets = queued.iter().map(|queued| &queued.ticket);
        assert_eq!(Vec::from_iter(tickets), [&kept, &dropped, &matched]);
        let confirmed = |queued: &[QueuedTicket]| {
            Vec::from_iter(
                queued
                    .iter()
                    .map(|one| one.confirmed_at >= queued[2].position),
            )
        };
        assert_eq!(confirmed(&queued), [false, true, true]);
        assert_eq!(
            confirmed(&update(first, &[&kept], &[], none()).await.1),
            [true; 3]
        );

        let changes = TicketChanges {
            without_a_table: vec![dropped.clone()],
            new_tables: vec![(meta.clone(), vec![kept, matched.clone()])],
        };
        let (closed, _) = update(second, &[&dropped, &matched], &[], changes).await;
        let closed_at = |number, table| ClosedTicket { number, table };
        let table = Some(meta.table);
        assert_eq!(closed, [closed_at(1, None), closed_at(2, table)]);
        // A withdrawal comes too late, and is told so until the node forgets the ticket.
        for _ in 0..2 {
            assert_eq!(
                update(first, &[], &[2], none()).await.0,
                [closed_at(2, table)]
            );
        }
        assert_eq!(update(first, &[], &[], none()).await, (vec![], vec![]));
        assert_eq!(
            stores[0].claim(meta.table).await.unwrap(),
            Some(second.node)
        );
    });
}
