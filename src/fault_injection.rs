//! Events that the library's tests can ask for. It imports nothing, so that any layer can call it.

use parking_lot::Mutex;

/// Where a panic can be injected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanicPoint {
    /// The rules check an action, which is not stored yet.
    CheckingMove,
    /// The action is stored, and the game in memory does not have it yet.
    ApplyingMove,
    /// The table reads the game to tell its clients, as it does after every input.
    ReadingGame,
    BotThinking,
}

/// A table is identified by its seed. Each entry causes one panic.
static PENDING: Mutex<Vec<(u64, PanicPoint)>> = Mutex::new(Vec::new());

pub fn maybe_panic(seed: Option<u64>, point: PanicPoint) {
    let mut pending = PENDING.lock();
    let wanted = seed.map(|seed| (seed, point));
    if let Some(index) = pending.iter().position(|entry| Some(*entry) == wanted) {
        pending.remove(index);
        panic!("injected at {point:?}");
    }
}

pub fn inject(seed: u64, point: PanicPoint, times: usize) {
    let entries = std::iter::repeat_n((seed, point), times);
    PENDING.lock().extend(entries);
}

pub fn panics_left(seed: u64) -> usize {
    let pending = PENDING.lock();
    pending.iter().filter(|entry| entry.0 == seed).count()
}

/// A table with this seed goes to the next arbiter after each move.
pub const RELOCATING_SEED: u64 = 0x7ab1e;
