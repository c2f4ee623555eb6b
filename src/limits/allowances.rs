//! What the server, each address and each player may still spend. A connection is charged through
//! an `Account`, so a new connection brings no new allowance.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{Account, Address, MIN_CLEANUP_SIZE, Pacer};
use crate::protocol::PlayerId;

pub(super) const CHAT_LINES_PER_SECOND: u32 = 2;
const CHAT_BURST: u32 = 20;
/// More than a person clicks. A player within it never waits for others at the same address.
const HUMAN_REQUESTS_PER_SECOND: u32 = 2;
const HUMAN_REQUEST_BURST: u32 = 20;
const LOADS_AT_ONCE: usize = 2;
/// An address may make this part of all moves of bots that play alone.
const ADDRESS_PART_OF_BOT_MOVES: u32 = 4;
/// So many seconds' worth of the server's bot moves may be made at once.
const BOT_MOVE_BURST_SECONDS: u32 = 50;

#[derive(Clone, Copy)]
pub struct AllowanceConfig {
    /// Requests a second of one player. The other rates follow from it, and zero lifts them all.
    pub rate_limit: u32,
    /// A second, at all tables where bots play alone. Zero lifts the limit.
    pub bot_moves: u32,
    /// Bytes in the buffers of all clients.
    pub max_buffered: usize,
}

impl AllowanceConfig {
    pub(super) fn game_mebibytes_per_minute(&self) -> u32 {
        self.rate_limit.saturating_mul(6)
    }

    pub(super) fn chat_lines_per_minute(&self) -> u32 {
        self.rate_limit.saturating_mul(6)
    }
}

pub struct Allowances {
    pub(super) config: AllowanceConfig,
    pub(super) buffered: AtomicUsize,
    bot_moves: Mutex<Pacer>,
    addresses: ByKey<Address, AddressAllowance>,
    players: ByKey<PlayerId, PlayerAllowance>,
}

pub(super) struct AddressAllowance {
    pub requests: Mutex<Pacer>,
    pub chat: Mutex<Pacer>,
    /// In KiB. Watchers and players have one each, so that no watcher holds a player up.
    pub games_watched: Mutex<Pacer>,
    pub games_played: Mutex<Pacer>,
    pub loads: Arc<Semaphore>,
    pub buffered: AtomicUsize,
    bot_moves: Mutex<Pacer>,
}

pub(super) struct PlayerAllowance {
    pub requests: Mutex<Pacer>,
    pub human_requests: Mutex<Pacer>,
    pub chat: Mutex<Pacer>,
    pub games_played: Mutex<Pacer>,
}

fn pacer(per_second: u32, burst: u32) -> Mutex<Pacer> {
    Mutex::new(Pacer::new(per_second, burst))
}

fn pacer_per_minute(per_minute: u32, burst: u32) -> Mutex<Pacer> {
    let period = Duration::from_secs(60).checked_div(per_minute);
    Mutex::new(Pacer::with_period(
        period.unwrap_or_default(),
        burst,
        Instant::now(),
    ))
}

/// Twenty seconds' worth may be read at once.
fn game_pacer(mebibytes_per_minute: u32) -> Mutex<Pacer> {
    let kibibytes = mebibytes_per_minute.saturating_mul(1024);
    pacer_per_minute(kibibytes, kibibytes / 3)
}

impl Allowances {
    pub fn new(config: AllowanceConfig) -> Arc<Self> {
        let bot_moves = if config.rate_limit == 0 {
            0
        } else {
            config.bot_moves
        };
        let burst = bot_moves.saturating_mul(BOT_MOVE_BURST_SECONDS * ADDRESS_PART_OF_BOT_MOVES);
        Arc::new(Self {
            config,
            buffered: AtomicUsize::new(0),
            bot_moves: pacer(bot_moves, burst),
            addresses: ByKey::default(),
            players: ByKey::default(),
        })
    }

    pub fn unlimited() -> Arc<Self> {
        Self::new(AllowanceConfig {
            rate_limit: 0,
            bot_moves: 0,
            max_buffered: usize::MAX,
        })
    }

    pub fn are_lifted(&self) -> bool {
        self.config.rate_limit == 0
    }

    pub fn account(self: &Arc<Self>, address: Address, player: Option<PlayerId>) -> Account {
        let is_limited = !self.are_lifted();
        Account {
            server: self.clone(),
            address: is_limited.then(|| self.of_address(address)),
            player: (player.filter(|_| is_limited)).map(|player| self.of_player(player)),
        }
    }

