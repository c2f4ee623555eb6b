//! Writes that must fail, and what becomes of the others.

use std::sync::mpsc;

use super::*;

/// Keeps the writer busy until the result is dropped, so that the writes meanwhile share a commit.
fn hold_writer(store: &Store) -> mpsc::Sender<()> {
    let ((release, released), (begin, begun)) = (mpsc::channel(), mpsc::channel());
    store.between_commits(move |_| {
        begin.send(()).unwrap();
        Ok(released.recv().is_ok())
    });
    begun.recv().unwrap();
    release
}

async fn steps_of(store: &Store, table: TableId) -> String {
    store.load(table).await.unwrap().unwrap().steps
}

pub async fn a_journal_takes_only_its_next_entry(location: &str) {
    let mut store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    let meta = running_game(&store, &[&ada], |_| ()).await;
    let entries = |numbers: &[u64]| Change {
        entries: (numbers.iter())
            .flat_map(|number| step(meta.table, *number).entries)
            .collect(),
        ..step(meta.table, 0)
    };
    // SQLite folds its journal on the way.
    for last in (0..120).step_by(2) {
        if last == 70 {
            store.close().await;
            drop(store);
            store = open(location, Deployment::SingleServer);
            store.claim(meta.table).await.unwrap();
        }
        let ending = Change {
            meta: Some(Box::new(won_by_seat_0(&meta, 5))),
            ..entries(&[last + 2])
        };
        let wrong = [&[last][..], &[last + 2], &[last + 1, last + 3]].map(entries);
        for change in wrong.into_iter().chain([ending]) {
            let refused = store.change(change).await;
            assert!(
                matches!(refused, Err(StoreError::JournalGap)),
                "{refused:?}"
            );
        }
        store.change(entries(&[last + 1, last + 2])).await.unwrap();
    }
    assert_eq!(steps_of(&store, meta.table).await, steps_up_to(120));
}

pub async fn a_faulty_write_fails_alone_and_is_no_outage(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    let mut tables = Vec::new();
    for _ in 0..9 {
        tables.push(running_game(&store, &[&ada], |_| ()).await.table);
    }
    let (with_a_gap, fenced) = (tables[2], store.shared.as_ref().map(|_| tables[6]));
    if let Some(table) = fenced {
        let sql = format!("DELETE FROM ownership WHERE table_id = '{table}'");
        store.write(move |db| db.execute(&sql, &[])).await.unwrap();
    }

    let hold = hold_writer(&store);
    let same_player_again = store.insert_player(ada.clone(), Token::random());
    let write = |&table| store.change(step(table, if table == with_a_gap { 2 } else { 1 }));
    let writes = join_all(tables.iter().map(write));
    drop(hold);
    let refused = same_player_again.await;
    assert!(
        matches!(refused, Err(StoreError::Rejected(_))),
        "{refused:?}"
    );
    for (table, result) in tables.into_iter().zip(writes.await) {
        let is_faulty = table == with_a_gap || Some(table) == fenced;
        assert_eq!(result.is_err(), is_faulty, "{result:?}");
        assert_eq!(
            steps_of(&store, table).await,
            steps_up_to((!is_faulty).into())
        );
    }
    let refused = store.change(step(with_a_gap, 2)).await;
    assert!(refused.is_err() && !store.is_failing());
}

pub async fn the_last_mark_of_a_table_is_stored_after_an_outage(location: &str) {
    let store = open(location, Deployment::SingleServer);
    let (ada, _) = player(&store, "Ada").await;
    let game = async || running_game(&store, &[&ada], |_| ()).await.table;
    let (wakes, sleeps, naps) = (game().await, game().await, game().await);
    let unload = |table| store.mark_unloaded(table, Unloading::default());
    unload(wakes).await.unwrap();

    let hold = hold_writer(&store);
    store.mark_loaded(wakes);
    unload(sleeps);
    unload(naps);
    let outage = store.write(|_| Err::<(), _>(StoreError::Database("disk full".to_owned())));
    drop(hold);
    assert!(outage.await.is_err() && store.is_failing());
    assert!(store.load(naps).await.unwrap().unwrap().unloaded);

    store.mark_loaded(naps).await.unwrap();
    let mut loaded = store.loaded_tables().await.unwrap();
    loaded.sort_by_key(|table| *table == naps);
    assert_eq!(loaded, [wakes, naps]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_two_nodes_that_lock_rows_in_opposite_orders_both_commit() {
    let services = Services::start(&["postgres"]);
    run(async {
        let stores = [(); 2].map(|()| open(&services.database(), Deployment::Cluster));
        let (ada, bo) = (
            player(&stores[0], "Ada").await.0,
            player(&stores[0], "Bo").await.0,
        );
        let orders = [[&ada, &bo], [&bo, &ada]];
        let pause = |store: &Store| store.write(|db| db.execute("SELECT pg_sleep(0.3)", &[]));
        let deadlocks = || {
            let log = std::fs::read_to_string(services.folder.path().join("postgres/log"));
            log.unwrap().matches("deadlock detected").count()
        };

        let mut games = Vec::new();
        for (store, players) in stores.iter().zip(orders) {
            for player in players {
                let meta = running_game(store, &[player], |settings| settings.rated = true).await;
                games.push((store, meta_change(won_by_seat_0(&meta, 5))));
            }
        }
        let holds = stores.each_ref().map(hold_writer);
        let endings = join_all(games.into_iter().map(|(store, ending)| {
            let ended = store.change(ending);
            pause(store);
            ended
        }));
        drop(holds);
        assert!(endings.await.iter().all(Result::is_ok));
        let (best, _) = stores[0].leaderboard(GAME, ada.id, false).await.unwrap();
        let standings = Vec::from_iter(best.iter().map(|line| (line.rating, line.games)));
        assert_eq!((standings, deadlocks()), (vec![(1200, 2); 2], 0));

        // Other rows can deadlock, and the commit that PostgreSQL ends is then run again.
        let holds = stores.each_ref().map(hold_writer);
        let mut renames = Vec::new();
        for (store, players) in stores.iter().zip(orders) {
            for player in players {
                renames.push(store.rename_player(player.id, Name::trusted("Cy")));
                pause(store);
            }
        }
        drop(holds);
        assert!(join_all(renames).await.iter().all(Result::is_ok));
    });
}
