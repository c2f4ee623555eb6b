//! What tables ask of a SQLite store, without the tables. `benches/writer.rs` times it.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

use futures_util::future::join_all;

use crate::games::{EndReason, GameId, Json, Seat, SeatSet};
use crate::protocol::{GameResult, Name, PlayerId, Settings, Timestamp};
use crate::referee::rating_rule;
use crate::store::{
    self, Change, CountedTable, Deployment, Ending, Occupant, Opening, Store, StoreSetup,
    TableCount, TableMeta,
};

/// Tables whose write awaits its commit.
const MOST_IN_FLIGHT: usize = 8_000;
const STEP: &str =
    r#"{"seat":0,"actions":[{"do":"move","from":"B2","to":"C3"},{"do":"build","at":"B2"}]}"#;

/// Games of two players that move in a random order. One that ends is replaced by a new one.
pub struct WriterLoad {
    store: Store,
    table_count: TableCount,
    moves_per_game: u64,
    idle_games: RefCell<Vec<Game>>,
    random: RefCell<fastrand::Rng>,
    moves_left: Cell<usize>,
}

struct Game {
    meta: Box<TableMeta>,
    moves: u64,
    last_move: u64,
    _counted: CountedTable,
}

impl WriterLoad {
    /// Call it inside an actix system.
    pub fn start(file: &Path, moves_per_game: u64) -> Rc<Self> {
        store::finish_writes_on_this_thread();
        let table_count = TableCount::default();
        let setup = StoreSetup {
            deployment: Deployment::SingleServer,
            rating_rule: rating_rule(),
            old_result: Box::new(|_, _| None),
            table_count: table_count.clone(),
        };
        let load = Self {
            store: Store::open(&file.to_string_lossy(), setup).expect("the file is new"),
            table_count,
            moves_per_game,
            idle_games: RefCell::default(),
            random: RefCell::new(fastrand::Rng::with_seed(1)),
            moves_left: Cell::new(0),
        };
        Rc::new(load)
    }

    /// They have any length up to `moves_per_game`, so that games end at a steady rate.
    pub async fn add_games(&self, count: usize) {
        let length = || self.random.borrow_mut().u64(1..=self.moves_per_game);
        let games = join_all((0..count).map(|_| self.new_game(length()))).await;
        self.idle_games.borrow_mut().extend(games);
    }

    /// Returns once all are synced to disk.
    pub async fn play(self: &Rc<Self>, moves: usize) {
        self.moves_left.set(moves);
        let in_flight = MOST_IN_FLIGHT.min(self.idle_games.borrow().len());
        let players =
            (0..in_flight).map(|_| actix::spawn(self.clone().play_while_moves_are_left()));
        for player in join_all(players).await {
            player.expect("no write fails");
        }
    }

    async fn play_while_moves_are_left(self: Rc<Self>) {
        while let Some(left) = self.moves_left.get().checked_sub(1) {
            self.moves_left.set(left);
            let index = (self.random.borrow_mut()).usize(..self.idle_games.borrow().len());
            let mut game = self.idle_games.borrow_mut().swap_remove(index);
            game.moves += 1;
            let ends = game.moves == game.last_move;
            let change = Change {
                table: game.meta.table,
                entries: vec![(game.moves, STEP.to_owned())],
                meta: ends.then(|| Box::new(ended(&game.meta))),
                rematch: None,
                clock: None,
            };
            self.store.change(change).await.expect("a move is stored");
            if ends {
                game = self.new_game(self.moves_per_game).await;
            }
            self.idle_games.borrow_mut().push(game);
        }
    }

    async fn new_game(&self, last_move: u64) -> Game {
        let settings = Settings::plain(GameId::new("any"), Json::of(&()));
        let players = [(); 2].map(|()| PlayerId::random());
        let seats = players.map(|player| Some(Occupant::person(player, Name::trusted("Player"))));
        let mut meta = TableMeta::new(settings, seats.into_iter().collect(), players[0]);
        meta.opening = Some(Opening {
            rules_version: 1,
            chance: Vec::new(),
        });
        let stored = self.store.insert_table(meta.clone()).await;
        stored.expect("a table is stored");
        Game {
            meta: Box::new(meta),
            moves: 0,
            last_move,
            _counted: self.table_count.add_one(),
        }
    }
}

fn ended(meta: &TableMeta) -> TableMeta {
    let result = GameResult {
        winners: SeatSet::only(Seat::new(0)),
        reason: EndReason::Resignation,
        places: vec![Some(1), Some(2)],
        forfeits: SeatSet::only(Seat::new(1)),
        rating_changes: Vec::new(),
    };
    TableMeta {
        ending: Some(Ending {
            result,
            at: Timestamp::now(),
            stand_ins: SeatSet::EMPTY,
        }),
        ..meta.clone()
    }
}
