//! Charges a client's work to its address and to its player.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::OwnedSemaphorePermit;

use super::allowances::{AddressAllowance, CHAT_LINES_PER_SECOND, PlayerAllowance};
use super::{Allowances, Buffered, Pacer};
use crate::protocol::{ErrorReason, Failure, Limited};

/// An address owes no more than this for what nobody waits for, so that its debt can be paid.
const LONGEST_DEBT_WITHOUT_WAITING: Duration = Duration::from_secs(2);
/// With a smaller debt a long game is only sent more slowly.
const GAME_DEBT_THAT_REFUSES: Duration = Duration::from_secs(5);
const SENT_BYTES_PER_REQUEST: f32 = 4096.0;

/// Why a game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    Watching,
}

/// Its parts are `None` where there is no limit.
#[derive(Clone)]
pub struct Account {
    pub(super) server: Arc<Allowances>,
    pub(super) address: Option<Arc<AddressAllowance>>,
    pub(super) player: Option<Arc<PlayerAllowance>>,
}

fn spend(pacer: &Mutex<Pacer>, units: f32, now: Instant) -> Option<Duration> {
    let mut pacer = pacer.lock();
    pacer.spend(units, now);
    pacer.wait(now)
}

impl Account {
    /// Returns how long the client's next request must wait.
    pub fn spend_requests(&self, units: f32, now: Instant) -> Option<Duration> {
        let address = self.address.as_ref()?;
        let Some(player) = &self.player else {
            return spend(&address.requests, units, now);
        };
        let own_wait = spend(&player.requests, units, now);
        let mut human_requests = player.human_requests.lock();
        if human_requests.wait(now).is_some() {
            return own_wait.max(spend(&address.requests, units, now));
        }
        human_requests.spend(units, now);
        self.spend_without_waiting(units, now);
        own_wait
    }

    /// Others cause most of what a client is sent, so only its address pays.
    pub fn spend_sent_bytes(&self, bytes: usize) {
        if self.address.is_some() && bytes > 0 {
            self.spend_without_waiting(bytes as f32 / SENT_BYTES_PER_REQUEST, Instant::now());
        }
    }

    pub fn spend_without_waiting(&self, units: f32, now: Instant) {
        if let Some(address) = &self.address {
            let mut requests = address.requests.lock();
            if requests.wait(now) < Some(LONGEST_DEBT_WITHOUT_WAITING) {
                requests.spend(units, now);
            }
        }
    }

    pub fn spend_chat_line(&self, now: Instant) -> Result<(), Failure> {
        let (Some(address), Some(player)) = (&self.address, &self.player) else {
            return Ok(());
        };
        let (mut of_player, mut of_address) = (player.chat.lock(), address.chat.lock());
        if of_player.wait(now).is_some() {
            let per_second = CHAT_LINES_PER_SECOND;
            return Err(ErrorReason::ChatRate { per_second }.into());
        }
        if of_address.wait(now).is_some() {
            let (of, per_minute) = (
                Limited::ChatLines,
                self.server.config.chat_lines_per_minute(),
            );
            return Err(ErrorReason::AddressRate { of, per_minute }.into());
        }
        of_player.spend(1.0, now);
        of_address.spend(1.0, now);
        Ok(())
    }

    /// For a journal that is replayed, or a history or a record that is sent. Returns how long to
    /// wait before more.
    pub fn spend_game_bytes(&self, purpose: Purpose, bytes: usize) -> Option<Duration> {
        let pacers = self.game_pacers(purpose).into_iter().flatten();
        let waits = pacers.map(|pacer| spend(pacer, bytes as f32 / 1024.0, Instant::now()));
        waits.max().flatten()
    }

