//! The queue of games that are being analysed. What it finds is stored, so a game is analysed once.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::games::Registry;
use crate::limits::{Account, Address, PoolSize, Purpose, WorkPool};
use crate::protocol::analysis::Analysis;
use crate::protocol::{ErrorReason, Failure, Limited, TableId};
use crate::referee::replay::StoredGame;
use crate::referee::{AnalysisError, BrokenRecord};
use crate::store::Store;

/// The lowest priority, so that it gets only the time that live play leaves.
const NICENESS: i32 = 19;
const CORES_PER_THREAD: usize = 4;
const MAX_QUEUED: usize = 32;
const MAX_QUEUED_PER_ADDRESS: usize = 4;

pub struct Analyses {
    games: Registry,
    store: Store,
    pool: WorkPool,
    limits_addresses: bool,
    jobs: Mutex<Jobs>,
}

#[derive(Default)]
struct Jobs {
    queued: HashMap<TableId, Queued>,
    /// Kept until somebody asks, because the store does not have them.
    unstored: HashMap<TableId, Result<Analysis, Failure>>,
    /// Rises whenever a job leaves the queue.
    finished: u64,
}

struct Queued {
    payer: Address,
    progress: f32,
}

pub enum Progress {
    Working(f32),
    Ready(Analysis),
}

impl Analyses {
    pub fn start(
        games: Registry,
        store: Store,
        cores: usize,
        limits_addresses: bool,
    ) -> std::io::Result<Arc<Self>> {
        let size = PoolSize {
            threads: cores.div_ceil(CORES_PER_THREAD),
            threads_per_address: 1,
        };
        Ok(Arc::new(Self {
            games,
            store,
            pool: WorkPool::start("analysis", size, NICENESS)?,
            limits_addresses,
            jobs: Mutex::default(),
        }))
    }

    /// Queues the game, unless it is queued or analysed already.
    pub async fn ask(
        self: &Arc<Self>,
        table: TableId,
        payer: Address,
        account: &Account,
    ) -> Result<Progress, Failure> {
        let finished_before = {
            let mut jobs = self.jobs.lock();
            if let Some(queued) = jobs.queued.get(&table) {
                return Ok(Progress::Working(queued.progress));
            } else if let Some(done) = jobs.unstored.remove(&table) {
                return done.map(Progress::Ready);
            }
            jobs.finished
        };
        let _reading = account.begin_reading_game(Purpose::Watching).await?;
        if let Some(analysis) = self.store.load_analysis(table).await? {
            account.spend_game_bytes(Purpose::Watching, analysis.positions.text().len());
            return Ok(Progress::Ready(analysis));
        }
        let record = StoredGame::load(&self.store, table, account).await?;
        let kind = record.under(&self.games).meta.settings.game;
        if self.games.get(kind).is_ok_and(|game| !game.has_analysis()) {
            return Err(ErrorReason::NoAnalysis.into());
        }
        let mut jobs = self.jobs.lock();
        // An analysis that was stored meanwhile may be this game's. The next request finds out.
        if jobs.finished == finished_before && !jobs.queued.contains_key(&table) {
            self.check_room(&jobs, payer)?;
            let progress = 0.0;
            jobs.queued.insert(table, Queued { payer, progress });
            actix::spawn(self.clone().analyse(table, record, payer));
        }
        Ok(Progress::Working(0.0))
    }

    fn check_room(&self, jobs: &Jobs, payer: Address) -> Result<(), ErrorReason> {
        let own = jobs.queued.values().filter(|queued| queued.payer == payer);
        if self.limits_addresses && own.count() >= MAX_QUEUED_PER_ADDRESS {
            let limit = MAX_QUEUED_PER_ADDRESS;
            Err(ErrorReason::AnalysisLimit { limit })
        } else if jobs.queued.len() >= MAX_QUEUED {
            let (of, limit) = (Limited::Analyses, MAX_QUEUED);
            Err(ErrorReason::ServerLimit { of, limit })
        } else {
            Ok(())
        }
    }

    async fn analyse(self: Arc<Self>, table: TableId, record: StoredGame, payer: Address) {
        let own = self.clone();
        let analysed = self.pool.run(Some(payer), move |_| {
            record.under(&own.games).analyse(&mut |progress| {
                if let Some(queued) = own.jobs.lock().queued.get_mut(&table) {
                    queued.progress = (progress * 100.0).floor().min(99.0) / 100.0;
                }
            })
        });
        let unstored = match analysed.await.unwrap_or(Err(BrokenRecord::Panicked.into())) {
            Ok(analysis) => {
                let saved = self.store.save_analysis(table, &analysis).await;
                saved.err().map(|_| Ok(analysis))
            }
            Err(AnalysisError::Refused(reason)) => Some(Err(reason.into())),
            Err(AnalysisError::Broken(error)) => {
                log::error!("game {table} cannot be analysed: {error}");
                Some(Err(ErrorReason::BrokenReplay.into()))
            }
        };
        let mut jobs = self.jobs.lock();
        jobs.queued.remove(&table);
        jobs.finished += 1;
        if jobs.unstored.len() >= MAX_QUEUED {
            jobs.unstored.clear();
        }
        jobs.unstored.extend(unstored.map(|done| (table, done)));
    }
}
