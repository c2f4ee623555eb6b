//! Events as sentences.

use super::words::all_of;

use crate::games::santorini::event::Event;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::TOP;
use crate::games::santorini::square::Squares;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::WinReason;
use crate::games::text::{Scene, message};

pub fn narrate(scene: &Scene<Santorini>, event: &Event) -> String {
    let name = |seat| scene.terminal.name(seat);
    let all = |squares| all_of(squares, scene.language());
    match *event {
        Event::Offered { seat, god } => {
            message!(scene, "santorini-offered", name = name(seat), god)
        }
        Event::Chose {
            seat,
            god: God::None,
        } => message!(scene, "santorini-chose-none", name = name(seat)),
        Event::Chose { seat, god } => message!(scene, "santorini-chose", name = name(seat), god),
        Event::Placed { seat, at } => message!(scene, "santorini-placed", name = name(seat), at),
        Event::Moved { seat, from, to } => {
            message!(scene, "santorini-moved", name = name(seat), from, to)
        }
        Event::Forced { seat, from, to } => {
            message!(scene, "santorini-forced", name = name(seat), from, to)
        }
        Event::Walked { seat, from, to } if from == to => {
            message!(
                scene,
                "santorini-stayed",
                name = name(seat),
                at = all(to.into())
            )
        }
        Event::Walked { seat, from, to } => {
            let [from, to] = [from, to].map(Squares::from);
            message!(
                scene,
                "santorini-walked",
                name = name(seat),
                from = all(from - to),
                to = all(to - from)
            )
        }
        Event::Built {
            seat,
            at,
            dome: true,
            ..
        } => message!(scene, "santorini-built-dome", name = name(seat), at),
        Event::Built {
            seat, at, level, ..
        } => message!(scene, "santorini-built", name = name(seat), level, at),
        Event::Skipped { seat } => {
            // Only the card is sure to be the same as when the event happened, so Chaos and Circe
            // get the general words.
            let card = scene.view.gods[usize::from(seat == scene.setup.seats[1])];
            let god = card.unwrap_or_default().key();
            message!(scene, "santorini-skipped", name = name(seat), god)
        }
        Event::Barred { seat } => message!(scene, "santorini-barred", name = name(seat)),
        Event::BlockRemoved { seat, at, level } => {
            message!(scene, "santorini-lowered", name = name(seat), at, level)
        }
        Event::WorkerRemoved { seat, at, god } => {
            message!(
                scene,
                "santorini-worker-removed",
                god,
                name = name(seat),
                at
            )
        }
        Event::Drew { seat, god } => message!(scene, "santorini-drew", name = name(seat), god),
        Event::PowerTaken { seat, god } => {
            message!(scene, "santorini-power-taken", name = name(seat), god)
        }
        Event::PowerReturned { seat, god } => {
            message!(scene, "santorini-power-returned", name = name(seat), god)
        }
        Event::ExtraTurn { seat } => {
            message!(scene, "santorini-extra-turn", name = name(seat))
        }
        Event::TurnLimit {} => message!(scene, "santorini-turn-limit", max_turns = MAX_TURNS),
        Event::Won {
            seat,
            reason: WinReason::Meeting,
        } => {
            message!(scene, "santorini-met", name = name(seat))
        }
        Event::Won {
            reason: WinReason::Towers,
            ..
        } => message!(scene, "santorini-five-towers"),
        Event::Won {
            seat,
            reason: WinReason::Climb,
        } => message!(scene, "santorini-climbed", name = name(seat), top = TOP),
        Event::Won {
            seat,
            reason: WinReason::Drop,
        } => message!(scene, "santorini-leapt", name = name(seat)),
        Event::Won { seat, .. } => {
            let [first, second] = scene.setup.seats;
            let stuck = if seat == first { second } else { first };
            message!(scene, "santorini-stuck", name = name(stuck))
        }
    }
}