    /// Refuses a client that has asked for far more of that than it may have.
    pub fn check_game_bytes(&self, purpose: Purpose) -> Result<(), Failure> {
        let [address_owes, player_owes] = self.game_pacers(purpose).map(|pacer| {
            pacer.and_then(|pacer| pacer.lock().wait(Instant::now())) > Some(GAME_DEBT_THAT_REFUSES)
        });
        let (of, per_minute) = (
            Limited::GameMebibytes,
            self.server.config.game_mebibytes_per_minute(),
        );
        if player_owes {
            let per_minute = per_minute / 2;
            return Err(ErrorReason::PlayerRate { of, per_minute }.into());
        }
        if address_owes {
            return Err(ErrorReason::AddressRate { of, per_minute }.into());
        }
        Ok(())
    }

    /// A game's size is known only once it is read, so an address reads few at once. Keep the
    /// permit until the game is paid for.
    pub async fn begin_reading_game(
        &self,
        purpose: Purpose,
    ) -> Result<Option<OwnedSemaphorePermit>, Failure> {
        let Some(address) = &self.address else {
            return Ok(None);
        };
        self.check_game_bytes(purpose)?;
        let permit = address.loads.clone().acquire_owned().await.ok();
        self.check_game_bytes(purpose).map(|()| permit)
    }

    pub fn buffered(&self) -> Buffered {
        Buffered::new(self.server.clone(), self.address.clone())
    }

    /// The address's, and the player's.
    fn game_pacers(&self, purpose: Purpose) -> [Option<&Mutex<Pacer>>; 2] {
        let (address, player) = (self.address.as_deref(), self.player.as_deref());
        match purpose {
            Purpose::Watching => [address.map(|address| &address.games_watched), None],
            Purpose::Playing => [
                address.map(|address| &address.games_played),
                player.map(|player| &player.games_played),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;
    use crate::limits::AllowanceConfig;
    use crate::protocol::PlayerId;

    const MIB: usize = 1 << 20;

    fn allowances() -> Arc<Allowances> {
        Allowances::new(AllowanceConfig {
            rate_limit: 100,
            bot_moves: 100,
            max_buffered: usize::MAX,
        })
    }

    fn account(allowances: &Arc<Allowances>, address: u8, player: PlayerId) -> Account {
        allowances.account(IpAddr::from([192, 0, 2, address]).into(), Some(player))
    }

    #[test]
    fn a_player_keeps_a_debt_on_a_new_connection_from_another_address() {
        let (allowances, ada) = (allowances(), PlayerId::random());
        let (first, second) = (account(&allowances, 1, ada), account(&allowances, 2, ada));
        let now = Instant::now();
        assert_eq!(first.spend_requests(99.0, now), None);
        assert!(second.spend_requests(10.0, now).is_some());
    }

    #[test]
    fn a_crowd_at_one_address_is_slowed_but_not_a_person_among_them() {
        let allowances = allowances();
        let new_player = |address| account(&allowances, address, PlayerId::random());
        let crowd: Vec<_> = (0..100).map(|_| new_player(1)).collect();
        let (person, stranger) = (new_player(1), new_player(2));
        let now = Instant::now();
        let waits = |account: &Account, requests| {
            let waits = (0..requests).map(|_| account.spend_requests(1.0, now));
            waits.flatten().count()
        };
        assert!(crowd.iter().map(|each| waits(each, 90)).sum::<usize>() > 2_000);
        assert_eq!(waits(&person, 20), 0);
        assert_eq!(waits(&person, 1), 1);
        assert_eq!(waits(&stranger, 90), 0);
    }

    #[test]
    fn neither_a_watcher_nor_one_player_uses_up_what_another_player_may_read() {
        let allowances = allowances();
        let [pest, ada] = [(); 2].map(|()| account(&allowances, 1, PlayerId::random()));
        pest.spend_game_bytes(Purpose::Watching, 2_000 * MIB);
        while pest.check_game_bytes(Purpose::Playing).is_ok() {
            pest.spend_game_bytes(Purpose::Playing, MIB);
        }
        assert!(ada.check_game_bytes(Purpose::Watching).is_err());
        assert_eq!(ada.spend_game_bytes(Purpose::Playing, 50 * MIB), None);
    }
}
