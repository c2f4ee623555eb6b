//! Events as sentences.

use crate::games::Seat;
use crate::games::santorini::event::Event;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::TOP;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::WinReason;
use crate::games::text::Scene;

pub fn narrate(scene: &Scene<Santorini>, event: &Event) -> String {
    let name = |seat| scene.terminal.name(seat);
    match *event {
        Event::Offered { seat, god } => format!("{} offers {god}.", name(seat)),
        Event::Chose {
            seat,
            god: God::None,
        } => format!("{} plays without a god.", name(seat)),
        Event::Chose { seat, god } => format!("{} plays as {god}.", name(seat)),
        Event::Placed { seat, at } => format!("{} places a worker on {at}.", name(seat)),
        Event::Moved { seat, from, to } => format!("{} moves from {from} to {to}.", name(seat)),
        Event::Forced { seat, from, to } => {
            format!("{}'s worker is forced from {from} to {to}.", name(seat))
        }
        Event::Walked { seat, from, to } if from == to => {
            format!("{} stays on {to}.", name(seat))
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
        Event::Skipped { seat } => format!("{} {}.", name(seat), skipping(scene, seat)),
        Event::Barred { seat } => format!(
            "Athena moved up, so {} cannot move up next turn.",
            name(seat)
        ),
        Event::BlockRemoved { seat, at, level } => {
            format!(
                "{} takes a block off {at}, down to level {level}.",
                name(seat)
            )
        }
        Event::WorkerRemoved { seat, at, god } => {
            format!("{god} removes {}'s worker from {at}.", name(seat))
        }
        Event::Drew { seat, god } => format!("Chaos gives {} the power of {god}.", name(seat)),
        Event::PowerTaken { seat, god } => {
            format!(
                "The enemy's workers are apart, so {} takes the power of {god}.",
                name(seat)
            )
        }
        Event::PowerReturned { seat, god } => {
            format!(
                "The enemy's workers are together, so {} returns the power of {god}.",
                name(seat)
            )
        }
        Event::ExtraTurn { seat } => {
            format!(
                "{} has completed a tower, and may play with an enemy worker.",
                name(seat)
            )
        }
        Event::TurnLimit {} => format!("{MAX_TURNS} turns have been played."),
        Event::Won {
            seat,
            reason: WinReason::Meeting,
        } => {
            format!("{}'s workers meet on level 1!", name(seat))
        }
        Event::Won {
            reason: WinReason::Towers,
            ..
        } => "Five complete towers stand!".to_owned(),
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

/// Only the card is sure to be the same as when the event happened, so Chaos and Circe get the
/// general words.
fn skipping(scene: &Scene<Santorini>, seat: Seat) -> &'static str {
    match scene.view.gods[usize::from(seat == scene.setup.seats[1])] {
        Some(God::Ares) => "takes no block off",
        Some(God::Dionysus) => "passes up the extra turn",
        Some(God::Morpheus) => "saves the tokens that are left",
        Some(God::Poseidon) => "builds no more",
        Some(God::Triton) => "moves no further",
        _ => "skips the god's extra step",
    }
}
