//! The bots that are available: listing them, and seating or entering one by its name.

use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, names};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::request::{AddBot, Bots, Enter};
use crate::protocol::{AvailableBot, Request, TableId, TournamentId};

/// Where the bot that was named is to play.
#[derive(Clone, Copy)]
pub enum Destination {
    Table(TableId),
    Tournament(TournamentId),
}

impl Telnet {
    pub(super) fn find_program(&mut self, typed: String, to: Destination, out: &mut Out) {
        let purpose = Purpose::FindProgram(typed, to);
        self.request_for(purpose, Request::Bots(Bots::default()), out);
    }

    pub(super) fn on_bots(&mut self, purpose: Purpose, bots: &[AvailableBot], out: &mut Out) {
        let Purpose::FindProgram(typed, destination) = purpose else {
            return self.show_programs(bots, out);
        };
        let named = bots
            .iter()
            .find(|bot| names::is_typed_as(&bot.name, &typed));
        let numbered = || {
            self.listed_programs
                .get(typed.parse::<usize>().ok()?.checked_sub(1)?)
        };
        let player = named.map(|bot| bot.player).or_else(|| numbered().copied());
        match destination {
            _ if player.is_none() => out.say(message!(out, "bot-usage")),
            Destination::Table(table) => {
                let (level, seat) = (None, None);
                let add = AddBot {
                    table,
                    level,
                    player,
                    seat,
                };
                self.request(Request::AddBot(add), out);
            }
            Destination::Tournament(id) => {
                let enter = Enter {
                    player,
                    ..Enter::oneself(id)
                };
                self.change_tournament(Request::Enter(enter), out);
            }
        }
    }

    fn show_programs(&mut self, bots: &[AvailableBot], out: &mut Out) {
        self.listed_programs = bots.iter().map(|bot| bot.player).collect();
        for (number, bot) in (1..).zip(bots) {
            let titles: Vec<_> = (bot.games.iter().map(|game| self.games.title(*game))).collect();
            let (name, games) = (
                names::as_chosen(&bot.name, out.language()),
                out.language().and(&titles),
            );
            let program = message!(out, "program", name, games, busy = bot.free == 0);
            out.say(format!("{number:3}. {program}"));
        }
        out.say(match bots.is_empty() {
            true => message!(out, "programs-empty"),
            false => message!(out, "programs-advice"),
        });
    }
}
