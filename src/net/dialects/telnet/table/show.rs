//! Shows the table's settings and seats, as `who` does.

use std::time::Duration;

use super::CurrentTable;
use super::absence::slow_game_rule;
use crate::games::text::{Language, message, sentence};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::board::Board;
use crate::net::dialects::telnet::ending::{Ending, forfeit_remark, how_given_up};
use crate::net::dialects::telnet::links::Links;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{errors, names, wording};
use crate::protocol::{Origin, SeatInfo, Status, TableInfo, Timestamp};

const TIME_TO_GATHER: Duration = Duration::from_secs(2);

impl CurrentTable {
    pub fn show(&self, links: &Links, out: &mut Out) {
        let Some(info) = &self.info else {
            return out.say(message!(out, "join-to-sit"));
        };
        let language = out.language();
        let mut details = vec![self.describe_settings(info, language)];
        details.extend(
            (info.spectators > 0).then(|| message!(out, "watcher-count", count = info.spectators)),
        );
        out.say("");
        out.say(message!(
            out,
            "table-heading",
            table = self.id,
            details = details.join(", ")
        ));
        for ((number, seat), name) in (1..).zip(&info.seats).zip(names::by_seat(info, language)) {
            match seat {
                Some(seat) => out.narrate(format!(
                    "{number}. {name}{}",
                    self.remarks(info, seat, language)
                )),
                None if info.status == Status::Waiting => {
                    out.narrate(format!("{number}. ({})", message!(out, "seat-free")))
                }
                None => {}
            }
        }
        self.show_watchers_briefly(out);
        if info.locked && !info.status.is_over() {
            out.say(message!(out, "table-locked"));
        }
        if let Some(name) = self.paused_by(language) {
            return out.say(sentence(&errors::paused(&name, language)));
        }
        match info.status {
            Status::Waiting => {
                slow_game_rule(info, language).inspect(|rule| out.say(rule));
                links.show_invitation(self.id, out);
                self.show_next_step(info, out);
            }
            Status::Playing if info.paused => out.say(message!(out, "table-paused")),
            Status::Playing => out.say(message!(
                out,
                "rules-and-help",
                title = self.games.title(info.settings.game)
            )),
            Status::Abandoned => out.say(message!(out, "table-called-off")),
            Status::Finished => {}
        }
    }

    /// The game, and what differs from the defaults.
    pub(super) fn describe_settings(&self, info: &TableInfo, language: Language) -> String {
        let mut details = vec![self.games.title(info.settings.game)];
        details.extend(wording::settings(&self.games, &info.settings, language));
        details.join(", ")
    }

    fn remarks(&self, info: &TableInfo, seat: &SeatInfo, language: Language) -> String {
        let is_away = seat.player.is_some() && !seat.connected && !seat.resigned && !seat.kept;
        // The server brings a matched table's players to it one after another.
        let is_gathering = matches!(info.origin, Origin::Quick | Origin::Tournament)
            && info.created_at > Timestamp::ago(TIME_TO_GATHER);
        let is_away = is_away && !is_gathering;
        let remarks = [
            (
                seat.player == Some(self.me),
                message!(language, "remark-you"),
            ),
            (seat.bot.is_some(), message!(language, "remark-bot")),
            (seat.program, message!(language, "remark-program")),
            (
                seat.player.is_some() && seat.player == info.host,
                message!(language, "remark-host"),
            ),
            (
                seat.resigned,
                how_given_up(seat)
                    .map(|how| forfeit_remark(how, language))
                    .unwrap_or_default(),
            ),
            (
                is_away && !info.status.is_over(),
                message!(language, "remark-away"),
            ),
            (seat.kept, message!(language, "remark-not-accepted")),
            (seat.stand_in, message!(language, "remark-stand-in")),
        ];
        let remarks = remarks
            .into_iter()
            .filter_map(|(applies, remark)| applies.then_some(remark));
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
        let ending = Ending::new(
            self.games.text(info.settings.game),
            info,
            result,
            out.language(),
        );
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
            return out.say(message!(out, "next-rematch"));
        }
        let may_start = info.host == Some(self.me) || info.settings.anyone_starts;
        let game = self.games.get(info.settings.game);
        let has_enough = game.is_some_and(|game| info.occupants().count() >= *game.seats().start());
        out.say(match (may_start, has_enough, self.free_seat().is_some()) {
            (false, _, true) if self.own_seats().is_empty() => {
                message!(out, "next-watching")
            }
            (false, _, _) => message!(out, "next-host"),
            (true, false, _) => {
                message!(out, "next-more-players")
            }
            (true, true, true) => {
                message!(out, "next-start-or-wait")
            }
            (true, true, false) => message!(out, "next-start"),
        });
    }
}
