//! Shows the table's settings and seats, as `who` does.

use std::time::Duration;

use super::absence::slow_game_rule;
use super::{CALLED_OFF, CurrentTable, LOCKED, PAUSED};
use crate::games::text::sentence;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::board::Board;
use crate::net::dialects::telnet::ending::{Ending, how_given_up};
use crate::net::dialects::telnet::links::Links;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{errors, names, wording};
use crate::protocol::{Origin, SeatInfo, Status, TableInfo, Timestamp};

const TIME_TO_GATHER: Duration = Duration::from_secs(2);

impl CurrentTable {
    pub fn show(&self, links: &Links, out: &mut Out) {
        let Some(info) = &self.info else {
            return out.say("Type `join` to take a seat.");
        };
        let mut details = vec![self.describe_settings(info)];
        details.extend((info.spectators > 0).then(|| format!("{} watching", info.spectators)));
        out.say(format!("\nTable {}: {}", self.id, details.join(", ")));
        for ((number, seat), name) in (1..).zip(&info.seats).zip(names::by_seat(info)) {
            match seat {
                Some(seat) => out.narrate(format!("{number}. {name}{}", self.remarks(info, seat))),
                None if info.status == Status::Waiting => out.narrate(format!("{number}. (free)")),
                None => {}
            }
        }
        self.show_watchers_briefly(out);
        if info.locked && !info.status.is_over() {
            out.say(LOCKED);
        }
        if let Some(name) = self.paused_by() {
            return out.say(sentence(&errors::paused(&name)));
        }
        match info.status {
            Status::Waiting => {
                slow_game_rule(info).inspect(|rule| out.say(rule));
                links.show_invitation(self.id, out);
                self.show_next_step(info, out);
            }
            Status::Playing if info.paused => out.say(PAUSED),
            Status::Playing => out.say(format!(
                "`rules` explains {}, and `help` lists the commands.",
                self.games.title(info.settings.game)
            )),
            Status::Abandoned => out.say(CALLED_OFF),
            Status::Finished => {}
        }
    }

    /// The game, and what differs from the defaults.
    pub(super) fn describe_settings(&self, info: &TableInfo) -> String {
        let mut details = vec![self.games.title(info.settings.game)];
        details.extend(wording::settings(&self.games, &info.settings));
        details.join(", ")
    }

    fn remarks(&self, info: &TableInfo, seat: &SeatInfo) -> String {
        let is_away = seat.player.is_some() && !seat.connected && !seat.resigned && !seat.kept;
        // The server brings a matched table's players to it one after another.
        let is_gathering = matches!(info.origin, Origin::Quick | Origin::Tournament)
            && info.created_at > Timestamp::ago(TIME_TO_GATHER);
        let is_away = is_away && !is_gathering;
        let remarks = [
            (seat.player == Some(self.me), "you"),
            (seat.bot.is_some(), "bot"),
            (seat.program, "program"),
            (seat.player.is_some() && seat.player == info.host, "host"),
            (seat.resigned, how_given_up(seat).unwrap_or_default()),
            (is_away && !info.status.is_over(), "away"),
            (seat.kept, "has not accepted yet"),
            (seat.stand_in, "a bot stands in"),
        ];
        let remarks = remarks
            .iter()
            .filter_map(|(applies, remark)| applies.then_some(*remark));
        names::remarks(remarks)
    }

    /// Returns whether the game is over.
    pub fn show_result(&self, out: &mut Out) -> bool {
        let Some(info) = &self.info else {
            return false;
        };
        let of_board = self.board.as_ref().and_then(Board::result);
        let Some(result) = of_board.or(info.result.as_ref()) else {
            return false;
        };
        let ending = Ending::new(self.games.text(info.settings.game), info, result);
        out.game_over(&ending.summary());
        let context = self.board_context(false, 0, out);
        let points = |seat| self.board.as_ref()?.points(seat, &context);
        ending
            .places(points)
            .iter()
            .for_each(|place| out.narrate(place));
        true
    }

    /// For a table that has not started.
    pub(super) fn show_next_step(&self, info: &TableInfo, out: &mut Out) {
        if info.occupants().any(|seat| seat.kept) {
            return out.say("The rematch starts when all have accepted. `leave` calls it off, and its host can `remove` who does not come.");
        }
        let may_start = info.host == Some(self.me) || info.settings.anyone_starts;
        let game = self.games.get(info.settings.game);
        let has_enough = game.is_some_and(|game| info.occupants().count() >= *game.seats().start());
        out.say(match (may_start, has_enough, self.free_seat().is_some()) {
            (false, _, true) if self.own_seats().is_empty() => {
                "You are watching. Type `join` to take a seat."
            }
            (false, _, _) => "Waiting for the host to start the game.",
            (true, false, _) => {
                "Wait for a friend, or add a `bot` (easy, medium or hard). Then type `start`."
            }
            (true, true, true) => {
                "Type `start` to begin, or wait for more players, or add a `bot`."
            }
            (true, true, false) => "Every seat is taken. Type `start` to begin.",
        });
    }
}
