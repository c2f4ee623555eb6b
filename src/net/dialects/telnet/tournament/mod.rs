//! Tournaments. A terminal follows one at a time, and its commands are about that one.

mod show;

use super::command::words::WORDS;
use super::command::{TournamentCommand, TournamentRef};
use super::programs::Destination;
use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, names};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::request::{AtTournament, CreateTournament, Enter, ShowStandings};
use crate::protocol::tournament::Standings;
use crate::protocol::{Request, Status, TableInfo, TournamentId};

fn standings_request(tournament: TournamentId, subscribe: bool, round: Option<u32>) -> Request {
    Request::Standings(ShowStandings {
        tournament,
        subscribe: Some(subscribe),
        round,
    })
}

impl Telnet {
    pub(super) fn execute_tournament(
        &mut self,
        command: TournamentCommand,
        out: &mut Out,
    ) -> Result<(), String> {
        match command {
            TournamentCommand::List => self.request(Request::Tournaments, out),
            TournamentCommand::New(create) => self.create_tournament(*create, out),
            TournamentCommand::Show(None) if self.tournament.is_none() => {
                self.request(Request::Tournaments, out)
            }
            TournamentCommand::Show(typed) => {
                self.show_tournament(self.find_tournament(typed, out)?, out)
            }
            TournamentCommand::Round(round) => {
                let request =
                    standings_request(self.find_tournament(None, out)?, true, Some(round));
                self.request_for(Purpose::Round(round), request, out);
            }
            TournamentCommand::Enter(typed) => {
                let enter = Enter::oneself(self.find_tournament(typed, out)?);
                self.change_tournament(Request::Enter(enter), out);
            }
            TournamentCommand::Leave => {
                let enter = Enter {
                    cancel: Some(true),
                    ..Enter::oneself(self.find_tournament(None, out)?)
                };
                let question = message!(out, "ask-withdraw");
                self.ask(
                    &question,
                    Purpose::ChangeTournament,
                    Request::Enter(enter),
                    out,
                );
            }
            TournamentCommand::Add(typed) => self.add_entrant(typed, out)?,
            TournamentCommand::Remove(typed) => self.remove_entrant(&typed, out)?,
            TournamentCommand::Start => {
                let tournament = self.find_tournament(None, out)?;
                let start = Request::StartTournament(AtTournament { tournament });
                self.request_for(
                    Purpose::Confirm(message!(out, "tournament-started")),
                    start,
                    out,
                );
            }
            TournamentCommand::Abort => {
                let tournament = self.find_tournament(None, out)?;
                let abort = Request::AbortTournament(AtTournament { tournament });
                let question = message!(out, "ask-abort-tournament");
                self.ask(&question, Purpose::ChangeTournament, abort, out);
            }
        }
        Ok(())
    }

    fn find_tournament(
        &self,
        typed: Option<TournamentRef>,
        out: &Out,
    ) -> Result<TournamentId, String> {
        let listed = |number: usize| self.listed_tournaments.get(number.checked_sub(1)?).copied();
        match typed {
            Some(TournamentRef::Id(id)) => Ok(id),
            Some(TournamentRef::Listed(number)) => {
                listed(number).ok_or_else(|| message!(out, "no-such-tournament-number"))
            }
            None => Ok(self
                .tournament
                .as_ref()
                .ok_or_else(|| message!(out, "no-tournament"))?
                .info
                .tournament),
        }
    }

    fn create_tournament(&mut self, mut create: CreateTournament, out: &mut Out) {
        if create.name.is_empty() {
            create.name = message!(
                out,
                "tournament-name",
                title = self.games.title(create.game)
            );
        }
        self.change_tournament(Request::CreateTournament(create), out);
    }

    /// The standings are shown afterwards.
    pub(super) fn change_tournament(&mut self, request: Request, out: &mut Out) {
        self.request_for(Purpose::ChangeTournament, request, out);
    }

    pub(super) fn show_tournament(&mut self, id: TournamentId, out: &mut Out) {
        self.request(standings_request(id, true, None), out);
    }

    fn add_entrant(&mut self, typed: String, out: &mut Out) -> Result<(), String> {
        let id = self.find_tournament(None, out)?;
        let lower = WORDS.to_english(&typed.to_lowercase());
        match lower.trim_end_matches(" bot").parse() {
            Ok(level) => {
                let enter = Enter {
                    level: Some(level),
                    ..Enter::oneself(id)
                };
                self.change_tournament(Request::Enter(enter), out);
            }
            Err(_) => self.find_program(typed, Destination::Tournament(id), out),
        }
        Ok(())
    }

    fn remove_entrant(&mut self, typed: &str, out: &mut Out) -> Result<(), String> {
        let standings = self
            .tournament
            .as_ref()
            .ok_or_else(|| message!(out, "no-tournament"))?;
        let mut entrants = standings.entrants.iter();
        let entrant = entrants.find(|entrant| names::is_typed_as(&entrant.name, typed));
        let entrant = entrant.ok_or_else(|| message!(out, "no-such-entrant"))?;
        let enter = Enter {
            tournament: standings.info.tournament,
            cancel: Some(true),
            level: entrant.bot,
            player: entrant.player,
        };
        self.change_tournament(Request::Enter(enter), out);
        Ok(())
    }

    pub(super) fn on_standings(&mut self, purpose: Purpose, now: Box<Standings>, out: &mut Out) {
        match purpose {
            Purpose::Cleanup => return,
            Purpose::Round(round) => self.show_round(&now, round, out),
            Purpose::FollowTournament => {}
            _ => self.show_standings(&now, out),
        }
        let id = now.info.tournament;
        let before = self.tournament.replace(now).map(|old| old.info.tournament);
        if let Some(other) = before.filter(|before| *before != id) {
            self.request_for(
                Purpose::Cleanup,
                standings_request(other, false, Some(0)),
                out,
            );
        }
    }

    /// Says only what calls for attention. A player's own game comes by itself.
    pub(super) fn on_standings_update(&mut self, now: &Standings, out: &mut Out) {
        let is_followed = |old: &mut Box<Standings>| old.info.tournament == now.info.tournament;
        let Some(before) = self.tournament.take_if(is_followed) else {
            return;
        };
        self.tournament = Some(Box::new(now.clone()));
        match now.info.status {
            _ if self.is_playing() => {}
            Status::Waiting => show::new_entrants(&before, now, out),
            Status::Playing if now.info.round != before.info.round => self.announce_round(now, out),
            status if status.is_over() && status != before.info.status => {
                self.show_standings(now, out)
            }
            _ => {}
        }
    }

    /// For a game that the server has seated this player at.
    pub(super) fn on_tournament_game(&mut self, info: &TableInfo, out: &mut Out) {
        let (Some(id), table) = (info.tournament, info.table) else {
            return;
        };
        if self.is_playing() {
            self.other_tables.push(table);
            return out.say(message!(out, "tournament-game-elsewhere", table));
        }
        out.say(message!(out, "tournament-game-begins"));
        self.enter_table(table, out);
        if self.find_tournament(None, out) != Ok(id) {
            let follow = standings_request(id, true, Some(0));
            self.request_for(Purpose::FollowTournament, follow, out);
        }
    }
}