    /// Waits until a bot that plays alone may move. Tables whose creator is not known, as after a
    /// restart, count as one address.
    pub async fn wait_for_bot_move(&self, creator: Option<Address>) {
        if self.are_lifted() {
            return;
        }
        let unknown = || std::net::IpAddr::from(Ipv4Addr::UNSPECIFIED).into();
        let address = self.of_address(creator.unwrap_or_else(unknown));
        for pacer in [&address.bot_moves, &self.bot_moves] {
            let wait = pacer.lock().reserve(Instant::now());
            if let Some(wait) = wait {
                tokio::time::sleep(wait).await;
            }
        }
    }

    fn of_address(&self, address: Address) -> Arc<AddressAllowance> {
        let AllowanceConfig {
            rate_limit,
            bot_moves,
            ..
        } = self.config;
        let games = self.config.game_mebibytes_per_minute();
        self.addresses.get(address, || AddressAllowance {
            requests: pacer(rate_limit.saturating_mul(10), rate_limit.saturating_mul(50)),
            chat: pacer_per_minute(
                self.config.chat_lines_per_minute(),
                rate_limit.max(CHAT_BURST),
            ),
            games_watched: game_pacer(games),
            games_played: game_pacer(games),
            loads: Arc::new(Semaphore::new(LOADS_AT_ONCE)),
            buffered: AtomicUsize::new(0),
            bot_moves: pacer_per_minute(
                bot_moves.saturating_mul(60 / ADDRESS_PART_OF_BOT_MOVES),
                bot_moves.saturating_mul(BOT_MOVE_BURST_SECONDS),
            ),
        })
    }

    fn of_player(&self, player: PlayerId) -> Arc<PlayerAllowance> {
        let rate_limit = self.config.rate_limit;
        self.players.get(player, || PlayerAllowance {
            requests: pacer(rate_limit, rate_limit),
            human_requests: pacer(HUMAN_REQUESTS_PER_SECOND, HUMAN_REQUEST_BURST),
            chat: pacer(CHAT_LINES_PER_SECOND, CHAT_BURST),
            // Half, so that one player cannot use up what the address has.
            games_played: game_pacer(self.config.game_mebibytes_per_minute() / 2),
        })
    }
}

trait Allowance {
    fn pacers(&self) -> impl IntoIterator<Item = &Mutex<Pacer>>;
}

impl Allowance for AddressAllowance {
    fn pacers(&self) -> impl IntoIterator<Item = &Mutex<Pacer>> {
        [
            &self.requests,
            &self.chat,
            &self.games_watched,
            &self.games_played,
            &self.bot_moves,
        ]
    }
}

impl Allowance for PlayerAllowance {
    fn pacers(&self) -> impl IntoIterator<Item = &Mutex<Pacer>> {
        [
            &self.requests,
            &self.human_requests,
            &self.chat,
            &self.games_played,
        ]
    }
}

/// It forgets an allowance that is not in use and as good as new.
struct ByKey<K, A>(Mutex<Known<K, A>>);

struct Known<K, A> {
    allowances: HashMap<K, Arc<A>>,
    /// Scanning only after the map has doubled keeps the average cost of a call constant.
    cleanup_size: usize,
}

impl<K, A> Default for ByKey<K, A> {
    fn default() -> Self {
        Self(Mutex::new(Known {
            allowances: HashMap::new(),
            cleanup_size: MIN_CLEANUP_SIZE,
        }))
    }
}

impl<K: Eq + Hash, A: Allowance> ByKey<K, A> {
    fn get(&self, key: K, new: impl FnOnce() -> A) -> Arc<A> {
        let known = &mut *self.0.lock();
        if known.allowances.len() >= known.cleanup_size {
            let now = Instant::now();
            known.allowances.retain(|_, allowance| {
                let mut pacers = allowance.pacers().into_iter();
                Arc::strong_count(allowance) > 1 || pacers.any(|it| !it.lock().is_paid_off(now))
            });
            known.allowances.shrink_to_fit();
            known.cleanup_size = MIN_CLEANUP_SIZE.max(2 * known.allowances.len());
        }
        let entry = known.allowances.entry(key);
        entry.or_insert_with(|| Arc::new(new())).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn only_allowances_that_are_unused_and_whole_are_forgotten() {
        let allowances = Allowances::new(AllowanceConfig {
            rate_limit: 1,
            bot_moves: 1,
            max_buffered: 1,
        });
        let address = |number: u32| Address::from(IpAddr::from(number.to_be_bytes()));
        let _in_use = allowances.account(address(0), None);
        (allowances.account(address(1), None)).spend_requests(1e6, Instant::now());
        (2..5_000).for_each(|number| drop(allowances.account(address(number), None)));
        let known = &allowances.addresses.0.lock().allowances;
        assert!(known.len() <= MIN_CLEANUP_SIZE);
        assert!(known.contains_key(&address(0)) && known.contains_key(&address(1)));
    }
}
