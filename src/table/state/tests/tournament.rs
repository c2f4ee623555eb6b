//! A tournament's table waits for nobody.

use super::*;
use crate::games::SeatSet;
use crate::protocol::TournamentId;
use crate::referee::{GameLog, GameSetup};
use crate::store::{InTournament, Occupant};

/// Nobody is there yet. Seat 0 moves first.
fn tournament_table(players: &[&Client], turn_s: u32, missed_last_game: SeatSet) -> TestTable {
    let seated = |player: &&Client| Some(Occupant::person(player.player(), player.name()));
    let place = InTournament {
        tournament: TournamentId::random(),
        round: 1,
        number: 0,
        missed_last_game,
    };
    let settings = real_game("santorini", Some(turn_s));
    let mut meta = TableMeta::of_tournament(settings, players.iter().map(seated).collect(), place);
    let games = games();
    let setup = GameSetup::new(&games, &meta.settings, meta.seats.taken()).unwrap();
    meta.opening = Some(GameLog::start(setup).unwrap().1);
    let mut table = TestTable::from_stored(meta);
    table.load_again();
    table
}

fn forfeits(table: &TestTable) -> Value {
    let info = table.info();
    json!([info["seats"][0]["forfeit"], info["seats"][1]["forfeit"]])
}

#[test]
fn a_player_is_invited_until_they_sit_and_forfeits_after_the_grace_away() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = tournament_table(&[&ada, &bo], 300, SeatSet::EMPTY);
    assert!(
        table
            .ok(&ada, TableRequest::AcceptInvitation)
            .seat
            .is_some()
    );
    let other_window = second_connection(&ada);
    assert!(
        table
            .ok(&other_window, TableRequest::AcceptInvitation)
            .seat
            .is_none()
    );
    assert_eq!(table.state.take_invitations(table.now), [bo.player()]);
    table.wait(59);
    assert_eq!(table.info()["status"], "playing");
    table.wait(1);
    assert_eq!(forfeits(&table), json!([null, "stayed_away"]));
    assert_eq!(table.info()["result"]["winners"], json!([0]));
}

#[test]
fn who_missed_the_last_game_gets_three_seconds_but_nobody_wins_without_coming() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let missed = SeatSet::only(Seat::new(1));
    let mut table = tournament_table(&[&ada, &bo], 300, missed);
    table.join(&ada);
    table.wait(3);
    assert_eq!(forfeits(&table), json!([null, "stayed_away"]));

    for turn_s in [10, 300] {
        let mut deserted = tournament_table(&[&ada, &bo], turn_s, missed);
        deserted.wait(60);
        assert_eq!(forfeits(&deserted), json!(["stayed_away", "stayed_away"]));
        assert_eq!(deserted.info()["result"]["winners"], json!([]));
    }
}

#[test]
fn a_timeout_before_the_first_move_forfeits_and_so_does_the_third_in_a_row() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let seated = || {
        let mut table = tournament_table(&[&ada, &bo], 10, SeatSet::EMPTY);
        table.join(&ada);
        table.join(&bo);
        table
    };
    let mut silent = seated();
    silent.wait(10);
    assert_eq!(forfeits(&silent), json!(["stayed_away", null]));

    let mut table = seated();
    table.play();
    for _ in 0..2 {
        table.wait(10);
        assert_eq!([table.play(), table.play()], [Seat::new(1); 2]);
    }
    assert_eq!(table.info()["status"], "playing");
    table.wait(10);
    assert_eq!(forfeits(&table), json!(["timed_out", null]));
}

#[test]
fn no_entrant_has_a_hosts_tools() {
    let (ada, bo) = (person("Ada"), person("Bo"));
    let mut table = tournament_table(&[&ada, &bo], 300, SeatSet::EMPTY);
    table.join(&ada);
    table.wait(30);
    for request in [TableRequest::Pause, TableRequest::Abort, ban(&bo)] {
        assert_eq!(table.refusal(&ada, request), "host_only");
    }
}
