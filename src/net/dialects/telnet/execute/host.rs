//! The host's tools.

use super::CommandResult;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::errors::describe_reason;
use crate::net::dialects::telnet::replies::Purpose;
use crate::net::dialects::telnet::settings::NewTable;
use crate::net::dialects::telnet::table::CurrentTable;
use crate::net::dialects::telnet::{Telnet, names};
use crate::protocol::request::{AtTable, Configure, GiveSeat, Remove};
use crate::protocol::{ErrorReason, HostRequest, Request, Status, TableInfo};

const NOBODY: &str = "nobody has that seat or name: `who` shows who is here";

impl Telnet {
    /// The server checks this too, but only after a question would have been asked in vain.
    fn hosted_table(&self, request: HostRequest) -> Result<(&CurrentTable, &TableInfo), String> {
        let current = self.current_table()?;
        match &current.info {
            Some(info) if info.settings.rated => Err(ErrorReason::RatedGame { request }),
            Some(info) if current.is_host() => Ok((current, info)),
            _ => Err(ErrorReason::HostOnly { request }),
        }
        .map_err(describe_reason)
    }

    pub(super) fn change_settings(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let (_, info) = self.hosted_table(HostRequest::Configure)?;
        if info.status != Status::Waiting {
            return Err("settings can be changed only before the start".into());
        }
        let game = self.games.get(info.settings.game);
        let game = game.ok_or_else(|| describe_reason(ErrorReason::BrokenGame))?;
        let change = NewTable::parse_for(game, typed)?.into_change(info.table)?;
        self.request_for(
            Purpose::Confirm("The settings are saved."),
            Request::Configure(change),
            out,
        );
        Ok(())
    }

    pub(super) fn lock(&mut self, locked: bool, out: &mut Out) -> CommandResult {
        let (_, info) = self.hosted_table(HostRequest::Configure)?;
        match (info.locked, locked) {
            (true, true) => return Err("the table is locked already: `unlock` opens it".into()),
            (false, false) => return Err("the table is not locked".into()),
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
        let (current, info) = self.hosted_table(HostRequest::Pause)?;
        if current.is_paused() {
            return Err("the game is paused already: `unpause` goes on".into());
        }
        self.request(Request::Pause(AtTable { table: info.table }), out);
        Ok(())
    }

    pub(super) fn remove(&mut self, typed: &str, out: &mut Out) -> CommandResult {
        let current = self.current_table()?;
        let Some(seat) = current.find_seat(typed) else {
            current.find_watcher(typed).ok_or(NOBODY)?;
            return Err(describe_reason(ErrorReason::PlayerHasNoSeat));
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
        let (current, info) = self.hosted_table(HostRequest::Ban)?;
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
        let (player, name) =
            (listed.or_else(seated).or_else(watching).or_else(spoke)).ok_or(NOBODY)?;
        let player = player.filter(|player| Some(*player) != self.player());
        let player = player.ok_or_else(|| describe_reason(ErrorReason::CannotBan))?;

        let is_playing = info.status == Status::Playing
            && (info.occupants()).any(|seat| seat.player == Some(player) && !seat.resigned);
        let loss = if is_playing {
            "lose this game, and "
        } else {
            ""
        };
        let name = names::display(name);
        let question = format!("Ban {name}? They {loss}can never come back to this table.");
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
        let (current, info) = self.hosted_table(HostRequest::GiveSeat)?;
        let (seat, watcher) = current.find_seat_and_watcher(typed)?;
        let request = Request::GiveSeat(GiveSeat {
            table: info.table,
            seat: seat.seat,
            player: watcher.player,
        });
        if seat.player.is_some() && seat.stand_in && !seat.resigned {
            let [former, new] = [&seat.name, &watcher.name].map(names::display);
            let question = format!("Give the seat to {new}? Then {former} cannot take it back.");
            self.ask(&question, Purpose::Other, request, out);
        } else {
            self.request(request, out);
        }
        Ok(())
    }
}
