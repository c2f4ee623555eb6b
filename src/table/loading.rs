//! Brings a stored table into memory, within the caps, and charges whoever asked for it.

use std::sync::Arc;

use super::actor::Table;
use super::arbiters::Placement;
use super::directory::Location;
use super::state::TableState;
use super::{Command, TableRequest, Tables};
use crate::limits::{Account, Address, Permit, Purpose};
use crate::protocol::{ErrorReason, Failure, TableId};
use crate::store::StoredTable;

/// A shorter journal takes under a millisecond, and is replayed on the arbiter.
const LONG_JOURNAL_BYTES: usize = 16 * 1024;
/// What looking for a table costs, in bytes of its journal.
const LOOKUP_BYTES: usize = 16 * 1024;

/// The client whose request loads a table.
pub struct Asker {
    address: Address,
    account: Account,
    purpose: Purpose,
}

enum NotLoaded {
    /// The asker is over a limit. Others may still load the table.
    Refused(Failure),
    Failed(Failure),
}

impl<T: Into<Failure>> From<T> for NotLoaded {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}

impl Tables {
    /// `None` for what the server does by itself, such as moving a game in play to another node.
    pub(super) fn asker_of(&self, command: &Command) -> Option<Asker> {
        let (client, purpose) = match command {
            Command::Request(_, TableRequest::Return) => return None,
            Command::Request(responder, TableRequest::Watch) => {
                (responder.client(), Purpose::Watching)
            }
            Command::Request(responder, _) => (responder.client(), Purpose::Playing),
            _ => return None,
        };
        let address = client.address()?;
        Some(Asker {
            address,
            account: self.allowances.account(address, Some(client.player())),
            purpose,
        })
    }

    /// Follows `Directory::begin_loading`, whose first command is the asker's.
    pub(super) async fn load(
        self: Arc<Self>,
        table: TableId,
        asker: Option<Asker>,
        placement: Placement,
    ) {
        match self.find_or_load(table, asker.as_ref(), placement).await {
            Ok(location) => {
                let is_surplus = matches!(location, Location::Here(..)) && self.quota.is_exceeded();
                self.finish_loading(table, Ok(location));
                if is_surplus {
                    self.send(table, Command::UnloadIfDeserted);
                }
            }
            Err(NotLoaded::Failed(failure)) => self.finish_loading(table, Err(failure)),
            Err(NotLoaded::Refused(failure)) => {
                let mut commands = self.directory.cancel_loading(table).into_iter();
                if let Some(askers) = commands.next() {
                    askers.refuse(failure);
                }
                commands.for_each(|command| self.send(table, command));
            }
        }
    }

    async fn find_or_load(
        self: &Arc<Self>,
        table: TableId,
        asker: Option<&Asker>,
        placement: Placement,
    ) -> Result<Location, NotLoaded> {
        let pay = |bytes| asker.map(|asker| asker.account.spend_game_bytes(asker.purpose, bytes));
        let _reading = match asker {
            Some(asker) => (asker.account.begin_reading_game(asker.purpose).await)
                .map_err(NotLoaded::Refused)?,
            None => None,
        };
        pay(LOOKUP_BYTES);
        if let Some(remote) = &self.remote {
            if !remote.takes_tables() {
                return Err(ErrorReason::TableUnreachable.into());
            }
            if let Some(owner) = self.store.claim(table).await? {
                return Ok(Location::Remote(owner));
            }
        }
        let stored = self.store.load(table).await?;
        let stored = stored.ok_or_else(|| ErrorReason::unknown_table(table))?;
        pay(stored.steps.len());
        let permit = self.take_permit(asker).map_err(|failure| {
            self.store.release(table);
            NotLoaded::Refused(failure)
        })?;
        let was_unloaded = stored.unloaded;
        let state = self.replay(stored, asker).await?;
        if was_unloaded {
            self.store.mark_loaded(table);
        }
        Ok(Table::start_here(self.clone(), state, permit, placement))
    }

    fn take_permit(&self, asker: Option<&Asker>) -> Result<Permit, Failure> {
        match asker.map(|asker| (asker.purpose, asker.address)) {
            Some((Purpose::Watching, address)) => self.quota.take(Some(address)),
            Some((Purpose::Playing, address)) => self.quota.take_back(address),
            None => Ok(self.quota.take_regardless()),
        }
    }

    async fn replay(
        &self,
        stored: StoredTable,
        asker: Option<&Asker>,
    ) -> Result<TableState, Failure> {
        let (config, games) = (self.config.clone(), self.games.clone());
        if stored.steps.len() < LONG_JOURNAL_BYTES {
            return Ok(TableState::load(config, &games, stored));
        }
        let payer = asker.map(|asker| asker.address);
        let state =
            (self.replay_pool).run(payer, move |_| TableState::load(config, &games, stored));
        state.await.map_err(|_| ErrorReason::Interrupted.into())
    }
}
