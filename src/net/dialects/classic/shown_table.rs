//! What the classic dialect shows of a `table` push, for all the connections that get its frame.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock, OnceLock};

use super::game_message::{self, Seating};
use crate::protocol::{Frame, TableInfo};

#[derive(Default)]
pub struct ShownTable {
    pub seating: Seating,
    game_message: OnceLock<Vec<u8>>,
}

impl ShownTable {
    /// `info` came in `frame`.
    pub fn of(frame: &Frame, info: &TableInfo) -> Arc<Self> {
        let Ok(shown) = frame.shared::<_, Infallible>(|| {
            let names = info.occupants().map(|seat| (seat.seat, seat.name.clone()));
            let seating = Seating {
                status: Some(info.status),
                names: names.collect(),
            };
            let game_message = OnceLock::new();
            Ok(Self {
                seating,
                game_message,
            })
        });
        shown
    }

    /// For a connection that is at no table.
    pub fn none() -> &'static Self {
        static NONE: LazyLock<ShownTable> = LazyLock::new(ShownTable::default);
        &NONE
    }

    /// For the time before the start.
    pub fn game_message(&self) -> &[u8] {
        let encode = || game_message::game(&self.seating, None, false);
        self.game_message.get_or_init(encode)
    }
}
