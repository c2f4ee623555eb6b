//! Tournaments, their standings and their games in words.

use std::time::Duration;

use crate::games::Seat;
use crate::games::text::{Language, fit_name, message};
use crate::net::dialects::Out;

use crate::net::dialects::telnet::lists::NumberedList;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::wording::duration;
use crate::net::dialects::telnet::{Telnet, names};
use crate::protocol::tournament::{Entrant, Standings, TournamentInfo, TournamentTable};
use crate::protocol::{Name, Status};

impl Telnet {
    pub fn show_tournaments(&mut self, tournaments: &[TournamentInfo], out: &mut Out) {
        self.listed_tournaments = tournaments.iter().map(|info| info.tournament).collect();
        for (number, info) in (1..).zip(tournaments) {
            let (name, game) = (
                names::as_chosen(&info.name, out.language()),
                self.games.title(info.game),
            );
            let (count, progress) = (info.entrant_count, progress(info, out.language()));
            let line = message!(out, "tournament-line", name, game, count, progress);
            out.say(format!("{number:3}. {line}"));
        }
        let game = self.games.example();
        out.say(match tournaments.is_empty() {
            true => message!(out, "tournaments-empty", game),
            false => message!(out, "tournaments-advice", game),
        });
    }

    pub(super) fn show_standings(&self, standings: &Standings, out: &mut Out) {
        let info = &standings.info;
        let pairing = match info.by_score {
            true => message!(out, "pairing-by-score", rounds = info.rounds),
            false => message!(out, "pairing-everyone"),
        };
        out.say("");
        out.say(message!(
            out,
            "tournament-heading",
            name = names::as_chosen(&info.name, out.language()),
            organiser = names::as_chosen(&info.organiser_name, out.language()),
            title = self.games.title(info.game),
            seats = info.seats,
            pairing,
            time = duration(
                Duration::from_secs(info.clock.turn_s.into()),
                out.language()
            ),
            progress = progress(info, out.language())
        ));
        if info.round > 0 {
            let width = Name::MAX_CHARS + 5;
            out.say(format!(
                "{:width$} {}",
                message!(out, "standings"),
                message!(out, "standings-columns")
            ));
        }
        for (place, entrant) in (1..).zip(&standings.entrants) {
            out.say(format!(
                "{place:3}. {}",
                self.row(info, entrant, out.language())
            ));
        }
        if info.status == Status::Waiting {
            self.links.show_tournament(info.tournament, out);
        }
        out.say(self.next_step(standings, out.language()));
    }

    fn row(&self, info: &TournamentInfo, entrant: &Entrant, language: Language) -> String {
        let remarks = [
            (entrant.player == self.player()).then(|| message!(language, "remark-you")),
            (entrant.program).then(|| message!(language, "remark-program")),
            (entrant.forfeits > 0)
                .then(|| message!(language, "remark-forfeits", count = entrant.forfeits)),
            (entrant.withdrawn).then(|| message!(language, "remark-left")),
        ];
        let remarks = names::remarks(remarks.into_iter().flatten());
        let name = names::display(&entrant.name, language);
        if info.round == 0 {
            return name + &remarks;
        }
        let Entrant {
            points,
            tiebreak,
            games,
            wins,
            ..
        } = entrant;
        let name = fit_name(&name, Name::MAX_CHARS);
        format!("{name} {points:6.2} {tiebreak:8.2} {games:5} {wins:4}{remarks}")
    }

    fn has_entered(&self, standings: &Standings) -> bool {
        let mut entrants = standings.entrants.iter();
        entrants.any(|entrant| entrant.player == self.player() && !entrant.withdrawn)
    }

    fn next_step(&self, standings: &Standings, language: Language) -> String {
        let info = &standings.info;
        let is_organiser = Some(info.organiser) == self.player();
        match (info.status, self.has_entered(standings)) {
            (Status::Waiting, false) if is_organiser => {
                message!(language, "tournament-next-enter-or-start")
            }
            (Status::Waiting, true) if is_organiser => {
                message!(language, "tournament-next-start")
            }
            (Status::Waiting, false) => message!(language, "tournament-next-enter"),
            (Status::Waiting, true) => message!(language, "tournament-next-wait"),
            _ if info.round == 0 => message!(language, "tournament-no-games"),
            _ => message!(language, "tournament-next-round", round = info.round),
        }
    }

    pub(super) fn announce_round(&self, standings: &Standings, out: &mut Out) {
        let TournamentInfo { round, rounds, .. } = standings.info;
        let own = standings
            .entrants
            .iter()
            .find(|entrant| entrant.player == self.player());
        let mut tables = standings.tables.iter().filter(|table| table.round == round);
        if own.is_some_and(|own| tables.any(|table| table.names.contains(&own.name))) {
            return;
        }
        let sits_out = self.has_entered(standings);
        out.say(message!(out, "round-begun", round, rounds, sits_out));
    }

    pub(super) fn show_round(&mut self, standings: &Standings, round: u32, out: &mut Out) {
        self.list = NumberedList::default();
        for table in &standings.tables {
            self.list
                .add_line(table.table, &describe(table, out.language()), out);
        }
        self.list.show_footer(
            &message!(out, "round-empty", round),
            &message!(out, "round-advice"),
            out,
        );
    }
}

pub fn new_entrants(before: &Standings, now: &Standings, out: &mut Out) {
    for (from, to, enters) in [(now, before, true), (before, now, false)] {
        let is_missing = |one: &&Entrant| to.entrants.iter().all(|other| other.name != one.name);
        for entrant in from.entrants.iter().filter(is_missing) {
            let name = names::display(&entrant.name, out.language());
            out.narrate(message!(out, "entrant-changed", name, enters));
        }
    }
}

fn progress(info: &TournamentInfo, language: Language) -> String {
    match info.status {
        Status::Waiting => message!(language, "progress-open"),
        Status::Playing => message!(
            language,
            "progress-round",
            round = info.round,
            rounds = info.rounds
        ),
        Status::Finished => message!(language, "progress-over"),
        Status::Abandoned => message!(language, "progress-called-off"),
    }
}

fn describe(table: &TournamentTable, language: Language) -> String {
    let player = |(seat, name): (usize, &Name)| {
        let remark = table
            .result
            .as_ref()
            .and_then(|result| match Seat::new(seat) {
                seat if result.winners.contains(seat) => Some(message!(language, "history-won")),
                seat if result.forfeits.contains(seat) => {
                    Some(message!(language, "remark-forfeited"))
                }
                _ => result
                    .reason
                    .is_draw()
                    .then(|| message!(language, "history-draw")),
            });
        names::display(name, language) + &names::remarks(remark.into_iter())
    };
    let players: Vec<_> = table.names.iter().enumerate().map(player).collect();
    let status = if table.result.is_some() {
        message!(language, "progress-over")
    } else {
        message!(language, "list-playing")
    };
    format!("{status:7}  {}", language.and(&players))
}
