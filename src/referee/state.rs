//! The `state` push for one viewer. What a viewer may see is up to the game's `view` and `event`.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::log::GameLog;
use crate::games::{GameId, Json, Seat, SeatSet, Viewer};
use crate::protocol::{Frame, GameResult, Note, State, TableId};

/// A longer history is encoded only as fast as its client reads. This many are about 160 KB.
const LONGEST_HISTORY_ENCODED_AT_ONCE: usize = 2048;

/// Which events a state carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateKind {
    /// All of them as `history`, with the `setup`.
    First,
    /// Those of the last step.
    AfterStep,
    /// None, because the table and not a step ended the game.
    EndedByTable,
}

/// The fields of a state that only the table knows.
pub struct TableFields<'a> {
    pub table: TableId,
    pub game: GameId,
    pub result: Option<&'a GameResult>,
    pub clock_ms: Option<u64>,
    pub answer_ms: Option<u64>,
    pub waited_ms: Option<u64>,
    pub can_abort: bool,
    /// At a table that allows it: the seats whose `undo` would work.
    pub can_undo: Option<SeatSet>,
    /// Those that came with this step.
    pub notes: &'a [Note],
}

/// What the states of one position share, in a game that shows all viewers the same.
#[derive(Default)]
pub struct SharedParts {
    view: OnceCell<Json>,
    latest_events: OnceCell<Json>,
}

impl GameLog {
    /// `seat` is `None` for a spectator.
    pub fn state(
        &self,
        seat: Option<Seat>,
        kind: StateKind,
        table: &TableFields,
        shared: &SharedParts,
    ) -> Frame {
        let game = self.game();
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let part = |shared, encode: &dyn Fn(Viewer) -> Json| match game.shows_all_the_same() {
            true => Cow::Borrowed(OnceCell::get_or_init(shared, || encode(Viewer::Spectator))),
            false => Cow::Owned(encode(viewer)),
        };
        let empty_list = Cow::Borrowed(Json::empty_list());
        let ended_by_table = table.result.is_some() && game.outcome().is_none();
        let (to_act, due) = if ended_by_table {
            Default::default()
        } else {
            (game.to_act(), game.due())
        };
        let acting = seat.filter(|seat| to_act.contains(*seat));
        let is_first = kind == StateKind::First;
        let is_long = is_first && game.event_count() > LONGEST_HISTORY_ENCODED_AT_ONCE;
        let state = State {
            table: table.table,
            game: table.game,
            seq: self.seq() + u64::from(ended_by_table),
            seat,
            to_act,
            due,
            legal: acting.map_or(empty_list.clone(), |seat| Cow::Owned(game.legal(seat))),
            view: part(&shared.view, &|viewer| game.view(viewer)),
            events: match kind {
                StateKind::AfterStep => {
                    part(&shared.latest_events, &|viewer| game.latest_events(viewer))
                }
                StateKind::First | StateKind::EndedByTable => empty_list.clone(),
            },
            result: table.result.cloned(),
            clock_ms: table.clock_ms,
            answer_ms: table.answer_ms,
            waited_ms: table.waited_ms.filter(|_| is_first),
            can_abort: table.can_abort && seat.is_some(),
            can_undo: (table.can_undo).map(|seats| seat.is_some_and(|seat| seats.contains(seat))),
            notes: if is_first {
                self.notes().all()
            } else {
                table.notes
            }
            .to_vec(),
            played_for: match kind {
                StateKind::First => self.notes().played_for().to_vec(),
                StateKind::AfterStep => Vec::from_iter(self.latest_played_for()),
                StateKind::EndedByTable => Vec::new(),
            },
            setup: is_first.then(|| game.setup()),
            history: is_first.then(|| match is_long {
                true => empty_list,
                false => Cow::Owned(game.all_events(viewer)),
            }),
        };
        Frame::of_state(&state, is_long.then(|| game.history(viewer)))
    }
}
