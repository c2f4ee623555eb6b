//! Says what becomes of a seat whose player is away.

use std::time::Duration;

use super::CurrentTable;
use crate::games::Seat;
use crate::net::dialects::telnet::names::seat_number;
use crate::net::dialects::telnet::wording::duration;
use crate::protocol::{Absent, Status, TableInfo};

impl CurrentTable {
    /// For a player who is about to stop following a table.
    pub fn while_you_are_away(&self) -> String {
        let Some(info) = &self.info else {
            return String::new();
        };
        if info.status == Status::Waiting {
            return "The game may start without you, and `mine` shows when it has.".to_owned();
        }
        let meanwhile = self.while_game_runs_without_you(info);
        match self.is_paused() {
            true => format!("The game is paused, and this holds once it goes on: {meanwhile}"),
            false => meanwhile,
        }
    }

    fn while_game_runs_without_you(&self, info: &TableInfo) -> String {
        if let Some(rule) = slow_game_rule(info) {
            return format!("{rule} `mine` shows when it is your turn.");
        }
        if info.tournament.is_some() {
            let grace = grace(info);
            return format!("Your clock keeps running, and after {grace} away you lose this game.");
        }
        let mut people = info.occupants().filter(|seat| seat.player.is_some());
        if !people.any(|seat| seat.player != Some(self.me) && !seat.resigned) {
            return "The game pauses until you are back.".to_owned();
        }
        let grace = grace(info);
        let meanwhile = match (info.settings.clock, info.settings.absent) {
            (None, Absent::StandIn) => format!("After {grace} a bot plays for you until you are back."),
            (None, Absent::Wait) => {
                format!("The game waits for you, but after {grace} the host may call a bot to play for you.")
            }
            (Some(_), Absent::StandIn) => format!(
                "Your clock keeps running. Once it has run out and you have been away for {grace}, a bot plays for you until you are back."
            ),
            (Some(_), Absent::Wait) => "Your clock keeps running, and moves for you when it runs out. After two such turns in a row a bot plays for you until you are back.".to_owned(),
        };
        let rating = if info.settings.rated {
            " If a bot still plays for you at the end, you lose this rated game."
        } else {
            ""
        };
        format!("{meanwhile}{rating}")
    }

    /// What the others can expect now that the player in `seat` has gone from a running game.
    pub(super) fn while_another_is_away(&self, info: &TableInfo, seat: Seat) -> String {
        let grace = grace(info);
        match (info.settings.clock, info.settings.absent) {
            _ if info.tournament.is_some() && !info.settings.is_slow() => {
                format!("They forfeit unless they are back within {grace}.")
            }
            (Some(_), _) => "The clock keeps running.".to_owned(),
            (None, Absent::StandIn) => format!("A bot stands in after {grace}."),
            (None, Absent::Wait) if self.is_host() => {
                let number = seat_number(seat);
                format!("The game waits. After {grace}, `standin {number}` calls a bot.")
            }
            (None, Absent::Wait) => "The game waits.".to_owned(),
        }
    }
}

/// `None` unless the game is slow.
pub(super) fn slow_game_rule(info: &TableInfo) -> Option<String> {
    let clock = info.settings.clock.filter(|clock| clock.is_slow())?;
    let time = duration(Duration::from_secs(clock.turn_s.into()));
    Some(format!(
        "The game goes on while you are away, with {time} for each turn. If your time runs out the clock moves for you, and the third time in a row you lose."
    ))
}

fn grace(info: &TableInfo) -> String {
    duration(Duration::from_millis(info.grace_ms.unwrap_or_default()))
}
