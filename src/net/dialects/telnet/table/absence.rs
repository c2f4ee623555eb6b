//! Says what becomes of a seat whose player is away.

use std::time::Duration;

use super::CurrentTable;
use crate::games::Seat;
use crate::games::text::{Language, message};
use crate::net::dialects::telnet::names::seat_number;
use crate::net::dialects::telnet::wording::duration;
use crate::protocol::{Absent, Status, TableInfo};

impl CurrentTable {
    /// For a player who is about to stop following a table.
    pub fn while_you_are_away(&self, language: Language) -> String {
        let Some(info) = &self.info else {
            return String::new();
        };
        if info.status == Status::Waiting {
            return message!(language, "away-waiting");
        }
        let meanwhile = self.while_game_runs_without_you(info, language);
        match self.is_paused() {
            true => message!(language, "away-paused", meanwhile),
            false => meanwhile,
        }
    }

    fn while_game_runs_without_you(&self, info: &TableInfo, language: Language) -> String {
        if let Some(rule) = slow_game_rule(info, language) {
            return message!(language, "away-slow", rule);
        }
        if info.tournament.is_some() {
            let grace = grace(info, language);
            return message!(language, "away-tournament", grace);
        }
        let mut people = info.occupants().filter(|seat| seat.player.is_some());
        if !people.any(|seat| seat.player != Some(self.me) && !seat.resigned) {
            return message!(language, "away-alone");
        }
        let grace = grace(info, language);
        let meanwhile = match (info.settings.clock, info.settings.absent) {
            (None, Absent::StandIn) => message!(language, "away-stand-in", grace),
            (None, Absent::Wait) => {
                message!(language, "away-wait", grace)
            }
            (Some(_), Absent::StandIn) => message!(language, "away-clock-stand-in", grace),
            (Some(_), Absent::Wait) => message!(language, "away-clock-wait"),
        };
        match info.settings.rated {
            true => format!("{meanwhile} {}", message!(language, "away-rated")),
            false => meanwhile,
        }
    }

    /// What the others can expect now that the player in `seat` has gone from a running game.
    pub(super) fn while_another_is_away(
        &self,
        info: &TableInfo,
        seat: Seat,
        language: Language,
    ) -> String {
        let grace = grace(info, language);
        match (info.settings.clock, info.settings.absent) {
            _ if info.tournament.is_some() && !info.settings.is_slow() => {
                message!(language, "other-away-forfeit", grace)
            }
            (Some(_), _) => message!(language, "other-away-clock"),
            (None, Absent::StandIn) => message!(language, "other-away-stand-in", grace),
            (None, Absent::Wait) if self.is_host() => {
                let number = seat_number(seat);
                message!(language, "other-away-call", grace, number)
            }
            (None, Absent::Wait) => message!(language, "other-away-wait"),
        }
    }
}

/// `None` unless the game is slow.
pub(super) fn slow_game_rule(info: &TableInfo, language: Language) -> Option<String> {
    let clock = info.settings.clock.filter(|clock| clock.is_slow())?;
    let time = duration(Duration::from_secs(clock.turn_s.into()), language);
    Some(message!(language, "slow-rule", time))
}

fn grace(info: &TableInfo, language: Language) -> String {
    duration(
        Duration::from_millis(info.grace_ms.unwrap_or_default()),
        language,
    )
}
