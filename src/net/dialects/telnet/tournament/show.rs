//! Tournaments, their standings and their games in words.

use std::time::Duration;

use crate::games::Seat;
use crate::games::text::fit_name;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::lists::NumberedList;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::wording::{duration, join_with};
use crate::net::dialects::telnet::{Telnet, names};
use crate::protocol::tournament::{Entrant, Standings, TournamentInfo, TournamentTable};
use crate::protocol::{Name, Status};

impl Telnet {
    pub fn show_tournaments(&mut self, tournaments: &[TournamentInfo], out: &mut Out) {
        self.listed_tournaments = tournaments.iter().map(|info| info.tournament).collect();
        for (number, info) in (1..).zip(tournaments) {
            let (name, game) = (names::display(&info.name), self.games.title(info.game));
            let (count, progress) = (info.entrant_count, progress(info));
            out.say(format!(
                "{number:3}. {name}: {game}, {count} entered, {progress}"
            ));
        }
        let new = format!("`tournament new {}` makes one.", self.games.example());
        out.say(match tournaments.is_empty() {
            true => format!("No tournament is open. {new}"),
            false => format!("`tournament 1` shows one, and {new}"),
        });
    }

    pub(super) fn show_standings(&self, standings: &Standings, out: &mut Out) {
        let info = &standings.info;
        let pairing = match info.by_score {
            true => format!("{} rounds paired by score", info.rounds),
            false => "everyone meets everyone".to_owned(),
        };
        out.say(format!(
            "\nTournament {}, by {}: {} for {}, {pairing}, {} a turn; {}.",
            names::display(&info.name),
            names::display(&info.organiser_name),
            self.games.title(info.game),
            info.seats,
            duration(Duration::from_secs(info.clock.turn_s.into())),
            progress(info),
        ));
        if info.round > 0 {
            let width = Name::MAX_CHARS + 5;
            out.say(format!("{:width$} Points Tiebreak Games Wins", "Standings"));
        }
        for (place, entrant) in (1..).zip(&standings.entrants) {
            out.say(format!("{place:3}. {}", self.row(info, entrant)));
        }
        if info.status == Status::Waiting {
            self.links.show_tournament(info.tournament, out);
        }
        out.say(self.next_step(standings));
    }

    fn row(&self, info: &TournamentInfo, entrant: &Entrant) -> String {
        let forfeits = format!("{} forfeited", entrant.forfeits);
        let remarks = [
            (entrant.player == self.player(), "you"),
            (entrant.program, "program"),
            (entrant.forfeits > 0, &forfeits),
            (entrant.withdrawn, "left"),
        ];
        let remarks = remarks.iter().filter(|(applies, _)| *applies);
        let remarks = names::remarks(remarks.map(|(_, remark)| *remark));
        let name = names::display(&entrant.name);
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

    fn next_step(&self, standings: &Standings) -> String {
        let info = &standings.info;
        let is_organiser = Some(info.organiser) == self.player();
        match (info.status, self.has_entered(standings)) {
            (Status::Waiting, false) if is_organiser => "`tournament enter` enters you, `tournament add hard` a bot, and `tournament start` begins.".into(),
            (Status::Waiting, true) if is_organiser => {
                "`tournament add hard` enters a bot, and `tournament start` begins.".into()
            }
            (Status::Waiting, false) => "Type `tournament enter` to take part.".into(),
            (Status::Waiting, true) => "Stay connected: your games will come by themselves.".into(),
            _ if info.round == 0 => "No game was played.".into(),
            _ => format!("`tournament round {}` lists that round's games.", info.round),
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
        let sits_out = match self.has_entered(standings) {
            true => ", and you have no game in it",
            false => "",
        };
        out.say(format!(
            "Round {round} of {rounds} has begun{sits_out}. `tournament round {round}` lists its games."
        ));
    }

    pub(super) fn show_round(&mut self, standings: &Standings, round: u32, out: &mut Out) {
        self.list = NumberedList::default();
        for table in &standings.tables {
            self.list.add_line(table.table, &describe(table), out);
        }
        self.list.show_footer(
            &format!("Round {round} has no games."),
            "Type `watch 1` to look at one, or `replay 1` once it is over.",
            out,
        );
    }
}

pub fn new_entrants(before: &Standings, now: &Standings, out: &mut Out) {
    for (from, to, verb) in [(now, before, "entered"), (before, now, "left")] {
        let is_missing = |one: &&Entrant| to.entrants.iter().all(|other| other.name != one.name);
        for entrant in from.entrants.iter().filter(is_missing) {
            let name = names::display(&entrant.name);
            out.narrate(format!("{name} has {verb} the tournament."));
        }
    }
}

fn progress(info: &TournamentInfo) -> String {
    match info.status {
        Status::Waiting => "open for entries".to_owned(),
        Status::Playing => format!("round {} of {}", info.round, info.rounds),
        Status::Finished => "over".to_owned(),
        Status::Abandoned => "called off".to_owned(),
    }
}

fn describe(table: &TournamentTable) -> String {
    let player = |(seat, name): (usize, &Name)| {
        let remark = table.result.as_ref().and_then(|result| {
            let won = result.winners.contains(Seat::new(seat)).then_some("won");
            won.or(result
                .forfeits
                .contains(Seat::new(seat))
                .then_some("forfeit"))
        });
        names::display(name) + &names::remarks(remark.into_iter())
    };
    let players: Vec<_> = table.names.iter().enumerate().map(player).collect();
    let status = if table.result.is_some() {
        "over"
    } else {
        "playing"
    };
    format!("{status:7}  {}", join_with("and", &players))
}
