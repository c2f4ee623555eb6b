//! `hint`

use super::{pause, playing, require_status};
use crate::bot::HintQuestion;
use crate::games::Seat;
use crate::protocol::{ErrorReason, Failure, Status};
use crate::table::state::{Recipient, TableState};

pub fn question(
    table: &TableState,
    sender: &Recipient,
    seat: Option<Seat>,
) -> Result<HintQuestion, Failure> {
    let module = table.module.filter(|_| !table.is_broken());
    let module = module.ok_or(ErrorReason::BrokenGame)?;
    let own = playing::seats_played_by(table, sender, seat)?;
    let asker = sender.person().map(|client| client.player());
    let mut people = table.seats.occupants().people();
    let has_others = people.any(|(_, person)| Some(person.player) != asker);
    if has_others || table.settings.rated || table.is_in_a_tournament() {
        return Err(ErrorReason::NoHintsAtTable.into());
    }
    require_status(table, Status::Playing)?;
    pause::require_unpaused(table)?;
    let log = table.log.as_ref().ok_or(ErrorReason::NotStarted)?;
    let seat = playing::seat_to_act(table, log, own)?;
    Ok(HintQuestion::new(module, log.game(), log.seq(), seat))
}
