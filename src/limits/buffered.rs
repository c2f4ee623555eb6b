//! Counts the bytes that wait in clients' buffers, in all and for each address.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Allowances;
use super::allowances::AddressAllowance;
use crate::protocol::{ErrorReason, Failure, Limited};

/// An address may hold this part of all.
const ADDRESS_PART: usize = 8;
/// A client that holds no more is never the one to go.
const ALWAYS_ALLOWED_BYTES: usize = 32 * 1024;

/// One client's bytes, which are given back when it is dropped.
pub struct Buffered {
    server: Arc<Allowances>,
    address: Option<Arc<AddressAllowance>>,
    bytes: usize,
}

impl Buffered {
    pub(super) fn new(server: Arc<Allowances>, address: Option<Arc<AddressAllowance>>) -> Self {
        Self {
            server,
            address,
            bytes: 0,
        }
    }

    /// Fails if the client holds more than before, and there is no room for that.
    pub fn set(&mut self, bytes: usize) -> Result<(), Failure> {
        if bytes == self.bytes {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.bytes, bytes);
        let change = bytes.wrapping_sub(before);
        let add = |sum: &AtomicUsize| {
            sum.fetch_add(change, Ordering::Relaxed)
                .wrapping_add(change)
        };
        let in_all = add(&self.server.buffered);
        let of_address = (self.address.as_ref()).map_or(0, |address| add(&address.buffered));
        if bytes <= before.max(ALWAYS_ALLOWED_BYTES) {
            return Ok(());
        }
        let (of, most) = (Limited::BufferedKibibytes, self.server.config.max_buffered);
        if of_address > most / ADDRESS_PART {
            let limit = most / ADDRESS_PART / 1024;
            return Err(ErrorReason::AddressLimit { of, limit }.into());
        }
        if in_all > most {
            let limit = most / 1024;
            return Err(ErrorReason::ServerLimit { of, limit }.into());
        }
        Ok(())
    }
}

impl Drop for Buffered {
    fn drop(&mut self) {
        let _ = self.set(0);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;
    use crate::limits::AllowanceConfig;

    #[test]
    fn an_address_and_the_server_have_room_again_once_a_client_has_gone() {
        const MIB: usize = 1 << 20;
        let allowances = Allowances::new(AllowanceConfig {
            rate_limit: 1,
            bot_moves: 1,
            max_buffered: 8 * MIB,
        });
        let hold = |address: u8, bytes| {
            let account = allowances.account(IpAddr::from([address; 4]).into(), None);
            let mut buffered = account.buffered();
            let held = buffered.set(bytes).map_err(|failure| failure.reason);
            held.map(|()| buffered)
        };
        let mut held: Vec<_> = (0..8).map(|address| hold(address, MIB).unwrap()).collect();
        assert_eq!(hold(7, MIB).err().unwrap(), "address_limit");
        assert_eq!(hold(8, MIB).err().unwrap(), "server_limit");
        assert!(hold(7, ALWAYS_ALLOWED_BYTES).is_ok());
        held.pop();
        assert!(hold(7, MIB).is_ok());
    }
}
