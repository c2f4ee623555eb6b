//! Events as sentences.

use crate::games::santorini::event::Event;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::TOP;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::WinReason;
use crate::games::text::Scene;

pub fn narrate(scene: &Scene<Santorini>, event: &Event) -> String {
    let name = |seat| scene.terminal.name(seat);
    match *event {
        Event::Chose {
            seat,
            god: God::None,
        } => format!("{} plays without a god.", name(seat)),
        Event::Chose { seat, god } => format!("{} chooses {god}.", name(seat)),
        Event::Placed { seat, at } => format!("{} places a worker on {at}.", name(seat)),
        Event::Moved { seat, from, to } => format!("{} moves from {from} to {to}.", name(seat)),
        Event::Forced { seat, from, to } => {
            format!("{}'s worker is forced from {from} to {to}.", name(seat))
        }
        Event::Walked { seat, from, to } if from == to => {
            format!("{} leaves both workers where they are.", name(seat))
        }
        Event::Walked { seat, from, to } => {
            format!("{} walks from {} to {}.", name(seat), from - to, to - from)
        }
        Event::Built {
            seat,
            at,
            dome: true,
            ..
        } => format!("{} builds a dome on {at}.", name(seat)),
        Event::Built {
            seat, at, level, ..
        } => format!("{} builds level {level} on {at}.", name(seat)),
        Event::Skipped { seat } => format!("{} skips the god's extra step.", name(seat)),
        Event::Barred { seat } => format!(
            "Athena moved up, so {} cannot move up next turn.",
            name(seat)
        ),
        Event::Won {
            seat,
            reason: WinReason::Climb,
        } => format!("{} reaches level {TOP}!", name(seat)),
        Event::Won {
            seat,
            reason: WinReason::Drop,
        } => format!("{} leaps down as Pan!", name(seat)),
        Event::Won { seat, .. } => {
            let [first, second] = scene.setup.seats;
            let stuck = if seat == first { second } else { first };
            format!("{} is stuck, with no way to move and build.", name(stuck))
        }
    }
}
