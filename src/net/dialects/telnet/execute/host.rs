//! The host's tools.

use super::CommandResult;
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::errors::describe_reason;
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::settings::NewTable;
use crate::net::dialects::telnet::table::CurrentTable;
use crate::net::dialects::telnet::{Telnet, names};
use crate::protocol::request::{AtTable, Configure, GiveSeat, Remove};
use crate::protocol::{ErrorReason, HostRequest, Request, Status, TableInfo};

impl Telnet {
    /// The server checks this too, but only after a question would have been asked in vain.
    fn hosted_table(
        &self,
        request: HostRequest,
        out: &Out,
    ) -> Result<(&CurrentTable, &TableInfo), String> {
        let current = self.current_table(out)?;
        match &current.info {
            Some(info) if info.settings.rated => Err(ErrorReason::RatedGame { request }),
            Some(info) if current.is_host() => Ok((current, info)),
            _ => Err(ErrorReason::HostOnly { request }),
        }
        .map_err(|reason| describe_reason(&reason, out.language()))
    }

    pub(super) fn change_settings(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let (_, info) = self.hosted_table(HostRequest::Configure, out)?;
        if info.status != Status::Waiting {
            return Err(message!(out, "settings-too-late"));
        }
        let game = self.games.get(info.settings.game);
        let game = game.ok_or_else(|| describe_reason(&ErrorReason::BrokenGame, out.language()))?;
        let change = NewTable::parse_for(game, typed, out.language())?
            .into_change(info.table, out.language())?;
        self.request_for(
            Purpose::Confirm(message!(out, "settings-saved")),
            Request::Configure(change),
            out,
        );
        Ok(())
    }

    pub(super) fn lock(&mut self, locked: bool, out: &mut Out) -> CommandResult {
        let (_, info) = self.hosted_table(HostRequest::Configure, out)?;
        match (info.locked, locked) {
            (true, true) => return Err(message!(out, "locked-already")),
            (false, false) => return Err(message!(out, "not-locked")),
            _ => {}
        }
        let change = Configure {
            locked: Some(locked),
            ..Configure::nothing(info.table)
        };
        self.request(Request::Configure(change), out);
        Ok(())
    }

    pub(super) fn pause(&mut self, out: &mut Out) -> CommandResult {
        let (current, info) = self.hosted_table(HostRequest::Pause, out)?;
        if current.is_paused() {
            return Err(message!(out, "paused-already"));
        }
        self.request(Request::Pause(AtTable { table: info.table }), out);
        Ok(())
    }

    pub(super) fn remove(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let current = self.current_table(out)?;
        let Some(seat) = current.find_seat(typed) else {
            current
                .find_watcher(typed)
                .ok_or_else(|| message!(out, "nobody-there"))?;
            return Err(describe_reason(
                &ErrorReason::PlayerHasNoSeat,
                out.language(),
            ));
        };
        self.request_for(
            Purpose::Remove,
            Request::Remove(Remove::seat(current.id, seat)),
            out,
        );
        Ok(())
    }

    /// The request names the player, because the seat may change hands before the answer.
    pub(super) fn ask_to_ban(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let (current, info) = self.hosted_table(HostRequest::Ban, out)?;
        let seated = || {
            current
                .find_occupant(typed)
                .map(|seat| (seat.player, &seat.name))
        };
        let watching = || {
            current
                .find_watcher(typed)
                .map(|one| (Some(one.player), &one.name))
        };
        // Somebody who has spoken and gone can come back, so they can be banned too.
        let spoke = || {
            let mut lines = self.chat.lines_at(info.table);
            let line = lines.rfind(|line| names::is_typed_as(&line.from, typed))?;
            Some((Some(line.player), &line.from))
        };
        let listed = current
            .listed_watcher(typed)
            .map(|one| (Some(one.player), &one.name));
        let (player, name) = (listed.or_else(seated).or_else(watching).or_else(spoke))
            .ok_or_else(|| message!(out, "nobody-there"))?;
        let player = player.filter(|player| Some(*player) != self.player());
        let player =
            player.ok_or_else(|| describe_reason(&ErrorReason::CannotBan, out.language()))?;

        let is_playing = info.status == Status::Playing
            && (info.occupants()).any(|seat| seat.player == Some(player) && !seat.resigned);
        let name = names::display(name, out.language());
        let question = message!(out, "ask-ban", name, is_playing);
        let ban = Remove {
            table: info.table,
            seat: None,
            player: Some(player),
            ban: Some(true),
        };
        self.ask(
            &question,
            Purpose::Ban(player, name),
            Request::Remove(ban),
            out,
        );
        Ok(())
    }

    pub(super) fn give_seat(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let (current, info) = self.hosted_table(HostRequest::GiveSeat, out)?;
        let (seat, watcher) = current.find_seat_and_watcher(typed, out.language())?;
        let request = Request::GiveSeat(GiveSeat {
            table: info.table,
            seat: seat.seat,
            player: watcher.player,
        });
        if seat.player.is_some() && seat.stand_in && !seat.resigned {
            let [former, new] =
                [&seat.name, &watcher.name].map(|name| names::display(name, out.language()));
            let question = message!(out, "ask-give-seat", new, former);
            self.ask(&question, Purpose::Other, request, out);
        } else {
            self.request(request, out);
        }
        Ok(())
    }
}
